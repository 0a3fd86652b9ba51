"""The result of a check: each player's points with their reasons, the winner and the problems."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.language import Lang, Text
from components.model.game import Game
from components.problems import Problem, has_error

BLANK = Text("", "")

Standing = Literal["settled", "incomplete", "impossible", "unread"]
"""How far the scores can be trusted. `incomplete` means that an effect could not be applied."""


class ScoreLine(NamedTuple):
    """One line of a score's breakdown. A line that only explains is worth 0."""

    label: Text
    points: int
    reason: Text

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {"label": self.label.of(lang), "points": self.points, "reason": self.reason.of(lang)}


class TallyMistake(NamedTuple):
    """A common mistake in adding up, and the total that it would give."""

    total: int
    mistake: Text


@dataclass(frozen=True)
class PlayerScore:
    name: str
    role_id: str
    role: Text
    """The subject or the disciple."""
    lines: tuple[ScoreLine, ...]
    claimed: int | None = None
    mistakes: tuple[TallyMistake, ...] = ()

    @property
    def score(self) -> int:
        return sum(line.points for line in self.lines)

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "name": self.name,
            "role": self.role.of(lang),
            "score": self.score,
            "claimed": self.claimed,
            "lines": [line.to_json(lang) for line in self.lines],
        }


class Result(NamedTuple):
    """The scores in turn order, the winner's seat, and how a tie for the win was broken."""

    players: tuple[PlayerScore, ...] = ()
    winner: int | None = None
    tie_break: Text | None = None
    unit: Text = BLANK
    complete: bool = True
    """Whether the scores allow for every effect: false if a free-text one has no adjustment."""
    notes: tuple[Text, ...] = ()


class Sensitivity(NamedTuple):
    """Another reading of one ruling, under which somebody else wins."""

    ruling: str
    reading: str
    meaning: Text
    winner: str

    @property
    def said(self) -> Text:
        ruling, reading, meaning, winner = self
        return Text(
            f"Under {ruling}: {reading}, {winner} would win. ({meaning.en})",
            f"裁定 {ruling}: {reading} なら{winner}の勝ちです。（{meaning.ja}）",
        )

    def to_json(self) -> dict[str, object]:
        return {"ruling": self.ruling, "reading": self.reading, "winner": self.winner}


@dataclass(frozen=True)
class Report:
    problems: tuple[Problem, ...]
    game: str | None = None
    title: Text = BLANK
    result: Result = Result()  # noqa: RUF009
    standing: Standing = "unread"
    scored_by: Game | None = None
    """The game that the tableau was scored by."""
    tableau: Mapping[str, object] = field(default_factory=dict)
    """The parsed tableau, as plain data that can be checked again."""
    variant: str | None = None
    rulings: Mapping[str, str] = field(default_factory=dict)
    """The reading in force for every ruling that arises in the variant."""
    sensitive: tuple[Sensitivity, ...] = ()

    @property
    def ok(self) -> bool:
        return not has_error(self.problems)

    @property
    def players(self) -> tuple[PlayerScore, ...]:
        return self.result.players

    @property
    def winner(self) -> PlayerScore | None:
        """The winner by the cards as entered. `standing` says whether that is final."""
        return None if self.result.winner is None else self.players[self.result.winner]

    def to_json(self, lang: Lang) -> dict[str, object]:
        tie_break = self.result.tie_break
        return {
            "game": self.game,
            "variant": self.variant,
            "ok": self.ok,
            "standing": self.standing,
            "winner": self.winner.name if self.winner else None,
            "tie_break": tie_break.of(lang) if tie_break else None,
            "players": [player.to_json(lang) for player in self.players],
            "problems": [problem.to_json(lang) for problem in self.problems],
            "sensitive": [other.to_json() for other in self.sensitive],
            "rulings": dict(self.rulings),
            "notes": [note.of(lang) for note in self.result.notes],
        }
