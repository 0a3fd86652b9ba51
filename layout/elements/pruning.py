"""Leave out the elements that no card of a deck can show. A theme has many, for other tables."""

from collections.abc import Mapping, Set

from components.language import fold
from layout.elements.drawing import CompiledElement


def pruned(
    elements: list[CompiledElement], blank: Set[str], steady: Mapping[str, str]
) -> list[CompiledElement]:
    """`blank` are the fields that are blank on every card, and `steady` have one value on all."""
    kept = []
    for compiled in elements:
        had_children = bool(compiled.children)
        compiled.children = pruned(compiled.children, blank, steady)
        keeps_room = vars(compiled.element).get("scan_mark") and "scan_marks" not in blank
        is_emptied = had_children and not (compiled.children or keeps_room)
        # An emptied group in a row or a column still takes its room.
        vanishes = is_emptied and (compiled.arrange or compiled.is_spliced or not compiled.at)
        if not (vanishes or _never_shows(compiled, blank) or _wants_another(compiled, steady)):
            kept.append(compiled)
    return kept


def _needs_a_value(wanted: list[str]) -> bool:
    """A pattern such as `{other}` may be blank too."""
    return all(each.strip() and "{" not in each for each in wanted)


def _wants_another(compiled: CompiledElement, steady: Mapping[str, str]) -> bool:
    for name, wanted in compiled.element.if_.items():
        is_known = name in steady and wanted and "{" not in "".join(wanted)
        if is_known and steady[name] not in {fold(each).strip() for each in wanted}:
            return True
    return False


def _never_shows(compiled: CompiledElement, blank: Set[str]) -> bool:
    element = compiled.element
    if element.each in blank:
        return True
    if any(name in blank and _needs_a_value(wanted) for name, wanted in element.if_.items()):
        return True
    for condition in element.unless:
        if all(name in blank and "" in wanted for name, wanted in condition.items()):
            return True
    return compiled.may_be_blank and compiled.lone_field in blank
