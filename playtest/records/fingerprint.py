"""Digest what affects a game's play. Appearance, names and row order don't change the digest."""

import hashlib
import json
from collections import Counter
from collections.abc import Collection

from components.model.effects import Effect, FreeText
from components.model.game import Card, Deck
from rules.game import Game
from rules.rulesets import ruleset_of


def fingerprint(game: Game) -> str:
    if game.fingerprint:
        return game.fingerprint
    words, settings = ruleset_of(game).bears_on_play()
    decks = {deck.id: _deck(deck, words) for deck in game.decks if deck.count}
    return digest({"rules": game.rules, "settings": settings, "decks": decks})


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _deck(deck: Deck, words: Collection[str]) -> object:
    copies: Counter[str] = Counter()
    for card in deck.cards:
        copies[digest(_card(card, words))] += card.count
    return {"min_players": deck.entry.min_players, "cards": +copies}


def _card(card: Card, words: Collection[str]) -> dict[str, object]:
    played: dict[str, object] = {"id": card.id} if "id" in words else {}
    for name in card.fields:
        text = card.text(name).of("en")
        if name in card.effects:
            played[name] = _effect(card.effects[name])
        elif name in words and text:
            played[name] = text
        elif name != "title" and text.removeprefix("-").isdecimal() and len(text) < 16:
            played[name] = int(text)
    return played


def _effect(effect: Effect) -> object:
    if isinstance(effect, FreeText):
        return effect.text.of("en")
    numbers = effect.model_dump(mode="json", exclude_defaults=True)
    return numbers | {"kind": getattr(effect, "kind", "")}
