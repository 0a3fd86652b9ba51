"""A template in; a plan out: its includes and styles resolved once, ready to draw any card."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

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
    ShapeElement,
    Style,
    TextElement,
)
from components.problems import InputError, Place, Problem, unknown
from layout.cards.elements import Placement, draw_icons, draw_image, draw_shape, draw_text
from layout.cards.fields import Scope, names_in
from layout.cards.scaling import Scaling
from layout.fonts import Family
from layout.marks import Mark, Turned
from layout.text.fit import TextStyle

_REMEMBERED = 256


@dataclass
class CompiledElement:
    """An element. Either `draw` makes its marks from its filled `patterns`, or it has `steps`."""

    element: Element
    place: Place
    patterns: tuple[str, ...] = ()
    draw: Callable[..., list[Mark]] | None = None
    steps: list["CompiledElement"] = field(default_factory=list)
    drawn: dict[tuple[str, ...], list[Mark]] = field(default_factory=dict)


@dataclass
class TemplateCompiler:
    assets: Assets
    families: Mapping[str, Family]
    scope: Scope
    problems: list[Problem]
    elements: int = 0

    def compile(
        self, source: TemplateFile, scaling: Scaling, styles: Mapping[str, Style]
    ) -> list[CompiledElement]:
        styles = {**styles, **source.template.styles}
        return self._steps(source.template.elements, source, ("elements",), scaling, styles, 0)

    def _steps(
        self,
        elements: list[Element],
        source: TemplateFile,
        path: KeyPath,
        scaling: Scaling,
        styles: Mapping[str, Style],
        depth: int,
    ) -> list[CompiledElement]:
        steps = []
        for index, element in enumerate(elements):
            step = CompiledElement(element, source.document.place(*path, index)._replace(key=""))
            self._count(depth, step.place)
            try:
                if isinstance(element, GroupElement):
                    inner, moved = (*path, index, "group"), scaling.moved(*element.at)
                    step.steps = self._steps(element.group, source, inner, moved, styles, depth + 1)
                elif isinstance(element, IncludeElement):
                    part, moved = (
                        self.assets.template(element.include, step.place),
                        scaling.moved(*element.at),
                    )
                    own = {**styles, **part.template.styles}
                    step.steps = self._steps(
                        part.template.elements, part, ("elements",), moved, own, depth + 1
                    )
                else:
                    self._prepare(step, element, scaling, styles)
                steps.append(step)
            except InputError as error:
                self.problems += error.problems
        return steps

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
        self, step: CompiledElement, element: Boxed, scaling: Scaling, styles: Mapping[str, Style]
    ) -> None:
        box = scaling.place(element.box)
        placement = Placement(
            box.turned(element.rotate, box.center), element.rotate, scaling, self.assets
        )
        draw: Callable[..., list[Mark]]
        if isinstance(element, TextElement):
            style, color = self._type(element, scaling, styles, step.place)
            step.patterns = (self.scope.translation(element.text, step.place), color)
            draw = partial(draw_text, style, placement)
        elif isinstance(element, ShapeElement):
            step.patterns = (element.fill, element.stroke)
            draw = partial(draw_shape, element, placement)
        elif isinstance(element, IconElement):
            step.patterns = (element.icon, element.color, element.repeat)
            draw = partial(draw_icons, element, placement)
        else:
            assert isinstance(element, ImageElement)
            step.patterns = (element.image,)
            draw = partial(draw_image, element, placement)
        step.draw = lambda *values: placement.turn(draw(*values))

    def _type(
        self, element: TextElement, scaling: Scaling, styles: Mapping[str, Style], place: Place
    ) -> tuple[TextStyle, str]:
        if element.style is not None and element.style not in styles:
            kind = Text("style", "スタイル")
            raise InputError(unknown("unknown-style", kind, element.style, styles, place))
        layers = (styles[element.style], element) if element.style else (element,)
        given = {
            k: v for s in layers for k in Style.model_fields if (v := getattr(s, k)) is not None
        }
        font, color = given.pop("font", "default"), given.pop("color", "")
        if font not in self.families:
            raise InputError(
                unknown("unknown-font", Text("font", "フォント"), font, self.families, place)
            )
        style = TextStyle(self.families[font], **given)
        least = min(style.min_size, style.size)
        if scaling.scale < 1:  # on a smaller card, large type may shrink too, but body text may not
            least = max(least * scaling.scale, min(least, TextStyle._field_defaults["min_size"]))
        size = max(round(style.size * scaling.scale, 1), least)
        return style._replace(size=size, min_size=least), color


def draw_elements(
    steps: list[CompiledElement], scope: Scope, scaling: Scaling, problems: list[Problem]
) -> list[Mark]:
    marks: list[Mark] = []
    for step in steps:
        element = step.element
        try:
            if element.if_ and not scope.holds(element.if_, step.place):
                continue
            if element.unless and scope.holds(element.unless, step.place):
                continue
            marks += (
                _draw(step, scope) if step.draw else _draw_group(step, scope, scaling, problems)
            )
        except InputError as error:
            problems += error.problems
    return marks


def _draw(step: CompiledElement, scope: Scope) -> list[Mark]:
    assert step.draw
    values = tuple([scope.fill(pattern, step.place) for pattern in step.patterns])
    if values in step.drawn:
        return step.drawn[values]
    own = values != step.patterns
    marks = step.draw(scope.card if own else step.place, *values)
    if len(step.drawn) < _REMEMBERED:
        step.drawn[values] = marks
    return marks


def _draw_group(
    step: CompiledElement, scope: Scope, scaling: Scaling, problems: list[Problem]
) -> list[Mark]:
    element = step.element
    assert isinstance(element, GroupElement | IncludeElement)
    if element.with_:
        extra = {
            name: scope.fill(scope.translation(text, step.place), step.place)[
                : limits.TEXT_CHARACTERS + 1
            ]
            for name, text in element.with_.items()
        }
        scope = scope._replace(fields={**scope.fields, **extra})
    marks = draw_elements(step.steps, scope, scaling, problems)
    return [Turned(element.rotate, scaling.card.center, tuple(marks))] if element.rotate else marks


def names_used(steps: list[CompiledElement]) -> Iterator[str]:
    for step in steps:
        element = step.element
        extra = [side for text in getattr(element, "with_", {}).values() for side in text]
        tested = [
            value
            for test in (element.if_, element.unless)
            for values in test.values()
            for value in values
        ]
        yield from (*element.if_, *element.unless, *names_used(step.steps))
        for pattern in (*step.patterns, *extra, *tested, *getattr(element, "text", ())):
            yield from names_in(pattern)


def prints_id(steps: list[CompiledElement]) -> bool:
    """Whether the template finds a place of its own for the card's id."""
    return any(
        (isinstance(step.element, TextElement) and "{id}" in step.patterns[0])
        or prints_id(step.steps)
        for step in steps
    )
