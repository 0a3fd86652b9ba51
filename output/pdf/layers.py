"""Paint layers: marks that are clipped, masked, faded or multiplied as one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from components.art.pictures import Image
from components.model.design.colors import BLACK, from_rgb
from layout.marks import Layer, Mark, Mask, Picture, Rect, Shape, Stop, Turned, leaves
from layout.moving import extent
from output.pdf import operators
from output.pdf.document import Document
from output.pdf.operators import PT
from output.pdf.silhouettes import Silhouettes

_GRAY_GROUP = "<< /S /Transparency /CS /DeviceGray >>"


class _Group(NamedTuple):
    marks: tuple[Mark, ...]
    opacity: float
    mask: Mask | None
    multiply: bool


class LayerPainter:
    """Each distinct layer is stored once, as a transparency group."""

    def __init__(
        self, document: Document, paint: Callable[[Iterable[Mark]], None], silhouettes: Silhouettes
    ) -> None:
        self._document, self._paint, self._silhouettes = document, paint, silhouettes
        self._groups: dict[_Group, str] = {}
        self._masks: dict[Mask, str] = {}

    def paint(self, layer: Layer) -> None:
        document, mask = self._document, layer.mask
        document.put(f"q {operators.clipping(layer.clip, layer.outside)}" if layer.clip else "q")
        if mask and (outline := _sharp_outline(mask)):
            document.put(operators.clipping(outline))
            mask = None
        if layer.opacity < 1 or mask or layer.multiply:
            group = _Group(layer.marks, layer.opacity, mask, layer.multiply)
            document.put_form(self._groups.setdefault(group, f"layer{len(self._groups)}"))
        else:
            self._paint(layer.marks)
        document.put("Q")

    def define(self) -> None:
        """Define the groups. One that lies inside another is added on the way."""
        done = 0
        while waiting := list(self._groups.items())[done:]:
            done += len(waiting)
            for group, name in waiting:
                self._define(group, name)

    def _define(self, group: _Group, name: str) -> None:
        document = self._document
        # A viewer works through every pixel of a mask's or a blend's box, so those are kept tight.
        area = (
            extent(group.marks).grown(1) if group.mask or group.multiply else operators.EVERYWHERE
        )
        bounds = form_bounds(area)
        # Viewers agree on a blend inside a group only if that keeps out what lies behind it.
        with document.form(f"{name}-group", *bounds, group=True, isolated=_blends(group.marks)):
            self._paint(group.marks)
        states = opacities([group.opacity])
        if group.multiply:
            states["Multiply"] = {"BM": "/Multiply"}
        if group.mask:
            levels = document.reference(self._levels(group.mask))
            states["Mask"] = {"SMask": {"S": "/Luminosity", "G": levels}}
        painting = " ".join([*(f"/{state} gs" for state in states), "/Group Do"])
        resources = {"XObject": {"Group": document.reference(f"{name}-group")}, "ExtGState": states}
        document.add_form(name, painting, bounds, Resources=resources)

    def _levels(self, mask: Mask) -> str:
        """Return the name of a form that is white where the mask shows, and black elsewhere."""
        if mask not in self._masks:
            document, name = self._document, f"mask{len(self._masks)}"
            self._masks[mask] = name
            bounds = form_bounds(extent(mask.marks).grown(1))
            with document.form(f"{name}-levels", *bounds):
                if mask.soft or any(map(_is_raster, leaves(mask.marks))):
                    self._silhouettes.paint_mask(mask)
                else:
                    self._paint(map(_opacity_as_gray, mask.marks))
            resources = {"XObject": {"Levels": document.reference(f"{name}-levels")}}
            document.add_form(name, "/Levels Do", bounds, Resources=resources, Group=_GRAY_GROUP)
        return self._masks[mask]


def _sharp_outline(mask: Mask) -> Shape | None:
    """Return the shape of a mask that a plain clip does as well."""
    first, *others = mask.marks
    if isinstance(first, Shape) and not (others or first.gradient or mask.soft):
        return first
    return None


def _opacity_as_gray(mark: Mark) -> Mark:
    """Turn a fade into greys. Viewers differ over one soft mask inside another."""
    if isinstance(mark, Turned):
        return mark._replace(marks=tuple(map(_opacity_as_gray, mark.marks)))
    if not (isinstance(mark, Shape) and mark.gradient):
        return mark
    stops = (Stop(stop.at, from_rgb(*[stop.opacity] * 3)) for stop in mark.gradient.stops)
    return mark._replace(fill=BLACK, gradient=mark.gradient._replace(stops=tuple(stops)))


def _is_raster(mark: Mark) -> bool:
    return isinstance(mark, Picture) and isinstance(mark.image, Image)


def _blends(marks: Iterable[Mark]) -> bool:
    for mark in marks:
        if isinstance(mark, Layer) and mark.multiply:
            return True
        if isinstance(mark, Turned | Layer) and _blends(mark.marks):
            return True
    return False


def form_bounds(area: Rect) -> tuple[float, ...]:
    return area.x * PT, -area.bottom * PT, area.right * PT, -area.y * PT


def opacities(used: Iterable[float]) -> dict[str, object]:
    """Return a graphics state for each opacity below 1, by its name."""
    percents = sorted({round(opacity * 100) for opacity in used if opacity < 1})
    return {f"Opacity{n}": f"<< /ca {n / 100} /CA {n / 100} >>" for n in percents}
