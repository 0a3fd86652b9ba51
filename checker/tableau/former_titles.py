"""Let a tableau name a card by a title that it has in another draft."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial

from components.language import same
from components.model.game import Card
from components.model.source import Source
from components.problems import PnpError
from rules.formulas.columns import Columns
from rules.formulas.spelling import without_markup
from rules.game import Game
from rules.loading import load_game
from rules.shapes.items import as_typed
from rules.tableau.names import Renamed, Renames, spelling


def renames_of(game: Game) -> Renames:
    """The drafts are read only once a name has been typed that no card has."""
    found: Renames = game.memo.setdefault("renames", cache(partial(_renamed_cards, game)))
    return found


def _renamed_cards(game: Game) -> Mapping[str, Renamed]:
    others = list(_other_titles(game))
    if not others:
        return {}
    columns = Columns(game)
    names = {card.id: columns.name_of(card) for card in game.cards()}

    # A title that any card has now means that card, even where another deck's cards are wanted.
    in_use: set[str] = set()
    for name in names.values():
        in_use.update(map(spelling, as_typed(name)))
    titles: dict[str, list[str]] = defaultdict(list)
    for title, card in others:
        plain = without_markup(same(title))
        titles[card.id] += (form for form in as_typed(plain) if spelling(form) not in in_use)
    return {card_id: Renamed(names[card_id], forms) for card_id, forms in titles.items()}


def _other_titles(game: Game) -> Iterator[tuple[str, Card]]:
    from components.drafts.roster import former_titles  # noqa: PLC0415 (few tableaux need it)

    yield from former_titles(game)
    if not (game.source and game.source.today):
        return
    # A title may have been corrected since the last draft.
    cards = {card.id: card for card in game.cards()}
    with suppress(PnpError):
        for card in load_game(Source(game.source.today, variant=game.variant)).cards():
            if card.id in cards and card.text("title") != cards[card.id].text("title"):
                yield from ((title, cards[card.id]) for title in card.text("title") if title)
