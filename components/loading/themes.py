"""Find a theme by its name or its folder, and read its `theme.yaml`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import components
from components.files.access import as_text, inside
from components.files.own_names import MANIFEST, THEME_FILE
from components.files.watch import note_use
from components.files.yaml_reader import read_document
from components.language import Text, fold, same
from components.messages import tr
from components.model.design.theme_file import ThemeFile
from components.model.game import PlainGame
from components.model.typography import FontEntry
from components.model.validation import validate
from components.problems import FileError, InputError, Place, Problem, unknown

BUNDLED_THEMES = Path(components.__file__).parent / "themes"
DEFAULT_THEME = "modern"
_USUAL_FONTS = {"heading", "body"}
"""The templates that a theme takes from the default one name these."""


class Theme(NamedTuple):
    id: str
    folder: Path
    name: Text
    about: Text
    fonts: dict[str, FontEntry]
    palette: tuple[str, ...]


def theme_ids() -> list[str]:
    """List the bundled themes, the default first."""
    ids = [path.parent.name for path in BUNDLED_THEMES.glob(f"*/{THEME_FILE}")]
    return sorted(ids, key=lambda name: (name != DEFAULT_THEME, name))


def bundled_theme(name: str) -> Theme:
    return _read(BUNDLED_THEMES / name)


def asked_theme(game: PlainGame) -> Theme | None:
    """Return the theme of `--theme`, or else of the manifest. A bundled name wins over a folder."""
    if game.source and game.source.theme:
        return typed_theme(game.source.theme)
    name = game.manifest.theme
    if not name:
        return None
    if fold(name) in theme_ids():
        return bundled_theme(fold(name))
    # Somebody else's game must not read files outside its own folder.
    place = Place(str(game.folder / MANIFEST), key="theme")
    folder = inside(game.folder, name, place)
    if not _is_theme(folder):
        raise InputError(_unknown_theme(name, place))
    return _read(folder)


def typed_theme(name: str | Path) -> Theme:
    """Find a theme that the user named, who may give any path."""
    if isinstance(name, str) and fold(name) in theme_ids():
        return bundled_theme(fold(name))
    path = Path(name)
    folder = path.parent if path.name == THEME_FILE else path
    if not _is_theme(folder):
        raise FileError(_unknown_theme(str(name), Place(key="--theme")))
    return _read(folder)


def _is_theme(folder: Path) -> bool:
    note_use(folder / THEME_FILE)
    return os.path.isfile(folder / THEME_FILE)


def _unknown_theme(name: str, place: Place) -> Problem:
    problem = unknown("unknown-theme", tr("theme"), name, theme_ids(), place)
    fix = tr("{fix} Or give the path of a folder that has a theme.yaml.", fix=problem.fix)
    return replace(problem, fix=fix)


def _read(folder: Path) -> Theme:
    document = read_document(inside(folder, THEME_FILE, Place(str(folder))))
    given = validate(ThemeFile, document)
    name = as_text(folder.resolve().name)
    about = given.about or same("")
    fonts = given.fonts
    if not fonts.keys() >= _USUAL_FONTS and folder != BUNDLED_THEMES / DEFAULT_THEME:
        fonts = bundled_theme(DEFAULT_THEME).fonts | fonts
    return Theme(name, folder, given.name or same(name), about, fonts, tuple(given.palette))
