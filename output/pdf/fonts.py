"""Embed the glyphs that a PDF uses, with the text that each stands for.

Every cluster gets one code, so that a ligature or a syllable is copied as it was typed. A single
TrueType glyph comes from a subset of its font. Any other cluster is redrawn as one CFF glyph, which
also covers CFF fonts and the instances of variable ones.
"""

import re
import struct
from functools import lru_cache
from hashlib import blake2b

import uharfbuzz as hb

from components.messages import tr
from components.problems import InputError, Problem
from layout.fonts.font import Cluster, Font, Glyph
from layout.fonts.glyph_outlines import Contour, contours
from layout.text.bidi import RIGHT_TO_LEFT
from layout.text.wrap import ASCENT
from output.pdf.color_glyphs import is_colored
from output.pdf.document import Document, FontFile
from output.pdf.operators import numbers

_MOST_CODES = 60_000
_PER_BLOCK = 100
"""The most entries that PDF allows in one block of a ToUnicode map."""
_UNUSED_TABLES = ("BASE", "GDEF", "GPOS", "GSUB", "MATH", "STAT", "kern", "vhea", "vmtx")


def is_plain(cluster: Cluster) -> bool:
    """Return whether a subset of the font can show the cluster as it is."""
    glyphs = cluster.glyphs
    on_the_baseline = all(y == 0 for _, _, y in glyphs)
    return _can_subset(cluster.font) and len(glyphs) <= 1 and on_the_baseline


@lru_cache(maxsize=64)
def _can_subset(font: Font) -> bool:
    return "glyf" in font.face.table_tags and not (font.face.has_var_data or font.has_color)


class PdfFont:
    """One Type 0 font of a PDF."""

    def __init__(self, name: str, font: Font, plain: bool) -> None:
        self.name, self._font, self._plain = name, font, plain
        self.known: dict[Cluster, str] = {}
        """What `code` has returned for each cluster."""
        self._codes: dict[tuple[str, tuple[Glyph, ...]], int] = {}
        self._clusters: list[Cluster] = []
        self._widths: list[float] = []

    @property
    def is_full(self) -> bool:
        return len(self._codes) >= _MOST_CODES

    def code(self, cluster: Cluster) -> str:
        """Return the cluster as part of a TJ array: its code, and its kerning on either side."""
        if cluster not in self.known:
            self.known[cluster] = self._encode(cluster) if cluster.glyphs else ""
        return self.known[cluster]

    def _encode(self, cluster: Cluster) -> str:
        scale, glyphs = 1000 / self._font.units, cluster.glyphs
        shift, width = 0.0, cluster.advance * 1000
        if self._plain:
            ((glyph, x, _),) = glyphs
            shift, width = x * scale, self._font.hb.get_glyph_h_advance(glyph) * scale
            glyphs = ((glyph, 0, 0),)
        if (cluster.text, glyphs) not in self._codes:
            self._clusters.append(cluster)
            self._widths.append(width)
            self._codes[cluster.text, glyphs] = len(self._clusters)
        code = self._codes[cluster.text, glyphs]
        rest = shift + self._widths[code - 1] - cluster.advance * 1000
        before, after = (f" {numbers(n)} " if abs(n) > 0.001 else "" for n in (-shift, rest))
        return f"{before}<{code:04x}>{after}"

    def embed(self, document: Document) -> None:
        digest = blake2b(repr((self._font.name, [*self._codes])).encode(), digest_size=6).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest)
        name = re.sub(r"[^A-Za-z0-9-]", "", self._font.face.get_name(6) or "")[:60] or "Font"
        document.add_font(
            self.name,
            f"{tag}+{name}",
            self._subset() if self._plain else self._redrawn(f"{tag}+{name}"),
            self._widths,
            _to_unicode([cluster.text for cluster in self._clusters]),
            round(ASCENT * 1000),
        )

    def _subset(self) -> FontFile:
        glyphs = [cluster.glyphs[0][0] for cluster in self._clusters]
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
        try:
            plan = hb.SubsetPlan(self._font.face, wanted)
            data, renumbered = plan.execute().blob.data, plan.old_to_new_glyph_mapping
            order = [0, *(renumbered[glyph] for glyph in glyphs)]
        except (RuntimeError, MemoryError, KeyError):
            raise InputError(_damaged(self._font)) from None
        return FontFile(data, struct.pack(f">{len(order)}H", *order))

    def _redrawn(self, name: str) -> FontFile:
        # fontTools is slow to load, and most games have only plain glyphs.
        from output.pdf.cff import cff_font  # noqa: PLC0415

        # A colour glyph is an image. Its code is invisible, and only carries its text.
        outlines: list[list[Contour]] = [
            [[(0, 0), (width, 0), (width, 700), (0, 700)]]
            if is_colored(cluster)
            else contours(cluster)
            for cluster, width in zip(self._clusters, self._widths, strict=True)
        ]
        return FontFile(cff_font(name, outlines, self._widths), None)


def _to_unicode(texts: list[str]) -> str:
    entries = [
        f"<{code:04x}> <{_as_read(text[:120]).encode('utf-16-be').hex()}>"
        for code, text in enumerate(texts, start=1)
    ]
    blocks = (entries[start : start + _PER_BLOCK] for start in range(0, len(entries), _PER_BLOCK))
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )


def _as_read(text: str) -> str:
    """Viewers turn a right-to-left line round character by character, inside ligatures too."""
    return text[::-1] if RIGHT_TO_LEFT.match(text) else text


def _damaged(font: Font) -> Problem:
    message = tr("The font {family} is damaged, and can't be embedded.", family=font.family)
    fix = tr("Download or copy it again.")
    return Problem("bad-font", message, fix, value=font.family)
