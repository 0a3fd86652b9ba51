"""Deal the piles and take from them. Each pile is a list with its top card last."""

from collections.abc import Iterable, Iterator
from random import Random

from playtest.games.rumble_seed.indexed_box import IndexedBox, Powers
from rules.rumble_seed.box import PileCard

Piles = list[list[int]]
EMPTY = -1


def copies(counts: Iterable[int]) -> list[int]:
    """List every card, given how many there are of each."""
    cards = []
    for card, count in enumerate(counts):
        cards += [card] * count
    return cards


def deal_cards(
    indexed: IndexedBox, disciples: list[str], rng: Random
) -> tuple[Piles, list[list[int]]]:
    """Deal each seat's starting cards, while the box has any, and the rest evenly into piles."""
    cards = copies(indexed.supply)
    rng.shuffle(cards)
    handed: list[list[int]] = [[] for _ in disciples]
    for seat, wanted in _starting_cards(indexed, disciples, rng):
        if found := [i for i, card in enumerate(cards) if indexed.kinds[card] in wanted]:
            handed[seat].append(cards.pop(rng.choice(found)))
    piles = indexed.settings.piles
    return [cards[i::piles] for i in range(piles)], handed


def _starting_cards(
    indexed: IndexedBox, disciples: list[str], rng: Random
) -> Iterator[tuple[int, list[PileCard]]]:
    """Yield a seat for each card that the settings hand out, with the cards that would do."""
    elements = indexed.box.elements
    settings = indexed.settings
    players = len(disciples)
    for step, by_player_count in enumerate((settings.starting_mana, settings.starting_other_mana)):
        for seat, count in enumerate(by_player_count.get(players, [])[:players]):
            at = elements.index(disciples[seat]) if disciples[seat] in elements else 0
            element = elements[(at + step) % len(elements)]
            for _ in range(count):
                yield seat, [PileCard(0, element)]
    values = (settings.starting_ki.get(players, []) + [0] * players)[:players]
    if players in settings.starting_ki_draw and rng.random() < 0.5:
        values[-2:] = reversed(values[-2:])
    for seat, value in enumerate(values):
        if value:
            yield seat, [kind for kind in indexed.kinds if kind.value == value]


def take(piles: Piles, chosen: int, powers: Powers) -> list[int]:
    """Remove the chosen top card, every top card that matches it, and any more that are due."""
    pile = piles[chosen]
    match = powers.match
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
    if settings.equal_turns and turns % players:  # the round isn't finished
        return False
    return empty >= min(players, settings.piles)
