"""A game's templates, icons and pictures, found by name and read once."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar
from unicodedata import normalize

from components.art.missing_pictures import found_twice, lies_outside, not_found, offering_stand_in
from components.art.picture_index import SUFFIXES, PictureIndex
from components.art.pictures import BUILT_IN_ICONS, Art, read_art
from components.art.vectors import Vector
from components.emblems import game_icons
from components.files.access import inside
from components.files.links.addresses import is_address
from components.files.watch import note_use
from components.language import Lang, fold
from components.loading.icons import IconSets
from components.loading.languages import GameLanguages
from components.loading.templates import Templates, listing
from components.loading.themes import BUNDLED_THEMES, DEFAULT_THEME, Theme
from components.messages import tr
from components.model.game import PlainGame
from components.problems import (
    InputError,
    Place,
    PnpError,
    Problem,
    excerpt,
    suggestion,
    unknown,
)

_BLANK = Vector(1, 1, "#000000", ())

T = TypeVar("T")


def _art_of_theme(folder: Path) -> dict[str, Path]:
    """List a theme's pictures by their paths, and its icons by their names too."""
    icons, art = (listing(folder, name, *SUFFIXES) for name in ("icons", "art"))
    return icons | {f"{p.parent.name}/{p.name}": p for p in (*icons.values(), *art.values())}


class Assets:
    def __init__(self, game: PlainGame, lang: Lang = "en") -> None:
        self.game = game
        self.index = PictureIndex(game.folder, game.source.art if game.source else ())
        self.icon_sets = IconSets([game.folder, *self.index.others])
        self.lang = lang
        self.stand_ins: dict[str, Place] = {}
        """The missing pictures that stand-ins were drawn for, with where each is first named."""
        self.warnings: list[Problem] = []
        """What to tell the user about how the templates were decoded."""
        self.templates = Templates(game, self.warnings)
        self.languages = GameLanguages(game, self.templates.readable)
        self._wants_stand_ins = bool(game.source and game.source.placeholders) or any(
            deck.stand_ins for deck in game.decks
        )
        self._embedded = {name: data for deck in game.decks for name, data in deck.pictures.items()}
        self._read: dict[Path | str, Any] = {}
        self._unfound: dict[str, Problem] = {}
        self._icon_art: dict[str, Art] = {}
        """By name, since most cards ask for the same few icons."""
        self._icons = {path.stem: path for path in BUILT_IN_ICONS.glob("*.svg")}
        for other in reversed(self.index.others):
            self._icons |= listing(other, "" if other.name == "icons" else "icons", *SUFFIXES)
        self._icons |= listing(game.folder, "icons", *SUFFIXES)

    @property
    def theme(self) -> Theme | None:
        """The game's theme. A game that has templates of its own has none, unless it names one."""
        return self.templates.theme

    @cached_property
    def _theme_art(self) -> dict[str, Path]:
        """A theme has the default one's pictures too, since it may take that one's templates."""
        asked = self.templates.asked_theme
        return _art_of_theme(BUNDLED_THEMES / DEFAULT_THEME) | (
            _art_of_theme(asked.folder) if asked else {}
        )

    def _once(self, key: Path | str, read: Callable[[], T]) -> T:
        if key not in self._read:
            try:
                self._read[key] = read()
            except PnpError as error:
                self._read[key] = error
        if isinstance(found := self._read[key], PnpError):
            raise InputError(*found.problems)
        return found  # type: ignore[no-any-return]

    def _read_file(self, path: Path, read: Callable[[Path], T], place: Place) -> T:
        def checked() -> T:
            if path in self._theme_art.values():
                inside(path.parents[1], f"{path.parent.name}/{path.name}", place)
            elif path.parent != BUILT_IN_ICONS:
                folder = self.index.folder_of(path)
                inside(folder, str(path.relative_to(folder)), place)
            return read(path)

        return self._once(path, checked)

    def supplies_icon(self, name: str) -> bool:
        """Return whether the game has a picture of its own by that name."""
        if name in self._icons:
            return not self.has_built_in_icon(name)
        return len(self.index.find(name)) == 1 or bool(self.icon_sets.find(name))

    def has_built_in_icon(self, name: str) -> bool:
        return name in self._icons and self._icons[name].parent == BUILT_IN_ICONS

    def icon(self, name: str, place: Place) -> Art:
        if name not in self._icon_art:
            self._icon_art[name] = self._read_icon(name, place)
        return self._icon_art[name]

    def icon_of_cell(self, cell: str, place: Place) -> Art | None:
        """Return the icon that a cell names. It may say `none`, or leave out `game-icons:`."""
        if cell in self._icon_art or cell in self._icons or ":" in cell:
            return self.icon(cell, place)
        if self.index.find(cell) or self.icon_sets.find(cell):
            return self.icon(cell, place)
        if fold(cell) in game_icons.NO_ICON:
            return None
        return self.icon(game_icons.named_by_cell(cell) or cell, place)

    def _read_icon(self, name: str, place: Place) -> Art:
        # A game that has its own copy of the set keeps to that.
        if game_icons.is_game_icon(name) and not self.icon_sets.find(name):
            return game_icons.game_icon(name)
        path = self.icon_file(name, place)
        if name not in self._icons and path.suffix == ".json":
            return self._once(f"icon {name}", lambda: self.icon_sets.icon(name))
        return self._read_file(path, read_art, place)

    def icon_file(self, name: str, place: Place) -> Path:
        """Find an icon in icons/, among the built-in ones, anywhere below the folder, or in a set."""
        if path := self._icons.get(name) or self._theme_art.get(name) or self._search(name, place):
            return path
        if found := self.icon_sets.find(name):
            return found.path
        known = [*self._icons, *self.icon_sets.names(name)]
        problem = unknown("unknown-icon", tr("icon"), name, known, place)
        prefix, colon, _ = name.partition(":")
        if name.startswith(game_icons.PREFIX):
            problem = replace(problem, fix=suggestion(name, game_icons.full_names()))
        elif bundled := game_icons.named_by_cell(name):
            problem = replace(problem, fix=tr("Did you mean '{name}'?", name=bundled))
        elif colon and all(found.prefix != prefix for found in self.icon_sets.sets):
            fix = tr("Put that Iconify set's JSON file in icons/.")
            problem = replace(problem, fix=fix)
        raise InputError(problem)

    def image(self, name: str, place: Place) -> Art:
        if name in self._embedded:
            return self._once(name, lambda: read_art(Path(name), self._embedded[name]))
        return self._read_file(self.image_file(name, place), read_art, place)

    def is_stood_in_for(self, name: str, place: Place) -> bool:
        """Return whether a picture is missing, and something is to be drawn in its place."""
        return self._may_lack(name) and self.image_if_present(name, place) is None

    def image_if_present(self, name: str, place: Place) -> Art | None:
        """Return a picture, or None if it is missing and a stand-in is to be drawn for it."""
        if name in self._icon_cells and name not in self._embedded and self._lacks(name, place):
            if fold(name) in game_icons.NO_ICON:
                return _BLANK
            if name in self._icons or self.icon_sets.find(name):
                return self.icon(name, place)
            if bundled := game_icons.named_by_cell(name):
                return self.icon(bundled, place)
        if self._may_lack(name) and name not in self._embedded and self._lacks(name, place):
            self.stand_ins.setdefault(name, place)
            return None
        return self.image(name, place)

    def _may_lack(self, name: str) -> bool:
        return self._wants_stand_ins or name in self._presumed_icons

    @cached_property
    def _presumed_icons(self) -> set[str]:
        """The `icon` fields that a theme prints unasked. They may be meant for something else."""
        cells = set()
        for deck in self.game.decks:
            if not deck.parts and self.templates.is_generated(deck.entry.template):
                cells |= {card.text("icon").of(self.lang).strip() for card in deck.cards}
        return cells

    @cached_property
    def _icon_cells(self) -> set[str]:
        """The cells of the icon columns, which may name a bundled icon in place of a file."""
        cells = set()
        for deck in self.game.decks:
            for field in deck.fields_playing("icon"):
                cells |= {card.text(field).of(self.lang).strip() for card in deck.cards}
        return {cell for cell in cells if "." not in cell}

    def _lacks(self, name: str, place: Place) -> bool:
        with suppress(InputError):  # it lies outside the folder
            if not is_address(name) and self._existing(name, place):
                return False
        return name not in self._theme_art and not self.index.find(name)

    def image_file(self, name: str, place: Place) -> Path:
        """Find a picture by its path, or else by its name in the folders that may be searched."""
        is_outside = False
        try:
            path = None if is_address(name) else self._existing(name, place)
        except InputError:
            path, is_outside = None, True
        if path := path or self._theme_art.get(name) or self._search(name, place):
            return path
        is_outside = is_outside and not self._is_from_games_root(name)
        if name not in self._unfound:  # looking for a similar name is slow
            problem = lies_outside(name) if is_outside else not_found(name, self.index)
            self._unfound[name] = offering_stand_in(problem)
        raise InputError(replace(self._unfound[name], place=place))

    def _is_from_games_root(self, name: str) -> bool:
        """Tell `/art/owl.png` from a path of this computer, which starts as the game's own does."""
        steps = PurePosixPath(name.replace("\\", "/")).parts
        return steps[:1] == ("/",) and steps[1:2] != self.game.folder.absolute().parts[1:2]

    def file(self, name: str, place: Place) -> Path:
        """Find a file that is no picture, such as a font, by its path."""
        if path := self._existing(name, place):
            return path
        shown = excerpt(name)
        message = tr("There is no file '{path}'.", path=shown)
        fix = tr("Give its path from the game's folder.")
        endings = (PurePosixPath(name).suffix.lower() or ".ttf", ".ttf")
        alike = [other for other in self._beside(name) if other.lower().endswith(endings)]
        fix = suggestion(name, alike) if alike else fix
        raise InputError(Problem("missing-file", message, fix, place, value=shown))

    def _existing(self, name: str, place: Place) -> Path | None:
        path = inside(self.game.folder, name, place)
        if path in self._read or os.path.isfile(path):
            return path
        note_use(path.parent)
        if not name.isascii():  # macOS stores accents and voicing marks apart from their letters
            wanted = str(PurePosixPath(name.replace("\\", "/")))
            for other in self._beside(name):
                if normalize("NFC", other) == wanted != other:
                    return self._existing(other, place)
        return None

    def _beside(self, name: str) -> list[str]:
        """List the files in the folder that `name` would lie in."""
        folder = PurePosixPath(name.replace("\\", "/")).parent
        with suppress(OSError):
            others = islice((self.game.folder / folder).glob("*.*"), 2000)
            return [str(folder / other.name) for other in others]
        return []

    def _search(self, name: str, place: Place) -> Path | None:
        found = self.index.find(name)
        if len(found) > 1:
            raise InputError(found_twice(name, found, place))
        return self.index.file(found[0]) if found else None
