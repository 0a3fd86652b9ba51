"""Read what is typed in the brackets after a card: `2 eggs, tucked Wren + Owl, turned 90`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from components.language import Text, fold, same
from components.messages import tr
from components.problems import excerpt
from rules.shapes.carrying.extras import FULL_TURN, Extras
from rules.shapes.carrying.laid import FACE_DOWN, TURNED, UNNAMED, Laid, Load
from rules.shapes.carrying.things import Carried, Stack, Typed
from rules.shapes.items import vocabulary
from rules.tableau.brackets import split_outside
from rules.tableau.multiples import COMMAS
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NO, NOTHING, YES, groupings

_NOT_KNOWN = ("?", "??", "unknown", "不明")
_MARKS = " :：=＝"
_JOINT = re.compile(rf"[{_MARKS}]+|(?<=[\d?])(?=[^\d\s])|(?<=[^\d\s×*-])(?=[\d?×*])")
_NUMBER_AND_WORD = re.compile(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)")
_FILLERS = re.compile(r"(?:and|with|&|\+) ")
_FACE_DOWN = re.compile(r"(?:face[ _-]?down|flipped|裏向き|裏|伏せ)[ :=]*(?P<answer>.*)")
_FACE_UP = re.compile("face[ _-]?up|表向き|表")
_TURN = re.compile(
    r"(?P<word>turn(?:ed)?|rotated?|rotation|tapped|sideways|exhausted|回転|横向き|横)?[ :=]*"
    r"(?P<how>.*?) ?(?:°|deg|degrees|度)?"
)
_DEGREES = re.compile(r"(?P<degrees>[+-]?[0-9]{1,3}) ?(?:°|degrees|度)? ?(?P<way>\D*)")
_WAYS = dict.fromkeys(("right", "clockwise", "cw", "右"), 1) | dict.fromkeys(
    ("left", "anticlockwise", "counterclockwise", "ccw", "左"), -1
)
_UPRIGHT_OR_NOT = {"upside down": 180, "upside-down": 180, "逆さ": 180, "upright": 0}
_LONGEST_TITLE = 3
"""In parts between commas."""
_LONGEST_CLAUSE = 2000
_MOST_JOINTS = 8


class Clause(NamedTuple):
    key: str
    value: Load | None
    """None stands for `?`."""
    is_bare: bool = False
    """Whether it names a token or a card, and not what that is to its carrier."""


def read_extras(
    extras: Extras, card: str, text: str, node: Node, example: Callable[[], Text]
) -> Laid | None:
    """Return a card with what `text` says of it, or None after noting a problem."""
    reader = _Reader(extras, node, example)
    values = reader.values(text)
    if values is None:
        return None
    values = {**extras.plain(card).carried, **values}
    unknown = frozenset(key for key, value in values.items() if value is None)
    carried = {key: _counted_last(load) for key in extras.carried if (load := values.get(key))}
    turned = values.get(TURNED)
    assert not isinstance(turned, tuple)
    if extras.is_simply_turned and not turned:  # only a map tells `turned 0` from saying nothing
        turned = None
    return Laid(card, carried, turned, card == UNNAMED or bool(values.get(FACE_DOWN)), unknown)


def _counted_last(load: Load) -> Load:
    return load if isinstance(load, int) else tuple(sorted(load, key=lambda key: key == UNNAMED))


class _Reader:
    def __init__(self, extras: Extras, node: Node, example: Callable[[], Text]) -> None:
        self._extras, self._node, self._example = extras, node, example

    def values(self, text: str) -> dict[str, Load | None] | None:
        pieces = [" ".join(piece.split()) for piece in split_outside(text, COMMAS)]
        pieces = [piece for piece in pieces if piece]
        values: dict[str, Load | None] = {}
        last = ""
        while pieces:
            clauses = self._next(pieces, last)
            if clauses is None or not all(self._add(clause, values) for clause in clauses):
                return None
            last = clauses[-1].key if clauses else ""
        return values

    def _add(self, clause: Clause, values: dict[str, Load | None]) -> bool:
        key, value, is_bare = clause
        before = values.get(key)
        if key not in values:
            values[key] = value
        elif is_bare and self._takes_more(key, before):
            assert isinstance(before, tuple) and isinstance(value, tuple)
            values[key] = before + value
        else:
            message = tr("'{key}' is given twice for one card.", key=key)
            self._node.complain("duplicate-key", message, self._fix)
            return False
        return True

    def _takes_more(self, key: str, before: Load | None) -> bool:
        """`tucked Wren, Owl` is two cards. In `2 tucked, Owl`, the Owl might be one of the two."""
        is_stack = isinstance(self._extras.carried.get(key), Stack)
        return is_stack and isinstance(before, tuple) and UNNAMED not in before

    def _next(self, pieces: list[str], last: str) -> list[Clause] | None:
        """Take the first piece off the list and read it. A title may have commas of its own."""
        if fold(pieces[0]) in _NOT_KNOWN:
            del pieces[0]
            return [Clause(key, None) for key in self._extras.carried]
        for count in range(1, min(len(pieces), _LONGEST_TITLE) + 1):
            piece = ", ".join(pieces[:count])
            meanings = self._meanings(piece)
            going_on = [clause for clause in meanings if clause.is_bare and clause.key == last]
            if going_on and isinstance(self._extras.carried[last], Stack):
                meanings = going_on
            if len(meanings) > 1:
                self._ambiguous(piece)
                return None
            if meanings:
                del pieces[:count]
                return meanings
        piece = pieces.pop(0)
        return [] if fold(piece) in NOTHING else self._without_commas(piece)

    def _without_commas(self, piece: str) -> list[Clause] | None:
        """Read `2 eggs 1 food`, or `2e1f`."""

        def is_clause(text: str) -> bool:
            found = self._meanings(text, quiet=True)
            return len(found) == 1 and not self._is_loose(found[0], text)

        for text in (piece, _NUMBER_AND_WORD.sub(" ", piece)):
            ways = groupings(text[:_LONGEST_CLAUSE].split(), is_clause)
            if len(ways) > 1:
                self._ambiguous(piece)
                return None
            if ways and len(text) <= _LONGEST_CLAUSE:
                return [self._meanings(part)[0] for part in ways[0]]
        self._not_understood(piece)
        return None

    def _is_loose(self, clause: Clause, text: str) -> bool:
        """A card's name or a number, with no comma before it, may belong to the words before."""
        is_stack = isinstance(self._extras.carried.get(clause.key), Stack)
        return (clause.is_bare and is_stack) or text.isdecimal()

    def _meanings(self, piece: str, quiet: bool = False) -> list[Clause]:
        """Return each thing that a piece may say. Whole names come before their beginnings."""
        if len(piece) > _LONGEST_CLAUSE:
            return []
        for brief in (False, True):
            node = replace(self._node, problems=[], brief=brief and self._node.brief)
            found = dict.fromkeys(self._loads(piece, node, brief))
            if not brief:
                found |= dict.fromkeys(self._ways_of_lying(fold(piece)))
            if found:
                self._node.problems.extend([] if quiet else dict.fromkeys(node.problems))
                return _distinct(list(found))
        filler = _FILLERS.match(piece.lower())
        return self._meanings(piece[filler.end() :], quiet) if filler else []

    def _loads(self, piece: str, node: Node, brief: bool) -> Iterator[Clause]:
        for thing, typed in self._by_name(piece, node, brief):
            if fold(typed.text) in _NOT_KNOWN:
                yield Clause(thing.key, None)
            elif (load := thing.load(typed)) is not None:
                yield Clause(thing.key, load)
        for thing in self._extras.carried.values():
            if thing.is_named and (load := thing.load(Typed(piece, node))):
                yield Clause(thing.key, load, True)

    def _by_name(self, piece: str, node: Node, brief: bool) -> Iterator[tuple[Carried, Typed]]:
        """Yield each thing whose name starts or ends the piece, with the rest of it."""
        halves = [(piece, "", False)]
        joints = list(_JOINT.finditer(piece))
        for joint in joints[:_MOST_JOINTS] + joints[_MOST_JOINTS:][-_MOST_JOINTS:]:
            before, after = piece[: joint.start()], piece[joint.end() :]
            halves += [(before, after, False), (after, before, True)]
        for name, rest, comes_first in halves:
            for key in sorted(self._extras.names.meanings(name.strip(_MARKS), brief)):
                typed = Typed(rest.strip(_MARKS), node, name.strip(_MARKS), comes_first)
                yield self._extras.carried[key], typed

    def _ways_of_lying(self, piece: str) -> Iterator[Clause]:
        if self._extras.face_down:
            down = _FACE_DOWN.fullmatch(piece)
            if down and down["answer"] in ("", *YES, *NO):
                yield Clause(FACE_DOWN, int(down["answer"] not in NO))
            elif _FACE_UP.fullmatch(piece):
                yield Clause(FACE_DOWN, 0)
        step, turn = self._extras.turn_step, _TURN.fullmatch(piece)
        if not (step and turn):
            return
        if turn["word"] and turn["how"] in _NOT_KNOWN:
            yield Clause(TURNED, None)
        degrees = self._degrees(turn["how"], bool(turn["word"]))
        if degrees is not None and degrees % step == 0:
            yield Clause(TURNED, degrees % FULL_TURN)

    def _degrees(self, how: str, is_named: bool) -> int | None:
        step = self._extras.turn_step
        if (found := _DEGREES.fullmatch(how)) and found["way"] in ("", *_WAYS):
            return int(found["degrees"]) * _WAYS.get(found["way"], 1)
        if how in _UPRIGHT_OR_NOT or not is_named:
            return _UPRIGHT_OR_NOT.get(how)
        if how in _WAYS:
            return step * _WAYS[how]
        if how in NO:
            return 0
        return step if how in ("", *YES) and self._extras.is_simply_turned else None

    @property
    def _fix(self) -> Text:
        return tr("Write it like this: {example}.", example=self._example())

    def _ambiguous(self, piece: str) -> None:
        message = tr("'{typed}' can be read in two ways.", typed=excerpt(piece))
        self._node.complain("ambiguous", message, self._fix)

    def _not_understood(self, piece: str) -> None:
        for thing, typed in self._by_name(piece, self._node, False):
            if thing.is_named and typed.text and self._blame_a_name(thing, typed.text):
                return
        fix, turn = self._fix, _TURN.fullmatch(fold(piece))
        if (step := self._extras.turn_step) and turn and turn["word"]:
            angles = same(", ".join(map(str, range(step, FULL_TURN, step))))
            fix = tr("Give the degrees clockwise, after 'turned': {angles}.", angles=angles)
        message = tr("'{typed}' is nothing that this card can have.", typed=excerpt(piece))
        self._node.complain("bad-value", message, fix)

    def _blame_a_name(self, thing: Carried, text: str) -> bool:
        """Say which of the names after `tucked` is wrong, and return whether one is."""
        names, node = vocabulary(thing, self._node.renames), replace(self._node, problems=[])
        for name in map(str.strip, text.split("+")):
            if name.isdecimal() and names.meanings(name):
                message = tr("'{typed}' could be a card, or how many there are.", typed=name)
                fix = tr("Write 'card {number}', or '{number} cards'.", number=name)
                self._node.complain("ambiguous", message, fix)
                return True
            if not name.isdecimal() and thing.load(Typed(name, node)) is None:
                self._node.problems.append(names.unknown(name, node.place, node.brief))
                return True
        return False


def _distinct(clauses: Sequence[Clause]) -> list[Clause]:
    """Keep one of those that say the same."""
    return list({(clause.key, clause.value): clause for clause in reversed(clauses)}.values())
