"""Work out win rates and score spreads from records, for each kind of game that was played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.language import Lang, Text
from playtest.records.record import Draft, Record
from playtest.stats.intervals import Interval, Spread, spread, wilson

FEW_GAMES = 10
"""The fewest games that get a verdict. By the interval alone, two lucky wins would earn one."""
_ROLE = Text("role", "役")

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
    wins: int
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
    drafts: dict[Draft, int]
    mixed_rulings: tuple[str, ...]
    """The rulings that were not read the same way in every game."""
    seats: tuple[Rate, ...]
    roles: tuple[Rate, ...]
    seat_scores: tuple[Spread, ...]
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
            "fair_share": fair,
            "drafts": [
                {"draft": draft.label.of(lang), "fingerprint": draft.fingerprint, "games": games}
                for draft, games in self.drafts.items()
            ],
            "mixed_rulings": list(self.mixed_rulings),
            "seats": [
                rate.identity(lang) | rate.to_json(fair) | {"scores": scores._asdict()}
                for rate, scores in seats
            ],
            "roles": [rate.identity(lang) | rate.to_json(fair) for rate in self.roles],
            "scores": self.scores._asdict(),
            "winning_scores": self.winning_scores._asdict() if self.winning_scores else None,
            "margins": self.margins._asdict() if self.margins else None,
        }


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
    wins = Counter(record.winner for record in records)
    decided = len(records) - wins[None]
    scores_by_game = [[seat.score for seat in record.seats] for record in records]
    leads = [
        (row[seat], [abs(row[seat] - other) for other in row[:seat] + row[seat + 1 :]])
        for row, record in zip(scores_by_game, records, strict=True)
        if (seat := record.winner) is not None
    ]
    margins = [min(gaps) for _, gaps in leads if gaps]
    in_force = {(name, str(reading)) for r in records for name, reading in r.rulings.items()}
    readings = Counter(name for name, _ in in_force)
    return Balance(
        game_kind=game_kind,
        title=records[-1].title,
        role_kind=next((r.role_kind for r in reversed(records) if any(r.role_kind)), _ROLE),
        games=len(records),
        undecided=wins[None],
        drafts=Counter(record.draft for record in records),
        mixed_rulings=tuple(sorted(name for name, count in readings.items() if count > 1)),
        seats=tuple(
            Rate(seat, Text(f"Seat {seat}", f"{seat}番手"), wins[seat - 1], decided)
            for seat in range(1, game_kind.players + 1)
        ),
        roles=_roles(records),
        seat_scores=tuple(spread(column) for column in zip(*scores_by_game, strict=True)),
        scores=spread([score for row in scores_by_game for score in row]),
        winning_scores=spread([best for best, _ in leads]) if leads else None,
        margins=spread(margins) if margins else None,
    )


def _roles(records: Sequence[Record]) -> tuple[Rate, ...]:
    names = {seat.role_id: seat.role for r in records for seat in r.seats if seat.role_id}
    games = Counter(seat.role_id for r in records if r.winner is not None for seat in r.seats)
    wins = Counter(r.seats[r.winner].role_id for r in records if r.winner is not None)
    return tuple(Rate(key, names[key], wins[key], games[key]) for key in sorted(names))
