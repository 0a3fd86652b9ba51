"""The piles, each a list with its top card last: dealing them, and taking from them."""

from random import Random

from components.rulesets.rumble_seed.box import PileCard
from playtest.games.rumble_seed.indexed_box import IndexedBox, Powers

Piles = list[list[int]]
EMPTY = -1


def deal_cards(kit: IndexedBox, disciples: list[str], rng: Random) -> tuple[Piles, list[list[int]]]:
    """The piles, as even as they can be, and each seat's starting mana, while the box has any."""
    cards = [card for card, count in enumerate(kit.supply) for _ in range(count)]
    rng.shuffle(cards)
    handed: list[list[int]] = [[] for _ in disciples]
    elements, settings = kit.box.elements, kit.settings
    for step, table in enumerate((settings.starting_mana, settings.starting_other_mana)):
        counts = table.get(len(disciples), ())
        for hand, favoured, count in zip(handed, disciples, counts, strict=False):
            at = elements.index(favoured) if favoured in elements else 0
            wanted = PileCard(0, elements[(at + step) % len(elements)])
            for _ in range(count):
                if found := [i for i, card in enumerate(cards) if kit.pieces[card] == wanted]:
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


def ends(kit: IndexedBox, players: int, turns: int, empty: int) -> bool:
    """Whether the game is over after `turns` turns in all, with `empty` piles empty."""
    settings = kit.settings
    if settings.workers:
        return turns >= settings.workers * players
    return empty >= min(players, settings.piles) and not (settings.equal_turns and turns % players)
