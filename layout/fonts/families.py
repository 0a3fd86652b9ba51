"""Resolve the fonts that a game names into a list of faces for each style."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from components.files.access import inside
from components.files.own_names import THEME_FILE
from components.files.watch import note_use
from components.language import fold
from components.loading.assets import Assets
from components.loading.themes import Theme
from components.messages import tr
from components.model.typography import FontEntry
from components.problems import InputError, Place, PnpError, Problem, unknown
from layout.fonts.files import (
    BUNDLED_FONTS,
    SUFFIXES,
    bundled_font,
    check_usable,
    is_bundled,
    read_fonts,
)
from layout.fonts.font import BOLD, REGULAR, Font, nearest
from layout.fonts.installed import installed_fonts

DEFAULT = "default"
_WHOLE_FAMILIES = ("BIZ", "Noto")

Family = dict[tuple[bool, bool], list[Font]]
"""For each (bold, italic), the designer's fonts in the order that they are tried."""
_NO_FONTS: Family = {(bold, italic): [] for bold in (False, True) for italic in (False, True)}


class _Typeface(NamedTuple):
    named: list[Font]
    """The faces of the file that was named, or those that go by the name."""
    relatives: list[Font]
    """The other faces of their family, which supply the styles that weren't named."""

    def font(self, given: tuple[bool, bool], wanted: tuple[bool, bool]) -> Font:
        """Return the face for the `wanted` style, of a typeface that was named for `given`."""
        given_bold, given_italic = given
        base = nearest(self.named, BOLD if given_bold else REGULAR, given_italic)
        if given == wanted:
            return base
        bold, italic = wanted
        weight = max(base.weight, BOLD) if bold else base.weight
        return nearest(self.named + self.relatives, weight, italic or base.italic)


class Families:
    """The manifest's fonts by their names, and any other family by its own."""

    def __init__(self, assets: Assets | None, problems: list[Problem]) -> None:
        self._assets, self._problems = assets, problems
        self._families = {DEFAULT: _NO_FONTS}
        self.of_theme: set[str] = set()
        """The families so far that have a theme's choice of pnp's own fonts."""
        if assets is None:
            return
        game = assets.game
        for name, entry in game.manifest.fonts.items():
            place = Place(str(game.folder / "game.yaml"), key=f"fonts.{name}")
            self._families[name] = self._family(entry, place, assets.file)
        if game.source and game.source.font:
            entry = FontEntry.model_construct(regular=list(game.source.font))
            self._families[DEFAULT] = self._family(entry, Place(key="--font"), self._typed_file)

    def get(self, name: str, place: Place) -> Family:
        theme = (
            self._assets.templates.card_theme
            if self._assets and name not in self._families
            else None
        )
        if theme and name in theme.fonts:
            self._families[name] = self._theme_family(theme, name)
        if name not in self._families:
            typeface = self._by_name(name, place)
            self._families[name] = {
                style: [check_usable(typeface.font((False, False), style), place)]
                for style in _NO_FONTS
            }
        return self._families[name]

    def _theme_family(self, theme: Theme, name: str) -> Family:
        """A font that the designer chose for all text comes before the theme's."""
        place = Place(str(theme.folder / THEME_FILE), key=f"fonts.{name}")
        entry = theme.fonts[name]
        files = {*entry.regular, *entry.bold, *entry.italic, *entry.bold_italic}
        if all(_is_pnps(file, theme) for file in files):
            own = _by_style(entry, _bundled_typeface)
            if self._families[DEFAULT] is _NO_FONTS:
                self.of_theme.add(name)
        else:
            own = self._family(entry, place, partial(_theme_file, theme))
        return {style: [*self._families[DEFAULT][style], *own[style]] for style in own}

    def fonts(self) -> list[Font]:
        """Return the faces of every family that has been asked for so far."""
        fonts = []
        for family in self._families.values():
            for of_style in family.values():
                fonts += of_style
        return fonts

    def _typed_file(self, name: str, place: Place) -> Path:
        """Find a file that was named on the command line, where any path is allowed."""
        assert self._assets
        if os.path.isfile(name) or os.path.isabs(name):
            return Path(name)
        return self._assets.file(name, place)

    def _family(self, entry: FontEntry, place: Place, find: Callable[[str, Place], Path]) -> Family:
        @cache
        def typeface(name: str) -> _Typeface | None:
            try:
                found = self._typeface(name, place, find)
                for style in _NO_FONTS:
                    check_usable(found.font((False, False), style), place)
            except PnpError as error:
                self._problems += error.problems
                return None
            self._problems += _color_warnings(found.named[0], place)
            return found

        return _by_style(entry, typeface)

    def _typeface(self, name: str, place: Place, find: Callable[[str, Place], Path]) -> _Typeface:
        file, face = name, ""
        if re.search(r"(?i)\.[to]tc#", name):  # one face of a collection
            file, _, face = name.partition("#")
        try:
            path = find(file, place)
        except InputError:
            if file.lower().endswith(SUFFIXES) or "/" in file:
                raise
            return self._by_name(name, place)
        fonts = read_fonts(path, place)
        found = _matching(face or fonts[0].family, fonts)
        if not found:
            raise InputError(_unknown_font(face, (font.family for font in fonts), place))
        stem = re.split(r"[-_\[ ]", path.stem)[0]
        # Lato-Bold lies beside Lato-Regular, and arialbd beside arial.
        prefix = stem if stem != path.stem else stem[:4]
        beside = _sound_fonts(_font_files(path.parent, prefix))
        relatives = [f for f in beside if f.family == found.named[0].family and f.may_embed]
        return found._replace(relatives=found.relatives + relatives)

    def _by_name(self, name: str, place: Place) -> _Typeface:
        """Look in the game's `fonts/` folder, then among pnp's own, then among the installed."""
        folder = self._assets.game.folder / "fonts" if self._assets else None
        files = _font_files(folder) if folder and not folder.is_symlink() else []
        fonts = list(_sound_fonts(files))
        bundled = [bundled_font(path.stem) for path in sorted(BUNDLED_FONTS.glob("*.ttf"))]
        fonts += [font for font in bundled if font.name.startswith(_WHOLE_FAMILIES)]
        if found := _matching(name, fonts) or _matching(name, installed_fonts()):
            return found
        # The themes have only a few faces of each family, so an installed copy comes first.
        fonts += bundled
        if found := _matching(name, bundled):
            return found
        for path in files:
            if _key(path.name).startswith(_key(name)):
                read_fonts(path, place)  # if the file that was meant is damaged, this says how
        families = (font.family for font in (*fonts, *installed_fonts()))
        raise InputError(_unknown_font(name, (*self._families, *families), place))


def _by_style(entry: FontEntry, typeface: Callable[[str], _Typeface | None]) -> Family:
    listed = {
        (True, True): entry.bold_italic,
        (True, False): entry.bold,
        (False, True): entry.italic,
        (False, False): entry.regular,
    }
    family = {}
    for bold, italic in listed:
        options = ((bold, italic), (bold, False), (False, italic), (False, False))
        given = next(filter(listed.get, options), (False, False))
        typefaces = filter(None, map(typeface, listed[given]))
        family[bold, italic] = [each.font(given, (bold, italic)) for each in typefaces]
    return family


def _is_pnps(file: str, theme: Theme) -> bool:
    is_shipped = file.endswith(".ttf") and is_bundled(file.removesuffix(".ttf"))
    return is_shipped and not os.path.lexists(theme.folder / file)


@cache
def _bundled_typeface(file: str) -> _Typeface:
    """pnp's own fonts need none of the checks that a user's get."""
    relatives = sorted(BUNDLED_FONTS.glob(f"{file.partition('-')[0]}-*.ttf"))
    named = bundled_font(file.removesuffix(".ttf"))
    return _Typeface([named], [bundled_font(path.stem) for path in relatives])


def _theme_file(theme: Theme, name: str, place: Place) -> Path:
    """Find a font file in a theme's folder, or among pnp's own."""
    for folder in (theme.folder, BUNDLED_FONTS):
        path = inside(folder, name, place)
        if os.path.isfile(path):
            return path
    raise InputError(_unknown_font(name, (path.name for path in _font_files(BUNDLED_FONTS)), place))


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", fold(name))


def _matching(name: str, fonts: list[Font]) -> _Typeface | None:
    """Match a family such as Lato, or else one of its members such as Lato Light."""
    wanted = _key(name)

    def names(font: Font) -> Iterator[str]:
        for entry in font.face.list_names():
            if entry.name_id in (1, 4, 6, 16):
                yield _key(font.face.get_name(entry.name_id, entry.language) or "")

    named = [font for font in fonts if _key(font.family) == wanted]
    named = named or [font for font in fonts if wanted in names(font)]
    if not named:
        return None
    return _Typeface(named, [f for f in fonts if f.family == named[0].family and f.may_embed])


def _font_files(folder: Path, prefix: str = "") -> list[Path]:
    """Return the font files in `folder` whose names start with `prefix`."""
    note_use(folder)
    files = []
    for path in sorted(folder.glob("*.*")):
        name = path.name.lower()
        wanted = name.startswith(prefix.lower()) and name.endswith(SUFFIXES)
        if wanted and path.is_file() and not path.is_symlink():
            files.append(path)
    return files


def _sound_fonts(files: list[Path]) -> Iterator[Font]:
    for path in files:
        with suppress(PnpError):
            yield from read_fonts(path, Place())


def _unknown_font(name: str, known: Iterable[str], place: Place) -> Problem:
    return unknown("unknown-font", tr("font"), name, sorted(set(known)), place)


def _color_warnings(font: Font, place: Place) -> Iterator[Problem]:
    if font.face.has_color_svg and not font.has_color:
        message = tr(
            "The colours of {family} are stored as SVG, so it prints in one colour.",
            family=font.family,
        )
        fix = tr("Use its COLR or bitmap edition.")
        yield Problem("font-colors", message, fix, place, "warning", font.family)
