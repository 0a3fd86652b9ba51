"""A settled year end of any game: which cards each player may turn, keep and discard, and why."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from checker.report import Standing
from components.language import Lang, Text
from components.problems import Problem, has_error
from rules.game import Game
from rules.rulings import Ruling, Rulings


class SuitCard(NamedTuple):
    key: str
    """Its key among the items of the game's holds."""
    number: int


def numbers(cards: Iterable[SuitCard]) -> str:
    """Write cards for a cell of a table."""
    return ", ".join(str(card.number) for card in cards) or "-"


class Verdict(NamedTuple):
    """How one player does in one suit.

    The cards are suggestions. The player may turn and keep as many others instead.
    """

    player: str
    total: int
    cutoff: int
    passed: bool
    merit: bool
    turn: tuple[SuitCard, ...]
    keep: tuple[SuitCard, ...]
    discard: tuple[SuitCard, ...]
    already_turned: int
    """The number of cards that were scored in earlier years."""
    working: tuple[Text, ...]
    """Where the figures come from, in one line or more."""

    @property
    def may_score(self) -> int:
        return len(self.turn)

    @property
    def may_keep(self) -> int:
        return len(self.keep)

    @property
    def has_cards_to_settle(self) -> bool:
        return bool(self.turn or self.keep or self.discard)

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "total": self.total,
            "cutoff": self.cutoff,
            "may_score": self.may_score,
            "may_keep": self.may_keep,
            "passed": self.passed,
            "merit": self.merit,
            "turn": [card.number for card in self.turn],
            "keep": [card.number for card in self.keep],
            "discard": [card.number for card in self.discard],
            "lines": [line.of(lang) for line in self.working],
        }


class Suit(NamedTuple):
    """The cards that are settled together, such as those of one colour."""

    key: str
    name: Text
    verdicts: tuple[Verdict, ...]
    """Each player's, in turn order."""
    merit_reason: Text
    """Who has the merit and why, or why nobody has."""

    def merit_to_json(self, lang: Lang) -> dict[str, object]:
        holder = next((verdict.player for verdict in self.verdicts if verdict.merit), None)
        return {"player": holder, "reason": self.merit_reason.of(lang)}


class OtherVerdict(NamedTuple):
    """What a player could do in one suit under another reading."""

    player: str
    color: str
    may_score: int
    may_keep: int


class OtherReading(NamedTuple):
    """Another reading of one ruling, which would change the year end."""

    ruling: Ruling
    reading: str
    changes: tuple[OtherVerdict, ...]
    said: Text
    plainly: Text
    """The same without ids, for players."""

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "ruling": self.ruling.id,
            "reading": self.reading,
            "changes": [change._asdict() for change in self.changes],
            "message": self.said.of(lang),
        }


@dataclass(frozen=True)
class YearEnd:
    game: Game
    year: int
    players: tuple[str, ...]
    suits: tuple[Suit, ...]
    rulings: Rulings
    sensitive: tuple[OtherReading, ...]
    notes: tuple[Text, ...]
    complete: bool
    """False if the figures leave out an effect that the checker can't apply."""
    following: Mapping[str, object]
    """The next tableau, supposing that everyone turns and keeps the suggested cards."""

    def verdicts_of(self, seat: int) -> dict[str, Verdict]:
        """Return one player's verdicts, by the keys of the suits."""
        return {suit.key: suit.verdicts[seat] for suit in self.suits}

    def next_tableau(self) -> dict[str, object]:
        """Return `following` with its variant, so that it can be checked on its own."""
        if self.game.variant:
            return {"variant": self.game.variant, **self.following}
        return dict(self.following)

    def to_json(self, lang: Lang) -> dict[str, object]:
        players = []
        for seat, name in enumerate(self.players):
            colors = {key: verdict.to_json(lang) for key, verdict in self.verdicts_of(seat).items()}
            players.append({"name": name, "colors": colors})
        return {
            "game": self.game.id,
            "year": self.year,
            "players": players,
            "merits": {suit.key: suit.merit_to_json(lang) for suit in self.suits},
            "sensitive": [other.to_json(lang) for other in self.sensitive],
            "rulings": dict(self.rulings),
            "notes": [note.of(lang) for note in self.notes],
        }


@dataclass(frozen=True)
class YearReport:
    problems: tuple[Problem, ...]
    settled: YearEnd | None = None
    standing: Standing = "unread"

    @property
    def ok(self) -> bool:
        return not has_error(self.problems)

    @property
    def outcome(self) -> object:
        """What must be the same under two drafts, if it is not to matter which was played."""
        verdicts: list[object] = []
        for suit in self.settled.suits if self.settled else ():
            verdicts += ((v.turn, v.keep, v.discard, v.merit) for v in suit.verdicts)
        return self.standing, verdicts

    @property
    def turned(self) -> list[tuple[str, int]]:
        """Each player's name, and how many cards they may turn in all."""
        if not self.settled:
            return []
        return [
            (name, sum(suit.verdicts[seat].may_score for suit in self.settled.suits))
            for seat, name in enumerate(self.settled.players)
        ]

    def to_json(self, lang: Lang) -> dict[str, object]:
        blank: dict[str, object] = {
            "game": None,
            "year": None,
            "players": [],
            "merits": {},
            "sensitive": [],
            "rulings": {},
            "notes": [],
        }
        found = self.settled.to_json(lang) if self.settled else blank
        problems = [problem.to_json(lang) for problem in self.problems]
        return {"ok": self.ok, "standing": self.standing, **found, "problems": problems}
