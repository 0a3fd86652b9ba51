"""Draw a card from compiled elements."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial

from components import limits
from components.files.yaml_reader import KeyPath
from components.messages import tr
from components.model.design.elements.figures import EmblemElement, IconElement, ImageElement
from components.model.design.elements.nesting import Element
from components.model.design.elements.texts import PartsElement, TextElement
from components.problems import InputError, Place, Problem
from components.tables.typed_numbers import split_items
from layout.elements.fields import Scope, is_one_field, names_in
from layout.elements.finishing import Finish
from layout.elements.placement import Placement
from layout.elements.scaling import Scaling
from layout.elements.text import TextBox
from layout.elements.text_parts import applies, every_part, joined
from layout.marks import Mark, Rect, Turned

_MOST_CACHED = 256


@dataclass
class CompiledElement:
    """A template element that is ready to draw.

    Either `draw` makes its marks from its filled `patterns`, or it has `children`, which a row or
    a column will `arrange`.
    """

    element: Element
    place: Place
    address: KeyPath
    """Its keys from the side's `elements`, where `include` leads into another file's."""
    placement: Placement | None = None
    patterns: tuple[str, ...] = ()
    draw: Callable[..., list[Mark]] | None = None
    text: TextBox | None = None
    children: list["CompiledElement"] = field(default_factory=list)
    drawn: dict[tuple[str, ...], list[Mark]] = field(default_factory=dict)
    arrange: Callable[[Scope, list[Problem]], list[Mark]] | None = None
    under: list["CompiledElement"] = field(default_factory=list)
    """What lies under the children of a row or a column."""
    finish: Finish | None = None
    meant: bool = False
    """Whether it, or a group around it, says that its overlap is meant."""
    reach: Rect | None = None
    """The box on the card that a text or an icon keeps to."""
    at: Callable[[Rect], "CompiledElement"] | None = None
    """Compiles a child of a row or a column for the box that it gets on one card."""
    is_spliced: bool = False
    """Whether it is an include whose elements are children of the row or column around it."""

    @cached_property
    def is_conditional(self) -> bool:
        return bool(self.element.each or self.element.if_ or self.element.unless)

    @cached_property
    def may_be_blank(self) -> bool:
        """Whether it shows nothing on a card where its first pattern is blank."""
        return bool(self.text) or isinstance(self.element, IconElement | ImageElement)

    @cached_property
    def has_label(self) -> bool:
        """Whether it is a text that has words of its own beside its fields."""
        return isinstance(self.element, TextElement) and not self.lone_field

    @cached_property
    def lone_field(self) -> str:
        """The field that it shows, if its first pattern is nothing else."""
        return self.patterns[0][1:-1] if self.patterns and is_one_field(self.patterns[0]) else ""

    def values(self, scope: Scope) -> tuple[str, ...]:
        element = self.element
        if type(element) is EmblemElement:  # a card has the same picture in every language
            scope = scope._replace(lang="en", languages=None)
        values = tuple([scope.fill(p, self.place) if "{" in p else p for p in self.patterns])
        if type(element) is PartsElement:  # isinstance is slow on a model
            return joined(element.parts, element.join, scope, self.place), *values[1:]
        if (
            self.text
            and self.lone_field not in scope.lettered
            and (scope.rich or (scope.tidy and scope.tidy.notation))
        ):
            return scope.lettering(self.patterns[0], self.place), *values[1:]
        return values

    def scopes(self, scope: Scope) -> list[Scope]:
        """Return a scope for each time that it is drawn on a card."""
        name = self.element.each
        scopes = self._scope_of_each_item(name, scope) if name else [scope]
        return [each for each in scopes if applies(self.element, each, self.place)]

    def _scope_of_each_item(self, name: str, scope: Scope) -> list[Scope]:
        if name in scope.lists:
            return [scope._replace(fields={**scope.fields, **item}) for item in scope.lists[name]]
        if name in scope.sets and name not in scope.fields:
            listed = ",".join(scope.sets[name])
        elif scope.is_another_decks(name, self.place):
            listed = ""
        else:
            listed = scope.value(name, self.place)
        items = [item.strip() for item in _items(listed.strip()) if item.strip()]
        if len(items) > limits.ICON_REPEATS:
            what = tr("items in a list")
            raise InputError(limits.over_limit(what, limits.ICON_REPEATS, scope.card))
        # The whole cell's markup would print in place of the item.
        rich = scope.rich and {key: text for key, text in scope.rich.items() if key != name}
        return [scope._replace(fields={**scope.fields, name: item}, rich=rich) for item in items]


def _items(cell: str) -> list[str]:
    """Split a cell into its lines. One line is split at its commas, unless it is a sentence."""
    is_prose = "\n" in cell or cell.endswith((".", "!", "?", "。"))
    return cell.split("\n") if is_prose else split_items(cell)


Trail = list[tuple[CompiledElement, list[Mark]]]
"""What each element has drawn on one face, in order."""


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
    compiled: CompiledElement,
    scope: Scope,
    scaling: Scaling,
    problems: list[Problem],
    values: tuple[str, ...] | None = None,
) -> list[Mark]:
    """`values` are its filled patterns, if they are known already."""
    start = len(scope.trail or ())
    if scope.watcher:
        scope.watcher.drawing(compiled)
    if compiled.draw:
        marks = _draw(compiled, scope, values or compiled.values(scope))
        if marks and scope.trail is not None:
            scope.trail.append((compiled, marks))
    elif compiled.arrange:
        marks = compiled.arrange(scope, problems)
    else:
        marks = _draw_group(compiled, scope, scaling, problems)
    if compiled.finish and marks:
        return wrapped(marks, compiled.finish.wrap(scope), scope, start)
    return marks


def wrapped(
    marks: list[Mark], wrap: Callable[[tuple[Mark, ...]], Mark], scope: Scope, start: int
) -> list[Mark]:
    """Put marks in a layer or a turn, and their parts in the trail from `start` on likewise."""
    if scope.trail:
        scope.trail[start:] = [(own, [wrap(tuple(part))]) for own, part in scope.trail[start:]]
    return [wrap(tuple(marks))]


def _draw(compiled: CompiledElement, scope: Scope, values: tuple[str, ...]) -> list[Mark]:
    assert compiled.draw
    if scope.carry and compiled.text:  # the same text shows another share on each face
        return compiled.draw(scope, scope.card, *values)
    if values in compiled.drawn:
        return compiled.drawn[values]
    place = scope.card if values != compiled.patterns else compiled.place
    if not compiled.text:
        marks = compiled.draw(place, *values)
    else:
        reported = len(scope.problems)
        marks = compiled.draw(scope, place, *values)
        # A text that got a warning is set again, so that each card that has it gets the warning.
        if len(scope.problems) > reported or compiled.text.depends_on_card(values[0]):
            return marks
    if len(compiled.drawn) < _MOST_CACHED:
        compiled.drawn[values] = marks
    return marks


def with_extras(compiled: CompiledElement, scope: Scope) -> Scope:
    """Add the fields of an element's `with`."""
    extras = vars(compiled.element).get("with_")  # getattr is slow on a model that lacks the key
    if not extras:
        return scope
    fields = dict(scope.fields)
    for name, text in extras.items():
        value = scope.fill(scope.translation(text, compiled.place), compiled.place)
        fields[name] = value[: limits.TEXT_CHARACTERS + 1]  # enough to be refused later
    return scope._replace(fields=fields)


def _draw_group(
    compiled: CompiledElement, scope: Scope, scaling: Scaling, problems: list[Problem]
) -> list[Mark]:
    element, scope = compiled.element, with_extras(compiled, scope)
    start = len(scope.trail or ())
    marks = draw_elements(compiled.children, scope, scaling, problems)
    angle = element.rotate % 360
    if angle:
        return wrapped(marks, partial(Turned, angle, scaling.card.center), scope, start)
    return marks


def names_used(compiled_elements: list[CompiledElement]) -> Iterator[str]:
    """Yield each field that the elements print or test."""
    for compiled in compiled_elements:
        element = compiled.element
        patterns = list(compiled.patterns)
        if compiled.finish:
            patterns += compiled.finish.patterns
        for text in getattr(element, "with_", {}).values():
            patterns += text  # in each of its languages
        for each in (element, *every_part(getattr(element, "parts", ()))):
            for name, wanted in each.tests:
                yield name
                patterns += wanted
            patterns += getattr(each, "text", None) or ()
        for pattern in patterns:
            yield from names_in(pattern)
        if element.each:
            yield element.each
        yield from names_used([*compiled.children, *compiled.under])


def names_lettered(compiled_elements: list[CompiledElement]) -> Iterator[str]:
    """Yield each field that the elements print as text, and not as a picture or a colour."""
    for compiled in compiled_elements:
        element = compiled.element
        patterns = [compiled.patterns[0]] if compiled.text else []
        for part in every_part(getattr(element, "parts", ())):
            patterns += part.text or ()
        for text in getattr(element, "with_", {}).values():
            patterns += text
        for pattern in patterns:
            yield from names_in(pattern)
        yield from names_lettered([*compiled.children, *compiled.under])


def prints_id(compiled_elements: list[CompiledElement]) -> bool:
    """Return whether the template prints the card's id itself."""
    for compiled in compiled_elements:
        parts = every_part(getattr(compiled.element, "parts", ()))
        patterns = [part.text.en for part in parts if part.text is not None]
        if isinstance(compiled.element, TextElement):
            patterns.append(compiled.patterns[0])
        names_it = any("{id}" in pattern or "{slot.id}" in pattern for pattern in patterns)
        if names_it or prints_id(compiled.children):
            return True
    return False
