"""Add bleed to a face by extending whatever reaches a cut beyond it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from components.shapes import regions
from components.shapes.paths import mapped, turned
from layout.marks import Face, Layer, Mark, Mask, Picture, Rect, Shape, Turned, cut_shape, leaves

_TOUCHING = 0.05
_LAP = 0.1
"""How far the bleed reaches under a picture, so that no hairline shows at the cut."""
_SLIVER = 0.6
_RIM = 0.8
"""The least width of a stroke that is carried into the bleed as a ground is."""


class _Edge(NamedTuple):
    """The cut, as the marks at hand see it, and the bleed beyond it."""

    cut: Shape
    bleed: float

    def turned_back(self, mark: Turned) -> "_Edge":
        if self.cut.kind != "path" and not mark.angle % 90:
            return self._replace(
                cut=self.cut._replace(box=self.cut.box.turned(-mark.angle, mark.about))
            )
        contours = mapped(self.cut.contours, lambda point: turned(point, -mark.angle, mark.about))
        return self._replace(cut=self.cut.with_path(contours))

    def is_reached_by(self, shape: Shape) -> bool:
        if self.cut.kind == "rect":
            return not self.cut.box.grown(-_TOUCHING).contains(shape.box, 0)
        return not regions.covers(self.cut.grown(-2 * _TOUCHING).contours, shape.contours)

    def beyond(self, *marks: Mark) -> Layer:
        """Show marks only outside the cut. They overlap it a little, so that no hairline shows."""
        return Layer(marks, clip=self.cut.grown(-_TOUCHING), outside=True)


def with_bleed(face: Face, bleed: float) -> Face:
    """Return the face with `bleed` mm of bleed. Nothing inside the cuts changes."""
    if not bleed:
        return face
    edge = _Edge(cut_shape(face.die, Rect(0, 0, *face.size)), bleed)
    return replace(face, marks=tuple(_bled(face.marks, edge)))


def _bled(marks: Iterable[Mark], edge: _Edge) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Shape) and mark.kind != "line":
            yield from _shape_bleed(mark, edge)
        elif isinstance(mark, Picture) and mark.part_of:
            yield from (*_drawn_out(mark, edge.cut.box, edge.bleed), mark)
        elif isinstance(mark, Picture):
            yield from (*_picture_bleed(mark, edge), mark)
        elif isinstance(mark, Turned):
            yield mark._replace(marks=tuple(_bled(mark.marks, edge.turned_back(mark))))
        elif isinstance(mark, Layer) and not mark.clip:
            mask = mark.mask and _bled_mask(mark.mask, edge)
            yield mark._replace(marks=tuple(_bled(mark.marks, edge)), mask=mask)
        elif isinstance(mark, Layer) and mark.clip and edge.is_reached_by(mark.clip):
            wider = mark.clip.grown(edge.bleed)
            pictures = _filling(mark.marks, wider.box, edge.bleed)
            yield from (edge.beyond(Layer(tuple(pictures), clip=wider)), mark)
        else:
            yield mark


def _bled_mask(mask: Mask, edge: _Edge) -> Mask:
    """A soft edge has faded out by the time it reaches the cut, and a fade has no end."""
    is_fade = any(isinstance(mark, Shape) and mark.gradient for mark in leaves(mask.marks))
    return mask if mask.soft or is_fade else Mask(tuple(_bled(mask.marks, edge)))


def _shape_bleed(shape: Shape, edge: _Edge) -> Iterator[Mark]:
    """Yield a shape's bleed, and then the shape."""
    square = shape.kind == "rect" and not shape.radius and edge.cut.kind != "path"
    if shape.fill and square and not shape.gradient:
        wider = _extended(shape.box, edge.cut.box, edge.bleed)
        if wider != shape.box:
            yield shape._replace(box=wider, stroke="")
    elif shape.fill and edge.is_reached_by(shape):
        if square:
            yield shape._replace(box=_extended(shape.box, edge.cut.box, edge.bleed), stroke="")
            shape = shape._replace(fill="", gradient=None)  # one that fades must be painted once
        else:
            yield edge.beyond(shape.grown(edge.bleed)._replace(stroke=""))
    if shape.stroke and shape.line >= _RIM and not shape.dashed:
        rim = shape.grown(shape.line / 2)
        if edge.is_reached_by(rim):
            wide = shape.grown(edge.bleed / 2)._replace(line=shape.line + edge.bleed)
            yield edge.beyond(wide._replace(fill="", gradient=None))
    yield shape


def _extended(box: Rect, card: Rect, bleed: float) -> Rect:
    outer = card.grown(bleed)
    left = min(box.x, outer.x) if box.x <= card.x + _TOUCHING else box.x
    top = min(box.y, outer.y) if box.y <= card.y + _TOUCHING else box.y
    right = max(box.right, outer.right) if box.right >= card.right - _TOUCHING else box.right
    bottom = max(box.bottom, outer.bottom) if box.bottom >= card.bottom - _TOUCHING else box.bottom
    same = (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom)
    return box if same else Rect(left, top, right - left, bottom - top)


def _covering(picture: Picture, area: Rect) -> Picture:
    """Show a picture in `area`, stretching an image that ends before it."""
    whole = picture.box
    left, top = min(whole.x, area.x), min(whole.y, area.y)
    right, bottom = max(whole.right, area.right), max(whole.bottom, area.bottom)
    return picture._replace(box=Rect(left, top, right - left, bottom - top), window=area)


def _filling(marks: Iterable[Mark], area: Rect, bleed: float) -> Iterator[Picture]:
    """Show the pictures among the marks in all of `area`, which is their box with its bleed."""
    for mark in marks:
        if isinstance(mark, Picture) and mark.part_of:
            yield from (*_drawn_out(mark, mark.part_of, bleed), mark)
        elif isinstance(mark, Picture):
            yield _covering(mark, area)


def _drawn_out(piece: Picture, cut: Rect, bleed: float) -> Iterator[Picture]:
    """Stretch the outermost sliver of a tile or a slice over the bleed.

    Stretching all of a frame would bring its inside out beyond a thin border.
    """
    box, window = piece.box, piece.window
    across = _slivers(box.x, box.width, (window.x, window.right), (cut.x, cut.right), bleed)
    down = _slivers(box.y, box.height, (window.y, window.bottom), (cut.y, cut.bottom), bleed)
    _, *outer = product(across, down)  # the first is the piece itself
    for (x, width, left, right), (y, height, top, bottom) in outer:
        shown = Rect(left, top, right - left, bottom - top)
        yield piece._replace(box=Rect(x, y, width, height), window=shown)


def _slivers(
    start: float, length: float, shown: tuple[float, float], cut: tuple[float, float], bleed: float
) -> list[tuple[float, float, float, float]]:
    """Return an image's start and length along one axis, with the ends of what shows of it.

    The first is the image as it is. One more follows for each cut that it reaches.
    """
    parts = [(start, length, *shown)]
    stretch = max((bleed + _LAP) / _SLIVER, 1)
    if abs(shown[0] - cut[0]) <= _TOUCHING:
        rim = cut[0] - bleed
        parts.append((rim + (start - shown[0]) * stretch, length * stretch, rim, shown[0] + _LAP))
    if abs(shown[1] - cut[1]) <= _TOUCHING:
        rim = cut[1] + bleed
        parts.append((rim + (start - shown[1]) * stretch, length * stretch, shown[1] - _LAP, rim))
    return parts


def _picture_bleed(picture: Picture, edge: _Edge) -> Iterator[Picture]:
    """Yield the picture's strips outside the box around the cut."""
    wider = _extended(picture.window, edge.cut.box, edge.bleed)
    if wider == picture.window:
        return
    whole, inner = _covering(picture, wider), wider.within(edge.cut.box)
    strips = (
        (wider.y < inner.y, wider._replace(height=inner.y - wider.y + _LAP)),
        (wider.x < inner.x, wider._replace(width=inner.x - wider.x + _LAP)),
        (
            wider.bottom > inner.bottom,
            Rect(wider.x, inner.bottom - _LAP, wider.width, wider.bottom - inner.bottom + _LAP),
        ),
        (
            wider.right > inner.right,
            Rect(inner.right - _LAP, wider.y, wider.right - inner.right + _LAP, wider.height),
        ),
    )
    yield from (whole._replace(window=strip) for needed, strip in strips if needed)
