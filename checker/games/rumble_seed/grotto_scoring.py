"""Score the grotto variant, in numbers only: shelter, discards, majorities and the winner."""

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
from rules.rulings import Rulings
from rules.rumble_seed.box import Box, Master, PileCard


class Shelter(NamedTuple):
    total: int
    """The number of beasts that can be sheltered."""
    favoured: int
    """The number of seeds of the favoured element."""
    others: int


class Bonus(NamedTuple):
    master: Master
    points: int
    counted: int
    """The number of things that the bonus counts."""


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
    """Return the ids of the masters whose bonus each seat wins. `master-ties` settles ties."""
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
    """Count a player's seeds by element, with the 1s unless `ones` rules them only beasts."""
    return mana_held(player, player.ki if rulings["ones"] == "both" else ())


def shelter_of(box: Box, player: Player, rulings: Rulings) -> Shelter:
    """Add up a player's shelter. A seed of the favoured element shelters more beasts."""
    seeds = seeds_held(player, rulings)
    favoured = seeds.pop(player.disciple, 0)
    others = sum(seeds.values())
    total = favoured * box.settings.favoured_shelter + others * box.settings.shelter
    return Shelter(total, favoured, others)


def tally(box: Box, player: Player, shelter: Shelter, masters: Iterable[str]) -> Tally:
    """Add up the sheltered beasts, the bonuses of `masters` on those, and any adjustments."""
    kept = sheltered(player, shelter.total)
    won = (box.masters[key] for key in masters)
    bonuses = tuple(Bonus(master, *bonus_of(master.bonus, player, kept)) for master in won)
    total = sum(card.value for card in kept) + sum(bonus.points for bonus in bonuses)
    total += sum(adjustment.points for adjustment in player.adjustments)
    return Tally(total, shelter, kept, bonuses)


def sheltered(player: Player, room: int) -> tuple[PileCard, ...]:
    """Return the beasts that fit in `room`, discarding the highest numbers first.

    Among equal numbers, the player keeps as many different elements as possible.
    """
    beasts = sorted(player.ki)
    if len(beasts) <= room:
        return tuple(beasts)
    cut = beasts[room].value
    if not any(card.element for card in beasts if card.value == cut):
        return tuple(beasts[:room])
    kept = [card for card in beasts if card.value < cut]
    keep_best(player, kept, (card for card in beasts if card.value == cut), room - len(kept))
    return tuple(kept)
