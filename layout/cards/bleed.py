"""Add bleed to a face by extending whatever reaches a cut beyond it."""

from collections.abc import Iterable, Iterator

from layout.marks import Face, Mark, Picture, Rect, Shape, Turned

_TOUCHING = 0.05


def with_bleed(face: Face, bleed: float) -> Face:
    """Return the face with `bleed` mm of bleed. Nothing inside the cuts changes."""
    if not bleed:
        return face
    return Face(face.size, tuple(_bled(face.marks, Rect(0, 0, *face.size), bleed)))


def _bled(marks: Iterable[Mark], card: Rect, bleed: float) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Shape) and mark.kind == "rect" and mark.fill and not mark.radius:
            wider = _extended(mark.box, card, bleed)
            if wider != mark.box:
                yield mark._replace(box=wider, stroke="")
        elif isinstance(mark, Picture):
            yield from _picture_bleed(mark, card, bleed)
        elif isinstance(mark, Turned):
            inner = card.turned(360 - mark.angle, mark.about)
            mark = mark._replace(marks=tuple(_bled(mark.marks, inner, bleed)))
        yield mark


def _extended(box: Rect, card: Rect, bleed: float) -> Rect:
    outer = card.grown(bleed)
    left = min(box.x, outer.x) if box.x <= card.x + _TOUCHING else box.x
    top = min(box.y, outer.y) if box.y <= card.y + _TOUCHING else box.y
    right = max(box.right, outer.right) if box.right >= card.right - _TOUCHING else box.right
    bottom = max(box.bottom, outer.bottom) if box.bottom >= card.bottom - _TOUCHING else box.bottom
    same = (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom)
    return box if same else Rect(left, top, right - left, bottom - top)


def _picture_bleed(picture: Picture, card: Rect, bleed: float) -> Iterator[Picture]:
    """Yield the picture's strips outside the cuts, stretching an image that ends at a cut."""
    wider = _extended(picture.window, card, bleed)
    if wider == picture.window:
        return
    whole, inner = picture.box, wider.within(card)
    left, top = min(whole.x, wider.x), min(whole.y, wider.y)
    whole = Rect(
        left, top, max(whole.right, wider.right) - left, max(whole.bottom, wider.bottom) - top
    )
    lap = 0.1  # overlap under the picture itself, so that no hairline shows at the cut
    strips = (
        (wider.y < inner.y, wider._replace(height=inner.y - wider.y + lap)),
        (wider.x < inner.x, wider._replace(width=inner.x - wider.x + lap)),
        (
            wider.bottom > inner.bottom,
            Rect(wider.x, inner.bottom - lap, wider.width, wider.bottom - inner.bottom + lap),
        ),
        (
            wider.right > inner.right,
            Rect(inner.right - lap, wider.y, wider.right - inner.right + lap, wider.height),
        ),
    )
    yield from (Picture(whole, strip, picture.image) for needed, strip in strips if needed)
