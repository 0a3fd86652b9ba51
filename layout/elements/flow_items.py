"""Find the children of a row or a column that are present on one card."""

from dataclasses import dataclass

from layout.elements.drawing import CompiledElement, with_extras
from layout.elements.fields import Scope


@dataclass(slots=True)
class Item:
    """An element as one card has it. One with `each` gives an item for each of its values."""

    compiled: CompiledElement
    scope: Scope
    values: tuple[str, ...] = ()
    children: list["Item"] | None = None
    """Those of a row or a column."""
    index: int = 0
    """Its place among all items of the card, where children come before their parent."""


def gather(compiled: CompiledElement, scope: Scope, found: list[Item]) -> Item | None:
    """Add a row or a column to `found`, with all that is in it. An empty one vanishes."""
    children: list[Item] = []
    _add_children(compiled, scope, children, found)
    if not children and not has_scan_mark(compiled, scope):
        return None
    found.append(Item(compiled, scope, (), children, len(found)))
    return found[-1]


def has_scan_mark(compiled: CompiledElement, scope: Scope) -> bool:
    return bool(vars(compiled.element).get("scan_mark") and scope.fields.get("scan_marks"))


def _add_children(
    parent: CompiledElement, scope: Scope, children: list[Item], found: list[Item]
) -> None:
    for child in parent.children:
        for own in child.scopes(scope) if child.is_conditional else (scope,):
            if child.is_spliced:
                _add_children(child, with_extras(child, own), children, found)
            elif child.arrange:
                if item := gather(child, own, found):
                    children.append(item)
            else:
                values = child.values(own)
                if not _is_blank(child, own, values):
                    found.append(Item(child, own, values, None, len(found)))
                    children.append(found[-1])


def _is_blank(child: CompiledElement, scope: Scope, values: tuple[str, ...]) -> bool:
    if not child.may_be_blank:
        return False
    if not values[0].strip():
        return True
    # Only the label of "Cost: {cost}" would be left.
    return child.has_label and scope.is_blank(child.patterns[0], child.place)
