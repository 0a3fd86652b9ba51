"""Deal the piles and take from them. Each pile is a list with its top card last."""

from random import Random

from components.rulesets.rumble_seed.box import PileCard
from playtest.games.rumble_seed.indexed_box import IndexedBox, Powers

Piles = list[list[int]]
EMPTY = -1


def deal_cards(
    indexed: IndexedBox, disciples: list[str], rng: Random
) -> tuple[Piles, list[list[int]]]:
    """Deal each seat's starting mana, while the box has any, and the rest evenly into piles."""
    cards = [card for card, count in enumerate(indexed.supply) for _ in range(count)]
    rng.shuffle(cards)
    handed: list[list[int]] = [[] for _ in disciples]
    elements, settings = indexed.box.elements, indexed.settings
    for step, by_player_count in enumerate((settings.starting_mana, settings.starting_other_mana)):
        counts = by_player_count.get(len(disciples), ())
        for hand, favoured, count in zip(handed, disciples, counts, strict=False):
            at = elements.index(favoured) if favoured in elements else 0
            wanted = PileCard(0, elements[(at + step) % len(elements)])
            for _ in range(count):
                if found := [i for i, card in enumerate(cards) if indexed.pieces[card] == wanted]:
                    hand.append(cards.pop(rng.choice(found)))
    return [cards[i :: settings.piles] for i in range(settings.piles)], handed


def take(piles: Piles, chosen: int, powers: Powers) -> list[int]:
    """Remove the chosen top card, every top card that matches it, and any more that are due."""
    pile, match = piles[chosen], powers.match
    top = pile[-1]
    key = match[top]
    taken = [other.pop() for other in piles if other and match[other[-1]] == key]
    for _ in range(powers.extra[len(taken)] + powers.extra_on[top]):
        if pile:
            taken.append(pile.pop())
    return taken


def tops_of(piles: Piles) -> tuple[int, ...]:
    return tuple([pile[-1] if pile else EMPTY for pile in piles])


def ends(indexed: IndexedBox, players: int, turns: int, empty: int) -> bool:
    """Return whether the game is over after `turns` turns in all, with `empty` piles empty."""
    settings = indexed.settings
    if settings.workers:
        return turns >= settings.workers * players
    return empty >= min(players, settings.piles) and not (settings.equal_turns and turns % players)
