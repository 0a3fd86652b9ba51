"""Find a place for a card's revision mark, such as "r3", and print it there.

The mark is added after the face's digest is taken, so it never makes a card count as changed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from components.model.design.colors import WHITE
from components.problems import NOWHERE
from layout.cards.printed_id import ID_STYLE, id_box, is_busy, is_taken, places_for
from layout.elements.drawing import Trail
from layout.elements.scaling import Scaling
from layout.marks import MM_PER_POINT, Face, Mark, Rect, Shape, TextRun, leaves
from layout.proof.box_tree import meet
from layout.text.typesetter import Typesetter

_WIDTH, _HEIGHT, _GAP, _LABEL = 3.4, 1.8, 0.9, 0.25
_ASCENT = 1.55
"""From the top of the mark's box to its baseline."""


class Spot(NamedTuple):
    box: Rect
    on_label: bool
    """Whether the mark needs a white label, to be read on what lies under it."""


def mark_of(revision: int) -> str:
    return f"r{revision}"


def spot_for(
    card_id: str,
    scaling: Scaling,
    drawn: list[Mark],
    added: list[Mark],
    trail: Trail,
    tiles: Sequence[Rect],
) -> Spot | None:
    """Return a free place beside the card's id, or else as near the foot as can be.

    `drawn` is the template's work, and `added` is the id, if the template doesn't print that.
    """
    printed_id = _extent_of_id(card_id, added or drawn)
    for box in _candidates(printed_id, scaling):
        is_on_id = printed_id is not None and meet(printed_id, box)
        if not is_on_id and scaling.is_safe(box) and not is_taken(box, trail, tiles):
            return Spot(box, is_busy(drawn, box.centered(0, 0)))
    return None


def _extent_of_id(card_id: str, marks: list[Mark]) -> Rect | None:
    runs = (mark for mark in leaves(reversed(marks)) if isinstance(mark, TextRun))
    for run in runs:
        if card_id in run.text:
            ems = sum([cluster.advance + run.effects.spacing for cluster in run.clusters])
            return Rect(run.x, run.y - _ASCENT, ems * run.size * MM_PER_POINT, _HEIGHT)
    return None


def _candidates(printed_id: Rect | None, scaling: Scaling) -> Iterator[Rect]:
    foot = id_box(scaling)
    if printed_id:
        top = min(printed_id.y, foot.y)
        yield Rect(printed_id.right + _GAP, top, _WIDTH, _HEIGHT)
        yield Rect(printed_id.x - _GAP - _WIDTH, top, _WIDTH, _HEIGHT)
    yield from places_for(foot, foot.centered(_WIDTH, _HEIGHT), scaling)


class Stamper:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._marks = cache(self._set)

    def stamped(self, face: Face, spot: Spot | None, revision: int) -> Face:
        if not (spot and revision):
            return face
        return replace(face, marks=(*face.marks, *self._marks(spot, revision)))

    def _set(self, spot: Spot, revision: int) -> tuple[Mark, ...]:
        marks, extent = self._typesetter.fit(mark_of(revision), spot.box, ID_STYLE, NOWHERE)
        if not spot.on_label:
            return tuple(marks)
        return (Shape("rect", extent.grown(_LABEL), WHITE, radius=0.6), *marks)
