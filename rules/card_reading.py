"""Read what a bundled game's rules need of its cards, and say so if it is missing."""

from typing import Any

from components.language import Text
from components.messages import tr
from components.model.effects import Effect, EffectReader
from components.model.game import Card
from components.model.validation import Invalid, has_languages, validate_part
from components.problems import InputError, Place, excerpt
from rules.game import Game


def effect_reader(kind: Any) -> EffectReader:
    """Return a reader for the union `kind`. Plain or translated text is a free-text effect."""

    def read(cell: Any, place: Place) -> Effect:
        if _is_text(cell):
            cell = {"kind": "text", "text": cell}
        effect: Effect = validate_part(kind, cell, lambda _: place)
        return effect

    return read


def _is_text(cell: object) -> bool:
    if isinstance(cell, dict) and cell and "kind" not in cell:
        return has_languages(cell)
    return isinstance(cell, str)


def needs(what: Text | str, place: Place) -> InputError:
    """Return the error for a game that lacks something that its rules require."""
    wanted = Invalid(
        tr("The rules need {what} here. Add it, or remove 'referee' to print only.", what=what),
        "missing-key",
    )
    return InputError(wanted.at(place))


def cards_of(game: Game, deck: str) -> list[Card]:
    """Return the cards of a required deck that have copies, or raise an error if none has."""
    cards = [card for card in game.cards(deck) if card.count]
    if not cards:
        raise needs(
            tr("deck '{deck}'", deck=deck), Place(str(game.folder / "game.yaml"), key="decks")
        )
    return cards


def word(card: Card, field: str) -> str:
    if text := card.text(field).of("en"):
        return text
    raise needs(f"'{field}'", card.place)


def number(card: Card, field: str) -> int:
    text = word(card, field)
    if not (text.isdecimal() and len(text) < 4):
        wanted = Invalid(
            tr("'{text}' won't do here. Give a whole number below 1000.", text=excerpt(text))
        )
        raise InputError(wanted.at(card.place._replace(key=field)))
    return int(text)


def effect_of(card: Card, field: str) -> Effect:
    if field not in card.effects:
        raise needs(f"'{field}'", card.place)
    return card.effects[field]
