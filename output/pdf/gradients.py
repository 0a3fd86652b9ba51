"""Paint gradients as PDF shadings. One that fades out has a second shading as its mask."""

from collections.abc import Sequence
from itertools import pairwise

from components.model.design.colors import to_rgb
from layout.marks import Gradient, Shape, Stop
from output.pdf import operators
from output.pdf.document import Document
from output.pdf.operators import numbers

_BOUNDS = (-1000, -1000, 1000, 1000)


class GradientPainter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._names: dict[tuple[tuple[Stop, ...], bool], str] = {}

    def paint(self, shape: Shape, gradient: Gradient) -> None:
        key = (gradient.stops, gradient.angle is None)
        if key not in self._names:
            self._names[key] = f"gradient{len(self._names)}"
            self._define(self._names[key], *key)
        state = f"{operators.clipping(shape)} {operators.gradient_space(gradient)}"
        self._document.put_form(self._names[key], state)

    def _define(self, name: str, stops: Sequence[Stop], radial: bool) -> None:
        document, places = self._document, [stop.at for stop in stops]
        colors = [to_rgb(stop.color) for stop in stops]
        if all(len(set(color)) == 1 for color in colors):  # so that a printer uses black ink alone
            colors = [color[:1] for color in colors]
        resources: dict[str, object] = {"Shading": {"Run": _shading(places, colors, radial)}}
        painting = "/Run sh"
        if any(stop.opacity < 1 for stop in stops):
            painting = "/Mask gs /Run sh"
            mask = {"Shading": {"Run": _shading(places, [(s.opacity,) for s in stops], radial)}}
            group = "<< /S /Transparency /CS /DeviceGray >>"
            document.add_form(f"{name}-mask", "/Run sh", _BOUNDS, Resources=mask, Group=group)
            soft = {"S": "/Luminosity", "G": document.reference(f"{name}-mask")}
            resources["ExtGState"] = {"Mask": {"SMask": soft}}
        document.add_form(name, painting, _BOUNDS, Resources=resources)


def _shading(places: list[float], colors: Sequence[Sequence[float]], radial: bool) -> str:
    steps = " ".join(
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{numbers(*a)}] /C1 [{numbers(*b)}] >>"
        for a, b in pairwise([colors[0], *colors, colors[-1]])
    )
    # The places must rise strictly, also where two stops make a hard edge.
    rising = (0.0001 * (n + 1) + 0.998 * place for n, place in enumerate(places))
    function = (
        f"<< /FunctionType 3 /Domain [0 1] /Functions [{steps}] "
        f"/Bounds [{numbers(*rising, digits=5)}] /Encode [{'0 1 ' * (len(colors) + 1)}] >>"
    )
    kind = "3 /Coords [0 0 0 0 0 1]" if radial else "2 /Coords [0 0 1 0]"
    space = "DeviceGray" if len(colors[0]) == 1 else "DeviceRGB"
    return (
        f"<< /ShadingType {kind} /ColorSpace /{space} /Extend [true true] /Function {function} >>"
    )
