"""Paint shadows. A filled shape's stays a drawing, and any other is a small blurred picture."""

import math
from collections.abc import Iterable, Sequence

from components.art.pictures import Image
from components.model.design.colors import BLACK
from layout.marks import (
    MM_PER_POINT,
    Icon,
    Layer,
    Mark,
    Picture,
    Rect,
    Shadow,
    Shape,
    TextRun,
    Turned,
    leaves,
)
from output.pdf import operators
from output.pdf.document import Document
from output.pdf.layers import form_bounds
from output.pdf.operators import PT, numbers
from output.pdf.silhouettes import Silhouettes

_LEAST_STEP = 0.012
"""The opacity that one ring of a drawn shadow adds. Viewers round less than this badly."""
_FINEST_RING = 0.12
"""In millimetres."""


class ShadowPainter:
    def __init__(self, document: Document, silhouettes: Silhouettes) -> None:
        self._document, self._silhouettes = document, silhouettes
        self._rings: dict[tuple[Shape, str, float, float], str] = {}

    def paint(self, marks: Sequence[Mark], shadow: Shadow) -> None:
        self._document.put(f"q {_shift(shadow.x, shadow.y)}")
        self._cast(marks, shadow._replace(x=0, y=0))
        self._document.put("Q")

    def _cast(self, marks: Sequence[Mark], shadow: Shadow) -> None:
        if len(marks) == 1 and isinstance(marks[0], Turned):
            self._turned(marks[0], shadow)
        elif outline := _solid_outline(marks, shadow.blur):
            self._drawn(outline, shadow)
        elif all(isinstance(mark, TextRun | Icon) for mark in leaves(marks)) and not any(
            isinstance(mark, Layer) for mark in marks
        ):
            self._lettering(marks, shadow)
        else:
            self._silhouettes.paint_shadow(marks, shadow)

    def _turned(self, mark: Turned, shadow: Shadow) -> None:
        self._document.put(f"q {operators.turn(mark.angle, mark.about, mark.about)}")
        self._cast(mark.marks, shadow)
        self._document.put("Q")

    def _lettering(self, marks: Iterable[Mark], shadow: Shadow) -> None:
        """Give each letter and icon a shadow of its own, which every card then shares."""
        for mark in marks:
            if isinstance(mark, Turned):
                self._turned(mark, shadow)
            elif not isinstance(mark, TextRun):
                self._silhouettes.paint_shadow([mark], shadow)
            elif not mark.effects.outline_only:
                self._letters(mark, shadow)

    def _letters(self, run: TextRun, shadow: Shadow) -> None:
        x, em = run.x, run.size * MM_PER_POINT
        for cluster in run.clusters:
            if not cluster.glyphs:
                continue
            if not cluster.text.isspace():
                unkerned = cluster.font.cluster(cluster.text, cluster.glyphs, cluster.font.units)
                one = unkerned if cluster.advance <= 1 else cluster
                letter = run._replace(text=cluster.text, x=x, color=BLACK, clusters=(one,))
                marks = [letter]
                if run.effects.outline:
                    marks.append(letter._replace(effects=run.effects._replace(outline_only=True)))
                self._silhouettes.paint_shadow(marks, shadow)
            x += (cluster.advance + run.effects.spacing) * em

    def _drawn(self, outline: Shape, shadow: Shadow) -> None:
        x, y, width, height = outline.box
        at_origin = outline._replace(box=Rect(0, 0, round(width, 3), round(height, 3)))
        key = (at_origin, shadow.color, shadow.opacity, shadow.blur)
        if key not in self._rings:
            self._rings[key] = f"shadow{len(self._rings)}"
            self._define(self._rings[key], at_origin, shadow)
        self._document.put_form(self._rings[key], _shift(x, y))

    def _define(self, name: str, outline: Shape, shadow: Shadow) -> None:
        """Stack ever smaller copies of the shape, each faint, so that they add up as a blur does."""
        most = min(shadow.opacity / _LEAST_STEP, 2 * shadow.blur / _FINEST_RING)
        count = max(round(most), 1)
        states: dict[str, object] = {}
        steps = [operators.color(shadow.color)]
        darkness = 0.0
        for ring in range(count):
            # Viewers keep an opacity in 255ths, so each ring makes up for the rounding of the last.
            wanted = shadow.opacity * (ring + 1) / count
            level = round(255 * (wanted - darkness) / (1 - darkness))
            darkness += (1 - darkness) * level / 255
            states[f"A{level}"] = f"<< /ca {min((level + 0.1) / 255, 1):.4f} >>"
            beyond = shadow.blur * _distance_at((ring + 0.5) / count)
            steps.append(f"/A{level} gs {operators.filling(_spread(outline, beyond, shadow.blur))}")
        bounds = form_bounds(outline.box.grown(shadow.reach + 1))
        self._document.add_form(name, "\n".join(steps), bounds, Resources={"ExtGState": states})


def _shift(x: float, y: float) -> str:
    return f"1 0 0 1 {numbers(x * PT, -y * PT)} cm"


def _distance_at(level: float) -> float:
    """Return how many blurs beyond an edge its shadow has this share of its darkness.

    A logistic curve stands in for the Gaussian, whose deviation is half of the blur.
    """
    return math.log(1 / level - 1) / 3.4


def _spread(shape: Shape, by: float, blur: float) -> Shape:
    """Grow a shape, and round a rectangle's corners as a blur would."""
    grown = shape.grown(by)
    if shape.kind != "rect":
        return grown
    radius = max(math.hypot(shape.radius, 0.8 * blur) + by, 0)
    return grown._replace(radius=min(radius, grown.box.width / 2, grown.box.height / 2))


def _solid_outline(marks: Sequence[Mark], blur: float) -> Shape | None:
    """Return the outline of a lone filled shape or photograph, unless the blur is too wide for it."""
    if len(marks) != 1:
        return None
    mark, outline = marks[0], None
    if isinstance(mark, Shape) and mark.fill and mark.kind != "line":
        stops = mark.gradient.stops if mark.gradient else ()
        if all(stop.opacity == 1 for stop in stops):
            outline = Shape(mark.kind, mark.box, radius=mark.radius, path=mark.path)
            outline = outline.grown(mark.line / 2) if mark.stroke else outline
    elif isinstance(mark, Picture) and _is_photograph(mark):
        outline = Shape("rect", mark.window)
    elif isinstance(mark, Layer) and mark == Layer(mark.marks, clip=mark.clip) and mark.clip:
        inner = _solid_outline(mark.marks, blur)
        if inner and inner.kind == "rect" and inner.box.contains(mark.clip.box):
            outline = mark.clip
    return outline if outline and min(outline.box[2:]) > 2 * blur else None


def _is_photograph(picture: Picture) -> bool:
    """A JPEG has no clear parts, so it need not be decoded for its shadow."""
    image = picture.image
    return isinstance(image, Image) and image.path.suffix.lower() in (".jpg", ".jpeg")
