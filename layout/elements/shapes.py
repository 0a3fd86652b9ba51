"""Draw a template's shapes."""

from components.language import fold
from components.messages import tr
from components.model.design.colors import BLACK, from_rgb, to_rgb
from components.model.design.elements.figures import Figured, ShapeElement
from components.model.validation import Invalid
from components.problems import InputError, Place
from components.shapes.corners import cornered
from components.shapes.dies import die_of
from components.shapes.paths import Contour, polygon, regular
from layout.elements.placement import Placement, color_of
from layout.elements.scaling import Scaling
from layout.marks import Gradient, Mark, Rect, Shape, Stop, cut_shape

_NO_CORNERS = Invalid(tr("A polygon needs three or more points, or its number of sides."))
_NO_POLYGON = Invalid(tr("points and sides are only for a polygon."))
_NOTHING_LEFT = Invalid(
    tr("The inset leaves nothing of the shape. Make it less than half of the box.")
)
_WRONG_STOPS = Invalid(
    tr(
        "A gradient needs two or more colours. If it has stops, give one for each, from low to high."
    )
)


def corners_of(element: Figured, scaling: Scaling) -> Contour:
    left, top, _, _ = element.box or (0, 0, 0, 0)
    return polygon(scaling.place((left + x, top + y, 0, 0))[:2] for x, y in element.points)


def figure(kind: str, element: Figured, placement: Placement, place: Place) -> Shape:
    """Return an element's unpainted shape."""
    box, scaling = placement.box, placement.scaling
    if kind != "polygon" and (element.points or element.sides):
        raise InputError(_NO_POLYGON.at(place))
    if kind == "line":
        return Shape("line", box)
    if kind == "polygon" and len(element.points) > 2:
        shape = Shape("path", box).with_path((corners_of(element, scaling),))
    elif kind == "polygon" and element.sides > 2:
        shape = Shape("path", box, path=regular(element.sides))
    elif kind == "polygon":
        raise InputError(_NO_CORNERS.at(place))
    else:
        die = die_of("round" if kind == "ellipse" else kind, box.width, box.height)
        shape = (
            cut_shape(scaling.die, box, scaling.radius) if kind == "cut" else cut_shape(die, box)
        )
    if element.inset:
        shape = shape.grown(-element.inset * scaling.scale)
        had_area = min(box.width, box.height) > 0
        if had_area and min(shape.box.width, shape.box.height) <= 0:
            raise InputError(_NOTHING_LEFT.at(place))
    wanted = element.radius * scaling.scale or shape.radius
    radius = min(wanted, shape.box.width / 2, shape.box.height / 2)
    if element.corners != "round" and shape.kind == "rect" and radius:
        outline = cornered(element.corners, radius / shape.box.width, radius / shape.box.height)
        return shape._replace(kind="path", path=(outline,), radius=0)
    return shape._replace(radius=radius)


def draw_shape(
    element: ShapeElement, placement: Placement, place: Place, fill: str, stroke: str, *colors: str
) -> list[Mark]:
    fill, stroke = color_of(fill, place), color_of(stroke, place)
    if not (element.fill or element.stroke or colors):
        stroke = BLACK
    shape = figure(element.shape, element, placement, place)
    gradient = _gradient(element, colors, shape.box, place) if colors else None
    under: list[Mark] = [shape._replace(fill=fill)] if gradient and fill else []
    if gradient:
        parts = zip(*(to_rgb(stop.color) for stop in gradient.stops), strict=True)
        fill = from_rgb(*(sum(part) / len(part) for part in parts))
    shape = shape._replace(fill=fill, gradient=gradient)
    return [*under, shape._replace(stroke=stroke, line=element.line, dashed=element.dashed)]


def _gradient(
    element: ShapeElement, typed: tuple[str, ...], box: Rect, place: Place
) -> Gradient | None:
    """A stop that is transparent takes its neighbour's colour, so that no grey lies between."""
    places = element.stops or [n / max(len(typed) - 1, 1) for n in range(len(typed))]
    if len(typed) < 2 or len(places) != len(typed) or places != sorted(places):
        raise InputError(_WRONG_STOPS.at(place))
    colors = ["" if fold(text) == "transparent" else color_of(text, place) for text in typed]
    if not (any(colors) and box.width and box.height):
        return None
    stops: list[Stop] = []
    for n, (at, color) in enumerate(zip(places, colors, strict=True)):
        # For a stop that has a colour, both of these are its own.
        before = next(filter(None, colors[n::-1]), "")
        after = next(filter(None, colors[n:]), "")
        shades = dict.fromkeys(filter(None, (before, after)))
        stops += (Stop(at, shade, 1 if color else 0) for shade in shades)
    return Gradient(box, None if element.radial else element.angle, tuple(stops))
