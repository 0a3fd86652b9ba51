"""The results of a run, as plain data and as JSON."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.language import Lang, Text
from components.problems import Problem
from playtest.intervals import Spread
from playtest.simulation.accumulator import Estimate
from playtest.simulation.plan import Lineup
from rules.rulings import Rulings

Json = dict[str, object]
Verdict = Literal["too-strong", "never-worth-taking"]
Unjudged = Literal["text", "number", "goal", "cost", "few-cards", "sets", "few-games"]
"""Why a run can't tell whether a card stands out."""


class Contender(NamedTuple):
    """A seat, a subject or disciple, or a bot."""

    id: str
    name: Text
    wins: Estimate
    score: Estimate | None = None

    def to_json(self, lang: Lang) -> Json:
        score = {"score": self.score.to_json("mean")} if self.score else {}
        return {**_named(self.id, self.name, lang), **_wins(self.wins), **score}


class Quantity(NamedTuple):
    id: str
    name: Text
    mean: Estimate
    spread: Spread | None

    def to_json(self) -> Json:
        shape = self.spread._asdict() if self.spread else dict.fromkeys(Spread._fields)
        return {**shape, **self.mean.to_json("mean")}


class RulingEffect(NamedTuple):
    """How often somebody else would have won under one other reading."""

    ruling: str
    reading: str
    rate: Estimate

    def to_json(self) -> Json:
        return {"ruling": self.ruling, "reading": self.reading, **self.rate.to_json("rate")}


class Holding(NamedTuple):
    id: str
    name: Text
    held: Estimate
    """The share of games that end with it in somebody's hands."""
    wins: Estimate
    edge: Estimate
    """Its holders' win rate, less that of the holders of all such cards."""
    taken: Estimate
    """The share of its offers in which it was chosen."""
    adds: Estimate
    """Its holder's points, less those with a random card in its place."""
    adds_anywhere: Estimate
    """The same, where it is put into a hand that wasn't built for it."""
    verdict: Verdict | None = None
    unjudged: Unjudged | None = None
    unplayed: tuple[object, ...] = ()
    """All that it says which makes no difference to bots."""

    def to_json(self, lang: Lang) -> Json:
        return {
            **_named(self.id, self.name, lang),
            "held": self.held.to_json("rate"),
            **_wins(self.wins),
            "against_holders": self.edge.to_json("change"),
            "taken": self.taken.to_json("rate"),
            "adds": self.adds.to_json("mean"),
            "adds_anywhere": self.adds_anywhere.to_json("mean"),
            "verdict": self.verdict,
            "unjudged": self.unjudged,
        }


class Pair(NamedTuple):
    cards: tuple[str, ...]
    name: Text
    extra: Estimate
    """The points that two cards add together, less those that each adds alone."""

    def to_json(self, lang: Lang) -> Json:
        named = {"cards": list(self.cards), "name": self.name.of(lang)}
        return {**named, **self.extra.to_json("mean")}


class Setting(NamedTuple):
    """One value of `--set`."""

    key: str
    value: str
    before: str
    card: str


class Count(NamedTuple):
    id: str
    name: Text
    amount: Estimate
    is_rate: bool
    """Whether `amount` is a share of the games, and not a mean number a game."""
    share: Estimate | None
    """The share of all lessons, if this counts a kind of lesson."""

    def to_json(self, lang: Lang) -> Json:
        share = {"share": self.share.to_json("rate")} if self.share else {}
        amount = self.amount.to_json("rate" if self.is_rate else "mean")
        return {**_named(self.id, self.name, lang), **amount, **share}


class BreakRule(NamedTuple):
    """The results of the games with one break rule in force. Each change is against all games
    that had as many rules.
    """

    id: str
    name: Text
    in_force: Estimate
    score: Estimate
    score_change: Estimate
    start: Estimate
    start_change: Estimate

    def to_json(self, lang: Lang) -> Json:
        score = {"against_all": self.score_change.to_json("change")}
        start = {"against_all": self.start_change.to_json("change")}
        return {
            **_named(self.id, self.name, lang),
            "in_force": self.in_force.to_json("rate"),
            "score": {**self.score.to_json("mean"), **score},
            "start_player": {**_wins(self.start), **start},
        }


class Sides(NamedTuple):
    """What is measured only of a game with teams, a goal, grades or a match."""

    teams: tuple[Contender, ...]
    has_fixed_teams: bool
    fair_share: float | None
    """What each side would win if all were alike. A game that nobody wins lowers it."""
    success: Estimate
    """The share of co-operative or solo games that met their goal."""
    grades: tuple[Count, ...]
    rounds: Quantity
    unfinished: int
    """How many matches bots gave up on. No other figure counts them."""

    def to_json(self, lang: Lang) -> Json:
        return {
            "teams": [team.to_json(lang) for team in self.teams],
            "success": self.success.to_json("rate") if self.success.out_of else None,
            "grades": [grade.to_json(lang) for grade in self.grades],
            "rounds": self.rounds.to_json() if self.rounds.spread else None,
            "unfinished": self.unfinished,
        }


@dataclass(frozen=True)
class Summary:
    """The results of one `SimulatedGame`."""

    game: str
    title: Text
    source: str
    draft: int | None
    variant: str | None
    rulings: Rulings
    role_kind: Text
    seats: tuple[Contender, ...]
    roles: tuple[Contender, ...]
    roles_seat_aside: tuple[Contender, ...]
    challenger: Contender | None
    scores: tuple[Quantity, ...]
    turns: Quantity
    tie_break: Estimate
    no_winner: Estimate
    ruling_effects: tuple[RulingEffect, ...]
    any_ruling_effect: Estimate
    cards: tuple[Holding, ...]
    holders: Estimate
    counts: tuple[Count, ...]
    break_rules: tuple[BreakRule, ...]
    trials: tuple[Contender, ...]
    pairs: tuple[Pair, ...]
    deviation: float
    """The standard deviation of a player's score."""
    highest_wins: bool
    assumed: tuple[Text, ...]
    left_out: tuple[Text, ...]
    setting: Setting | None
    sides: Sides

    @property
    def rival_seats(self) -> tuple[Contender, ...]:
        """The seats, unless their results would only repeat those of their teams."""
        return () if self.sides.has_fixed_teams else self.seats

    @property
    def label(self) -> str:
        """What tells it from the other games of a run."""
        if self.setting:
            return f"{self.setting.key}={self.setting.value}"
        draft = f"(draft {self.draft})" if self.draft else ""
        return " ".join(filter(None, (self.source, self.variant, draft)))

    @property
    def has_values(self) -> bool:
        return any(card.adds.out_of for card in self.cards)

    def to_json(self, lang: Lang) -> Json:
        return {
            "game": self.game,
            "source": self.source,
            "draft": self.draft,
            "variant": self.variant,
            "rulings": dict(self.rulings),
            "seats": [seat.to_json(lang) for seat in self.seats],
            **self.sides.to_json(lang),
            "roles": [role.to_json(lang) for role in self.roles],
            "roles_seat_aside": [role.to_json(lang) for role in self.roles_seat_aside],
            "challenger": self.challenger.to_json(lang) if self.challenger else None,
            "scores": {score.id: score.to_json() for score in self.scores},
            "turns": self.turns.to_json(),
            "tie_break": self.tie_break.to_json("rate"),
            "no_winner": self.no_winner.to_json("rate"),
            "sensitive": [effect.to_json() for effect in self.ruling_effects],
            "sensitive_to_any": self.any_ruling_effect.to_json("rate"),
            "cards": [card.to_json(lang) for card in self.cards],
            "pairs": [pair.to_json(lang) for pair in self.pairs],
            "assumed": [each.of(lang) for each in self.assumed],
            "left_out": [each.of(lang) for each in self.left_out],
            "holders": _wins(self.holders),
            "counts": [count.to_json(lang) for count in self.counts],
            "break_rules": [rule.to_json(lang) for rule in self.break_rules],
            "trials": [trial.to_json(lang) for trial in self.trials],
        }


class Difference(NamedTuple):
    id: str
    name: Text
    before: Estimate
    after: Estimate
    change: Estimate
    is_rate: bool = True

    @property
    def size(self) -> float:
        return abs(self.change.value or 0)

    def to_json(self, lang: Lang) -> Json:
        return {**_named(self.id, self.name, lang), **self.change.to_json("change")}


class Comparison(NamedTuple):
    """The results of another draft or variant on the same deals, and its changes from the first."""

    summary: Summary
    seats: tuple[Difference, ...]
    roles: tuple[Difference, ...]
    bots: tuple[Difference, ...]
    """The differences for the challenger and the trial bots."""
    overall: tuple[Difference, ...]
    card_wins: tuple[Difference, ...]
    card_points: tuple[Difference, ...]
    teams: tuple[Difference, ...]
    outcomes: tuple[Difference, ...]
    """The differences in the rate of success, and in each grade."""

    def to_json(self, lang: Lang) -> Json:
        def listed(differences: Iterable[Difference]) -> list[Json]:
            return [difference.to_json(lang) for difference in differences]

        changes = {
            "seats": listed(self.seats),
            "roles": listed(self.roles),
            "teams": listed(self.teams),
            "outcomes": listed(self.outcomes),
            "bots": listed(self.bots),
            "overall": listed(self.overall),
            "card_wins": listed(self.card_wins),
            "card_points": listed(self.card_points),
        }
        setting = self.summary.setting
        edit = {"key": setting.key, "value": setting.value} if setting else None
        return {**self.summary.to_json(lang), "set": edit, "changes": changes}


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    lineup: Lineup
    summary: Summary
    comparisons: tuple[Comparison, ...]
    problems: tuple[Problem, ...]
    """Warnings, among them one for each effect that was not simulated."""
    findings: tuple[Text, ...] = ()

    @property
    def fair_share(self) -> float:
        """What a team should win, or else a player."""
        share = self.summary.sides.fair_share
        return self.seat_share if share is None else share

    @property
    def seat_share(self) -> float:
        """What a player wins on average. A team's win counts for each of its players."""
        sides, seats = self.summary.sides, self.summary.seats
        if sides.fair_share is not None and seats:
            return sum(seat.wins.value or 0 for seat in seats) / len(seats)
        return 1 / len(self.lineup.bots) if sides.success.value is None else sides.success.value

    def to_json(self, lang: Lang) -> Json:
        return {
            "findings": [finding.of(lang) for finding in self.findings],
            "games": self.games,
            "players": len(self.lineup.bots),
            "seed": self.seed,
            "bots": list(self.lineup.bots),
            "fair_share": round(self.fair_share, 6) if self.summary.seats else None,
            **self.summary.to_json(lang),
            "comparisons": [comparison.to_json(lang) for comparison in self.comparisons],
            "problems": [problem.to_json(lang) for problem in self.problems],
        }


class Transcript(NamedTuple):
    """One game, told move by move."""

    seed: int
    number: int
    bots: tuple[str, ...]
    heading: Text
    lines: tuple[Text, ...]
    tableau: Json
    problems: tuple[Problem, ...]

    def to_json(self, lang: Lang) -> Json:
        return {
            "seed": self.seed,
            "number": self.number,
            "bots": list(self.bots),
            "transcript": [line.of(lang) for line in self.lines],
            "tableau": self.tableau,
            "problems": [problem.to_json(lang) for problem in self.problems],
        }


def _named(key: str, name: Text, lang: Lang) -> Json:
    return {"id": key, "name": name.of(lang)}


def _wins(wins: Estimate) -> Json:
    return {**wins.to_json("win_rate"), "wins": round(wins.total, 6), "out_of": wins.out_of}
