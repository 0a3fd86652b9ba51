"""Write out a theme: all of it as a folder to change, or the templates that a new game needs."""

import re
from pathlib import Path

from components import limits
from components.files.access import inside, read_bytes, refuse_existing
from components.files.encodings import decode
from components.language import Lang
from components.loading.templates import DEFAULT, DEFAULT_BACK, STYLES, Templates, templates_of
from components.loading.themes import BUNDLED_THEMES, DEFAULT_THEME, Theme, typed_theme
from components.messages import tr
from components.model.game import Deck, PlainGame
from components.problems import NOWHERE, Problem
from components.slots.deck_summary import DeckSummary
from components.slots.looks import template_for
from output.new_game.folder_copy import Files, files_under, write_folder

_THEME_FOLDER = "theme"
INCLUDE = re.compile(r"\binclude: *[\"']?([\w-]+)")
_HOW_TO_READ = tr(
    "A column stacks its children, and a row sets them side by side. One that is blank on a card takes no room.\nA slot is worked out from your table's columns; see themes.md. You can name any column too, as in templates.md.\nThe styles are in styles.yaml, and each include is another file in this folder."
)


def copy_theme(name: str, folder: Path, warnings: list[Problem]) -> list[str]:
    """Make `folder`, which must not exist, and list its files."""
    refuse_existing(folder)
    files = _files_of(typed_theme(name), warnings)
    write_folder(folder, files)
    return sorted(files)


def _files_of(theme: Theme, warnings: list[Problem]) -> Files:
    """List a theme's files, with those that it takes from the default theme."""
    files = files_under(BUNDLED_THEMES / DEFAULT_THEME, "", warnings)
    return files | files_under(theme.folder, "", warnings)


class WrittenTemplates:
    """Gathers the files that print a table's decks in a game folder as its theme printed them."""

    def __init__(self, game: PlainGame, lang: Lang) -> None:
        self._theme, self._lang = Templates(game, []).card_theme, lang
        self._paths = templates_of(self._theme)
        self._names: dict[str, str] = {}
        """For a template of the theme, its name in the game."""
        self.files: Files = {}
        self._write("back", DEFAULT_BACK)
        self._write(STYLES, STYLES)

    @property
    def theme_key(self) -> str:
        return self._theme.id if self._is_bundled else _THEME_FOLDER

    @property
    def _is_bundled(self) -> bool:
        return self._theme.folder.parent == BUNDLED_THEMES

    def theme_files(self, warnings: list[Problem]) -> Files:
        """A theme of the designer's own is copied, so that the folder builds alone."""
        files = {} if self._is_bundled else _files_of(self._theme, warnings)
        return {f"{_THEME_FOLDER}/{name}": file for name, file in files.items()}

    def front(self, deck: Deck) -> str | None:
        """Return the deck's `template`. The first deck's is the default, which needs no key."""
        name = self._look(deck, back=False)
        return None if name == DEFAULT else name

    def second_face(self, deck: Deck) -> str:
        return self._look(deck, back=True)

    def _look(self, deck: Deck, back: bool) -> str:
        look = template_for(DeckSummary(deck), back)
        if look not in self._names:
            self._names[look] = look if self._names else DEFAULT
            comment = "".join(f"# {line}\n" for line in _HOW_TO_READ.of(self._lang).split("\n"))
            self._write(look, self._names[look], comment)
        return self._names[look]

    def _write(self, name: str, written_as: str, comment: str = "") -> None:
        file = f"templates/{written_as}.yaml"
        if file in self.files or name not in self._paths:
            return
        path = self._paths[name]
        path = inside(path.parents[1], f"templates/{path.name}", NOWHERE)
        text = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path)).text
        self.files[file] = comment + text
        for included in INCLUDE.findall(text):
            self._write(included, included)
