"""Compile a template by resolving its includes and styles once, and draw cards from it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from components import limits
from components.files.yaml_reader import KeyPath
from components.language import Text
from components.loading.assets import Assets, TemplateFile
from components.model.templates import (
    Boxed,
    Element,
    GroupElement,
    IconElement,
    ImageElement,
    IncludeElement,
    Lettered,
    PartsElement,
    ShapeElement,
    Style,
    TextElement,
)
from components.problems import InputError, Place, Problem
from layout.elements.fields import Scope, names_in
from layout.elements.icon_codes import IconCodes
from layout.elements.pictures import Placement, draw_icons, draw_image, draw_shape
from layout.elements.scaling import Scaling
from layout.elements.text import TextBox
from layout.elements.text_parts import applies, every_part, joined
from layout.marks import Mark, Turned
from layout.text.typesetter import Typesetter

_MOST_CACHED = 256


@dataclass
class CompiledElement:
    """A template element that is ready to draw.

    Either `draw` makes its marks from its filled `patterns`, or it has `children`.
    """

    element: Element
    place: Place
    patterns: tuple[str, ...] = ()
    draw: Callable[..., list[Mark]] | None = None
    text: TextBox | None = None
    children: list["CompiledElement"] = field(default_factory=list)
    drawn: dict[tuple[str, ...], list[Mark]] = field(default_factory=dict)


@dataclass
class TemplateCompiler:
    assets: Assets
    typesetter: Typesetter
    codes: IconCodes
    scope: Scope
    problems: list[Problem]
    elements: int = 0

    def compile(
        self, source: TemplateFile, scaling: Scaling, styles: Mapping[str, Style]
    ) -> list[CompiledElement]:
        styles = {**styles, **source.template.styles}
        return self._compile_elements(
            source.template.elements, source, ("elements",), scaling, styles, 0
        )

    def _compile_elements(
        self,
        elements: list[Element],
        source: TemplateFile,
        path: KeyPath,
        scaling: Scaling,
        styles: Mapping[str, Style],
        depth: int,
    ) -> list[CompiledElement]:
        compiled_elements = []
        for index, element in enumerate(elements):
            compiled = CompiledElement(
                element, source.document.place(*path, index)._replace(key="")
            )
            self._count(depth, compiled.place)
            try:
                if isinstance(element, GroupElement):
                    inner, moved = (*path, index, "group"), scaling.moved(*element.at)
                    compiled.children = self._compile_elements(
                        element.group, source, inner, moved, styles, depth + 1
                    )
                elif isinstance(element, IncludeElement):
                    part, moved = (
                        self.assets.template(element.include, compiled.place),
                        scaling.moved(*element.at),
                    )
                    own = {**styles, **part.template.styles}
                    compiled.children = self._compile_elements(
                        part.template.elements, part, ("elements",), moved, own, depth + 1
                    )
                else:
                    self._prepare(compiled, element, scaling, styles)
                compiled_elements.append(compiled)
            except InputError as error:
                self.problems += error.problems
        return compiled_elements

    def _count(self, depth: int, place: Place) -> None:
        self.elements += 1
        if depth > limits.NESTING:
            what = Text(
                "levels of nesting (does a template include itself?)", "テンプレートの入れ子"
            )
            raise limits.refuse(what, limits.NESTING, place)
        if self.elements > limits.TEMPLATE_ELEMENTS:
            what = Text("elements on one face", "1面の要素の数")
            raise limits.refuse(what, limits.TEMPLATE_ELEMENTS, place)

    def _prepare(
        self,
        compiled: CompiledElement,
        element: Boxed,
        scaling: Scaling,
        styles: Mapping[str, Style],
    ) -> None:
        box = scaling.place(element.box)
        placement = Placement(
            box.turned(element.rotate, box.center), element.rotate, scaling, self.assets
        )
        draw: Callable[..., list[Mark]]
        if isinstance(element, Lettered):
            compiled.text = TextBox(
                element, placement, styles, self.typesetter, self.codes, compiled.place
            )
            whole = element.text if isinstance(element, TextElement) else None
            pattern = self.scope.translation(whole, compiled.place) if whole else ""
            compiled.patterns = (pattern, *compiled.text.colors)
            draw = compiled.text.draw
        elif isinstance(element, ShapeElement):
            compiled.patterns = (element.fill, element.stroke)
            draw = partial(draw_shape, element, placement)
        elif isinstance(element, IconElement):
            compiled.patterns = (element.icon, element.color, element.repeat)
            draw = partial(draw_icons, element, placement)
        else:
            assert isinstance(element, ImageElement)
            compiled.patterns = (element.image,)
            draw = partial(draw_image, element, placement)
        compiled.draw = lambda *values: placement.turn(draw(*values))


def draw_elements(
    compiled_elements: list[CompiledElement],
    scope: Scope,
    scaling: Scaling,
    problems: list[Problem],
) -> list[Mark]:
    marks: list[Mark] = []
    for compiled in compiled_elements:
        element = compiled.element
        try:
            if (element.if_ or element.unless) and not applies(element, scope, compiled.place):
                continue
            marks += (
                _draw(compiled, scope)
                if compiled.draw
                else _draw_group(compiled, scope, scaling, problems)
            )
        except InputError as error:
            problems += error.problems
    return marks


def _draw(compiled: CompiledElement, scope: Scope) -> list[Mark]:
    assert compiled.draw
    values = tuple([scope.fill(pattern, compiled.place) for pattern in compiled.patterns])
    if isinstance(element := compiled.element, PartsElement):
        values = (joined(element.parts, element.join, scope, compiled.place), *values[1:])
    elif scope.rich and compiled.text:
        values = (scope.lettering(compiled.patterns[0], compiled.place), *values[1:])
    if values in compiled.drawn:
        return compiled.drawn[values]
    place = scope.card if values != compiled.patterns else compiled.place
    if not compiled.text:
        marks = compiled.draw(place, *values)
    else:
        marks = compiled.draw(scope, place, *values)
        if compiled.text.depends_on_card(values[0]):
            return marks
    if len(compiled.drawn) < _MOST_CACHED:
        compiled.drawn[values] = marks
    return marks


def _draw_group(
    compiled: CompiledElement, scope: Scope, scaling: Scaling, problems: list[Problem]
) -> list[Mark]:
    element = compiled.element
    assert isinstance(element, GroupElement | IncludeElement)
    if element.with_:
        extra = {
            name: scope.fill(scope.translation(text, compiled.place), compiled.place)[
                : limits.TEXT_CHARACTERS + 1
            ]
            for name, text in element.with_.items()
        }
        scope = scope._replace(fields={**scope.fields, **extra})
    marks = draw_elements(compiled.children, scope, scaling, problems)
    return [Turned(element.rotate, scaling.card.center, tuple(marks))] if element.rotate else marks


def names_used(compiled_elements: list[CompiledElement]) -> Iterator[str]:
    for compiled in compiled_elements:
        element = compiled.element
        patterns = [side for text in getattr(element, "with_", {}).values() for side in text]
        for each in (element, *every_part(getattr(element, "parts", ()))):
            yield from (*each.if_, *each.unless)
            patterns += chain(*each.if_.values(), *each.unless.values())
            patterns += getattr(each, "text", None) or ()
        yield from names_used(compiled.children)
        for pattern in (*compiled.patterns, *patterns):
            yield from names_in(pattern)


def prints_id(compiled_elements: list[CompiledElement]) -> bool:
    """Return whether the template prints the card's id itself."""
    return any(
        (isinstance(compiled.element, TextElement) and "{id}" in compiled.patterns[0])
        or any(
            "{id}" in (p.text or ("",))[0]
            for p in every_part(getattr(compiled.element, "parts", ()))
        )
        or prints_id(compiled.children)
        for compiled in compiled_elements
    )
