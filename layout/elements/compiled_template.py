"""Compile a template by resolving its includes, styles and boxes once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from components import limits
from components.files.yaml_reader import KeyPath
from components.loading.assets import Assets
from components.loading.templates import TemplateFile
from components.messages import tr
from components.model.design.elements.boards import Cells, GridElement, TrackElement
from components.model.design.elements.figures import (
    BackdropElement,
    EmblemElement,
    Figured,
    IconElement,
    ImageElement,
    ShapeElement,
)
from components.model.design.elements.nesting import (
    ColumnElement,
    Element,
    GroupElement,
    IncludeElement,
    RowElement,
)
from components.model.design.elements.placing import Boxed, DrawnElement, Flowing
from components.model.design.elements.texts import Lettered, TextElement
from components.model.design.styles import Style
from components.model.validation import Invalid
from components.problems import InputError, Place, Problem
from components.shapes.paths import bounds
from layout.elements.cells import Cell, grid_cells, number_of, track_cells
from layout.elements.drawing import CompiledElement
from layout.elements.fields import Scope
from layout.elements.finishing import Finish, is_finished
from layout.elements.flow import as_flow
from layout.elements.flow_plans import FlowDrawer
from layout.elements.icon_codes import IconCodes
from layout.elements.pictures import draw_icons, draw_image
from layout.elements.placement import Placement
from layout.elements.scaling import Scaling
from layout.elements.shapes import corners_of, draw_shape
from layout.elements.text import TextBox
from layout.marks import Mark, Rect
from layout.text.typesetter import Typesetter

_NOT_FLOWING = Invalid(
    tr("width, height and grow are for the children of a row or a column. Give this one a box.")
)
_FLOWING = Invalid(
    tr("A row or a column places its children. Give this one a width or a height, and no box.")
)
_NOT_TURNED = Invalid(tr("To turn this, put it in a group with rotate."))
_NOT_SCALED = Invalid(tr("Give scale to the outermost row or column, and not to one inside it."))
_ROOM_KEYS = Flowing.model_fields.keys() - DrawnElement.model_fields.keys()


class _Context(NamedTuple):
    """What an element takes from those around it."""

    source: TemplateFile
    path: KeyPath
    scaling: Scaling
    styles: Mapping[str, Style]
    depth: int = 0
    flowing: bool = False
    meant: bool = False
    address: KeyPath = ()

    def inner(self, *path: str | int, flowing: bool = False) -> "_Context":
        return self.at(*path)._replace(depth=self.depth + 1, flowing=flowing)

    def at(self, *path: str | int) -> "_Context":
        return self._replace(path=(*self.path, *path), address=(*self.address, *path))

    def including(self, part: TemplateFile) -> "_Context":
        styles = {**self.styles, **part.template.styles}
        return self.inner("include")._replace(source=part, path=("elements",), styles=styles)

    def zoomed(self, factor: float) -> "_Context":
        return self._replace(scaling=self.scaling._replace(zoom=self.scaling.zoom * factor))

    def inside(self, box: Rect) -> "_Context":
        return self._replace(scaling=self.scaling.inside(box))


class _Under(GroupElement):
    """The elements that lie on the panel of a row or a column."""


@dataclass
class TemplateCompiler:
    assets: Assets
    typesetter: Typesetter
    codes: IconCodes
    scope: Scope
    problems: list[Problem]
    elements: int = 0
    style_names: set[str] = field(default_factory=set)
    """The styles that some text may name."""

    def compile(
        self, source: TemplateFile, scaling: Scaling, styles: Mapping[str, Style]
    ) -> list[CompiledElement]:
        context = _Context(source, ("elements",), scaling, {**styles, **source.template.styles})
        return self._all(source.template.elements, context)

    def _all(self, elements: list[Element], context: _Context) -> list[CompiledElement]:
        compiled_elements = []
        for index, element in enumerate(elements):
            own = context.at(index)
            place = context.source.document.place(*own.path)._replace(key="")
            self._count(context.depth, place)
            try:
                compiled_elements.append(self._one(element, own, place))
            except InputError as error:
                self.problems += error.problems
        return compiled_elements

    def _count(self, depth: int, place: Place) -> None:
        self.elements += 1
        if depth > limits.NESTING:
            what = tr("levels of nesting (does a template include itself?)")
            raise limits.refuse(what, limits.NESTING, place)
        if self.elements > limits.TEMPLATE_ELEMENTS:
            what = tr("elements on one face")
            raise limits.refuse(what, limits.TEMPLATE_ELEMENTS, place)

    def _one(self, element: Element, context: _Context, place: Place) -> CompiledElement:
        if element.each and not context.flowing:
            row = as_flow(element, context.scaling)
            compiled = CompiledElement(row, place, context.address)
            child = row.row[0] if isinstance(row, RowElement) else row.column[0]
            compiled.children = [self._one(child, context.inner(flowing=True), place)]
            return self._flowing(compiled, row, context)
        if context.flowing and getattr(element, "box", None):
            raise InputError(_FLOWING.at(place))
        if not context.flowing and (element.width or element.height or element.grow):
            raise InputError(_NOT_FLOWING.at(place))
        if context.flowing and isinstance(element, IncludeElement):
            part = self.assets.templates.included(element.include, context.source, place)
            if part.template.flexible:
                return self._spliced(element, part, context, place)
        compiled = self._placed(element, context, place)

        @lru_cache(256)
        def at(box: Rect) -> CompiledElement:
            if compiled.text and not (
                element.rotate or element.mask
            ):  # much quicker than compiling it again
                return _text_at(compiled, box, context.scaling.inside(box))
            return replace(self, elements=0)._placed(element, context.inside(box), place)

        compiled.at = at if context.flowing else None
        return compiled

    def _spliced(
        self, element: IncludeElement, part: TemplateFile, context: _Context, place: Place
    ) -> CompiledElement:
        """The included elements become children, each with the sizes that the include gives."""
        given = {key: getattr(element, key) for key in element.model_fields_set & _ROOM_KEYS}
        children = [child.model_copy(update=given) for child in part.template.elements]
        inner = context.including(part)._replace(flowing=True, meant=context.meant or element.meant)
        compiled = self._all(children, inner)
        return CompiledElement(element, place, context.address, children=compiled, is_spliced=True)

    def _placed(self, element: Element, context: _Context, place: Place) -> CompiledElement:
        context = context._replace(meant=True) if element.meant else context
        compiled = CompiledElement(element, place, context.address, meant=context.meant)
        if is_finished(element):
            compiled.finish = Finish(element, context.scaling, self.assets, place)
        if isinstance(element, GroupElement | IncludeElement):
            moved = context._replace(scaling=context.scaling.moved(*element.at, element.rotate))
            compiled.placement = Placement(moved.scaling.place(None), 0, moved.scaling, self.assets)
            if isinstance(element, GroupElement):
                key = "under" if isinstance(element, _Under) else "group"
                compiled.children = self._all(element.group, moved.inner(key))
            else:
                part = self.assets.templates.included(element.include, context.source, place)
                compiled.children = self._all(part.template.elements, moved.including(part))
        elif element.rotate and isinstance(element, RowElement | ColumnElement | Cells):
            raise InputError(_NOT_TURNED.at(place))
        elif isinstance(element, RowElement | ColumnElement):
            key = "row" if isinstance(element, RowElement) else "column"
            if context.flowing and element.scale != 1:
                raise InputError(_NOT_SCALED.at(place))
            inner = context.inner(key, flowing=True).zoomed(element.scale)
            compiled.children = self._all(getattr(element, key), inner)
            self._flowing(compiled, element, context)
        elif isinstance(element, GridElement | TrackElement):
            box = context.scaling.place_safely(element.box)
            compiled.placement = Placement(box, 0, context.scaling, self.assets)
            compiled.children = self._cells(element, context, place)
        else:
            self._prepare(compiled, element, context)
        return compiled

    def _flowing(
        self, compiled: CompiledElement, element: RowElement | ColumnElement, context: _Context
    ) -> CompiledElement:
        scaling, box = context.scaling, context.scaling.place_safely(element.box)
        compiled.placement = Placement(box, 0, scaling, self.assets)
        context = context.zoomed(element.scale)
        if element.panel:
            compiled.under = [self._one(element.panel, context.inner(flowing=True), compiled.place)]
        if element.under:
            layers = _Under.model_construct(group=element.under)
            compiled.under.append(self._one(layers, context.inner(flowing=True), compiled.place))
        compiled.arrange = FlowDrawer(compiled, box, context.scaling, self.assets).draw
        return compiled

    def _cells(
        self, element: GridElement | TrackElement, context: _Context, place: Place
    ) -> list[CompiledElement]:
        """Compile a shape for each cell, and then a text for each number."""
        scaling, box = context.scaling, context.scaling.place_safely(element.box)
        if isinstance(element, GridElement):
            cells, highlight = grid_cells(element, box, scaling.scale, place), ""
        else:
            cells, highlight = track_cells(element, box, place), element.highlight
        plain = ShapeElement.model_construct(
            shape="rect" if getattr(element, "grid", "square") == "square" else "hex",
            fill=element.fill,
            stroke=element.stroke,
            line=element.line,
        )
        highlighted = plain.model_copy(update={"fill": highlight})
        parts: list[tuple[Element, Cell]] = [
            (highlighted if cell.stands_out else plain, cell) for cell in cells
        ]
        style = context.styles.get(element.style or "")
        parts += [(number_of(element, style, cells, c, scaling.scale), c) for c in cells if c.label]
        return [self._placed(part, context.inside(cell.box), place) for part, cell in parts]

    def _prepare(self, compiled: CompiledElement, element: Boxed, context: _Context) -> None:
        box, angle = context.scaling.place(element.box), element.rotate % 360
        if isinstance(element, Lettered | IconElement):
            box = context.scaling.giving_way(context.scaling.following_safe_zone(box))
        if isinstance(element, Figured) and element.points:  # it turns about its own middle
            box = Rect(*bounds([corners_of(element, context.scaling)]))
        elif not angle % 90:
            box = box.turned(angle, box.center)
        compiled.placement = placement = Placement(box, angle, context.scaling, self.assets)
        draw: Callable[..., list[Mark]]
        if isinstance(element, Lettered | IconElement):
            scaling = context.scaling
            compiled.reach = box.turned(angle, box.center).turned(scaling.turn, scaling.card.center)
        if isinstance(element, Lettered):
            compiled.text = TextBox(
                element,
                placement,
                context.styles,
                self.typesetter,
                self.codes,
                compiled.place,
            )
            self.style_names.update(context.styles)
            whole = element.text if isinstance(element, TextElement) else None
            pattern = self.scope.translation(whole, compiled.place) if whole else ""
            compiled.patterns = (pattern, *compiled.text.colors)
            draw = compiled.text.draw
        elif isinstance(element, ShapeElement):
            compiled.patterns = (element.fill, element.stroke, *element.gradient)
            draw = partial(draw_shape, element, placement)
        elif isinstance(element, IconElement):
            compiled.patterns = (element.icon, element.color, element.repeat)
            draw = partial(draw_icons, element, placement)
        elif isinstance(element, EmblemElement):
            looks = (element.seed, element.color, element.halo)
            compiled.patterns = (element.chosen, *looks, *element.emblem)
            draw = partial(_draw_emblem, element, placement)
        elif isinstance(element, BackdropElement):
            compiled.patterns = (element.backdrop, element.color)
            draw = partial(_draw_backdrop, element, placement)
        else:
            assert isinstance(element, ImageElement)
            compiled.patterns = (element.image, element.focus)
            draw = partial(draw_image, element, placement)
        compiled.draw = (lambda *values: placement.turn(draw(*values))) if angle else draw


def _text_at(compiled: CompiledElement, box: Rect, scaling: Scaling) -> CompiledElement:
    """Return an upright text in another box."""
    assert compiled.text
    box = scaling.giving_way(box)
    text = compiled.text.moved(box, scaling)
    reach = box.turned(scaling.turn, scaling.card.center)
    return replace(compiled, text=text, draw=text.draw, reach=reach, drawn={}, at=None)


# These two load their modules only when a card shows one, which a deck of text or art never does.


def _draw_emblem(*values: Any) -> list[Mark]:
    from layout.elements.emblems import draw_emblem  # noqa: PLC0415

    return draw_emblem(*values)


def _draw_backdrop(*values: Any) -> list[Mark]:
    from layout.elements.backdrops import draw_backdrop  # noqa: PLC0415

    return draw_backdrop(*values)
