"""In a copy of a bundled game, credit to the project only the cards that are still its work."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from components.language import LANGS
from components.model.game import Card, Deck
from components.model.source import Source
from rules.game import Game
from rules.rulesets import bundled_ruleset

Decks = tuple[Deck, ...]


def credited(
    decks: Decks,
    game: Game,
    bundled: Path,
    load: Callable[[Source], Game],
    decks_of: Callable[[Game], Decks] = attrgetter("decks"),
) -> Decks:
    """Return a game's decks, with `supplied` cleared on each card that was rewritten or added.

    The originals are in the folder `bundled`, and `decks_of` picks their counterparts of `decks`.
    """
    ruleset = bundled_ruleset(game.rules)
    if ruleset is None or game.folder.parent == bundled:
        return decks

    # Every card that claims the credit loses it, unless some version has the same card.
    claimed = {card.id: card for card in _cards(decks) if card.supplied}
    if not claimed:
        return decks
    for version in _versions(bundled / game.rules, load):
        for original in _cards(decks_of(version)):
            card = claimed.get(original.id)
            unused = ruleset.unused_fields.get(original.deck, ())
            if card and original.supplied and _unchanged(card, original, unused):
                del claimed[card.id]
        if not claimed:  # spare the loading of further versions
            return decks
    return tuple(_without_credit(deck, claimed) for deck in decks)


def _cards(decks: Decks) -> Iterator[Card]:
    for deck in decks:
        yield from deck.cards


def _without_credit(deck: Deck, ids: Collection[str]) -> Deck:
    cards = (card._replace(supplied=False) if card.id in ids else card for card in deck.cards)
    return replace(deck, cards=tuple(cards))


def _versions(folder: Path, load: Callable[[Source], Game]) -> Iterator[Game]:
    """Yield the base game, then each variant with cards of its own, whatever a copy calls it."""
    base = load(Source(folder))
    yield base
    for name, variant in base.manifest.variants.items():
        if variant.decks or variant.aids:
            yield load(Source(folder, variant=name))


def _unchanged(card: Card, original: Card, unused: Collection[str]) -> bool:
    """Return whether a card says all that the original does.

    Effects are compared, and not their wording, which follows the names in the game's sets.
    Copies, further fields and the choice of languages make no difference.
    """
    for name in original.fields.keys() - set(unused):
        if name in original.effects:
            unchanged = card.effects.get(name) == original.effects[name]
        else:
            unchanged = {card.text(name).of(lang) for lang in LANGS} <= set(original.text(name))
        if not unchanged:
            return False
    return True
