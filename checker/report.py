"""The result of a check: each player's points with their reasons, the winner and the problems."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.language import Lang, Text, same
from components.messages import AND, SPACE, composed, fill, join, tr, tr_in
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
        if not any(self.role):
            return same(self.name)
        return tr("{name} ({role})", name=self.name, role=self.role)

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

        def write(lang: Lang) -> str:
            unit = self.unit.of(lang)
            if points == 1 and unit == "points":  # the only unit whose singular is known
                unit = "point"
            return f"{written(points)} {unit}"

        return composed([self.unit], write)


class Sensitivity(NamedTuple):
    """Other readings of one or more rulings, under which somebody else wins."""

    readings: tuple[tuple[Ruling, str], ...]
    winners: tuple[str, ...]

    @property
    def said(self) -> Text:
        readings = join(
            (same(f"{point.id}: {key}") for point, key in self.readings),
            tr_in("between ids", "{first} and {second}"),
        )
        several = len(self.readings) > 1
        shared = len(self.winners) > 1
        if several and shared:
            sentence = tr("Under {readings} together, {winners} would share the win. ({meaning})")
        elif several:
            sentence = tr("Under {readings} together, {winners} would win. ({meaning})")
        elif shared:
            sentence = tr("Under {readings}, {winners} would share the win. ({meaning})")
        else:
            sentence = tr("Under {readings}, {winners} would win. ({meaning})")
        meaning = join((point.readings[key] for point, key in self.readings), SPACE)
        winners = join(map(same, self.winners), AND)
        return fill(sentence, readings=readings, winners=winners, meaning=meaning)

    @property
    def plainly(self) -> Text:
        """The same without ids, for players."""
        if len(self.winners) > 1:
            sentence = tr(
                "{winners} would share the win if the rules were read like this. {reading}"
            )
        else:
            sentence = tr("{winners} would win if the rules were read like this. {reading}")
        answers = (point.answered(key) for point, key in self.readings)
        winners = join(map(same, self.winners), AND)
        return fill(sentence, winners=winners, reading=join(answers, SPACE))

    def to_json(self) -> dict[str, object]:
        winners = list(self.winners)
        winner = winners[0] if len(winners) == 1 else None
        if len(self.readings) > 1:
            chosen = {point.id: key for point, key in self.readings}
            return {"rulings": chosen, "winner": winner, "winners": winners}
        point, reading = self.readings[0]
        found: dict[str, object] = {"ruling": point.id, "reading": reading, "winner": winner}
        if winner is None:
            found["winners"] = winners
        return found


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

    @property
    def outcome(self) -> object:
        """What must be the same under two drafts, if it is not to matter which was played."""
        return self.standing, [player.score for player in self.players], self.result.winners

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
