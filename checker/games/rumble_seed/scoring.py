"""Score Rumble Seed, in numbers only: strength, places, discards, bonuses and the winner."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from checker.games.rumble_seed import grotto_scoring
from checker.games.rumble_seed.shared_scoring import (
    Outcome,
    bonus_of,
    keep_best,
    mana_held,
    outcome_of,
)
from checker.games.rumble_seed.tableau import Player, Tableau
from rules.rulings import Rulings
from rules.rumble_seed import effects
from rules.rumble_seed.box import Box, PileCard, Treasure


class Strength(NamedTuple):
    total: int | Fraction
    favoured: int
    second: tuple[Treasure, str, int] | None
    """The treasure that favours a second element, that element, and how much of it is held."""
    others: int
    from_others: int | Fraction
    boosts: tuple[tuple[Treasure, int], ...]


class Discard(NamedTuple):
    """The cards of one number that a player's place makes them discard, and any that are saved."""

    value: int
    below: int
    """The lowest place that keeps this number."""
    lost: int
    saved: tuple[tuple[Treasure, int], ...]


class Bonus(NamedTuple):
    treasure: Treasure
    points: int
    counted: int
    """The number of things that the bonus counts."""


class Tally(NamedTuple):
    score: int
    strength: Strength
    place: int
    discards: tuple[Discard, ...]
    kept: tuple[PileCard, ...]
    bonuses: tuple[Bonus, ...]


def score(box: Box, tableau: Tableau) -> Outcome[Tally] | Outcome[grotto_scoring.Tally]:
    """Score a tableau by the rules of the box's variant."""
    return grotto_scoring.score(box, tableau) if box.settings.workers else ranked(box, tableau)


def ranked(box: Box, tableau: Tableau) -> Outcome[Tally]:
    """Score a tableau by ranking mana strength, as every variant but the grotto does."""
    strengths = [strength_of(box, player, tableau.rulings) for player in tableau.players]
    ranks = places([strength.total for strength in strengths], tableau.rulings)
    rows = zip(tableau.players, strengths, ranks, strict=True)
    return outcome_of(tuple(tally(box, *row) for row in rows))


def winner_under(box: Box, tableau: Tableau, rulings: Rulings) -> int | None:
    return score(box, tableau._replace(rulings=rulings)).winner


def strength_of(box: Box, player: Player, rulings: Rulings) -> Strength:
    """Return a player's mana strength.

    That is the favoured mana, plus 1 for every two of the rest as the `off-mana` ruling counts
    them, plus what treasures add.
    """
    held = mana_held(player, player.ki)
    favoured = held.pop(player.disciple, 0)
    second = None
    boosts = []
    for treasure in _treasures(box, player):
        if isinstance(treasure.skill, effects.Strength):
            boosts.append((treasure, treasure.skill.bonus))
        elif isinstance(treasure.skill, effects.SecondElement) and held and not second:
            element = max(sorted(held), key=held.__getitem__)
            second = (treasure, element, held.pop(element))
    others = sum(held.values())
    each = box.settings.off_mana_per_strength
    from_others: int | Fraction = others // each
    if rulings["off-mana"] == "half":
        from_others = Fraction(others, each)
    elif rulings["off-mana"] == "same":
        from_others = sum(count // each for count in held.values())
    total = favoured + from_others + sum(boost for _, boost in boosts)
    if second:
        _, _, second_held = second
        total += second_held
    return Strength(total, favoured, second, others, from_others, tuple(boosts))


def places(strengths: Sequence[int | Fraction], rulings: Rulings) -> list[int]:
    """Rank the strengths. Ties share a place: 1, 1, 3, or 1, 1, 2 under `mana-ties: dense`."""
    rivals = set(strengths) if rulings["mana-ties"] == "dense" else strengths
    return [1 + sum(other > strength for other in rivals) for strength in strengths]


def tally(box: Box, player: Player, strength: Strength, place: int) -> Tally:
    """Add up the cards kept after the discards of `place`, bonuses on those, and adjustments."""
    treasures = _treasures(box, player)
    discards = _discards(box, player, place, treasures)
    kept = _kept(player, discards)
    bonuses = tuple(Bonus(t, *bonus_of(t.bonus, player, kept, place == 1)) for t in treasures)
    total = sum(card.value for card in kept) + sum(bonus.points for bonus in bonuses)
    total += sum(adjustment.points for adjustment in player.adjustments)
    return Tally(total, strength, place, discards, kept, bonuses)


def _treasures(box: Box, player: Player) -> list[Treasure]:
    return [box.treasures[key] for key in sorted(player.treasures)]


def _discards(
    box: Box, player: Player, place: int, treasures: list[Treasure]
) -> tuple[Discard, ...]:
    found: dict[int, Discard] = {}
    for below, value in enumerate(box.settings.discards[: place - 1], start=1):
        lost = sum(card.value == value for card in player.ki)
        if not lost or value in found:
            continue
        saved = []
        for treasure in treasures:
            skill = treasure.skill
            if isinstance(skill, effects.Protect) and skill.value == value and lost:
                count = min(skill.cards, lost)
                saved.append((treasure, count))
                lost -= count
        found[value] = Discard(value, below, lost, tuple(saved))
    return tuple(found.values())


def _kept(player: Player, discards: tuple[Discard, ...]) -> tuple[PileCard, ...]:
    """Return the ki cards left after the discards.

    Where saved cards carry mana, the player keeps those of the elements they hold least of.
    """
    values = [discard.value for discard in discards]
    kept = [card for card in player.ki if card.value not in values]
    for discard in discards:
        if discard.saved:
            at_risk = [card for card in player.ki if card.value == discard.value]
            keep_best(player, kept, at_risk, len(at_risk) - discard.lost)
    return tuple(kept)
