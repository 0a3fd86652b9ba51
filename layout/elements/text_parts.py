"""Join the parts of a text, leaving out those that are blank on a card."""

from collections.abc import Iterator, Sequence

from components.model.design.elements.placing import Conditional
from components.model.design.elements.texts import TextPart
from components.problems import Place
from layout.elements.fields import Scope
from layout.text.markup.parser import JOINT


def applies(element: Conditional, scope: Scope, place: Place) -> bool:
    if element.if_ and not scope.holds(element.if_, place):
        return False
    return not (element.unless and any(scope.holds(each, place) for each in element.unless))


def joined(parts: Sequence[TextPart], join: str, scope: Scope, place: Place) -> str:
    texts = [text_of(part, scope, place) for part in parts]
    return f"{JOINT}{join}{JOINT}".join(filter(None, texts))


def text_of(part: TextPart, scope: Scope, place: Place) -> str:
    pattern = scope.translation(part.text, place) if part.text else ""
    if scope.is_blank(pattern, place) or (
        (part.if_ or part.unless) and not applies(part, scope, place)
    ):
        return ""
    own = scope.lettering(pattern, place).replace(JOINT, "")
    return own or joined(part.parts, part.join, scope, place)


def every_part(parts: Sequence[TextPart]) -> Iterator[TextPart]:
    for part in parts:
        yield part
        yield from every_part(part.parts)
