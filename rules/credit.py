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
    claimed = {card.id: card for deck in decks for card in deck.cards if card.supplied}
    versions = _versions(bundled / game.rules, load)
    while claimed and (version := next(versions, None)):
        for original in (card for deck in decks_of(version) for card in deck.cards):
            card = claimed.get(original.id)
            unused = ruleset.unused_fields.get(original.deck, ())
            if card and original.supplied and _unchanged(card, original, unused):
                del claimed[card.id]
    return tuple(
        replace(
            deck,
            cards=tuple(c._replace(supplied=False) if c.id in claimed else c for c in deck.cards),
        )
        for deck in decks
    )


def _versions(folder: Path, load: Callable[[Source], Game]) -> Iterator[Game]:
    """Yield the base game, then each variant with cards of its own, whatever a copy calls it."""
    yield (base := load(Source(folder)))
    for name, variant in base.manifest.variants.items():
        if variant.decks or variant.aids:
            yield load(Source(folder, variant=name))


def _unchanged(card: Card, original: Card, unused: Collection[str]) -> bool:
    """Return whether a card says all that the original does.

    Effects are compared, and not their wording, which follows the names in the game's sets.
    Copies, further fields and the choice of languages make no difference.
    """
    return all(
        card.effects.get(name) == original.effects[name]
        if name in original.effects
        else {card.text(name).of(lang) for lang in LANGS} <= set(original.text(name))
        for name in original.fields.keys() - set(unused)
    )
