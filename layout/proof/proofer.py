"""Find the faults of a deck's faces, looking once at what they share."""

from collections.abc import Sequence

from layout.elements.drawing import CompiledElement, Trail
from layout.marks import Face, Layer, Mark, Turned
from layout.proof.drawn import (
    Drawn,
    Fault,
    meet,
)
from layout.proof.icon_faults import icon_faults
from layout.proof.text_faults import inks, is_apart, text_faults

_MOST_CACHED = 2048


class _Layout:
    """The faults that cards with the same grounds and boxes share, and the texts that are in doubt."""

    def __init__(self, trail: Trail, face: Face) -> None:
        self._drawn = drawn = [Drawn(*entry) for entry in trail]
        self._icons = [
            f for n, own in enumerate(drawn) if own.is_icon for f in icon_faults(n, drawn, face)
        ]
        texts = {n: own.compiled.reach for n, own in enumerate(drawn) if own.compiled.text}
        self._doubtful = {
            n: [m for m, other in texts.items() if m == n or (box and other and meet(box, other))]
            for n, box in texts.items()
            if not is_apart(n, drawn)
        }
        self._judged: dict[object, tuple[list[Drawn], list[Fault]]] = {}
        """By the ids of the marks, which the `Drawn` keep in use."""

    def faults(self, trail: Trail) -> list[Fault]:
        found = self._icons
        for index, near in self._doubtful.items():
            key = (index, *[id(trail[n][1]) for n in near])
            if key not in self._judged:
                if len(self._judged) > _MOST_CACHED:
                    self._judged.clear()
                drawn = self._drawn.copy()
                for n, own in enumerate(drawn):
                    if own.compiled.text:
                        drawn[n] = Drawn(own.compiled, trail[n][1] if n in near else ())
                self._judged[key] = drawn, list(text_faults(index, drawn))
            found = found + self._judged[key][1]
        return found


class Proofer:
    """Most cards differ by their words alone, so each layout is looked at once."""

    def __init__(self) -> None:
        self._layouts: dict[object, _Layout] = {}

    def faults(self, trail: Trail, face: Face) -> list[Fault]:
        key = tuple([_likeness(compiled, marks) for compiled, marks in trail])
        if key not in self._layouts:
            if len(self._layouts) > _MOST_CACHED:
                self._layouts.clear()
            self._layouts[key] = _Layout(trail, face)
        return self._layouts[key].faults(trail)


def _likeness(compiled: CompiledElement, marks: Sequence[Mark]) -> object:
    """Return a key that is equal on cards where an element differs by its words alone."""
    while isinstance(first := marks[0], Turned | Layer) and first.marks:
        marks = first.marks
    if compiled.text:
        return id(compiled), frozenset(map(inks, marks))
    return id(compiled), id(first)
