"""Draw one side of a card, noting the box that each element gets and the problems that it causes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from components.editing.design.outline import Entry, Outline, id_of
from components.model.game import Card, Deck
from components.problems import Problem
from components.shapes.paths import turned
from layout.cards.faces import FaceDrawer
from layout.elements.drawing import CompiledElement
from layout.elements.placement import Placement
from layout.marks import Face, Mark, Rect


class Frame(NamedTuple):
    """A box on the card, before it is turned clockwise about its middle."""

    box: Rect
    angle: float = 0

    @property
    def bounds(self) -> Rect:
        return self.box.turned(self.angle, self.box.center)

    def turned(self, angle: float, about: tuple[float, float]) -> "Frame":
        middle = Rect(*turned(self.box.center, angle, about), 0, 0)
        return Frame(middle.centered(*self.box[2:]), (self.angle + angle) % 360)


def around(boxes: Iterable[Rect]) -> Rect:
    listed = list(boxes)
    x, y = min(box.x for box in listed), min(box.y for box in listed)
    return Rect(x, y, max(b.right for b in listed) - x, max(b.bottom for b in listed) - y)


class _Watcher:
    def __init__(self, problems: list[Problem]) -> None:
        self.placements: dict[str, list[Placement]] = defaultdict(list)
        self.cells: dict[str, list[Rect]] = defaultdict(list)
        """The boxes that rows and columns have given out."""
        self.causes: dict[object, str] = {}
        self._problems, self._seen, self._current = problems, len(problems), ""

    def drawing(self, compiled: CompiledElement) -> None:
        self.blame(self._problems[self._seen :])
        self._seen, self._current = len(self._problems), id_of(compiled.address)
        if compiled.placement:
            self.placements[self._current].append(compiled.placement)

    def arranged(self, compiled: CompiledElement, box: Rect) -> None:
        self.cells[id_of(compiled.address)].append(box)

    def blame(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.causes.setdefault((problem.code, problem.message), self._current)


class SideSurveyor:
    """Compiles one side of a deck once, for any of its cards. Every card has a back to look at."""

    def __init__(self, tools: FaceDrawer, deck: Deck, is_back: bool) -> None:
        self.tools, self.deck, self.is_back = tools, deck, is_back
        tools.proof.cites_lines = False  # the page points at the element
        start = len(tools.problems)
        self.drawer = tools.deck_drawer(deck, every_back=is_back)
        self.compiling_problems = tools.problems[start:]


class Survey:
    def __init__(self, surveyor: SideSurveyor, card: Card) -> None:
        tools, is_back = surveyor.tools, surveyor.is_back
        self.surveyor, self.deck, self.card, self.is_back = surveyor, surveyor.deck, card, is_back
        tools.problems.clear()
        self.face, (self.side, scope, drawing) = surveyor.drawer.draw_side(card, is_back)
        self._faults = tools.proof.take_faults()
        # Automatic cards get advice about their table, but here the box can be made larger.
        as_drawn = {(problem.code, problem.message): problem for problem in drawing.problems}
        self._found = [as_drawn.get((p.code, p.message), p) for p in tools.problems]
        self.outline = Outline(self.side.source, tools.assets.templates)
        self.trail = [(id_of(own.address), marks) for own, marks in drawing.trail]
        """What each element has drawn, in order."""
        self._added = self.face.marks[len(drawing.marks) :]

        self._watcher = _Watcher(tools.problems)
        self._watcher.blame(self.side.draw(scope._replace(watcher=self._watcher)).problems)
        self._compiled: dict[str, CompiledElement] = {}
        for compiled in _every(self.side.elements):
            self._compiled.setdefault(id_of(compiled.address), compiled)

    def may_show(self, entry: Entry) -> bool:
        """Return False for what is there only for other tables, as much of a theme is."""
        return entry.id in self._compiled or any(map(self.problems.get, _ids(entry)))

    def shows(self, entry: Entry) -> bool:
        return entry.id in self._shown

    @cached_property
    def _shown(self) -> set[str]:
        """The ids of what has been drawn or given room, and of all that holds it."""
        drawn = {name for name, _ in self.trail} | self._watcher.cells.keys()
        shown = set(drawn)
        for name in drawn & self.outline.by_id.keys():
            shown.update(holder.id for holder in self.outline.by_id[name].ancestors())
        return shown

    def placement(self, entry: Entry) -> Placement | None:
        """Return how it is placed on this card, or else how it would be. A group's is its children's."""
        if drawn := self._watcher.placements.get(entry.id):
            return drawn[0]
        compiled = self._compiled.get(entry.id)
        return compiled.placement if compiled else None

    def frames(self, entry: Entry) -> list[Frame]:
        placement = self.placement(entry)
        if cells := entry.is_flowing and self._watcher.cells.get(entry.id):
            angle = 0 if entry.is_group else entry.element.rotate % 360
            frames = [Frame(c if angle % 90 else c.turned(angle, c.center), angle) for c in cells]
        elif entry.is_group:
            return self._around_children(entry)
        elif not placement or entry.is_flowing or not self._has_a_place(entry):
            return []
        else:
            frames = [Frame(placement.box, placement.angle)]
        turn = placement.scaling.turn if placement else 0
        return [frame.turned(turn, self.side.scaling.card.center) for frame in frames]

    def _has_a_place(self, entry: Entry) -> bool:
        """What lies within a child of a row or a column is nowhere, on a card that lacks that child."""
        in_flow = any(each.is_flowing or each.is_flow for each in entry.ancestors())
        return not in_flow or entry.id in self._watcher.placements

    def _around_children(self, entry: Entry) -> list[Frame]:
        children = [child for child in entry.children if self.shows(child)] or entry.children
        placement, middle = self.placement(entry), self.side.scaling.card.center
        turn = placement.scaling.turn if placement else 0
        frames = [frame.turned(-turn, middle) for child in children for frame in self.frames(child)]
        return [Frame(around(f.bounds for f in frames)).turned(turn, middle)] if frames else []

    def only(self, ids: Iterable[str]) -> Face:
        """Return the face with nothing but these elements."""
        return self._face_with(self._marks(ids, True))

    def without(self, ids: Iterable[str]) -> Face:
        return self._face_with([*self._marks(ids, False), *self._added])

    def _marks(self, ids: Iterable[str], wanted: bool) -> Iterator[Mark]:
        starts = tuple(f"{name}." for name in ids)
        for name, marks in self.trail:
            if f"{name}.".startswith(starts) == wanted:
                yield from marks

    def _face_with(self, marks: Iterable[Mark]) -> Face:
        return Face(self.face.size, tuple(marks), self.face.die, self.face.radius)

    @cached_property
    def problems(self) -> dict[str, list[Problem]]:
        """By the id of the element that causes them. The others are under a blank id."""
        files = {entry.source.document.name for entry in self.outline.by_id.values()}
        compiling = [p for p in self.surveyor.compiling_problems if p.place.file in files]
        found: dict[str, list[Problem]] = defaultdict(list)
        for problem in dict.fromkeys([*compiling, *self._found, *self._faults]):
            found[self._cause_of(problem)].append(problem)
        return dict(found)

    def _cause_of(self, problem: Problem) -> str:
        if problem in self._faults:
            return id_of(self._faults[problem])
        entries = self.outline.by_id.values()
        place = problem.place[:2]
        on_its_line = [e for e in entries if e.source.document.place(*e.path)[:2] == place]
        watched = self._watcher.causes.get((problem.code, problem.message), "")
        if not on_its_line or any(entry.id == watched for entry in on_its_line):
            return watched
        # Several may be written on one line.
        return max(on_its_line, key=lambda e: (self.shows(e), not e.children)).id


def _ids(entry: Entry) -> Iterator[str]:
    return (each.id for each in entry.family())


def _every(elements: list[CompiledElement]) -> Iterator[CompiledElement]:
    for compiled in elements:
        yield compiled
        yield from _every([*compiled.under, *compiled.children])
