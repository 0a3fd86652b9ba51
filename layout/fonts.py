"""Load fonts, measure characters, and choose the font of a chain that draws each one."""

import io
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any
from zlib import crc32

from reportlab.pdfbase.ttfonts import TTFont

import components
from components import limits
from components.files.access import read_bytes
from components.language import Text
from components.loading.assets import Assets
from components.problems import InputError, Place, PnpError, Problem, excerpt

_FOLDER = Path(components.__file__).parent / "fonts"
REGULAR = _FOLDER / "BIZUDPGothic-Regular.ttf"
BOLD = _FOLDER / "BIZUDPGothic-Bold.ttf"


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    """A name that is the same for the same file contents, wherever the file lies."""
    truetype: TTFont

    def width(self, char: str) -> float | None:
        """Return the character's width in ems, or None if the font has no glyph for it."""
        face = self.truetype.face
        return face.charWidths[ord(char)] / 1000 if face.charToGlyph.get(ord(char)) else None


@cache
def load_font(path: Path) -> Font:
    """Load one of pnp's bundled fonts."""
    return Font(path.stem, TTFont(path.stem, str(path), asciiReadable=True))


def read_font(path: Path, place: Place) -> Font:
    """Read a font file from a game's folder."""
    data = read_bytes(path, limits.FONT_BYTES)
    try:
        return _parsed(data)
    except Exception as error:  # reportlab's parser fails in many ways on what isn't a font
        name, reason = path.name, excerpt(error, 90)
        message = Text(
            f"The font {name} can't be embedded ({reason}).",
            f"フォント {name} を埋め込めません（{reason}）。",
        )
        fix = Text(
            "Use a .ttf with TrueType outlines that allows embedding; most .otf files have other outlines.",
            "埋め込みが許可された TrueType アウトラインの .ttf を使ってください（多くの .otf は使えません）。",
        )
        raise InputError(Problem("bad-font", message, fix, place, value=name)) from None


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> Font:
    name = f"font-{crc32(data):08x}"
    truetype = TTFont(name, io.BytesIO(data), asciiReadable=True)
    face: Any = truetype.face
    face.makeSubset(list(range(32, 127)))
    face.name, face.filename = face.name + name[4:].encode(), name  # two fonts may share a name
    return Font(name, truetype)


def needs_shaping(char: str) -> bool:
    """Return whether the character is of a right-to-left or Indic script.

    Such text would come out in the wrong order or shape, whatever the font.
    """
    return unicodedata.bidirectional(char) in ("R", "AL") or "\u0900" <= char <= "\u0dff"


class FontChain(dict[str, float]):
    """Map a character to its width in the first font that has it, loading `last` only if needed."""

    def __init__(self, last: Path, first: Sequence[Font] = ()) -> None:
        super().__init__()
        self.first, self.last = first, last
        self.fonts: dict[str, Font] = {}
        self.used: set[Font] = set()

    def __missing__(self, char: str) -> float:
        for font in () if needs_shaping(char) else chain(self.first, map(load_font, [self.last])):
            if (width := font.width(char)) is not None:
                self[char], self.fonts[char] = width, font
                self.used.add(font)
                return width
        raise KeyError(char)

    def has(self, char: str) -> bool:
        try:
            return self[char] >= 0
        except KeyError:
            return False


@dataclass(frozen=True, eq=False)
class Family:
    regular: FontChain
    bold: FontChain


def built_in_family() -> Family:
    return Family(FontChain(REGULAR), FontChain(BOLD))


def game_families(assets: Assets, problems: list[Problem]) -> dict[str, Family]:
    """Return the manifest's font families by name, each falling back on pnp's bundled font."""
    families = {"default": built_in_family()}
    for name, entry in assets.game.manifest.fonts.items():
        place = Place(str(assets.game.folder / "game.yaml"), key=f"fonts.{name}")
        fonts = {}
        for file in dict.fromkeys(entry.regular + entry.bold):
            try:
                fonts[file] = read_font(assets.file(file, place), place)
            except PnpError as error:
                problems += error.problems
        regular, bold = (
            [fonts[f] for f in files if f in fonts]
            for files in (entry.regular, entry.bold or entry.regular)
        )
        families[name] = Family(FontChain(REGULAR, regular), FontChain(BOLD, bold))
    return families
