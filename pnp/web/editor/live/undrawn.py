"""Name the pictures of cards that are not drawn yet, so that a page can ask for just those it shows."""

from collections import defaultdict
from contextlib import suppress
from secrets import token_hex

from components.model.game import Card, Deck
from pnp.web.editor.live.shown import Cards, ShownCard
from rules.game import Game

FRONT, BACK = 0, 1


def cards_of(game: Game, before: Cards, keeps_faces: bool) -> dict[str, ShownCard]:
    """List the cards without drawing any.

    With `keeps_faces`, one that says what it said before keeps its faces. A cell can change the
    look of other cards too, as by adding a colour. The check finds those a moment later.
    """
    reading = token_hex(4)
    further = defaultdict(list)
    for key, shown in before.items():
        if shown.continues:
            further[shown.continues].append(key)

    cards = {}
    backs: dict[str, str] = {}
    for deck in game.decks:
        for card in (card for card in deck.cards if card.count):
            last = before.get(card.id)
            is_kept = keeps_faces and last is not None and _says_the_same(last.card, card)
            if last and is_kept:
                cards[card.id] = ShownCard(card, *last[1:])
            else:
                back = _name(reading, BACK, card.id)
                if last and last.back:  # cards that shared a back most likely still do
                    back = backs.setdefault(last.back, back)
                elif not _may_have_back(deck, card):
                    back = ""
                cards[card.id] = ShownCard(card, _name(reading, FRONT, card.id), back)
            cards |= {key: before[key] for key in further.get(card.id, ())}
    return cards


def side_named(name: str) -> tuple[str, int] | None:
    """Return the card's id and the side, unless the name is a digest."""
    with suppress(ValueError):
        _, side, card_id = name.split("_")
        return bytes.fromhex(card_id).decode(errors="surrogatepass"), ("0", "1").index(side)
    return None


def _name(reading: str, side: int, card_id: str) -> str:
    return f"{reading}_{side}_{card_id.encode(errors='surrogatepass').hex()}"


def _says_the_same(one: Card, other: Card) -> bool:
    is_alike = (one.deck, one.count, one.supplied) == (other.deck, other.count, other.supplied)
    return is_alike and one.fields == other.fields and one.rich == other.rich


def _may_have_back(deck: Deck, card: Card) -> bool:
    is_backed = deck.entry.back or deck.entry.kind == "standee" or deck.has_second_face
    return bool(is_backed or ("back" in card.fields and any(card.text("back"))))
