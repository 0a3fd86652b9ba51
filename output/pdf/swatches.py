"""Paint an emoji whose meaning is its colour, from a glyph that has no colours of its own.

The glyph's silhouette is filled with the colour, and the glyph is drawn over it in a darker shade.
The bundled font hatches each colour differently, which tells them apart in grey.
"""

from components.model.design.colors import BLACK, WHITE, from_rgb, lightness, to_rgb
from layout.fonts.fallback import emoji_font
from layout.fonts.font import Cluster, Shaping
from layout.fonts.glyph_outlines import contours, path_of
from layout.fonts.swatches import SWATCHES
from layout.marks import TextRun
from output.pdf import operators
from output.pdf.color_glyphs import is_colored
from output.pdf.document import Document

_SHADE = 0.5
_MOST_IN_A_SOLID = 3
"""A glyph with more contours than this is hatched."""
_LIGHT = 0.7
_RIM = 80
"""The width of the stroke around a swatch in light text, in thousandths of an em."""
_BOUNDS = (-1000, -1000, 3000, 2000)


def is_swatch(cluster: Cluster, gray: bool) -> bool:
    """A colour font's own 🔴 serves, except in grey, where it would look like its 🔵."""
    return cluster.text in SWATCHES and (gray or not is_colored(cluster))


class SwatchPainter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._forms: dict[tuple[Cluster, bool, str], str] = {}

    def paint(self, cluster: Cluster, pen: float, run: TextRun) -> None:
        if is_colored(cluster):
            hatched = emoji_font().shape(cluster.text, 0, len(cluster.text), Shaping())[0]
            pen += (cluster.advance - hatched.advance) / 2 * run.size
            cluster = hatched
        # Light text lies on a dark ground, where a dark swatch needs a rim to be seen.
        rim = run.color if lightness(run.color) > _LIGHT else ""
        key = (cluster, run.effects.gray, rim)
        if key not in self._forms:
            self._forms[key] = f"swatch{len(self._forms)}"
            self._document.add_form(self._forms[key], _drawing(*key), _BOUNDS)
        scale = run.size / 1000
        self._document.put_form(self._forms[key], f"{scale:.5f} 0 0 {scale:.5f} {pen:.2f} 0 cm")


def _drawing(cluster: Cluster, gray: bool, rim: str) -> str:
    fill = SWATCHES[cluster.text]
    if gray and fill != BLACK:
        fill = WHITE
    glyph = contours(cluster)
    if fill == WHITE:
        lines = BLACK
    elif len(glyph) > _MOST_IN_A_SOLID:
        lines = from_rgb(*(part * _SHADE for part in to_rgb(fill)))
    else:
        lines = fill
    steps = [f"{operators.color(rim, stroke=True)} {_RIM} w 1 j {path_of(glyph)} S"] if rim else []
    steps.append(operators.color(fill))
    steps += [f"{path_of([contour])} f" for contour in glyph]  # one by one, so holes are filled
    steps.append(f"{operators.color(lines)} {path_of(glyph)} f")
    return "\n".join(steps)
