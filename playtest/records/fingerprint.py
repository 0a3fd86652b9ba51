"""Digest what affects a game's play. Appearance, names and row order don't change the digest."""

import hashlib
import json
from collections import Counter

from components.model.effects import Effect, FreeText
from components.model.game import Card, Deck, Game

PLAYED_WORDS = ("color", "element", "set", "subject")
"""The fields, other than numbers and effects, that rules read."""


def fingerprint(game: Game) -> str:
    # Defaults are left out, so that a setting added to pnp doesn't turn old drafts into new ones.
    settings = game.settings.model_dump(mode="json", exclude_defaults=True) if game.settings else {}
    decks = {deck.id: _deck(deck) for deck in game.decks if deck.count}
    return digest({"rules": game.rules, "settings": settings, "decks": decks})


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _deck(deck: Deck) -> object:
    copies: Counter[str] = Counter()
    for card in deck.cards:
        copies[digest(_card(card))] += card.count
    return {"min_players": deck.entry.min_players, "cards": +copies}


def _card(card: Card) -> dict[str, object]:
    played: dict[str, object] = {}
    for name in card.fields:
        text = card.text(name).of("en")
        if name in card.effects:
            played[name] = _effect(card.effects[name])
        elif name in PLAYED_WORDS and text:
            played[name] = text
        elif name != "title" and text.removeprefix("-").isdecimal() and len(text) < 16:
            played[name] = int(text)
    return played


def _effect(effect: Effect) -> object:
    if isinstance(effect, FreeText):
        return effect.text.of("en")
    numbers = effect.model_dump(mode="json", exclude_defaults=True)
    return numbers | {"kind": getattr(effect, "kind", "")}
