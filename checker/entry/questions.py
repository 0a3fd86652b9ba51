"""Put a tableau's questions in order: player by player, or for a match round by round."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from checker.entry.progress import Standing, Teams, has_teams, needed_first, standing_in, teams_in
from checker.result import TeamScore
from checker.tableau.form_fields import Kind
from components.language import Text, fold
from components.messages import tr
from rules.game import Game
from rules.holds import CLAIM, NAME, Hold, Holds, Question
from rules.rulesets import holds_of
from rules.steps.phrases import round_name
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NO, YES

PLAYERS = Question("players", tr("Players"), tr("how many"), required=True)
_YES_OR_NO = tr("y or n")


@dataclass(frozen=True, eq=False)
class Played(Question):
    """Whether a round was played. It is no key of a tableau."""

    def read(self, node: Node) -> str:
        typed = fold(node.text())
        # A digit is more likely the round's first answer, typed too soon.
        if typed not in (*YES, *NO) or typed.isdecimal():
            node.refuse(_YES_OR_NO)
        return "y" if typed in YES else "n"

    def show(self, value: Any) -> Text:
        return tr("played") if value == "y" else tr("not played")


def _played(number: int) -> Played:
    hint = tr("was it played? y or n")
    return Played(f"@round-{number}", round_name(number), hint, required=True, round=number)


class Step(NamedTuple):
    """One question, about one seat or (with no seat) about the whole game."""

    question: Hold
    seat: int | None = None
    team: TeamScore | None = None
    """The team for which the seat answers."""

    @property
    def id(self) -> str:
        return self.question.key if self.seat is None else f"{self.seat + 1}.{self.question.key}"

    @property
    def unfinished(self) -> str:
        """The key for an interrupted answer, which is offered again but doesn't count as given."""
        return f"{self.id}.unfinished"


class Given(Protocol):
    """The answers so far."""

    game: Game
    kind: Kind
    holds: Holds
    is_in_stages: bool
    typed: dict[str, str]

    @property
    def seats(self) -> int: ...

    def value(self, step: Step) -> Any: ...

    def data_of(self, steps: Sequence[Step]) -> dict[str, Any]: ...

    def adjusting(self, seat: int) -> list[Step]: ...


def asked(holds: Holds, kind: Kind) -> list[Hold]:
    """Return the questions about each player."""
    questions = [NAME, *holds.player]
    return [*questions, CLAIM] if kind == "final" else questions


def in_order(given: Given) -> list[Step]:
    if given.is_in_stages:
        return _InStages(given).steps()
    steps = [Step(question) for question in (*given.holds.table, PLAYERS)]
    for seat in range(given.seats):
        steps += [Step(question, seat) for question in asked(given.holds, given.kind)]
        steps += given.adjusting(seat)
    return steps


class _InStages:
    """First who plays, then each round, then what is held at the end, and last the claims."""

    def __init__(self, given: Given) -> None:
        self._given, self._seats = given, range(given.seats)
        rounds = given.game.scoring.model.rounds if given.game.scoring else None
        self._is_fixed = bool(rounds and rounds.always)
        self._rounds = self._rounds_played() if self._seats else 0
        self._holds = holds_of(given.game, rounds=self._rounds).every

    def _rounds_played(self) -> int:
        most = self._given.holds.most_rounds
        count = most if self._is_fixed else min(most, 1)
        while count < most and self._is_played(count + 1):
            count += 1
        return count

    def _is_played(self, number: int) -> bool:
        step = Step(_played(number))
        return step.id in self._given.typed and self._given.value(step) == "y"

    def steps(self) -> list[Step]:
        """The answers say who is in which team, and then who is out. So it takes three passes."""
        given, teams, standing = self._given, Teams(), Standing()
        if has_teams(given.game) and self._seats:
            teams = teams_in(given.game, given.data_of(self._listed(teams, standing)), self._rounds)
        if given.holds.has_ending and self._seats:
            standing = standing_in(given.game, given.data_of(self._listed(teams, standing)))
        return self._listed(teams, standing)

    def _listed(self, teams: Teams, standing: Standing) -> list[Step]:
        by_round: dict[int, list[Hold]] = {}
        for hold in self._holds:
            by_round.setdefault(hold.round, []).append(hold)
        first = last = by_round.get(0, [])
        if self._given.holds.most_rounds:
            keys = needed_first(self._given.game)
            first = [hold for hold in last if hold.key in keys or hold.role]
        last = [hold for hold in last if hold not in first]

        steps = [*(Step(hold) for hold in first if hold.shared), Step(PLAYERS)]
        steps += self._stage([NAME, *(hold for hold in first if not hold.shared)], teams)
        of_the_round: list[Step] = []
        for number in range(1, self._rounds + 1):
            if number > 1 and not self._is_fixed:
                steps.append(Step(_played(number)))
            every = self._stage(by_round.get(number, []), teams)
            of_the_round = [step for step in every if not _sits_out(step, standing)]
            steps += of_the_round
        if self._may_go_on(of_the_round, standing):
            steps.append(Step(_played(self._rounds + 1)))
        return [*steps, *self._stage(last, teams), *self._claims(teams)]

    def _may_go_on(self, last_round: Iterable[Step], standing: Standing) -> bool:
        is_entered = all(step.id in self._given.typed for step in last_round)
        is_over = is_entered and standing.match is not None and standing.match.over
        return 0 < self._rounds < self._given.holds.most_rounds and not is_over

    def _stage(self, holds: Sequence[Hold], teams: Teams) -> Iterator[Step]:
        yield from (Step(hold) for hold in holds if hold.shared)
        for seat in self._seats:
            yield from (Step(hold, seat) for hold in holds if not (hold.shared or hold.team))
        of_teams = [hold for hold in holds if hold.team]
        for team in teams.of_holds.get(of_teams[0].key, ()) if of_teams else ():
            yield from (Step(hold, team.seats[0], team) for hold in of_teams)

    def _claims(self, teams: Teams) -> Iterator[Step]:
        if teams.of_the_game:
            yield from (Step(CLAIM, team.seats[0], team) for team in teams.of_the_game)
        else:
            yield from (Step(CLAIM, seat) for seat in self._seats)
        for seat in self._seats:
            yield from self._given.adjusting(seat)


def _sits_out(step: Step, standing: Standing) -> bool:
    if step.seat is None:
        return False
    number = step.question.round
    seats = step.team.seats if step.team else (step.seat,)
    return all(standing.out.get(seat, number) < number for seat in seats)
