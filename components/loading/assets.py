"""A game's templates, icons and pictures, found by name and read once."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize

from components.art.pictures import BUILT_IN_ICONS, SUFFIXES, Art, read_art
from components.default_templates import sides
from components.files.access import inside
from components.files.watch import note_use
from components.files.yaml_reader import Document, parse_document, read_document
from components.language import Lang, Text
from components.loading.languages import GameLanguages
from components.model.game import Deck, Game
from components.model.templates import Template
from components.model.validation import validate
from components.problems import (
    NOWHERE,
    InputError,
    Place,
    PnpError,
    Problem,
    excerpt,
    suggestion,
    unknown,
)

STYLES, DEFAULT, DEFAULT_BACK = "styles", "default", "default-back"

T = TypeVar("T")


class TemplateFile(NamedTuple):
    template: Template
    document: Document


class Assets:
    def __init__(self, game: Game, lang: Lang = "en") -> None:
        """`lang` is the language that generated templates leave room for, besides en and ja."""
        self.game = game
        self.languages = GameLanguages(game, self._readable_templates)
        self._lang = lang
        self._read: dict[Path, Any] = {}
        self._templates = self._listing("templates", ".yaml", ".yml")
        built_in = {path.stem: path for path in BUILT_IN_ICONS.glob("*.svg")}
        self._icons = built_in | self._listing("icons", *SUFFIXES)

    def _listing(self, folder: str, *suffixes: str) -> dict[str, Path]:
        inner = self.game.folder / folder
        note_use(inner)
        paths = (
            sorted(inner.glob("*"))
            if inner.resolve().is_relative_to(self.game.folder.resolve())
            else []
        )
        return {path.stem: path for path in paths if path.suffix.lower() in suffixes}

    def _once(self, path: Path, read: Callable[[Path], T], place: Place) -> T:
        if path not in self._read:
            try:
                if path.parent != BUILT_IN_ICONS:
                    inside(self.game.folder, str(path.relative_to(self.game.folder)), place)
                self._read[path] = read(path)
            except PnpError as error:
                self._read[path] = error
        if isinstance(found := self._read[path], PnpError):
            raise InputError(*found.problems)
        return found  # type: ignore[no-any-return]

    def template(self, name: str, place: Place) -> TemplateFile:
        if name not in self._templates:
            kind = Text("template", "テンプレート")
            raise InputError(unknown("unknown-template", kind, name, self._templates, place))
        return self._once(self._templates[name], _read_template, place)

    def _readable_templates(self) -> Iterator[Template]:
        for name in self._templates:
            with suppress(InputError):  # drawing reports the faults of those that are used
                yield self.template(name, NOWHERE).template

    def deck_template(self, name: str, deck: Deck) -> TemplateFile:
        """Return a deck's template. `default` and `default-back` are generated if missing."""
        made = {DEFAULT: sides.front_template, DEFAULT_BACK: sides.back_template}
        if name in self._templates or name not in made:
            return self.template(name, deck.place)
        document = parse_document(made[name](deck, "en", [self._lang]), deck.place.file)
        return TemplateFile(validate(Template, document), Document(document.name, None))

    def shared_styles(self, place: Place) -> Template:
        if STYLES in self._templates:
            return self.template(STYLES, place).template
        return Template.model_construct()  # Template() would build a second validator

    def icon(self, name: str, place: Place) -> Art:
        if name not in self._icons:
            kind = Text("icon", "アイコン")
            raise InputError(unknown("unknown-icon", kind, name, self._icons, place))
        return self._once(self._icons[name], read_art, place)

    def image(self, name: str, place: Place) -> Art:
        return self._once(self.file(name, place), read_art, place)

    def file(self, name: str, place: Place) -> Path:
        path = inside(self.game.folder, name, place)
        if path in self._read or os.path.isfile(path):
            return path
        note_use(path.parent)
        folder = PurePosixPath(name.replace("\\", "/")).parent
        nearby = [str(folder / other.name) for other in islice(path.parent.glob("*.*"), 2000)]
        for other in nearby:  # macOS stores accents and voicing marks apart from their letters
            if normalize("NFC", other) == str(folder / path.name) != other:
                return self.file(other, place)
        shown = excerpt(name)
        message = Text(f"There is no file '{shown}'.", f"ファイル「{shown}」がありません。")
        fix = Text(
            "Give its path from the game's folder.",
            "ゲームのフォルダからの相対パスで指定してください。",
        )
        alike = [other for other in nearby if other.lower().endswith((*SUFFIXES, ".ttf"))]
        raise InputError(
            Problem(
                "missing-file",
                message,
                suggestion(name, alike) if alike else fix,
                place,
                value=shown,
            )
        )


def _read_template(path: Path) -> TemplateFile:
    document = read_document(path)
    return TemplateFile(validate(Template, document), document)
