"""Generate ids for cards that have none, from a card's content and not its row number."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import blake2s
from itertools import islice

from components.model.game import Card, Deck, Fields
from components.problems import Place

# Leave out vowels, so that ids spell no words, and 0, 1 and l, which are misread in small print.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_SIGNS = _LETTERS + "23456789"
_PAIRS = [first + second for first in _SIGNS for second in _SIGNS]


def with_ids(decks: Sequence[Deck]) -> tuple[Deck, ...]:
    cards = [card for deck in decks for card in deck.cards]
    if all(card.id for card in cards):
        return tuple(decks)
    named = iter(_named(cards))
    return tuple(replace(deck, cards=tuple(islice(named, len(deck.cards)))) for deck in decks)


def keyed_without(card: Card, guessed: Collection[str]) -> Card:
    """Keep guessed fields out of a card's id, so that no change of a guess can change it."""
    fields = {name: value for name, value in _id_fields(card).items() if name not in guessed}
    return card if card.id else card._replace(id_fields=fields)


def _named(cards: list[Card]) -> list[Card]:
    titles = [_title(card) for card in cards]
    in_game = Counter(titles)
    in_deck = Counter(zip((card.deck for card in cards), titles, strict=True))
    unnamed = []
    for index, (card, title) in enumerate(zip(cards, titles, strict=True)):
        if card.id:
            continue
        if title and in_game[title] == 1:
            key = title
        elif title and in_deck[card.deck, title] == 1:
            key = f"{title}\0{card.deck}"
        else:
            key = "\0".join(sorted(f"{k}={v}" for k, v in _id_fields(card).items() if any(v)))
        unnamed.append((key, card.deck, card.count, index))
    taken = {card.id for card in cards}
    copies: dict[str, int] = {}
    for key, _, _, index in sorted(unnamed):
        made = stem = _id_from(key)
        while made in taken:
            copies[stem] = copies.get(stem, 1) + 1
            made = f"{stem}-{copies[stem]}"
        taken.add(made)
        card = cards[index]
        place = Place(card.place.file, card.place.line, card.place.key, made)
        cards[index] = card._replace(id=made, place=place, id_fields=None, made_id=made)
    return cards


def _id_from(key: str) -> str:
    n = int.from_bytes(blake2s(key.encode(errors="replace"), digest_size=8).digest())
    # A letter comes first, so that a spreadsheet never takes the id for a number.
    letter = _LETTERS[n % 19]
    return letter + _PAIRS[(n >> 8) % 729] + _PAIRS[(n >> 24) % 729] + _SIGNS[(n >> 40) % 27]


def _id_fields(card: Card) -> Fields:
    return card.fields if card.id_fields is None else card.id_fields


def _title(card: Card) -> str:
    title = _id_fields(card).get("title", "")
    return title if isinstance(title, str) else title.of("en")
