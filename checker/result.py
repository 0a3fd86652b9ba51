"""The scores of one game: each player's points with their reasons, and who has won."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from components.language import Lang, Text, same
from components.messages import SEMICOLON, SPACE, composed, fill, join, tr, tr_in
from components.numbers import Number, exact, plain, written
from components.problems import Problem
from rules.formulas.words.grammar import in_a_row

BLANK = same("")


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
    grade: Text | None = None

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


class TeamScore(NamedTuple):
    """A team. Each of its players has the whole team's lines and score."""

    name: Text
    seats: tuple[int, ...]
    is_named: bool = True
    """False if its name only lists its players."""


class Match(NamedTuple):
    """How a game with rounds stands."""

    totals: tuple[tuple[Number, ...], ...]
    """After each round, each seat's score so far."""
    over: bool | None = None
    """None if the game doesn't say what ends it."""
    said: Text | None = None
    """Why it is over, or what would end it."""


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
    teams: tuple[TeamScore, ...] = ()
    together: bool = False
    """Whether the game is co-operative. Everybody is then in one team."""
    outcome: Literal["won", "lost"] | None = None
    """How a game with a goal went."""
    out: tuple[int, ...] = ()
    """The seats that are out."""
    reasons: tuple[Text, ...] = ()
    """What decided the game besides the points: who is out, a condition, or the goal."""
    match: Match | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared if self.winner is None else (self.winner,)

    @property
    def winning_teams(self) -> tuple[TeamScore, ...]:
        return tuple(team for team in self.teams if team.seats[0] in self.winners)

    @property
    def grade(self) -> Text | None:
        """The name of the one score of a co-operative or solo game."""
        has_one_score = self.together or len(self.players) == 1
        return self.players[0].grade if has_one_score and self.players else None

    @property
    def is_unfinished(self) -> bool:
        return self.match is not None and self.match.over is False

    @property
    def verdict(self) -> Text:
        """Say who won, for scores that are complete."""
        if self.is_unfinished:
            return tr("No winner yet: the match goes on.")
        if self.together or (self.outcome and len(self.players) == 1):
            return self._against_the_game()
        if not self.winners:
            return tr("Nobody wins the game.")
        sides = [self.heading_of(team) for team in self.winning_teams]
        names = join(sides, SEMICOLON) if sides else self._names(self.winners)
        score = self.amount(self.players[self.winners[0]].score)
        return fill(self._won_by(), names=names, score=score)

    def _won_by(self) -> Text:
        if self.reasons and not any(player.lines for player in self.players):  # it has no points
            return tr("Won by {names}.")
        if len(self.players) == 1:
            return tr("Alone: {names}, with {score}.")
        if len(self.winners) == 1:
            return tr("Winner: {names}, with {score}.")
        if len(self.winning_teams) == 1:
            return tr_in("one team", "Winners: {names}, with {score}.")
        if self.winning_teams:
            return tr("The win is shared by these teams: {names}, with {score}.")
        return tr("Winners: {names}, with {score}.")

    def _against_the_game(self) -> Text:
        first = self.players[0]
        if len(self.players) == 1:
            sentences = {"won": tr("{name} wins."), "lost": tr("{name} loses.")}
        else:
            sentences = {"won": tr("Everybody wins."), "lost": tr("Everybody loses.")}
        parts = [fill(sentences[self.outcome], name=first.name)] if self.outcome else []
        score = self.amount(first.score)
        if first.grade:
            parts.append(tr("The score is {score}: {grade}.", score=score, grade=first.grade))
        elif first.lines or not parts:
            parts.append(tr("The score is {score}.", score=score))
        return join(parts, SPACE)

    def heading_of(self, team: TeamScore) -> Text:
        """Name a team with its players."""
        if not team.is_named:
            return team.name
        return tr("{name} ({role})", name=team.name, role=self._names(team.seats))

    def _names(self, seats: tuple[int, ...]) -> Text:
        return in_a_row(same(self.players[seat].name) for seat in seats)

    def won_by(self, seats: Iterable[int]) -> "Result":
        winners = tuple(sorted(seats))
        if len(winners) == 1:
            return self._replace(winner=winners[0], shared=())
        return self._replace(winner=None, shared=winners)

    def without_winner(self) -> "Result":
        """Return the same scores, with nothing said of how the game ended."""
        return self._replace(
            players=tuple(replace(player, grade=None) for player in self.players),
            winner=None,
            shared=(),
            tie_break=None,
            outcome=None,
            out=(),
            reasons=(),
        )

    def undecided(self) -> "Result":
        """Return the same scores as incomplete, which have no winner and end no match."""
        match = self.match
        if match and match.over is not None:
            match = Match(match.totals, over=False)
        return self.without_winner()._replace(complete=False, match=match)

    def amount(self, points: Number) -> Text:
        """Write points with the game's unit."""

        def write(lang: Lang) -> str:
            unit = self.unit.of(lang)
            if points == 1 and unit == "points":  # the only unit whose singular is known
                unit = "point"
            return f"{written(points)} {unit}"

        return composed([self.unit], write)
