"""One face of a font, and the glyphs that HarfBuzz shapes a text into."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb

REGULAR, BOLD = 400, 700

Glyph = tuple[int, int, int]
"""A glyph's number, and its x and y from the start of its cluster, in the font's units."""

_FIRST_SHAPED_SCRIPT = "\u0590"


class Cluster:
    """The glyphs that show one or more characters, and that no line break may part.

    A font keeps one object for each distinct cluster, so they are compared by identity.
    """

    __slots__ = ("advance", "font", "glyphs", "text")

    def __init__(self, font: "Font", text: str, glyphs: tuple[Glyph, ...], advance: float) -> None:
        self.font, self.text, self.glyphs = font, text, glyphs
        self.advance = advance
        """The width in ems, kerning included."""


class Shaping(NamedTuple):
    """What a text's glyphs depend on, besides its font."""

    language: str = ""
    right_to_left: bool = False
    ligatures: bool = True
    features: str = ""
    """OpenType features as `tag` or `tag=number`, with spaces between."""


@lru_cache(maxsize=64)
def _features(shaping: Shaping) -> dict[str, int]:
    features = {} if shaping.ligatures else {"liga": 0, "clig": 0}
    for feature in shaping.features.split():
        tag, _, number = feature.partition("=")
        features[tag] = int(number or 1)
    return features


class Font:
    def __init__(self, name: str, face: Any, axes: Mapping[str, float] | None = None) -> None:
        self.name = name
        """The font's name in a face's digest. It doesn't depend on where the file lies."""
        self.face, self.hb = face, hb.Font(face)
        self.units: int = face.upem
        if axes:
            self.hb.set_variations(dict(axes))
        self.misdrawn = ""
        """The characters whose glyphs are wrong, and are never used."""
        self.continuation = Cluster(self, "", (), 0)
        """What stands for each character of a cluster after the first."""
        self._clusters: dict[tuple[str, tuple[Glyph, ...], int], Cluster] = {}
        self._instances: dict[tuple[float, bool], Font] = {}

    @cached_property
    def family(self) -> str:
        return self.face.get_name(16) or self.face.get_name(1) or self.name

    @cached_property
    def weight(self) -> float:
        return float(self.hb.get_style_value(hb.StyleTag.WEIGHT))

    @cached_property
    def italic(self) -> bool:
        style = self.hb.get_style_value
        return bool(style(hb.StyleTag.ITALIC) or abs(style(hb.StyleTag.SLANT_ANGLE)) > 1)

    @cached_property
    def width(self) -> float:
        """100 for a normal width, and less for a condensed one."""
        return float(self.hb.get_style_value(hb.StyleTag.WIDTH))

    @cached_property
    def has_color(self) -> bool:
        return bool(
            self.face.has_color_png or self.face.has_color_layers or self.face.has_color_paint
        )

    @cached_property
    def features(self) -> frozenset[str]:
        """The tags of its OpenType features, in any script."""
        tags: set[str] = set()
        for table in ("GSUB", "GPOS"):
            for script in range(len(self.face.get_table_script_tags(table))):
                tags.update(self.face.get_language_feature_tags(table, script))
        return frozenset(tags)

    @cached_property
    def may_embed(self) -> bool:
        """Whether the font's licence flags allow a subset of its outlines in a document."""
        flags = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        return flags & 0x000E != 0x0002 and not flags & 0x0300

    def instance(self, weight: float, italic: bool) -> "Font":
        """Return a variable font as near to that style as its axes allow, or any other as it is."""
        if not self.face.has_var_data:
            return self
        if (weight, italic) not in self._instances:
            slant = -12 if italic else 0
            wanted = {"wght": weight, "wdth": 100, "ital": int(italic), "slnt": slant}
            axes = {
                axis.tag: min(max(wanted[axis.tag], axis.min_value), axis.max_value)
                for axis in self.face.axis_infos
                if axis.tag in wanted
            }
            name = ",".join([self.name, *(f"{tag}={value:g}" for tag, value in axes.items())])
            self._instances[weight, italic] = Font(name, self.face, axes)
        return self._instances[weight, italic]

    def has(self, char: str) -> bool:
        """Return whether the font shows `char`. Some map letters that they lack to a blank."""
        glyph = self.hb.get_nominal_glyph(ord(char))
        if glyph and char.isalnum() and char < _FIRST_SHAPED_SCRIPT:
            return self.has_ink(glyph)
        return bool(glyph) and char not in self.misdrawn

    def has_ink(self, glyph: int) -> bool:
        extents = self.hb.get_glyph_extents(glyph)
        return bool(extents and extents.width and extents.height)

    def cluster(self, text: str, glyphs: tuple[Glyph, ...] = (), advance: int = 0) -> Cluster:
        key = (text, glyphs, advance)
        found = self._clusters.get(key)
        if found is None:  # setdefault, since another thread may have just added it
            found = self._clusters.setdefault(
                key, Cluster(self, text, glyphs, advance / self.units)
            )
        return found

    def shape(self, text: str, start: int, end: int, shaping: Shaping) -> list[Cluster]:
        """Return a cluster for each character of `text[start:end]`, which is in one script.

        The rest of `text` only tells how its first and last letters join.
        """
        buffer = hb.Buffer()
        buffer.add_str(text, start, end - start)
        buffer.direction = "rtl" if shaping.right_to_left else "ltr"
        buffer.language = shaping.language or "und"  # else the system's locale would be used
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.hb, buffer, _features(shaping) or None)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        if [info.cluster for info in infos] == list(range(start, end)):  # as in most words
            return [
                self.cluster(char, ((info.codepoint, at.x_offset, at.y_offset),), at.x_advance)
                for char, info, at in zip(text[start:end], infos, positions, strict=True)
            ]
        return self._grouped(text[:end], start, zip(infos, positions, strict=True), shaping)

    def _grouped(
        self, text: str, start: int, placed: Iterable[tuple[Any, Any]], shaping: Shaping
    ) -> list[Cluster]:
        """Make clusters where glyphs and characters don't pair off, as in ligatures and accents."""
        shaped = []
        for first, members in groupby(placed, lambda pair: pair[0].cluster):
            glyphs, pen = [], 0
            for info, position in members:
                glyphs.append((info.codepoint, pen + position.x_offset, position.y_offset))
                pen += position.x_advance
            shaped.append((first, tuple(glyphs), pen))
        if not shaping.right_to_left:
            shaped.reverse()  # go from the last character, so that each cluster's end is known
        end = len(text)
        clusters = [self.continuation] * (end - start)
        for first, drawn, advance in shaped:
            clusters[first - start] = self.cluster(text[first:end], drawn, advance)
            end = first
        return clusters


def nearest(fonts: list[Font], weight: float, italic: bool) -> Font:
    """Return the font, or the instance of one, that is nearest to a style."""
    return min(
        (font.instance(weight, italic) for font in fonts),
        key=lambda font: (font.italic != italic, abs(font.width - 100), abs(font.weight - weight)),
    )
