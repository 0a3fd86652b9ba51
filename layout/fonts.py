"""Font files in; the width of every character out, and which font of a chain draws it."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from reportlab.pdfbase.ttfonts import TTFont

import components

_FOLDER = Path(components.__file__).parent / "fonts"
REGULAR = _FOLDER / "BIZUDPGothic-Regular.ttf"
BOLD = _FOLDER / "BIZUDPGothic-Bold.ttf"


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    """The same for the same file contents, wherever the file lies."""
    truetype: TTFont

    def width(self, char: str) -> float | None:
        """In ems; None if the font has no glyph for it."""
        face = self.truetype.face
        return face.charWidths[ord(char)] / 1000 if face.charToGlyph.get(ord(char)) else None


def load_font(path: Path) -> Font:
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _load(path: Path, modified: int) -> Font:
    name = path.stem if path.parent == _FOLDER else f"font-{crc32(path.read_bytes()):08x}"
    return Font(name, TTFont(name, str(path), asciiReadable=True))


class Chain(dict[str, float]):
    """Maps a character to its width in the first font that has it. Fonts load when first needed."""

    def __init__(self, *paths: Path) -> None:
        super().__init__()
        self.paths = paths
        self.fonts: dict[str, Font] = {}
        self.used: set[Font] = set()

    def __missing__(self, char: str) -> float:
        for font in map(load_font, self.paths):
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
    regular: Chain
    bold: Chain


def built_in_family() -> Family:
    return Family(Chain(REGULAR), Chain(BOLD))
