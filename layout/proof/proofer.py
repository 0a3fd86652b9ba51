"""Find the faults of a deck's faces, looking once at what they share."""

from collections.abc import Sequence

from components.model.design.elements.figures import BackdropElement, EmblemElement
from layout.elements.drawing import CompiledElement, Trail
from layout.marks import Face, Icon, Layer, Mark, Picture, Rect, Shape, TextRun, Turned, leaves
from layout.proof.box_tree import BoxTree
from layout.proof.drawn import Drawn, Fault, Scenery
from layout.proof.icon_faults import icon_faults
from layout.proof.text_faults import (
    ground_faults,
    has_own_contrast,
    has_plain_ground,
    inks,
    overprint,
)

_MOST_CACHED = 2048
_MOST_ON_ART = 32
"""Few cards share their art, so most layouts with words on it are never needed again."""
_ART = (BackdropElement, EmblemElement)
"""These differ on every card."""


class _Layout:
    """The faults that cards with the same grounds and boxes share, and the texts that are in doubt."""

    def __init__(self, trail: Trail, face: Face) -> None:
        drawn = [Drawn(*entry) for entry in trail]
        self._scenery = Scenery(drawn)
        self._icon_faults: list[Fault] = []
        self._boxes: dict[int, Rect] = {}
        """The box of each text, by its index in the trail."""
        for index, own in enumerate(drawn):
            if own.compiled.meant:
                continue
            if own.is_icon:
                self._icon_faults += icon_faults(index, own, self._scenery, face)
            elif own.compiled.text and own.compiled.reach:
                self._boxes[index] = own.compiled.reach
        self._texts = BoxTree([(box, index) for index, box in self._boxes.items()])
        self._crowded = [
            index
            for index, box in self._boxes.items()
            if any(other < index for other in self._texts.meeting(box))
        ]
        """The texts whose boxes overlap an earlier one's."""
        self._doubtful = [
            index
            for index in self._boxes
            if not has_plain_ground(index, drawn[index], self._scenery)
        ]
        self.has_words_on_art = _has_words_on_art(drawn, self._doubtful)
        self.is_reusable = not _has_icon_on_chip(drawn)
        # These go by the ids of marks, which stay in use as long as `_drawn` holds them.
        self._drawn: dict[tuple[int, int], Drawn] = {}
        self._ground_faults: dict[Drawn, list[Fault]] = {}
        self._overprints: dict[tuple[Drawn, Drawn], bool] = {}

    def faults(self, trail: Trail) -> list[Fault]:
        if len(self._drawn) > _MOST_CACHED:
            self._drawn, self._ground_faults, self._overprints = {}, {}, {}
        found = self._icon_faults.copy()
        for index in self._crowded:
            other = self._overprinted_by(index, trail)
            if other is not None:
                found.append(Fault("text-over-text", index, other))
        for index in self._doubtful:
            own = self._text(index, trail)
            if own not in self._ground_faults:
                self._ground_faults[own] = list(ground_faults(index, own, self._scenery))
            found += self._ground_faults[own]
        return found

    def _text(self, index: int, trail: Trail) -> Drawn:
        compiled, marks = trail[index]
        key = (index, id(marks))
        if key not in self._drawn:
            self._drawn[key] = Drawn(compiled, marks)
        return self._drawn[key]

    def _overprinted_by(self, index: int, trail: Trail) -> int | None:
        """Return one earlier text that this one is printed over."""
        own = self._text(index, trail)
        for other in self._texts.meeting(self._boxes[index]):
            if other >= index:
                continue
            pair = (self._text(other, trail), own)
            if pair not in self._overprints:
                self._overprints[pair] = overprint(*pair)
            if self._overprints[pair]:
                return other
        return None


class _Layouts:
    """The layouts that have been looked at. When there are more than `most`, they are forgotten."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._known: dict[object, _Layout] = {}

    def of(self, key: object, trail: Trail, face: Face) -> _Layout:
        layout = self._known.get(key)
        if layout is None:
            layout = _Layout(trail, face)
            if len(self._known) > self._most:
                self._known.clear()
            if layout.is_reusable:
                self._known[key] = layout
        return layout


class Proofer:
    """Most cards differ by their words alone, so each layout is looked at once."""

    def __init__(self) -> None:
        self._layouts = _Layouts(_MOST_CACHED)
        self._on_art = _Layouts(_MOST_ON_ART)

    def faults(self, trail: Trail, face: Face) -> list[Fault]:
        key = tuple([_likeness(compiled, marks) for compiled, marks in trail])
        layout = self._layouts.of(key, trail, face)
        if layout.has_words_on_art:
            art = [id(marks[-1]) for compiled, marks in trail if type(compiled.element) in _ART]
            layout = self._on_art.of((key, *art), trail, face)
        return layout.faults(trail)


def _has_words_on_art(drawn: list[Drawn], doubtful: list[int]) -> bool:
    """Return whether it matters which emblem or backdrop a card has."""
    art = [own for own in drawn if type(own.compiled.element) in _ART]
    exposed = [drawn[index] for index in doubtful] + list(filter(_is_plain_icon, drawn))
    boxes = [own.compiled.reach for own in exposed if own.compiled.reach]
    return any(own.touches(box) for own in art for box in boxes)


def _is_plain_icon(own: Drawn) -> bool:
    return own.is_icon and not all(has_own_contrast(inks(spot.mark)) for spot in own.spots)


def _has_icon_on_chip(drawn: list[Drawn]) -> bool:
    """Return whether an icon may lie on a text's chip or inline icon, which move with its words."""
    boxes: list[Rect] = []
    for own in drawn:
        if own.is_icon and any(map(own.touches, boxes)):
            return True
        if own.compiled.text and own.compiled.reach:
            has_only_letters = all(isinstance(spot.mark, TextRun) for spot in own.spots)
            if not has_only_letters:
                boxes.append(own.compiled.reach)
    return False


def _likeness(compiled: CompiledElement, marks: Sequence[Mark]) -> object:
    """Return a key that is equal on cards where an element differs by its words alone."""
    first = marks[0]
    finishes = []
    while isinstance(first, (Turned, Layer)) and first.marks:
        if isinstance(first, Layer) and first.has_finish:
            finishes.append((id(first.mask), first.shadow))
        first = first.marks[0]
    if compiled.text:
        every = marks if first is marks[0] and type(marks[-1]) is not Turned else leaves(marks)
        colors = [mark.color if isinstance(mark, TextRun) else inks(mark) for mark in every]
        return id(compiled), frozenset(colors), *finishes
    if type(compiled.element) in _ART and isinstance(first, Icon | Picture | Shape):
        return id(compiled), first.window if isinstance(first, Picture) else first.box, *finishes
    return id(compiled), id(first), *finishes
