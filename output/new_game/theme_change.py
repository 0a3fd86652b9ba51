"""Give a game another theme. The templates that came from its old one are written out afresh."""

import re
from functools import cache
from pathlib import Path

from components import limits
from components.editing.game_files import GameFiles
from components.editing.kept_copies import keep_copy
from components.editing.yaml_edits import YamlText
from components.files.access import inside, read_bytes
from components.files.encodings import decode
from components.loading.templates import (
    DEFAULT_BACK,
    STYLES,
    prints_slots,
    templates_in,
    templates_of,
)
from components.loading.themes import BUNDLED_THEMES, Theme
from components.model.game import Deck, PlainGame
from components.problems import NOWHERE
from components.slots.deck_summary import DeckSummary
from components.slots.looks import template_for
from output.new_game.theme_copy import INCLUDE


class ThemeChange:
    """A template that prints slots came from a theme. Any other is the designer's own, and stays."""

    def __init__(self, game: PlainGame, theme: Theme) -> None:
        self._game, self._own, self._themes = game, templates_in(game.folder), templates_of(theme)
        self.templates: dict[str, Path] = {}
        """For each template of the game, the theme's file that takes its place."""
        for deck in game.decks:
            self._add_deck(deck)
        if self.templates:
            self._add(STYLES, STYLES)
            if DEFAULT_BACK in self._own and self._is_from_a_theme(DEFAULT_BACK):
                self._add(DEFAULT_BACK, "back")

    @property
    def decks(self) -> list[Deck]:
        """Those whose fronts it changes."""
        kept = self._own.keys() - self.templates.keys()
        return [deck for deck in self._game.decks if deck.entry.template not in kept]

    @property
    def edited(self) -> list[str]:
        """The templates to be replaced that the designer has changed."""
        return [name for name in self.templates if name in self._own and not self._is_copy(name)]

    def write(self, files: GameFiles) -> list[str]:
        """Return the names of the copies that were kept."""
        edited, copies = self.edited, []
        for name, path in self.templates.items():
            file = f"templates/{self._own[name].name if name in self._own else f'{name}.yaml'}"
            old, new = files.text(file), _text(path)
            if _without_comments(old) == _without_comments(new):
                continue
            if name in edited:
                copies.append(keep_copy(files, file, files.read(file) or b""))
            if name == STYLES and name in edited:
                new = _with_own_styles(new, old, file)
            files.write_text(file, _kept_comments(old) + new)
        return copies

    def _add_deck(self, deck: Deck) -> None:
        sides = [(deck.entry.template, False)]
        if deck.has_second_face and deck.entry.back:
            sides.append((deck.entry.back, True))
        for name, is_back in sides:
            if name in self._own and prints_slots(self._game.folder, name):
                self._add(name, template_for(DeckSummary(deck), is_back))

    def _add(self, name: str, look: str) -> None:
        if name not in self.templates and look in self._themes:
            self.templates[name] = self._themes[look]
            for included in INCLUDE.findall(_text(self._themes[look])):
                self._add(included, included)

    def _is_from_a_theme(self, name: str) -> bool:
        return self._is_copy(name) or prints_slots(self._game.folder, name)

    def _is_copy(self, name: str) -> bool:
        path = inside(self._game.folder, f"templates/{self._own[name].name}", NOWHERE)
        return _without_comments(_text(path)) in _bundled_texts()


@cache
def _bundled_texts() -> set[str]:
    return {_without_comments(_text(path)) for path in BUNDLED_THEMES.glob("*/templates/*.yaml")}


def _text(path: Path) -> str:
    return decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path)).text


def _without_comments(text: str) -> str:
    return "\n".join(line for line in text.splitlines() if line.strip()[:1] not in ("", "#"))


def _kept_comments(old: str) -> str:
    """Return the line that points an editor at the schema."""
    first = re.match(r"# yaml-language-server:.*\n", old)
    return first[0] if first else ""


def _with_own_styles(new: str, old: str, file: str) -> str:
    """The game's other templates may use a style that the designer added."""
    styles = YamlText(new, file)
    for name, style in (YamlText(old, file).get(("styles",)) or {}).items():
        if styles.get(("styles", name)) is None:
            styles.set(("styles", name), style)
    return styles.text
