"""Work out win rates and score spreads from records, for each kind of game that was played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Literal, NamedTuple

from components.language import Lang, Text, same
from components.messages import AND, join, tr
from components.numbers import plain
from playtest.intervals import Interval, Spread, spread, wilson
from playtest.records.ending import Team
from playtest.records.record import Draft, Record
from playtest.report.wording import seat_name

FEW_GAMES = 10
"""The fewest games that get a verdict. By the interval alone, two lucky wins would earn one."""
_ROLE = tr("role")

Played = list[tuple[Record, int]]
"""Some games, each with one of its seats."""

Verdict = Literal["too-few", "unclear", "above", "below"]


class GameKind(NamedTuple):
    """What records must share to be pooled."""

    game: str
    variant: str
    players: int
    teams: int = 0
    """How many there are. A co-operative game has one."""

    @property
    def has_rivals(self) -> bool:
        return (self.teams or self.players) > 1

    @property
    def fair_share(self) -> float | None:
        """None if all play together."""
        return None if self.teams == 1 else 1 / (self.teams or self.players)

    def to_json(self) -> dict[str, object]:
        return {"game": self.game, "variant": self.variant or None, "players": self.players}


class Rate(NamedTuple):
    """How one seat, role, team or person fared, in the games whose result is known."""

    key: int | str
    """A seat's number, from 1, or else an id."""
    name: Text
    wins: float
    """A win that two rivals share is half a win for each. A team's is a whole one for each member."""
    games: int

    @property
    def interval(self) -> Interval:
        return wilson(self.wins, self.games)

    @property
    def known_interval(self) -> Interval | None:
        return self.interval if self.games else None

    @property
    def value(self) -> float | None:
        return self.interval.value if self.games else None

    def verdict(self, fair_share: float | None) -> Verdict | None:
        return None if fair_share is None else verdict(self.interval, fair_share, self.games)

    def identity(self, lang: Lang) -> dict[str, object]:
        if isinstance(self.key, int):
            return {"seat": self.key}
        return {"role_id": self.key, "role": self.name.of(lang)}

    def to_json(self, fair_share: float | None) -> dict[str, object]:
        _, low, high = self.interval
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.value,
            "low": low,
            "high": high,
            "verdict": self.verdict(fair_share),
        }


@dataclass(frozen=True)
class Balance:
    game_kind: GameKind
    title: Text
    role_kind: Text
    """What the game calls a role."""
    games: int
    undecided: int
    """How many of the games have no known winner."""
    shared: int
    """How many ended in a shared win."""
    unverified: int
    """How many were reported only as totals."""
    drafts: dict[Draft, int]
    mixed_rulings: tuple[str, ...]
    """The rulings that were not read the same way in every game."""
    seats: tuple[Rate, ...]
    roles: tuple[Rate, ...]
    teams: tuple[Rate, ...]
    success: Rate | None
    """Of the games that were played against a goal, alone or together."""
    grades: dict[Text, int]
    """How many games got each, from the lowest score."""
    seat_scores: tuple[Spread | None, ...]
    scores: Spread
    winning_scores: Spread | None
    margins: Spread | None
    """The winner's lead over the next best."""

    def to_json(self, lang: Lang) -> dict[str, object]:
        fair = self.game_kind.fair_share
        seats = zip(self.seats, self.seat_scores, strict=True)
        return self.game_kind.to_json() | {
            "games": self.games,
            "undecided": self.undecided,
            "shared": self.shared,
            "unverified": self.unverified,
            "fair_share": fair,
            "drafts": [
                {"draft": draft.label.of(lang), "fingerprint": draft.fingerprint, "games": games}
                for draft, games in self.drafts.items()
            ],
            "mixed_rulings": list(self.mixed_rulings),
            "seats": [
                rate.identity(lang) | rate.to_json(fair) | {"scores": _spread_json(scores)}
                for rate, scores in seats
            ],
            "roles": [rate.identity(lang) | rate.to_json(fair) for rate in self.roles],
            "teams": [{"team": rate.name.of(lang)} | rate.to_json(fair) for rate in self.teams],
            "success": self.success.to_json(None) if self.success else None,
            "grades": {grade.of(lang): games for grade, games in self.grades.items()},
            "scores": self.scores._asdict(),
            "winning_scores": _spread_json(self.winning_scores),
            "margins": _spread_json(self.margins),
        }


def _spread_json(found: Spread | None) -> dict[str, float] | None:
    return found._asdict() if found else None


def verdict(interval: Interval, mark: float, games: int) -> Verdict:
    sides: dict[int, Verdict] = {1: "above", 0: "unclear", -1: "below"}
    return "too-few" if games < FEW_GAMES else sides[interval.side_of(mark)]


def by_game_kind(records: Iterable[Record]) -> dict[GameKind, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        players, teams = len(record.seats), len(record.ending.teams)
        groups[GameKind(record.game, record.variant or "", players, teams)].append(record)
    return {game_kind: groups[game_kind] for game_kind in sorted(groups)}


def balances(records: Iterable[Record]) -> list[Balance]:
    return [balance(game_kind, group) for game_kind, group in by_game_kind(records).items()]


def balance(game_kind: GameKind, records: Sequence[Record]) -> Balance:
    """Work out the statistics for one or more records of the same kind of game."""
    won = [record for record in records if record.winners and record.is_decided]
    scores_by_seat = _scores_by_seat(records)
    winning_scores = [record.seats[record.winners[0]].score for record in won]
    margins = [_lead(record) for record in won if game_kind.has_rivals]
    role_kinds = [record.role_kind for record in records if any(record.role_kind)]
    return Balance(
        game_kind=game_kind,
        title=records[-1].title,
        role_kind=role_kinds[-1] if role_kinds else _ROLE,
        games=len(records),
        undecided=sum(1 for record in records if not record.is_decided),
        shared=sum(1 for record in records if len(record.winning_sides) > 1),
        unverified=sum(1 for record in records if record.unverified),
        drafts=Counter(record.draft for record in records),
        mixed_rulings=_mixed_rulings(records),
        seats=tuple(_seat_rate(seat, records) for seat in range(game_kind.players)),
        roles=_role_rates(records),
        teams=_team_rates(records) if game_kind.has_rivals else (),
        success=None if game_kind.has_rivals else _success(records),
        grades=_grades(records),
        seat_scores=tuple(map(_spread_if_any, scores_by_seat)),
        scores=spread(list(chain.from_iterable(scores_by_seat))),
        winning_scores=_spread_if_any(winning_scores),
        margins=_spread_if_any(margins),
    )


def _scores_by_seat(records: Iterable[Record]) -> list[list[float]]:
    """A total that nobody gave is left out."""
    by_seat = []
    for column in zip(*(record.scores for record in records), strict=True):
        by_seat.append([score for score in column if score is not None])
    return by_seat


def _spread_if_any(values: Sequence[float]) -> Spread | None:
    return spread(values) if values else None


def _mixed_rulings(records: Iterable[Record]) -> tuple[str, ...]:
    readings = defaultdict(set)
    for record in records:
        for ruling, reading in record.rulings.items():
            readings[ruling].add(str(reading))
    return tuple(ruling for ruling in sorted(readings) if len(readings[ruling]) > 1)


def rate_of(key: int | str, name: Text, played: Played) -> Rate:
    """Return how these seats fared."""
    decided = [(record, seat) for record, seat in played if record.is_decided]
    wins = Fraction(0)
    for record, seat in decided:
        if seat in record.winners:
            wins += Fraction(1, len(record.winning_sides) or 1)
    return Rate(key, name, plain(wins), len(decided))


def _lead(record: Record) -> float:
    """Return the gap between the winner and the nearest rival. A shared win has none."""
    winner = record.winners[0]
    rivals = [record.seats[side[0]].score for side in record.sides if winner not in side]
    return min(abs(record.seats[winner].score - other) for other in rivals)


def _seat_rate(seat: int, records: Sequence[Record]) -> Rate:
    return rate_of(seat + 1, seat_name(seat + 1), [(record, seat) for record in records])


def _role_rates(records: Sequence[Record]) -> tuple[Rate, ...]:
    names: dict[str, Text] = {}
    played: dict[str, Played] = defaultdict(list)
    for record in records:
        for index, seat in enumerate(record.seats):
            if seat.role_id:
                names[seat.role_id] = seat.role
                played[seat.role_id].append((record, index))
    return tuple(rate_of(key, names[key], played[key]) for key in sorted(names))


def _team_rates(records: Sequence[Record]) -> tuple[Rate, ...]:
    played: dict[Text, Played] = defaultdict(list)
    for record in records:
        for team in record.ending.teams:
            played[_team_name(team)].append((record, team.seats[0]))
    rates = (rate_of(name.en, name, own) for name, own in played.items())
    return tuple(sorted(rates, key=lambda rate: rate.name.en))


def _team_name(team: Team) -> Text:
    """A team with no name is known from game to game by its seats."""
    if any(team.name):
        return team.name
    if len(team.seats) == 1:
        return seat_name(team.seats[0] + 1)
    return tr("Seats {numbers}", numbers=join((same(str(n + 1)) for n in team.seats), AND))


def _success(records: Sequence[Record]) -> Rate | None:
    played = [(record, 0) for record in records if record.ending.outcome]
    return rate_of("success", tr("Every game"), played) if played else None


def _grades(records: Sequence[Record]) -> dict[Text, int]:
    graded = [record for record in records if any(record.ending.grade)]
    graded.sort(key=lambda record: record.seats[0].score)
    return Counter(record.ending.grade for record in graded)
