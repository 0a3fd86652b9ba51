"""Let a card that has no typed id keep the one that it had in the last draft."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from components.drafts.history import history_of_game
from components.drafts.retyped import UNSURE, read_retyped
from components.drafts.roster import Known, known, read_roster
from components.messages import tr
from components.model.game import Card, Deck, PlainGame
from components.problems import Problem, excerpt

if TYPE_CHECKING:
    from components.drafts.likeness import Pair

_MOST_WARNINGS = 10


def with_kept_ids(game: PlainGame, problems: list[Problem]) -> tuple[Deck, ...]:
    """Return the game's decks, in which each card that a draft knows has its id from there."""
    cards = list(game.cards())
    history = history_of_game(game)
    draft = history.draft(game.draft) if game.draft else history.latest()
    if draft is None:
        return game.decks
    rosters = {variant: read_roster(history, draft, variant) for variant in draft.editions}
    before = rosters.pop(game.variant or "", [])

    ids = _recognised(cards, [before, *rosters.values()])
    if not game.draft and len(ids) < len(cards):
        ids |= _retyped(cards, before, ids, read_retyped(history, draft.number))
    pairs = _renamed(cards, before, ids)
    ids |= {pair.new.id: pair.old.id for pair in pairs}
    ids |= _new_ids(cards, ids)

    decks = tuple(_with_ids(deck, ids) for deck in game.decks)
    if not game.draft:  # what an old draft took a card for was said at the time
        by_id = {card.id: card for deck in decks for card in deck.cards}
        unsure = [pair for pair in pairs if not pair.is_sure][:_MOST_WARNINGS]
        problems += (_unsure(pair, by_id[pair.old.id], draft.number) for pair in unsure)
    return decks


def _recognised(cards: Sequence[Card], rosters: Sequence[Sequence[Known]]) -> dict[str, str]:
    """Return the lasting id of each card that has a typed one, or is what it was, by today's id."""
    ids = {card.id: card.id for card in cards if not card.made_id}
    taken = set(ids)
    made = {card.made_id for card in cards if card.made_id}
    for roster in rosters:
        for old in roster:
            if old.made_id in made and old.made_id not in ids and old.id not in taken:
                ids[old.made_id] = old.id
                taken.add(old.id)
    return ids


def _retyped(
    cards: Sequence[Card],
    before: Sequence[Known],
    ids: Mapping[str, str],
    noted: Mapping[str, str],
) -> dict[str, str]:
    gone = {old.id for old in before if old.made_id} - set(ids.values())
    found = {}
    for card in cards:
        if card.id not in ids and (lasting := noted.get(card.made_id, "")) in gone:
            found[card.id] = lasting
            gone.remove(lasting)
    return found


def _renamed(
    cards: Sequence[Card], before: Sequence[Known], ids: Mapping[str, str]
) -> list["Pair"]:
    kept = set(ids.values())
    if len(ids) == len(cards) or all(old.id in kept for old in before):
        return []
    # difflib is slow to load, and most builds rename no card.
    from components.drafts.likeness import pair_up  # noqa: PLC0415

    return pair_up([known(card) for card in cards], before, ids)


def _new_ids(cards: Sequence[Card], ids: Mapping[str, str]) -> dict[str, str]:
    """A new card may have the old title of a renamed one, which has kept that title's id."""
    kept = set(ids.values())
    new = [card.id for card in cards if card.id not in ids]
    taken = {*kept, *new}
    found = {}
    for made in new:
        free = made if made not in kept else next(n for n in _numbered(made) if n not in taken)
        found[made] = free
        taken.add(free)
    return found


def _numbered(card_id: str) -> Iterator[str]:
    return (f"{card_id}-{number}" for number in count(2))


def _with_ids(deck: Deck, ids: Mapping[str, str]) -> Deck:
    cards = []
    for card in deck.cards:
        lasting = ids[card.id]
        if lasting == card.id:
            cards.append(card)
        else:
            cards.append(card._replace(id=lasting, place=card.place._replace(card=lasting)))
    return replace(deck, cards=tuple(cards))


def _unsure(pair: "Pair", card: Card, draft: int) -> Problem:
    message = tr(
        "'{new}' is taken to be the card that draft {draft} has as '{old}', but pnp is not sure.",
        new=_shown(pair.new),
        old=_shown(pair.old),
        draft=draft,
    )
    fix = tr("If it is a new card, add a column headed id, and give this card an id there.")
    place = card.place._replace(card="")
    return Problem(UNSURE, message, fix, place, "warning", pair.old.title, (card.id,))


def _shown(card: Known) -> str:
    return excerpt(card.title or ", ".join(card.cells.values()), 40)
