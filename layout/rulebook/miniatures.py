"""Move and scale marks, and draw small pictures of pieces."""

from collections.abc import Iterable

from components.model.design.colors import WHITE
from components.model.sizes import Size
from layout.marks import (
    Face,
    Icon,
    Layer,
    Mark,
    Picture,
    Placed,
    Rect,
    Shape,
    TextRun,
    Turned,
    outline_of,
)

_EDGE = "#777777"


def moved(marks: Iterable[Mark], dx: float, dy: float, scale: float = 1) -> list[Mark]:
    """Scale the marks about the origin, and then move them."""

    def rect(box: Rect) -> Rect:
        return Rect(box[0] * scale + dx, box[1] * scale + dy, box[2] * scale, box[3] * scale)

    def shape(mark: Shape) -> Shape:
        gradient = mark.gradient and mark.gradient._replace(box=rect(mark.gradient.box))
        line, radius = mark.line * scale, mark.radius * scale
        return mark._replace(box=rect(mark.box), line=line, radius=radius, gradient=gradient)

    def move(mark: Mark) -> Mark:
        if isinstance(mark, TextRun):
            x, y = mark.x * scale + dx, mark.y * scale + dy
            return mark._replace(x=x, y=y, size=round(mark.size * scale, 3))
        if isinstance(mark, Shape):
            return shape(mark)
        if isinstance(mark, Layer):
            clip = mark.clip and shape(mark.clip)
            return mark._replace(marks=tuple(map(move, mark.marks)), clip=clip)
        if isinstance(mark, Icon):
            return mark._replace(box=rect(mark.box))
        if isinstance(mark, Picture):
            return mark._replace(box=rect(mark.box), window=rect(mark.window))
        if isinstance(mark, Turned):
            about = (mark.about[0] * scale + dx, mark.about[1] * scale + dy)
            return mark._replace(about=about, marks=tuple(map(move, mark.marks)))
        face = _scaled(mark.face, scale)
        return mark._replace(face=face, box=rect(mark.box), window=rect(mark.window))

    return list(map(move, marks))


def _scaled(face: Face, scale: float) -> Face:
    if scale == 1:
        return face
    size = Size(face.size.width * scale, face.size.height * scale)
    return Face(size, tuple(moved(face.marks, 0, 0, scale)), face.die)


def miniature(face: Face, scale: float, angle: int) -> Face:
    """Draw the piece as it looks once it is cut out: opaque, outlined, and turned by `angle`."""
    small = _scaled(face, scale)
    size = Size(small.size.height, small.size.width) if angle % 180 else small.size
    box = Rect(0, 0, *size)
    placed = Placed(small, box, angle, box, None if face.die.is_plain else 0)
    outline = outline_of(placed)
    edge = outline._replace(stroke=_EDGE, line=max(0.4 * scale, 0.15))
    return Face(size, (outline._replace(fill=WHITE), placed, edge))
