"""Paint text runs, and collect the glyphs that the PDF must embed for them."""

from itertools import groupby

from layout.fonts.font import Cluster, Font
from layout.fonts.glyph_outlines import contours, path_of
from layout.fonts.swatches import SWATCHES, has_swatch
from layout.marks import NO_EFFECTS, TextRun
from output.pdf import operators
from output.pdf.color_glyphs import ColorGlyphs, is_colored
from output.pdf.document import Document
from output.pdf.fonts import PdfFont, is_plain
from output.pdf.operators import PT, numbers
from output.pdf.swatches import SwatchPainter, is_swatch

_SLANT = 0.2
_THICKENING = 0.04
"""The width, in ems, of the stroke that stands in for a bold face."""


class TextPainter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._fonts: list[PdfFont] = []
        self._plain: dict[Font, PdfFont] = {}
        self._drawn: dict[Font, PdfFont] = {}
        self._paths: dict[Cluster, str] = {}
        self._color_glyphs = ColorGlyphs(document)
        self._swatches = SwatchPainter(document)

    def paint(self, run: TextRun) -> None:
        effects, put = run.effects, self._document.put
        has_pictures = run.font.has_color or has_swatch(run.text)
        if effects is NO_EFFECTS and not has_pictures:
            put(f"{operators.text_start(run.color, run.x, run.y)} {self._shown(run)} ET")
            return
        slant = _SLANT if effects.slanted else 0
        put(f"q 1 0 {slant:g} 1 {run.x * PT:.2f} {-run.y * PT:.2f} cm")
        if effects.outline_only:
            put(self._outline(run))
        else:
            state = f"{numbers(effects.spacing * run.size)} Tc"
            if effects.thickened:
                stroke = operators.color(run.color, stroke=True)
                state += f" {stroke} {numbers(_THICKENING * run.size)} w 1 j 2 Tr"
            put(f"{operators.color(run.color)} BT {state} {self._shown(run, has_pictures)} ET")
            if has_pictures:
                self._paint_pictures(run)
        put("Q")

    def _paint_pictures(self, run: TextRun) -> None:
        for cluster, pen in _positions(run):
            if is_swatch(cluster, run.effects.gray):
                self._swatches.paint(cluster, pen, run)
            elif is_colored(cluster):
                self._color_glyphs.paint(cluster, pen, run)

    def embed_fonts(self) -> None:
        for font in self._fonts:
            font.embed(self._document)

    def _shown(self, run: TextRun, has_pictures: bool = False) -> str:
        """Return the operators that show a run's glyphs."""
        font = self._plain.get(run.font)
        if font and not has_pictures:
            try:
                codes = "".join(map(font.known.__getitem__, run.clusters))
                return f"/{font.name} {run.size:g} Tf[{codes.replace('><', '')}]TJ"
            except KeyError:
                pass  # a cluster is new, or belongs to the drawn font
        parts = []
        for (font, colored), clusters in groupby(run.clusters, self._kind):
            codes = "".join(map(font.code, clusters)).replace("><", "")
            shown = f"/{font.name} {run.size:g} Tf[{codes}]TJ"
            parts.append(f"3 Tr {shown} 0 Tr" if colored else shown)  # a picture shows instead
        return " ".join(parts)

    def _kind(self, cluster: Cluster) -> tuple[PdfFont, bool]:
        """Return the PDF font that holds a cluster, and whether it is in colour."""
        plain = is_plain(cluster)
        fonts = self._plain if plain else self._drawn
        if cluster.font not in fonts or fonts[cluster.font].is_full:
            fonts[cluster.font] = PdfFont(f"T{len(self._fonts)}", cluster.font, plain)
            self._fonts.append(fonts[cluster.font])
        return fonts[cluster.font], is_colored(cluster) or cluster.text in SWATCHES

    def _outline(self, run: TextRun) -> str:
        """Stroke the glyphs as paths, so that a viewer finds their text only once."""
        scale, width = run.size / 1000, 2000 * run.effects.outline_width
        parts = [f"{operators.color(run.effects.outline, stroke=True)} {width:.0f} w 1 j 1 J"]
        for cluster, pen in _positions(run):
            if cluster not in self._paths:
                self._paths[cluster] = "" if is_colored(cluster) else path_of(contours(cluster))
            if path := self._paths[cluster]:
                parts.append(f"q {scale:.5f} 0 0 {scale:.5f} {pen:.2f} 0 cm {path} S Q")
        return "\n".join(parts)


def _positions(run: TextRun) -> list[tuple[Cluster, float]]:
    """Return each cluster that draws something, with its distance from the run's start in points."""
    placed, pen = [], 0.0
    for cluster in run.clusters:
        if cluster.glyphs:
            placed.append((cluster, pen))
            pen += (cluster.advance + run.effects.spacing) * run.size
    return placed
