"""Give an element's marks their mask, their shadow, their opacity and their blend, in that order."""

from collections.abc import Callable
from functools import partial

from components.loading.assets import Assets
from components.model.design.elements.boards import Cells
from components.model.design.elements.nesting import Element, Flow, Moved
from components.model.design.elements.placing import Boxed, DrawnElement
from components.problems import Place
from layout.elements.fields import Scope
from layout.elements.masks import draw_masks
from layout.elements.placement import Placement, color_of
from layout.elements.scaling import Scaling
from layout.marks import Layer, Mark, Shadow, Turned

Wrap = Callable[[tuple[Mark, ...]], Mark]


def is_finished(element: DrawnElement) -> bool:
    return bool(element.opacity < 1 or element.shadow or element.mask or element.blend != "normal")


class Finish:
    """The layers that go round one element."""

    def __init__(self, element: Element, scaling: Scaling, assets: Assets, place: Place) -> None:
        self._element, self._scaling, self._assets, self._place = element, scaling, assets, place
        mask, shadow = element.mask, element.shadow
        self.patterns = (
            shadow.color if shadow else "",
            mask.icon if mask else "",
            mask.image if mask else "",
        )
        self._layers: dict[tuple[str, ...], list[Layer]] = {}

    def wrap(self, scope: Scope) -> Wrap:
        """Return the function that puts marks into the layers for this card."""
        values = tuple([scope.fill(pattern, self._place) for pattern in self.patterns])
        if values not in self._layers:
            place = self._place if values == self.patterns else scope.card
            self._layers[values] = self._make_layers(place, *values)
        return partial(_nested, self._layers[values])

    def _make_layers(self, place: Place, color: str, icon: str, image: str) -> list[Layer]:
        """Return empty layers, from the innermost outward."""
        element, scale, layers = self._element, self._scaling.scale, []
        if element.mask:
            placement, turn = self._mask_place()
            masks = draw_masks(element.mask, placement, turn, place, icon, image)
            layers += [Layer((), mask=mask) for mask in masks]
        if element.shadow and (color := color_of(color, place)):
            given = element.shadow
            lengths = (given.x * scale, given.y * scale, given.blur * scale)
            layers.append(Layer((), shadow=Shadow(color, given.opacity, *lengths)))
        if element.opacity < 1 or element.blend == "multiply" or not layers:
            layers.append(Layer((), element.opacity, multiply=element.blend == "multiply"))
        return layers

    def _mask_place(self) -> tuple[Placement, Turned]:
        """Return the box of the mask, and the turn that it shares with its element."""
        element, scaling = self._element, self._scaling
        assert element.mask
        angle = element.rotate % 360
        if isinstance(element, Moved):
            scaling, about = scaling.moved(*element.at, 0), scaling.card.center
            box = scaling.place(element.mask.box)
        else:
            assert isinstance(element, Boxed)
            box = scaling.place(element.box)
            if isinstance(element, Flow | Cells):
                box = scaling.place_safely(element.box)
            about = box.center
            if element.mask.box:
                box = scaling.place(element.mask.box)
            elif not angle % 90:  # at a quarter turn the box stays, and its content turns
                box = box.turned(angle, about)
        return Placement(box, angle, scaling, self._assets), Turned(angle, about, ())


def _nested(layers: list[Layer], marks: tuple[Mark, ...]) -> Mark:
    for layer in layers:
        marks = (layer._replace(marks=marks),)
    return marks[0]
