"""The results of the public API. Every name and attribute here is kept in later releases.

They hold only built-in types and each other, so that the packages behind them are free to change.
"""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.api.errors import Problem


@dataclass(frozen=True, kw_only=True)
class Component:
    """One design of card or token, of which the box holds `count` copies."""

    id: str
    deck: str
    count: int
    supplied: bool
    fields: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Game:
    """A loaded game and its components."""

    id: str
    title: str
    players: tuple[int, ...]
    variant: str | None
    variants: tuple[str, ...]
    components: tuple[Component, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True, kw_only=True)
class Draft:
    """One kept state of a game."""

    number: int
    date: datetime.date
    label: str
    note: str
    printed_last: bool


@dataclass(frozen=True, kw_only=True)
class Reprinted:
    """One card of a reprint, and why it is there. `fields` has each changed one, before and after."""

    id: str
    title: str
    copies: int
    reason: str
    revision: int
    fields: Mapping[str, tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Site:
    """A game's website. `since` has the earlier drafts that it offers a reprint for."""

    folder: Path
    zip: Path
    files: tuple[Path, ...]
    languages: tuple[str, ...]
    draft: int
    since: tuple[int, ...]
    has_scorer: bool
    problems: tuple[Problem, ...]


@dataclass(frozen=True, kw_only=True)
class KitFile:
    """One PDF of a build."""

    kind: str
    path: Path
    pages: int


@dataclass(frozen=True, kw_only=True)
class Kit:
    """The PDFs that a build wrote, and how many copies of each card to take out of the deck."""

    files: tuple[KitFile, ...]
    cards: int
    tokens: int
    take_out: Mapping[str, int]
    problems: tuple[Problem, ...]
    draft: int | None = None
    reprinted: tuple[Reprinted, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ScoreLine:
    """One step of a tally."""

    label: str
    points: float
    reason: str


@dataclass(frozen=True, kw_only=True)
class Score:
    """One player's tally. The `lines` add up to the `score`. A whole number is an `int`."""

    name: str
    score: float
    claimed: float | None
    lines: tuple[ScoreLine, ...]
    team: str | None = None
    grade: str | None = None
    is_out: bool = False
    running: tuple[float, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Report:
    """A checked final tableau."""

    ok: bool
    standing: str
    winner: str | None
    players: tuple[Score, ...]
    problems: tuple[Problem, ...]
    winners: tuple[str, ...] = ()
    draft: int | None = None
    printed: "Report | None" = None
    outcome: str | None = None


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """One player's total and cutoff in one colour, and how many cards they may score and keep."""

    total: int
    cutoff: int
    may_score: int
    may_keep: int


@dataclass(frozen=True, kw_only=True)
class PlayerYear:
    """One player's verdicts at a year end, by colour."""

    name: str
    colors: Mapping[str, Verdict]


@dataclass(frozen=True, kw_only=True)
class Settlement:
    """A settled year of Sotsugyo."""

    ok: bool
    standing: str
    players: tuple[PlayerYear, ...]
    next_tableau: dict[str, Any] | None
    problems: tuple[Problem, ...]
    draft: int | None = None
    printed: "Settlement | None" = None


@dataclass(frozen=True, kw_only=True)
class WinRate:
    """A share of wins, with its 95% interval. A figure is None if there was too little data."""

    win_rate: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """The bots' win rates for each seat, for each subject or disciple, and for each team."""

    games: int
    seats: tuple[WinRate, ...]
    roles: Mapping[str, WinRate]
    problems: tuple[Problem, ...]
    teams: Mapping[str, WinRate] = field(default_factory=dict)
    success: WinRate | None = None
    """How often a co-operative or solo game met its goal."""
    grades: Mapping[str, float] = field(default_factory=dict)
    """The share of the scores that got each grade."""
    rounds: float | None = None
    """The mean length of a match."""
    unfinished: int = 0
    """How many matches bots gave up on. No other figure counts them."""


@dataclass(frozen=True, kw_only=True)
class FieldChange:
    """One field of a card. A whole number is an `int`, and a card that isn't there has None."""

    field: str
    before: str | int | None
    after: str | int | None
    kind: str


@dataclass(frozen=True, kw_only=True)
class CardChange:
    """A card that was added, removed or changed."""

    id: str
    title: str
    deck: str
    change: str
    kind: str
    fields: tuple[FieldChange, ...]


@dataclass(frozen=True, kw_only=True)
class GameChange:
    """A change of the rules, the scoring or the design."""

    area: str
    subject: str
    before: str | int | None
    after: str | int | None
    kind: str


@dataclass(frozen=True, kw_only=True)
class Diff:
    """What differs between two drafts. `after` is None for today's files."""

    before: int
    after: int | None
    kind: str | None
    cards: tuple[CardChange, ...]
    others: tuple[GameChange, ...]
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]
