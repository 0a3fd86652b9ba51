"""Move and scale marks, and find the box around them."""

from collections.abc import Iterable
from typing import NamedTuple

from components.model.sizes import Size
from components.shapes.paths import Point
from layout.marks import (
    MM_PER_POINT,
    Face,
    Icon,
    Layer,
    Mark,
    Mask,
    Picture,
    Rect,
    Shape,
    TextRun,
    Turned,
)


def moved(marks: Iterable[Mark], dx: float, dy: float, scale: float = 1) -> list[Mark]:
    """Scale the marks about the origin, and then move them."""
    return list(map(_Move(dx, dy, scale).mark, marks))


class _Move(NamedTuple):
    dx: float
    dy: float
    scale: float

    def point(self, x: float, y: float) -> Point:
        return x * self.scale + self.dx, y * self.scale + self.dy

    def rect(self, box: Rect) -> Rect:
        return Rect(*self.point(box.x, box.y), box.width * self.scale, box.height * self.scale)

    def shape(self, mark: Shape) -> Shape:
        gradient = mark.gradient and mark.gradient._replace(box=self.rect(mark.gradient.box))
        line, radius = mark.line * self.scale, mark.radius * self.scale
        return mark._replace(box=self.rect(mark.box), line=line, radius=radius, gradient=gradient)

    def layer(self, mark: Layer) -> Layer:
        mask, shadow, scale = mark.mask, mark.shadow, self.scale
        if mask:
            mask = Mask(tuple(map(self.mark, mask.marks)), mask.soft * scale)
        if shadow:
            shadow = shadow._replace(
                x=shadow.x * scale, y=shadow.y * scale, blur=shadow.blur * scale
            )
        clip, marks = mark.clip and self.shape(mark.clip), tuple(map(self.mark, mark.marks))
        return mark._replace(marks=marks, clip=clip, mask=mask, shadow=shadow)

    def mark(self, mark: Mark) -> Mark:
        if isinstance(mark, TextRun):
            x, y = self.point(mark.x, mark.y)
            return mark._replace(x=x, y=y, size=round(mark.size * self.scale, 3))
        if isinstance(mark, Shape):
            return self.shape(mark)
        if isinstance(mark, Layer):
            return self.layer(mark)
        if isinstance(mark, Icon):
            return mark._replace(box=self.rect(mark.box))
        if isinstance(mark, Turned):
            return Turned(mark.angle, self.point(*mark.about), tuple(map(self.mark, mark.marks)))
        box, window = self.rect(mark.box), self.rect(mark.window)
        if isinstance(mark, Picture):
            return Picture(box, window, mark.image, mark.part_of and self.rect(mark.part_of))
        return mark._replace(face=scaled(mark.face, self.scale), box=box, window=window)


def scaled(face: Face, scale: float) -> Face:
    if scale == 1:
        return face
    size = Size(face.size.width * scale, face.size.height * scale)
    return Face(size, tuple(moved(face.marks, 0, 0, scale)), face.die)


def extent(marks: Iterable[Mark]) -> Rect:
    """Return a box that holds all of the marks' ink. It may be larger than it need be."""
    boxes = list(map(_extent, marks)) or [Rect(0, 0, 0, 0)]
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Rect(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def _extent(mark: Mark) -> Rect:
    if isinstance(mark, TextRun):
        em, effects = mark.size * MM_PER_POINT, mark.effects
        width = sum(cluster.advance + effects.spacing for cluster in mark.clusters) * em
        # Swashes and accents reach well beyond a letter's own square.
        return Rect(mark.x, mark.y - em, width, em).grown((0.6 + effects.outline_width) * em)
    if isinstance(mark, Shape):
        return mark.box.grown(mark.line * 2 if mark.stroke else 0)  # a sharp corner juts out
    if isinstance(mark, Icon):
        return mark.box
    if isinstance(mark, Turned):
        return extent(mark.marks).turned(mark.angle, mark.about)
    if isinstance(mark, Layer):
        inner, shadow = extent(mark.marks), mark.shadow
        return inner.grown(shadow.reach + max(abs(shadow.x), abs(shadow.y))) if shadow else inner
    return mark.window
