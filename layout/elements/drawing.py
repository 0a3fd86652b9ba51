"""Draw a card from compiled elements."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from components import limits
from components.language import Text
from components.model.templates import Element, Moved, PartsElement, TextElement
from components.problems import InputError, Place, Problem
from layout.elements.fields import Scope, names_in
from layout.elements.scaling import Scaling
from layout.elements.text import TextBox
from layout.elements.text_parts import applies, every_part, joined
from layout.marks import Layer, Mark, Rect, Turned

_MOST_CACHED = 256
_SEPARATOR = re.compile(r"[,;\n、，；]")


@dataclass
class CompiledElement:
    """A template element that is ready to draw.

    Either `draw` makes its marks from its filled `patterns`, or it has `children`, which a row or
    a column will `arrange`.
    """

    element: Element
    place: Place
    patterns: tuple[str, ...] = ()
    draw: Callable[..., list[Mark]] | None = None
    text: TextBox | None = None
    children: list["CompiledElement"] = field(default_factory=list)
    drawn: dict[tuple[str, ...], list[Mark]] = field(default_factory=dict)
    arrange: Callable[[Scope, list[Problem]], list[Mark]] | None = None
    panel: "CompiledElement | None" = None
    at: Callable[[Rect], "CompiledElement"] | None = None
    """Compiles a child of a row or a column for the box that it gets on one card."""

    def values(self, scope: Scope) -> tuple[str, ...]:
        values = tuple([scope.fill(pattern, self.place) for pattern in self.patterns])
        if isinstance(element := self.element, PartsElement):
            return joined(element.parts, element.join, scope, self.place), *values[1:]
        if scope.rich and self.text:
            return scope.lettering(self.patterns[0], self.place), *values[1:]
        return values

    def scopes(self, scope: Scope) -> list[Scope]:
        """Return a scope for each time that it is drawn on a card."""
        element, scopes = self.element, [scope]
        if name := element.each:
            items = [
                i.strip() for i in _SEPARATOR.split(scope.value(name, self.place)) if i.strip()
            ]
            if len(items) > limits.ICON_REPEATS:
                what = Text("items in a list", "リストの項目の数")
                raise InputError(limits.over_limit(what, limits.ICON_REPEATS, scope.card))
            rich = scope.rich and {key: text for key, text in scope.rich.items() if key != name}
            scopes = [scope._replace(fields={**scope.fields, name: i}, rich=rich) for i in items]
        return [each for each in scopes if applies(element, each, self.place)]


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
            if not (element.if_ or element.unless) or applies(element, scope, compiled.place):
                marks += draw_element(compiled, scope, scaling, problems)
        except InputError as error:
            problems += error.problems
    return marks


def draw_element(
    compiled: CompiledElement, scope: Scope, scaling: Scaling, problems: list[Problem]
) -> list[Mark]:
    if compiled.draw:
        marks = _draw(compiled, scope)
    elif compiled.arrange:
        marks = compiled.arrange(scope, problems)
    else:
        marks = _draw_group(compiled, scope, scaling, problems)
    opacity = compiled.element.opacity
    return [Layer(tuple(marks), opacity)] if opacity < 1 and marks else marks


def _draw(compiled: CompiledElement, scope: Scope) -> list[Mark]:
    assert compiled.draw
    values = compiled.values(scope)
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
    if isinstance(element, Moved) and element.with_:
        extra = {
            name: scope.fill(scope.translation(text, compiled.place), compiled.place)[
                : limits.TEXT_CHARACTERS + 1
            ]
            for name, text in element.with_.items()
        }
        scope = scope._replace(fields={**scope.fields, **extra})
    marks = draw_elements(compiled.children, scope, scaling, problems)
    angle = element.rotate % 360
    return [Turned(angle, scaling.card.center, tuple(marks))] if angle else marks


def names_used(compiled_elements: list[CompiledElement]) -> Iterator[str]:
    for compiled in compiled_elements:
        element = compiled.element
        patterns = [side for text in getattr(element, "with_", {}).values() for side in text]
        for each in (element, *every_part(getattr(element, "parts", ()))):
            yield from (*each.if_, *each.unless)
            patterns += chain(*each.if_.values(), *each.unless.values())
            patterns += getattr(each, "text", None) or ()
        yield from filter(None, [element.each])
        yield from names_used([*compiled.children, *filter(None, [compiled.panel])])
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
