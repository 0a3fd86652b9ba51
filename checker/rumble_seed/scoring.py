"""Rumble Seed's scoring, in numbers only: strength, places, discards, bonuses, the winner."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from checker.rumble_seed.tableau import Player, Tableau
from components.effects import Effect, FreeText
from components.rulesets.rumble_seed import effects
from components.rulesets.rumble_seed.box import Box, Piece, Treasure
from components.rulings import Rulings


class Strength(NamedTuple):
    total: int | Fraction
    favoured: int
    second: tuple[Treasure, str, int] | None
    """The treasure that favours a second element, that element, and how much of it is held."""
    others: int
    from_others: int | Fraction
    boosts: tuple[tuple[Treasure, int], ...]


class Discard(NamedTuple):
    """What became of one number that the player's place does not let them keep."""

    value: int
    below: int
    """The last place that keeps it."""
    lost: int
    saved: tuple[tuple[Treasure, int], ...]


class Bonus(NamedTuple):
    treasure: Treasure
    points: int
    counted: int
    """How many there are of the thing that the bonus counts."""


class Tally(NamedTuple):
    score: int
    strength: Strength
    place: int
    discards: tuple[Discard, ...]
    kept: tuple[Piece, ...]
    bonuses: tuple[Bonus, ...]


class Outcome(NamedTuple):
    tallies: tuple[Tally, ...]
    leaders: tuple[int, ...]
    """The seats with the most VP."""
    winner: int | None


def score(box: Box, tableau: Tableau) -> Outcome:
    """The most VP wins; a tie goes to the latest in turn order."""
    strengths = [strength_of(box, player, tableau.rulings) for player in tableau.players]
    ranks = places([strength.total for strength in strengths], tableau.rulings)
    ranked = zip(tableau.players, strengths, ranks, strict=True)
    tallies = tuple(tally(box, *row) for row in ranked)
    best = max((t.score for t in tallies), default=0)
    leaders = tuple(seat for seat, t in enumerate(tallies) if t.score == best)
    return Outcome(tallies, leaders, leaders[-1] if leaders else None)


def winner_under(box: Box, tableau: Tableau, rulings: Rulings) -> int | None:
    return score(box, tableau._replace(rulings=rulings)).winner


def mana_held(player: Player, ki: Sequence[Piece]) -> dict[str, int]:
    """Mana cards by element, with each of `ki` that carries an element counted as one."""
    held = {element: count for element, count in player.mana if count}
    for piece in ki:
        if piece.element:
            held[piece.element] = held.get(piece.element, 0) + 1
    return held


def strength_of(box: Box, player: Player, rulings: Rulings) -> Strength:
    """Favoured mana, plus 1 for every two of the rest, as the `off-mana` ruling counts them."""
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
    total = favoured + (second[2] if second else 0) + from_others + sum(n for _, n in boosts)
    return Strength(total, favoured, second, others, from_others, tuple(boosts))


def places(strengths: Sequence[int | Fraction], rulings: Rulings) -> list[int]:
    """Equals share a place. By default they use up the next (1, 1, 3); if `dense`, they don't."""
    rivals = set(strengths) if rulings["mana-ties"] == "dense" else strengths
    return [1 + sum(other > strength for other in rivals) for strength in strengths]


def tally(box: Box, player: Player, strength: Strength, place: int) -> Tally:
    """The numbers left after the discards of `place`, and the bonuses worked out on those."""
    treasures = _treasures(box, player)
    discards = _discards(box, player, place, treasures)
    kept = _kept(player, discards)
    bonuses = tuple(Bonus(t, *_bonus(t.bonus, player, kept, place)) for t in treasures)
    total = sum(piece.value for piece in kept) + sum(bonus.points for bonus in bonuses)
    total += sum(adjustment.points for adjustment in player.adjustments)
    return Tally(total, strength, place, discards, kept, bonuses)


def _treasures(box: Box, player: Player) -> list[Treasure]:
    return [box.treasures[key] for key in sorted(player.treasures)]


def _discards(
    box: Box, player: Player, place: int, treasures: list[Treasure]
) -> tuple[Discard, ...]:
    found: dict[int, Discard] = {}
    for below, value in enumerate(box.settings.discards[: place - 1], start=1):
        lost = sum(piece.value == value for piece in player.ki)
        if not lost or value in found:
            continue
        saved = []
        for treasure in treasures:
            if (
                isinstance(skill := treasure.skill, effects.Protect)
                and skill.value == value
                and lost
            ):
                saved.append((treasure, min(skill.cards, lost)))
                lost -= saved[-1][1]
        found[value] = Discard(value, below, lost, tuple(saved))
    return tuple(found.values())


def _kept(player: Player, discards: tuple[Discard, ...]) -> tuple[Piece, ...]:
    """Where saved cards carry mana, the player keeps those of the elements they hold least of."""
    values = [discard.value for discard in discards]
    kept = [piece for piece in player.ki if piece.value not in values]
    for discard in discards:
        if discard.saved:
            at_risk = sorted(piece for piece in player.ki if piece.value == discard.value)
            for _ in range(len(at_risk) - discard.lost):
                held = mana_held(player, kept)
                kept.append(min(at_risk, key=lambda p: (not p.element, held.get(p.element, 0))))
                at_risk.remove(kept[-1])
    return tuple(kept)


def _bonus(bonus: Effect, player: Player, kept: tuple[Piece, ...], place: int) -> tuple[int, int]:
    """The points of a bonus, and the count behind them."""
    match bonus:
        case effects.Flat():
            return bonus.points, 1
        case effects.FirstPlace():
            return (bonus.points, 1) if place == 1 else (bonus.otherwise, 0)
        case effects.PerNumber():
            count = sum(piece.value == bonus.value for piece in kept)
        case effects.PerDifferent():
            count = len({piece.value for piece in kept})
        case effects.PerElement():
            count = len(mana_held(player, kept))
        case effects.PerTreasure():
            count = len(player.treasures)
        case FreeText():
            return 0, 0
        case _:
            raise NotImplementedError(f"no scoring for the bonus {bonus!r}")
    return bonus.points * count, count
