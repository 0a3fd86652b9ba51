"""A game's templates, icons and pictures, found by name and read once."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from components import defaults
from components.documents import Document, parse_document, read_document
from components.files import inside
from components.game import Deck, Game
from components.language import Text
from components.pictures import Image, read_image
from components.problems import InputError, Place, PnpError, unknown
from components.templates import Template
from components.validation import validate
from components.vectors import Vector, read_vector

BUILT_IN_ICONS = Path(__file__).parent / "icons"
STYLES, DEFAULT, DEFAULT_BACK = "styles", "default", "default-back"

T = TypeVar("T")


class TemplateFile(NamedTuple):
    template: Template
    document: Document


class Assets:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._read: dict[Path, Any] = {}
        self._templates = self._listing("templates", ".yaml", ".yml")
        built_in = {path.stem: path for path in BUILT_IN_ICONS.glob("*.svg")}
        self._icons = built_in | self._listing("icons", ".svg")

    def _listing(self, folder: str, *suffixes: str) -> dict[str, Path]:
        place = Place(str(self.game.folder))
        paths = sorted(inside(self.game.folder, folder, place).glob("*"))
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

    def deck_template(self, name: str, deck: Deck) -> TemplateFile:
        """`default` and `default-back` are made to suit the deck, unless the game has its own."""
        made = {DEFAULT: defaults.front_template, DEFAULT_BACK: defaults.back_template}
        if name in self._templates or name not in made:
            return self.template(name, deck.place)
        document = parse_document(made[name](deck), deck.place.file)
        return TemplateFile(validate(Template, document), Document(document.name, None))

    def shared_styles(self, place: Place) -> Template:
        return self.template(STYLES, place).template if STYLES in self._templates else Template()

    def icon(self, name: str, place: Place) -> Vector:
        if name not in self._icons:
            kind = Text("icon", "アイコン")
            raise InputError(unknown("unknown-icon", kind, name, self._icons, place))
        return self._once(self._icons[name], read_vector, place)

    def image(self, name: str, place: Place) -> Image:
        return self._once(inside(self.game.folder, name, place), read_image, place)


def _read_template(path: Path) -> TemplateFile:
    document = read_document(path)
    return TemplateFile(validate(Template, document), document)
