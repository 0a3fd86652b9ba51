"""Parse colours into `#rrggbb`, adjust them, and choose colours and shapes for words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from components.language import Text, fold, same

BLACK, WHITE = "#000000", "#ffffff"

# The everyday names stand for shades that print well and that colour-blind players tell apart.
_EVERYDAY = {
    "#0072b2": "blue 青 あお ブルー",
    "#c8401e": "red 赤 あか レッド",
    "#00875f": "green 緑 みどり グリーン",
    "#e6b800": "yellow 黄 黄色 きいろ イエロー",
    "#e68a00": "orange 橙 オレンジ",
    "#8e4a9e": "purple 紫 むらさき パープル",
    "#cc79a7": "pink 桃 ピンク",
    "#56b4e9": "sky 水色",
    "#8a5a1e": "brown 茶 ブラウン",
    "#777777": "gray grey 灰 グレー",
    "#b8922a": "gold 金",
    "#a0a6ad": "silver 銀",
    BLACK: "black 黒 くろ ブラック",
    WHITE: "white 白 しろ ホワイト",
}
_PALETTE = (
    *("#0072b2", "#c8401e", "#00875f", "#8e4a9e", "#b07800", "#2b3a78"),
    *("#b5387c", "#0f8a96", "#6b7a1e", "#8a5a1e", "#59626e"),
)
_SHAPES = (
    *("drop", "triangle", "club", "star", "sun", "hexagon", "heart", "moon"),
    *("leaf", "square", "coin", "shield", "spade", "diamond", "circle", "bolt"),
)
_LIGHTEST = {"readable": 0.45, "deep": 0.2}
NAMED = {name: color for color, names in _EVERYDAY.items() for name in names.split()}


@lru_cache(maxsize=1024)
def parse_color(text: str) -> str | None:
    """Parse an everyday name in either language, a CSS name or hex digits; else return None."""
    name = fold(text)
    if known := NAMED.get(name) or NAMED.get(name.removesuffix("色")):
        return known
    if re.fullmatch("#?[0-9a-f]{6}", name):
        return "#" + name[-6:]
    return css_color(name) if name else None


def css_color(name: str) -> str | None:
    # Pillow is slow to load, and only a CSS colour needs it.
    from PIL import ImageColor  # noqa: PLC0415

    try:
        return from_rgb(*(part / 255 for part in ImageColor.getrgb(name.replace(" ", ""))[:3]))
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def modified_color(text: str) -> str | None:
    """Parse a colour with an optional modifier after it: `15%`, `readable`, `deep` or `contrast`."""
    base, _, modifier = text.strip().rpartition(" ")
    if (color := parse_color(base) if base else None) is None:
        return parse_color(text)
    if modifier in _LIGHTEST:
        scale = min(_LIGHTEST[modifier] / (lightness(color) or 1), 1)
        return from_rgb(*(part * scale for part in to_rgb(color)))
    if modifier == "contrast":
        return BLACK if lightness(color) > 0.58 else WHITE
    if percent := re.fullmatch(r"(\d{1,3})%", modifier):
        return tinted(color, int(percent[1]) / 100)
    return parse_color(text)


def is_color_code(text: str) -> bool:
    return bool(
        re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}|(?=.*\d)(?=.*[a-f])[0-9a-f]{6}|rgb\(.+\)", fold(text))
    )


def color_for(word: str) -> str:
    """Return the colour that `word` names, or else a palette colour chosen by its hash."""
    if not word.strip():
        return ""
    return parse_color(word) or _PALETTE[crc32(fold(word).encode()) % len(_PALETTE)]


def shape_for(word: str) -> str:
    """Return the built-in icon that identifies a colour where colour can't be seen."""
    color = color_for(word)
    everyday = list(_EVERYDAY)
    index = everyday.index(color) if color in everyday else crc32(fold(word).encode())
    return color and _SHAPES[index % len(_SHAPES)]


def shapes_for(words: Iterable[object]) -> dict[str, dict[str, Text]]:
    """Return a set that gives each colour of one deck a shape.

    It follows `shape_for`, except that no two colours share a shape while any is free.
    """
    chosen: dict[str, str] = {}
    found = {}
    for word in sorted({word for word in words if isinstance(word, str) and word.strip()}):
        color = parse_color(word) or fold(word)
        if color not in chosen:
            free = (
                [shape for shape in _SHAPES if shape not in chosen.values()]
                if len(chosen) < len(_SHAPES)
                else []
            )
            chosen[color] = shape_for(word) if shape_for(word) in free or not free else free[-1]
        found[word] = {"shape": same(chosen[color])}
    return found


@lru_cache(maxsize=1024)
def to_rgb(color: str) -> tuple[float, ...]:
    return tuple(int(color[start : start + 2], 16) / 255 for start in (1, 3, 5))


def luminance(rgb: tuple[float, ...]) -> float:
    """Return the share of light that a colour gives back, as WCAG reckons it."""
    red, green, blue = (c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def from_rgb(*parts: float) -> str:
    return "#" + "".join(f"{round(min(max(part, 0), 1) * 255):02x}" for part in parts)


def lightness(color: str) -> float:
    """Return the grey level of a colour as printed, from 0 (black) to 1 (white)."""
    red, green, blue = to_rgb(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def tinted(color: str, strength: float) -> str:
    """Return `color` as it looks when printed at `strength` on white paper."""
    return from_rgb(*(1 - (1 - part) * strength for part in to_rgb(color)))
