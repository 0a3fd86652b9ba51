"""Find a template among the game's own or its theme's, and read each once."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from components import limits
from components.files.access import inside, read_bytes
from components.files.encodings import decode
from components.files.watch import note_use
from components.files.yaml_reader import Document, parse_document
from components.loading.themes import (
    BUNDLED_THEMES,
    DEFAULT_THEME,
    Theme,
    asked_theme,
    bundled_theme,
)
from components.messages import tr
from components.model.design.styles import Style
from components.model.design.templates import Template
from components.model.game import Deck, PlainGame
from components.model.validation import validate
from components.problems import NOWHERE, InputError, Place, PnpError, Problem, unknown
from components.slots.names import slot_of

STYLES, DEFAULT, DEFAULT_BACK = "styles", "default", "default-back"
_LESSER_ICONS = (".webp", ".gif")
"""The endings of icons that give way to one of the same name with another ending."""


@dataclass(frozen=True, eq=False)
class TemplateFile:
    template: Template
    document: Document
    is_themes: bool = False
    """Whether it is a theme's file, and not the game's own."""


def listing(folder: Path, name: str, *suffixes: str) -> dict[str, Path]:
    """List the files of a folder's folder by their stems."""
    inner = folder / name
    note_use(inner)
    if not inner.resolve().is_relative_to(folder.resolve()):
        return {}
    # Of two files with one name the later wins, so the lesser kinds come first.
    paths = sorted(inner.glob("*"), key=lambda p: (p.suffix.lower() not in _LESSER_ICONS, p))
    return {path.stem: path for path in paths if path.suffix.lower() in suffixes}


def templates_in(folder: Path) -> dict[str, Path]:
    return listing(folder, "templates", ".yaml", ".yml")


def templates_of(theme: Theme) -> dict[str, Path]:
    """List a theme's templates. One that it lacks is the default theme's."""
    return templates_in(BUNDLED_THEMES / DEFAULT_THEME) | templates_in(theme.folder)


def prints_slots(folder: Path, name: str, seen: tuple[str, ...] = ()) -> bool:
    """Return whether a game's template names a slot, before the game is there to be drawn."""
    own = templates_in(folder)
    if name not in own:
        return bool(seen)  # what it includes is a theme's
    text = ""
    with suppress(PnpError):  # drawing reports a template that can't be read
        path = inside(folder, f"templates/{own[name].name}", NOWHERE)
        text = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path)).text
    text = re.sub(r"(?m)^\s*#.*", "", text)
    if any(map(slot_of, re.findall(r"\bslot\.\w+", text))):
        return True
    included = set(re.findall(r"\binclude[\"']?\s*:\s*[\"']?([\w.-]+)", text)) - {name, *seen}
    return len(seen) < 3 and any(prints_slots(folder, each, (*seen, name)) for each in included)


@lru_cache(maxsize=64)  # the editor reads a game again after every edit
def parsed_template(text: str, name: str, is_themes: bool) -> TemplateFile:
    document = parse_document(text, name)
    return TemplateFile(validate(Template, document), document, is_themes)


class Templates:
    def __init__(self, game: PlainGame, warnings: list[Problem]) -> None:
        self._game, self._warnings = game, warnings
        self._own = templates_in(game.folder)
        self._read: dict[Path, TemplateFile | PnpError] = {}

    @cached_property
    def asked_theme(self) -> Theme | None:
        return asked_theme(self._game)

    @cached_property
    def card_theme(self) -> Theme:
        """The theme of the decks that have no template."""
        return self.asked_theme or bundled_theme(DEFAULT_THEME)

    @cached_property
    def theme(self) -> Theme | None:
        """A game that has templates of its own has no theme, unless it names one."""
        has_own = any(deck.entry.template in self._own for deck in self._game.decks)
        return self.asked_theme if has_own else self.card_theme

    @cached_property
    def _themes(self) -> dict[str, Path]:
        return templates_of(self.card_theme)

    def try_out(self, files: Mapping[str, Path]) -> None:
        """Draw as if these files were the game's own templates of those names."""
        self._own = self._own | dict(files)

    def has_own(self, name: str) -> bool:
        return name in self._own

    def is_generated(self, name: str) -> bool:
        """Return whether pnp supplies a deck's template, for want of a file."""
        return name in (DEFAULT, DEFAULT_BACK) and name not in self._own

    def is_themed(self, deck: Deck) -> bool:
        """Return whether what a deck has no template for is drawn by a theme."""
        return bool(self.theme) or self.is_generated(deck.entry.template)

    def named(self, name: str, place: Place) -> TemplateFile:
        """Return one of the game's own, or else one of the theme that it names."""
        if name in self._own:
            return self._file(self._own[name], place, False)
        if self.asked_theme and name in self._themes:
            return self.of_theme(name, place)
        raise InputError(unknown("unknown-template", tr("template"), name, self._own, place))

    def of_theme(self, name: str, place: Place) -> TemplateFile:
        if name not in self._themes:
            raise InputError(unknown("unknown-template", tr("template"), name, self._themes, place))
        return self._file(self._themes[name], place, True)

    def included(self, name: str, by: TemplateFile, place: Place) -> TemplateFile:
        """A theme includes only its own files, whatever the game's are called."""
        return self.of_theme(name, place) if by.is_themes else self.named(name, place)

    def own_styles(self, place: Place) -> dict[str, Style]:
        return self.named(STYLES, place).template.styles if STYLES in self._own else {}

    def styles_for(self, source: TemplateFile, place: Place) -> dict[str, Style]:
        """The styles beside a template go before those of the other folder."""
        own = self.own_styles(place)
        if source.is_themes:
            return own | self._styles_of_theme(place)
        return self._styles_of_theme(place) | own if self.asked_theme else own

    def _styles_of_theme(self, place: Place) -> dict[str, Style]:
        """One that it lacks is the default theme's, whose templates it may take."""
        usual = self._file(BUNDLED_THEMES / DEFAULT_THEME / f"templates/{STYLES}.yaml", place, True)
        return usual.template.styles | self.of_theme(STYLES, place).template.styles

    def readable(self) -> Iterator[TemplateFile]:
        for name in self._own:
            with suppress(InputError):  # drawing reports the faults of those that are used
                yield self.named(name, NOWHERE)

    def _file(self, path: Path, place: Place, is_themes: bool) -> TemplateFile:
        if path not in self._read:
            try:
                file = inside(path.parents[1], f"templates/{path.name}", place)
                decoded = decode(read_bytes(file, limits.DOCUMENT_BYTES), str(file))
                self._warnings += decoded.warnings
                self._read[path] = parsed_template(decoded.text, str(file), is_themes)
            except PnpError as error:
                self._read[path] = error
        if isinstance(found := self._read[path], PnpError):
            raise InputError(*found.problems)
        return found
