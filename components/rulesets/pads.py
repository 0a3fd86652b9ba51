"""What a score pad says, as plain data. Each ruleset's `pad` module makes it from its questions."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Literal, NamedTuple

from components.language import Text, same
from components.model.game import Game
from components.rulesets import PACKAGES
from components.rulesets.questions import Question

BLANK = same("")


class Symbol(NamedTuple):
    """A colour, subject or element. Its name stands in where the game has no such icon."""

    name: Text
    icon: str = ""
    color: str = ""


class Line(NamedTuple):
    """One line of a row, with a cell for each player."""

    sign: Symbol = Symbol(BLANK)
    choices: tuple[Symbol, ...] = ()
    """Printed in each cell, to circle or to write beside."""


class Row(NamedTuple):
    label: Text
    hint: Text = BLANK
    key: str = ""
    """The question that it answers; empty for a step of the working."""
    icon: str = ""
    lines: tuple[Line, ...] = (Line(),)
    unit: Text = BLANK
    """Names a box at the right of each cell, for what the cell adds up to."""
    room: float = 1
    """Each line's share of the page's height."""
    kind: Literal["answer", "working", "total", "heading"] = "answer"
    """A heading has one cell for the whole table."""


class Reminder(NamedTuple):
    heading: Text
    text: Text


class Pad(NamedTuple):
    """One page."""

    title: Text
    rows: tuple[Row, ...]
    reminders: tuple[Reminder, ...]
    color: str


def pads_of(game: Game) -> list[Pad]:
    if not game.rules or game.settings is None:
        return []
    pads: list[Pad] = import_module(f"{__package__}.{PACKAGES[game.rules]}.pad").pads(game)
    return pads


def rows_for(questions: Iterable[Question], looks: Mapping[str, Row]) -> list[Row]:
    """A row for each question, in its order and words. `looks` says how some are filled in."""
    return [looks.get(q.key, Row(BLANK))._replace(label=q.label, key=q.key) for q in questions]


def sign(game: Game, field: str, key: str) -> Symbol:
    """What the manifest's set says of a key."""
    facts = game.sets.get(field, {}).get(key, {})
    return Symbol(
        facts.get("name", same(key)),
        facts.get("icon", same(key)).of("en"),
        facts.get("ink", BLANK).of("en"),
    )
