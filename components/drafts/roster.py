"""The list of a draft's cards, by which the next draft's are recognised."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from components.drafts.draft import Draft
from components.drafts.history import History, history_of_game
from components.drafts.stored import MALFORMED, stored_bytes
from components.language import Text
from components.model.game import Card, PlainGame
from components.problems import FileError

_LONGEST_CELL = 300
"""So much of a text is enough to recognise it by."""


class Known(NamedTuple):
    id: str
    made_id: str
    """The id that its content gave it, or blank if the designer typed one."""
    titles: tuple[str, ...]
    """One for each language."""
    cells: Mapping[str, str]
    """Its other fields that aren't blank. A card with a typed id needs none."""

    @property
    def title(self) -> str:
        return self.titles[0] if self.titles else ""


def known(card: Card) -> Known:
    titles = tuple(dict.fromkeys(filter(None, card.text("title"))))
    cells = {}
    if card.made_id:
        for name, value in card.fields.items():
            # A game folder also has the title under its column's own heading.
            if (cell := _one_side(value)) and cell not in titles:
                cells[name] = cell[:_LONGEST_CELL]
    return Known(card.id, card.made_id, titles, cells)


def _one_side(value: str | Text) -> str:
    return value if isinstance(value, str) else value.of("en")


def roster_bytes(game: PlainGame) -> bytes:
    return stored_bytes({"cards": [known(card) for card in game.cards()]})


def read_roster(history: History, draft: Draft, variant: str) -> list[Known]:
    """Return no cards if the list is damaged. They then have the ids that their content gives."""
    with suppress(FileError, *MALFORMED):
        data = json.loads(history.files.read(draft.editions[variant].roster))
        return [_parse(*card) for card in data["cards"]]
    return []


def _parse(card_id: str, made_id: str, titles: list[str], cells: dict[str, str]) -> Known:
    texts = {name: str(cell) for name, cell in cells.items()}
    return Known(str(card_id), str(made_id), tuple(map(str, titles)), texts)


def former_titles(game: PlainGame) -> Iterator[tuple[str, Card]]:
    """Yield each title that one of the game's cards had in a draft and has no longer, newest first."""
    history = history_of_game(game)
    cards = {card.id: card for card in game.cards()}
    for draft in history.newest_first():
        for variant in draft.editions:
            for old in read_roster(history, draft, variant):
                if card := cards.get(old.id):
                    now = set(card.text("title"))
                    yield from ((title, card) for title in old.titles if title not in now)
