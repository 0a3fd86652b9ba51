"""Find the pictures that a table names but the game lacks, and where each would have to lie."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from components.art.picture_index import SUFFIXES, PictureIndex, place_for_copy
from components.editing.new_places import safe_path
from components.files.links.addresses import is_address, last_part
from components.model.game import Deck, PlainGame
from components.tables.contents import is_picture_name

_SHOWN = ("image", "face")
_LEFT_OFF = ("no-pictures", "hidden")


class Missing(NamedTuple):
    name: str
    """As its cell has it."""
    deck: Deck
    heading: str

    @property
    def is_left_off(self) -> bool:
        return self.deck.entry.parts.get(self.heading) in _LEFT_OFF

    @property
    def _path(self) -> PurePosixPath:
        name = last_part(self.name) if is_address(self.name) else place_for_copy(self.name)
        return PurePosixPath(safe_path(name))

    def place_for(self, file_name: str) -> str | None:
        """Return where to store a dropped file, if it is this picture."""
        wanted, given = self._path, PurePosixPath(normalize("NFC", file_name))
        has_ending = wanted.suffix.lower() in SUFFIXES
        if (wanted.stem if has_ending else wanted.name).casefold() != given.stem.casefold():
            return None
        folder = wanted.parent if wanted.parent.name else PurePosixPath("art")
        is_same_kind = wanted.suffix.lower() == given.suffix.lower()
        return safe_path(str(folder / (wanted.name if is_same_kind else given.name)))


def missing_pictures(game: PlainGame) -> list[Missing]:
    index = PictureIndex(game.folder, game.source.art if game.source else ())
    missing = []
    for deck in game.decks:
        for heading, names in _columns_of_pictures(game, deck):
            lacking = [name for name in names if name not in deck.pictures and not index.find(name)]
            missing += [Missing(name, deck, heading) for name in lacking]
    return missing


def cells_of(deck: Deck, heading: str) -> list[str]:
    """Return a column's different cells, in their order."""
    names = (heading, *deck.columns.get(heading, ()))
    fields = [deck.unprinted[name] for name in names if name in deck.unprinted] or names[1:2]
    if not fields:
        return []
    if deck.entry.parts.get(heading) == "id":
        return [card.id for card in deck.cards if not card.made_id]
    if deck.entry.parts.get(heading) == "count":
        return list(dict.fromkeys(str(card.count) for card in deck.cards))
    cells = (card.text(fields[0]).en.strip() for card in deck.cards)
    return list(filter(None, dict.fromkeys(cells)))


def _columns_of_pictures(game: PlainGame, deck: Deck) -> Iterator[tuple[str, list[str]]]:
    # A new folder hides a column that had no pictures. A user who wants none gives it that part.
    written = next((entry for entry in game.manifest.decks if entry.id == deck.id), deck.entry)
    for heading, role in deck.entry.parts.items():
        is_unwanted = written.parts.get(heading) == "hidden"
        if role in _SHOWN:
            yield heading, [c for c in cells_of(deck, heading) if not c.startswith("game-icons:")]
        elif role in ("back", *_LEFT_OFF) and not is_unwanted:
            yield heading, list(filter(is_picture_name, cells_of(deck, heading)))
