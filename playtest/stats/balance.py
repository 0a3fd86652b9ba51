"""Work out win rates and score spreads from records, for each kind of game that was played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Literal, NamedTuple

from components.language import Lang, Text
from components.messages import tr
from components.numbers import plain
from playtest.intervals import Interval, Spread, spread, wilson
from playtest.records.record import Draft, Record
from playtest.report.wording import seat_name

FEW_GAMES = 10
"""The fewest games that get a verdict. By the interval alone, two lucky wins would earn one."""
_ROLE = tr("role")

Verdict = Literal["too-few", "unclear", "above", "below"]


class GameKind(NamedTuple):
    """The game, variant and player count that records must share to be pooled."""

    game: str
    variant: str
    players: int

    @property
    def fair_share(self) -> float:
        return 1 / self.players

    def to_json(self) -> dict[str, object]:
        return {"game": self.game, "variant": self.variant or None, "players": self.players}


class Rate(NamedTuple):
    """How one seat or role fared, in the games that had a winner."""

    key: int | str
    """A seat's number, from 1, or a role's id."""
    name: Text
    wins: float
    """A win that two players share is half a win for each."""
    games: int

    @property
    def interval(self) -> Interval:
        return wilson(self.wins, self.games)

    def verdict(self, fair_share: float) -> Verdict:
        return verdict(self.interval, fair_share, self.games)

    def identity(self, lang: Lang) -> dict[str, object]:
        if isinstance(self.key, int):
            return {"seat": self.key}
        return {"role_id": self.key, "role": self.name.of(lang)}

    def to_json(self, fair_share: float) -> dict[str, object]:
        rate, low, high = self.interval
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": rate if self.games else None,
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
        groups[GameKind(record.game, record.variant or "", len(record.seats))].append(record)
    return {game_kind: groups[game_kind] for game_kind in sorted(groups)}


def balances(records: Iterable[Record]) -> list[Balance]:
    return [balance(game_kind, group) for game_kind, group in by_game_kind(records).items()]


def balance(game_kind: GameKind, records: Sequence[Record]) -> Balance:
    """Work out the statistics for one or more records of the same kind of game."""
    decided = [record for record in records if record.winners]
    scores_by_seat = _scores_by_seat(records)
    winning_scores = [record.seats[record.winners[0]].score for record in decided]
    margins = [_lead(record) for record in decided if len(record.seats) > 1]
    role_kinds = [record.role_kind for record in records if any(record.role_kind)]
    return Balance(
        game_kind=game_kind,
        title=records[-1].title,
        role_kind=role_kinds[-1] if role_kinds else _ROLE,
        games=len(records),
        undecided=len(records) - len(decided),
        shared=sum(1 for record in records if record.shared),
        unverified=sum(1 for record in records if record.unverified),
        drafts=Counter(record.draft for record in records),
        mixed_rulings=_mixed_rulings(records),
        seats=tuple(_seat_rate(seat, decided) for seat in range(game_kind.players)),
        roles=_role_rates(records),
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


def share_of_win(record: Record, seat: int) -> Fraction:
    return Fraction(1, len(record.winners)) if seat in record.winners else Fraction(0)


def _lead(record: Record) -> float:
    """Return the gap between the winner and the nearest other player. A shared win has none."""
    others = [seat.score for seat in record.seats]
    winning = others.pop(record.winners[0])
    return min(abs(winning - other) for other in others)


def _seat_rate(seat: int, decided: Sequence[Record]) -> Rate:
    wins = sum((share_of_win(record, seat) for record in decided), Fraction(0))
    number = seat + 1
    return Rate(number, seat_name(number), plain(wins), len(decided))


def _role_rates(records: Sequence[Record]) -> tuple[Rate, ...]:
    names: dict[str, Text] = {}
    games: Counter[str] = Counter()
    wins: defaultdict[str, Fraction] = defaultdict(Fraction)
    for record in records:
        for index, seat in enumerate(record.seats):
            if not seat.role_id:
                continue
            names[seat.role_id] = seat.role
            if record.winners:
                games[seat.role_id] += 1
                wins[seat.role_id] += share_of_win(record, index)
    return tuple(Rate(key, names[key], plain(wins[key]), games[key]) for key in sorted(names))
