"""The look of a game's rulebook and score pad: its own `book.yaml`, over its theme's."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.art.pictures import Art
from components.files.access import inside
from components.files.own_names import BOOK_FILE
from components.files.watch import note_use
from components.files.yaml_reader import Document, read_document
from components.language import Text
from components.loading.themes import BUNDLED_THEMES, DEFAULT_THEME
from components.model.design.book import BookStyles, Lettering
from components.model.design.colors import WHITE, lightness, modified_color
from components.model.validation import validate
from components.problems import Place, PnpError
from layout.cards.faces import FaceDrawer
from layout.fonts.families import DEFAULT
from layout.marks import Mark, Rect
from layout.text.lines import icon_mark
from layout.text.style import TextStyle

_TRANSLATED = ("subtitle", "font")
"""The keys that may have a value for each language, which is replaced as a whole."""
_DARK = 0.58
_THEME_FONTS = ("heading", "body")
_LETTERED = ("text", "title", "heading", "subheading", "caption")


class Look:
    """The styles in force. A faulty file is reported in `drawer.problems`, and passed over."""

    def __init__(self, drawer: FaceDrawer) -> None:
        self.drawer = drawer
        self._documents: list[Document] = []
        self._given: dict[str, Any] = {}
        for folder in _folders_with_styles(drawer):
            try:
                self._read(inside(folder, BOOK_FILE, Place(str(folder))))
            except PnpError as error:
                drawer.problems += error.problems
        self.styles = BookStyles.model_validate(self._given)

    def _read(self, path: Path) -> None:
        document = read_document(path)
        self.drawer.problems += document.warnings
        styles = validate(BookStyles, document)
        # An unknown font or icon is reported once here, and not on every line that uses it.
        for key in _LETTERED:
            if font := getattr(styles, key).font:
                self.drawer.typesetter.families.get(
                    self._font_named(font), document.place(key, "font")
                )
        self.drawer.assets.icon(styles.emblem, document.place("emblem"))
        self.drawer.assets.icon(styles.lists.bullet, document.place("lists", "bullet"))
        self._documents.append(document)
        self._given = _merged(self._given, document.data or {})

    def place(self, *path: str | int) -> Place:
        """Return where a key was given. Only the game's own file is likely to be at fault."""
        return self._documents[-1].place(*path) if self._documents else self.drawer.game.place

    @property
    def has_own_accent(self) -> bool:
        return "accent" in self.styles.colors.model_fields_set

    def color(self, given: str) -> str:
        """Resolve a colour that may name one of the book's own, as `accent 10%` does."""
        role, space, modifier = given.partition(" ")
        if role in type(self.styles.colors).model_fields:
            return modified_color(getattr(self.styles.colors, role) + space + modifier) or ""
        return "" if given == "none" else given

    def font(self, lettering: Lettering | None = None) -> str:
        """Return the font of a lettering, or of the text."""
        own = lettering.font if lettering else None
        return self._font_named(own or self.styles.text.font)

    def _font_named(self, given: Text) -> str:
        """Styles that are copied from a theme still work where its two fonts are not defined."""
        name, theme = given.of(self.drawer.lang), self.drawer.assets.theme
        is_defined = name in self.drawer.game.manifest.fonts or (theme and name in theme.fonts)
        return name if is_defined or name not in _THEME_FONTS else DEFAULT

    def lettered(self, base: TextStyle, lettering: Lettering, zoom: float) -> TextStyle:
        """Return `base` in that lettering, `zoom` times as large as it is on A4."""
        size = round(lettering.size * zoom, 1)
        return base._replace(
            font=self.font(lettering),
            size=size,
            min_size=size,
            color=self.color(lettering.color) or self.color("ink"),
            bold=lettering.bold,
            italic=lettering.italic,
            align=lettering.align,
            letter_spacing=lettering.letter_spacing,
            leading=1.3,
        )

    def icon(self, name: str) -> Art:
        return self.drawer.assets.icon(name, self.place())

    def emblem(self, x: float, y: float, side: float, color: str = "trim") -> Mark:
        """Draw the emblem with its centre at (x, y)."""
        box = Rect(x - side / 2, y - side / 2, side, side)
        return icon_mark(self.icon(self.styles.emblem), box, self.color(color))


def legible_on(ground: str, ink: str) -> str:
    """Return `ink`, or white if the ground is dark."""
    return WHITE if ground and lightness(ground) < _DARK else ink


def _folders_with_styles(drawer: FaceDrawer) -> Iterator[Path]:
    """Yield the theme's folder and then the game's, where they have styles."""
    if theme := drawer.assets.theme:
        yield theme.folder if _has_styles(theme.folder) else BUNDLED_THEMES / DEFAULT_THEME
    game = drawer.game
    # A game may have a deck of books, whose table has this very name.
    is_table = any(deck.entry.table == BOOK_FILE for deck in game.decks)
    if _has_styles(game.folder) and not is_table:
        yield game.folder


def _has_styles(folder: Path) -> bool:
    note_use(folder / BOOK_FILE)
    return os.path.isfile(folder / BOOK_FILE)


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Lay one file's keys over another's. A key that is left empty changes nothing."""
    merged = dict(under)
    for key, value in over.items():
        if isinstance(value, dict) and key not in _TRANSLATED:
            merged[key] = _merged(under.get(key, {}), value)
        elif value is not None:
            merged[key] = value
    return merged
