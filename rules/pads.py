"""The content of a score pad, as plain data. Each ruleset's `pad` module builds its own from
its holds.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from components.language import Text, same
from components.messages import tr
from rules.game import Game
from rules.holds import Hold

BLANK = same("")
_SEATS, _MOST_SEATS = 4, 8

TEAMS, THE_MATCH, WINNER = tr("Teams"), tr("The match"), tr("Winner")
"""The headings of the reminders that say how a game is won."""


class Symbol(NamedTuple):
    """A colour, subject or element. Its name is printed if the game has no such icon."""

    name: Text
    icon: str = ""
    color: str = ""
    is_label: bool = False
    """Whether it is only words, which name a line and stand for no icon."""


class PadLine(NamedTuple):
    """One line of a row, with a cell for each player."""

    sign: Symbol = Symbol(BLANK)
    choices: tuple[Symbol, ...] = ()
    """The symbols printed in each cell, to circle or to write beside."""
    by_team: bool = False
    """Whether it has one cell for each team, on a pad that has teams."""


class PadRow(NamedTuple):
    label: Text
    hint: Text = BLANK
    key: str = ""
    """The key of its hold; empty for a step of the calculation."""
    icon: str = ""
    lines: tuple[PadLine, ...] = (PadLine(),)
    unit: Text = BLANK
    """The label of a box at the right of each cell, for the cell's total."""
    height_share: float = 1
    """Each line's share of the page's height."""
    kind: Literal["answer", "working", "total", "heading", "note"] = "answer"
    """The kind of row. A heading has one cell for all the players, and a note has only its hint."""


class Reminder(NamedTuple):
    heading: Text
    text: Text


class PadTeam(NamedTuple):
    name: Text
    seats: tuple[int, ...]
    """From 0. Their columns stand side by side."""


class Pad(NamedTuple):
    """One page of a score pad."""

    title: Text
    rows: tuple[PadRow, ...]
    reminders: tuple[Reminder, ...]
    color: str
    literal: bool = False
    """Whether its texts print as they are, and not as markup."""
    teams: tuple[PadTeam, ...] = ()


def seats_on_a_pad(game: Game) -> int:
    return min(max(game.manifest.players, default=_SEATS), _MOST_SEATS)


def rows_for(holds: Iterable[Hold], formats: Mapping[str, PadRow]) -> list[PadRow]:
    """Return a row for each hold, in order and with its label.

    `formats` gives, by key, the hint and cells of the rows that are not plain.
    """
    return [formats.get(h.key, PadRow(BLANK))._replace(label=h.label, key=h.key) for h in holds]


def sign(game: Game, field: str, key: str) -> Symbol:
    """Return the symbol for `key`, with the name, icon and ink from the manifest's set `field`."""
    facts = game.sets.get(field, {}).get(key, {})
    return Symbol(
        facts.get("name", same(key)),
        facts.get("icon", same(key)).of("en"),
        facts.get("ink", BLANK).of("en"),
    )
