"""The grotto's scoring, in numbers only: shelter, discards, majorities, the winner."""

from collections.abc import Iterable
from typing import NamedTuple

from checker.games.rumble_seed.shared_scoring import (
    Outcome,
    bonus_of,
    keep_best,
    mana_held,
    outcome_of,
)
from checker.games.rumble_seed.tableau import Player, Tableau
from components.model.rulings import Rulings
from components.rulesets.rumble_seed.box import Box, Master, PileCard


class Shelter(NamedTuple):
    total: int
    """How many beasts it holds."""
    favoured: int
    """Seeds of the favoured element."""
    others: int


class Bonus(NamedTuple):
    master: Master
    points: int
    counted: int
    """How many there are of the thing that the bonus counts."""


class Tally(NamedTuple):
    score: int
    shelter: Shelter
    kept: tuple[PileCard, ...]
    bonuses: tuple[Bonus, ...]


def score(box: Box, tableau: Tableau) -> Outcome[Tally]:
    seats = zip(tableau.players, majorities(box, tableau), strict=True)
    return outcome_of(
        tuple(tally(box, p, shelter_of(box, p, tableau.rulings), won) for p, won in seats)
    )


def majorities(box: Box, tableau: Tableau) -> tuple[tuple[str, ...], ...]:
    """For each seat, the ids of the masters whose bonus it gets, as `master-ties` settles ties."""
    placed = [dict(player.workers) for player in tableau.players]
    won: list[list[str]] = [[] for _ in placed]
    shared = tableau.rulings["master-ties"] == "share"
    for key in box.masters:
        counts = [workers.get(key, 0) for workers in placed]
        most = max(counts, default=0)
        if most and (shared or counts.count(most) == 1):
            for seat, count in enumerate(counts):
                if count == most:
                    won[seat].append(key)
    return tuple(map(tuple, won))


def seeds_held(player: Player, rulings: Rulings) -> dict[str, int]:
    """By element, with the 1s unless the `ones` ruling makes them only beasts."""
    return mana_held(player, player.ki if rulings["ones"] == "both" else ())


def shelter_of(box: Box, player: Player, rulings: Rulings) -> Shelter:
    """Each seed's tree shelters some beasts, and more if it is of the favoured element."""
    seeds = seeds_held(player, rulings)
    favoured = seeds.pop(player.disciple, 0)
    others = sum(seeds.values())
    total = favoured * box.settings.favoured_shelter + others * box.settings.shelter
    return Shelter(total, favoured, others)


def tally(box: Box, player: Player, shelter: Shelter, masters: Iterable[str]) -> Tally:
    """The numbers of the sheltered beasts, and the bonuses of `masters` worked out on those."""
    kept = sheltered(player, shelter.total)
    won = (box.masters[key] for key in masters)
    bonuses = tuple(Bonus(master, *bonus_of(master.bonus, player, kept)) for master in won)
    total = sum(piece.value for piece in kept) + sum(bonus.points for bonus in bonuses)
    total += sum(adjustment.points for adjustment in player.adjustments)
    return Tally(total, shelter, kept, bonuses)


def sheltered(player: Player, room: int) -> tuple[PileCard, ...]:
    """The highest numbers go first. Among equals, the player keeps as many elements as they can."""
    beasts = sorted(player.ki)
    if len(beasts) <= room:
        return tuple(beasts)
    cut = beasts[room].value
    if not any(piece.element for piece in beasts if piece.value == cut):
        return tuple(beasts[:room])
    kept = [piece for piece in beasts if piece.value < cut]
    keep_best(player, kept, (piece for piece in beasts if piece.value == cut), room - len(kept))
    return tuple(kept)
