"""Collect the faults of a game's faces, and word each once, with its cards."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.files.yaml_reader import KeyPath
from components.language import Lang, Text
from components.messages import SPACE, composed, fill, join, tr, tr_n
from components.model.game import Card
from components.problems import Place, Problem, excerpt
from layout.elements.drawing import CompiledElement, Trail
from layout.marks import Face, Mark, TextRun
from layout.proof.coverage import spots
from layout.proof.drawn import Code
from layout.proof.proofer import Proofer

_LISTED = 6
_MESSAGES: dict[Code, Text] = {
    "text-over-text": tr("{own} is printed over {other}."),
    "hidden-text": tr("{own} is hidden by {other}, which is drawn later."),
    "masked-text": tr("{own} loses letters to a mask."),
    "faint-text": tr("{own} is too faint against what lies behind it."),
    "hidden-icon": tr("{own} is hidden by {other}, which is drawn later."),
    "faint-icon": tr("An icon can't be seen against what lies behind it."),
    "cut-icon": tr("{own} is sliced by the cut, or lies beyond it."),
}
_MOVE = tr("Move one of them.")
_FIXES: dict[str, Text] = {
    "masked-text": tr("Move the text, or take it out of the group that has the mask."),
    "faint-text": tr("Change its colour, or give it an outline."),
    "faint-icon": tr("Change its colour or its ground's."),
    "cut-icon": tr("Move it inward."),
}
_MEANT = tr("If that is meant, add 'meant: true'.")
CODES = tuple(_MESSAGES)
_UNLETTERED = {
    "icon": tr("the icon"),
    "image": tr("the image"),
    "shape": tr("the shape"),
    "text": tr("the text"),
}
"""What an element that shows no words is called, by its key in a template."""


class ProofReport:
    def __init__(self) -> None:
        self._proofer = Proofer()
        self._found: dict[tuple[Code, Place, Place], tuple[Problem, dict[str, None]]] = {}
        """Each fault, with the ids of its cards in order."""
        self._addresses: dict[object, KeyPath] = {}
        self.count = 0
        """How many times a fault has been seen."""
        self.cites_lines = True

    def proof(self, trail: Trail, face: Face, card: Card) -> None:
        for code, index, other_index in self._proofer.faults(trail, face):
            own, own_marks = trail[index]
            other, other_marks = trail[index if other_index is None else other_index]
            key = (code, own.place, other.place)
            if key not in self._found:
                message = fill(
                    _MESSAGES[code],
                    own=_name(own, own_marks, with_line=False),
                    other=_name(other, other_marks, self.cites_lines and other.place != own.place),
                )
                fix = join([_FIXES.get(code, _MOVE), _MEANT], SPACE)
                self._found[key] = Problem(code, message, fix, own.place, "warning"), {}
                self._addresses[key] = own.address
            self._found[key][1][card.id] = None
            self.count += 1

    def take_faults(self) -> dict[Problem, KeyPath]:
        """Take each with its element's address, and with no list of cards, for the editor."""
        found, self._found = self._found, {}
        faults = {}
        for key, (problem, _) in found.items():
            bare = replace(
                problem, message=_capitalised(problem.message), fix=_FIXES.get(key[0], _MOVE)
            )
            faults[bare] = self._addresses.pop(key)
        return faults

    def take_problems(self) -> Iterator[Problem]:
        found, self._found = self._found, {}
        for problem, cards in found.values():
            message = join([_capitalised(problem.message), _where(tuple(cards))], SPACE)
            yield replace(problem, message=message, cards=tuple(cards))


def _where(cards: Sequence[str]) -> Text:
    listed = ", ".join(cards[:_LISTED]) + (", …" if len(cards) > _LISTED else "")
    return tr_n(
        "It is on {count} card: {ids}.", "It is on {count} cards: {ids}.", len(cards), ids=listed
    )


def without_references(problem: Problem, lang: Lang) -> tuple[str, str]:
    """Return a fault's message and fix with no ids, line numbers or keys, for the editor."""
    message = problem.message.of(lang).removesuffix(_where(problem.cards).of(lang))
    line = re.escape(_at_line("", 0).of(lang)).replace("0", r"\d+")
    return re.sub(line, "", message).strip(), _FIXES.get(problem.code, _MOVE).of(lang)


def _at_line(name: Text | str, line: int) -> Text:
    return tr("{name} (line {line})", name=name, line=line)


def _capitalised(sentence: Text) -> Text:
    """A sentence may start with an element's name, such as "the icon"."""

    def write(lang: Lang) -> str:
        words = sentence.of(lang)
        return words[:1].upper() + words[1:]

    return composed([sentence], write)


def _name(compiled: CompiledElement, marks: Sequence[Mark], with_line: bool) -> Text:
    runs = (spot.mark for spot in spots(marks) if isinstance(spot.mark, TextRun))
    between = "" if getattr(compiled.element, "arc", 0) else " "  # there each letter is a run
    words = excerpt(between.join(run.text for run in runs if not run.effects.outline_only), 30)
    if words and compiled.lone_field in ("id", "slot.id"):
        name = tr("the card's id ({words})", words=words)
    elif words:
        name = tr("'{words}'", words=words)
    else:
        kinds = (key for key in _UNLETTERED if hasattr(compiled.element, key))
        name = _UNLETTERED[next(kinds, "text")]
    line = compiled.place.line
    if with_line and line:
        return _at_line(name, line)
    return name
