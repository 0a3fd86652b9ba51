"""The result of a check: each player's points with their reasons, the winner and the problems."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.language import Lang, Text, same
from components.messages import AND, SPACE, join, tr
from components.numbers import Number, exact, plain, written
from components.problems import Problem, has_error
from rules.game import Game
from rules.rulings import Ruling

BLANK = same("")

MISSING_NUMBER = "missing-number"
"""The code of a score that waits for a number to be entered."""
OPEN_CHOICE_CODES = ("by-order", "equal-choices", "unsettled-choices")
"""The codes of a score that waits for an `OpenChoice`."""

Standing = Literal["settled", "unverified", "incomplete", "impossible", "unread"]
"""How far the scores can be trusted.

`unverified` scores are the players' own totals. `incomplete` ones wait for something to be entered.
"""


class ScoreLine(NamedTuple):
    """One line of a score's breakdown. A line that only explains is worth 0."""

    label: Text
    points: Number
    reason: Text

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "label": self.label.of(lang),
            "points": plain(self.points),
            "reason": self.reason.of(lang),
        }


class TallyMistake(NamedTuple):
    """A common mistake in adding up, and the total that it would give."""

    total: Number
    mistake: Text


@dataclass(frozen=True)
class PlayerScore:
    name: str
    role_id: str
    role: Text
    """Blank in a game without roles."""
    lines: tuple[ScoreLine, ...]
    claimed: Number | None = None
    mistakes: tuple[TallyMistake, ...] = ()

    @property
    def heading(self) -> Text:
        name, role = self.name, self.role
        return (
            tr("{name} ({role})", ja="{name}（{role}）", name=name, role=role)
            if any(role)
            else same(name)
        )

    @property
    def score(self) -> Number:
        return exact(sum(line.points for line in self.lines))

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "name": self.name,
            "role": self.role.of(lang) or None,
            "score": plain(self.score),
            "claimed": None if self.claimed is None else plain(self.claimed),
            "lines": [line.to_json(lang) for line in self.lines],
        }


class Option(NamedTuple):
    label: Text
    value: tuple[str, ...]
    """What to add to the list under the choice's key."""


class OpenChoice(NamedTuple):
    """Something that a player must name under their `choices` before the scores are final."""

    seat: int
    key: str
    question: Text
    options: tuple[Option, ...]


class Result(NamedTuple):
    """The scores in turn order, the winner's seat, and how a tie for the win was broken."""

    players: tuple[PlayerScore, ...] = ()
    winner: int | None = None
    tie_break: Text | None = None
    unit: Text = BLANK
    complete: bool = True
    """False while the scores wait for a number, a choice or an adjustment."""
    notes: tuple[Text, ...] = ()
    shared: tuple[int, ...] = ()
    """The seats that share the win. There is then no `winner`."""
    problems: tuple[Problem, ...] = ()
    """The warnings that came up in scoring."""
    plain_notes: tuple[Text, ...] | None = None
    """The notes for players, if `notes` name a ruling's id or a file's key."""
    open_choices: tuple[OpenChoice, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared if self.winner is None else (self.winner,)

    def undecided(self) -> "Result":
        """Return the same scores as incomplete, which have no winner."""
        return self._replace(complete=False, winner=None, shared=(), tie_break=None)

    def amount(self, points: Number) -> Text:
        """Write points with the game's unit."""
        unit = (
            Text("point", self.unit.ja) if self.unit.en == "points" and points == 1 else self.unit
        )
        return join((same(written(points)), unit), " ")


class Sensitivity(NamedTuple):
    """Other readings of one or more rulings, under which somebody else wins."""

    readings: tuple[tuple[Ruling, str], ...]
    winners: tuple[str, ...]

    @property
    def said(self) -> Text:
        under = join(
            (same(f"{point.id}: {key}") for point, key in self.readings),
            tr("{first} and {second}", ja="{first} と {second}"),
        )
        meaning = join((point.readings[key] for point, key in self.readings), SPACE)
        who = join(map(same, self.winners), AND)
        wins = tr("share the win", ja="の共同勝利") if self.winners[1:] else tr("win", ja="の勝ち")
        both = tr(" together", ja=" の両方") if self.readings[1:] else Text("", " ")
        return Text(
            f"Under {under.en}{both.en}, {who.en} would {wins.en}. ({meaning.en})",
            f"裁定 {under.ja}{both.ja}なら{who.ja}{wins.ja}です。（{meaning.ja}）",
        )

    @property
    def plainly(self) -> Text:
        """The same without ids, for players."""
        who = join(map(same, self.winners), AND)
        wins = tr("share the win", ja="の共同勝利") if self.winners[1:] else tr("win", ja="の勝ち")
        read = join((join((p.question, p.readings[key]), SPACE) for p, key in self.readings), SPACE)
        return tr(
            "{who} would {wins} if the rules were read like this. {read}",
            ja="ルールを次のように読むと、{who}{wins}です。{read}",
            who=who,
            wins=wins,
            read=read,
        )

    def to_json(self) -> dict[str, object]:
        winner, winners = None if self.winners[1:] else self.winners[0], list(self.winners)
        chosen = {point.id: key for point, key in self.readings}
        if len(chosen) > 1:
            return {"rulings": chosen, "winner": winner, "winners": winners}
        ((ruling, reading),) = chosen.items()
        shared = {"winners": winners} if winner is None else {}
        return {"ruling": ruling, "reading": reading, "winner": winner, **shared}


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

    @property
    def winners(self) -> tuple[PlayerScore, ...]:
        return tuple(self.players[seat] for seat in self.result.winners)

    def to_json(self, lang: Lang) -> dict[str, object]:
        tie_break = self.result.tie_break
        return {
            "game": self.game,
            "variant": self.variant,
            "ok": self.ok,
            "standing": self.standing,
            "winner": self.winner.name if self.winner else None,
            "winners": [player.name for player in self.winners],
            "tie_break": tie_break.of(lang) if tie_break else None,
            "players": [player.to_json(lang) for player in self.players],
            "problems": [problem.to_json(lang) for problem in self.problems],
            "sensitive": [one.to_json() for one in self.sensitive if len(one.readings) == 1],
            "sensitive_together": [s.to_json() for s in self.sensitive if len(s.readings) > 1],
            "rulings": dict(self.rulings),
            "notes": [note.of(lang) for note in self.result.notes],
        }
