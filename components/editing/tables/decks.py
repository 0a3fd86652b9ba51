"""Find where a deck is written: its entries in the manifest, and its rows."""

from collections.abc import Iterator
from pathlib import Path

from components.editing.game_files import GameFiles
from components.editing.tables.deck_table import DeckTable
from components.editing.tables.listed_table import ListedTable
from components.editing.tables.sheet_table import SheetTable
from components.editing.yaml_edits import YamlText
from components.files.own_names import MANIFEST
from components.files.yaml_reader import KeyPath, parse_document
from components.loading.games import find_source, is_single_table
from components.messages import tr
from components.model.game import Deck, PlainGame
from components.problems import InputError, Problem
from components.tables.listed_cards import card_lists
from components.tables.table import LIST_SUFFIXES


class WrittenDeck:
    def __init__(self, files: GameFiles, game: PlainGame | None, deck_id: str) -> None:
        deck = next((deck for deck in game.decks if deck.id == deck_id), None) if game else None
        if not (game and game.source and deck):
            message = tr("This deck can't be read just now. See the game's problems.")
            raise InputError(Problem("cannot-edit", message))
        self.files, self.game, self.source = files, game, game.source
        self.deck: Deck = deck
        self.in_folder = not is_single_table(self.source)

    @property
    def file(self) -> str:
        if not self.in_folder:
            return find_source(self.source).name
        return Path((self.deck.entry.table or MANIFEST).replace("\\", "/")).as_posix()

    @property
    def is_linked(self) -> bool:
        return self.in_folder and self.deck.entry.table in self.game.manifest.links

    @property
    def is_read_as_sheet(self) -> bool:
        """Whether its columns have headings and parts, and not just the names of fields."""
        is_list = self.file.lower().endswith(LIST_SUFFIXES)
        return not (is_list and self.in_folder and not self.deck.entry.sheet)

    def entries(self, manifest: YamlText) -> Iterator[KeyPath]:
        """Yield the path of each entry with its id: the game's own, and then the variants'."""
        lists = [("decks",), *(("variants", v, "decks") for v in manifest.get(("variants",)) or ())]
        for path in lists:
            for index, entry in enumerate(manifest.get(path) or ()):
                if entry.get("id") == self.deck.id:
                    yield (*path, index)

    def entry_for(self, manifest: YamlText, key: str) -> KeyPath:
        """Return the path of the entry that gives a key in the open variant, or that should."""
        in_force = [
            p for p in self.entries(manifest) if p[0] == "decks" or p[1] == self.game.variant
        ]
        giving = [path for path in in_force if manifest.get((*path, key)) is not None]
        return giving[-1] if giving else in_force[0]

    def table(self) -> DeckTable:
        if self.file == MANIFEST:
            entry = self.entry_for(YamlText(self.files.text(MANIFEST), MANIFEST), "cards")
            return ListedTable(self.files, MANIFEST, (*entry, "cards"), self.game.sets)
        if not self.is_read_as_sheet:
            return ListedTable(self.files, self.file, (), self.game.sets)
        sheet = self.sheet()
        path = self._plain_list(sheet) if self.file.lower().endswith(LIST_SUFFIXES) else None
        return sheet if path is None else ListedTable(self.files, self.file, path, {})

    def sheet(self) -> SheetTable:
        entry = self.deck.entry
        reading = {
            "encoding": entry.encoding or self.source.encoding,
            "delimiter": entry.delimiter or self.source.delimiter,
            "sheet": entry.sheet if self.in_folder else entry.id,
        }
        return SheetTable(self.files, self.file, entry.model_copy(update=reading), self.in_folder)

    def _plain_list(self, sheet: SheetTable) -> KeyPath | None:
        """Return where another tool's list lies, if its cards are just as they are written there."""
        text = self.files.text(self.file)
        document = parse_document(text, self.file, warnings := list[Problem]())
        lists = card_lists(document, Path(self.file).stem)
        named = [cards for name, cards in lists if name == sheet.sheet.grid.sheet]
        if warnings or not document.lines or len(named) != 1 or not named[0]:
            return None
        path = named[0][0][0][:-1]
        return path if YamlText(text, self.file).get(path) == [c for _, c in named[0]] else None
