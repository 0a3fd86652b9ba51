"""Each person's record in one game, over all its drafts, variants and numbers of players."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from statistics import fmean
from typing import NamedTuple

from components.language import Text, same
from playtest.records.record import Record
from playtest.records.renaming import person
from playtest.stats.balance import Played, Rate, Verdict, rate_of

_ALIKE = 0.8
_MOST_COMPARED = 200
"""Comparing names takes the square of their number."""


class Person(NamedTuple):
    name: str
    """As it was last spelt."""
    played: Played

    @property
    def rate(self) -> Rate:
        return rate_of(self.name, same(self.name), self.played)

    @property
    def fair_share(self) -> float | None:
        """What luck alone would win of their games. None if any was played against the game itself."""
        sides = [len(record.sides) for record, _ in self.played if record.is_decided]
        return fmean(1 / count for count in sides) if sides and min(sides) > 1 else None

    @property
    def verdict(self) -> Verdict | None:
        return self.rate.verdict(self.fair_share)

    @property
    def mean_score(self) -> float | None:
        scores = [record.scores[seat] for record, seat in self.played]
        known = [score for score in scores if score is not None]
        return fmean(known) if known else None

    def to_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "played": len(self.played),
            **self.rate.to_json(self.fair_share),
            "fair_share": self.fair_share,
            "mean_score": self.mean_score,
        }


class Table(NamedTuple):
    """All who have played one game, those who played most first."""

    game: str
    title: Text
    people: list[Person]

    def to_json(self) -> dict[str, object]:
        return {"game": self.game, "people": [each.to_json() for each in self.people]}


def tables(records: Iterable[Record]) -> list[Table]:
    by_game = defaultdict(list)
    for record in records:
        by_game[record.game].append(record)
    return [Table(game, own[-1].title, _people(own)) for game, own in sorted(by_game.items())]


def _people(records: Sequence[Record]) -> list[Person]:
    names: dict[str, str] = {}
    played: dict[str, Played] = defaultdict(list)
    for record in records:
        for index, seat in enumerate(record.seats):
            names[person(seat.name)] = seat.name
            played[person(seat.name)].append((record, index))
    people = [Person(names[key], played[key]) for key in sorted(names)]
    return sorted(people, key=lambda each: -len(each.played))


def perhaps_one_person(people: Sequence[Person]) -> Iterator[tuple[Person, Person]]:
    """Yield a rarer spelling with a commoner one that is like it, if the two never met in a game."""
    commoner: dict[str, Person] = {}
    for each in people[:_MOST_COMPARED]:
        for key in get_close_matches(person(each.name), commoner, cutoff=_ALIKE):
            if not _have_met(each, commoner[key]):
                yield each, commoner[key]
                break
        commoner[person(each.name)] = each


def _have_met(one: Person, other: Person) -> bool:
    games = {id(record) for record, _ in one.played}
    return any(id(record) in games for record, _ in other.played)
