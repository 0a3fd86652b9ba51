"""Which elements a designer sees as one thing, though a template has several."""

from components.editing.design.outline import Entry
from layout.designing.survey import Survey

_LARGEST_BADGE = 22


def mover_of(survey: Survey, entry: Entry) -> Entry:
    """Return what moves when an element is dragged: itself, or the whole that it is a part of."""
    repeated = [each for each in entry.ancestors() if each.element.each]
    entry = repeated[-1] if repeated else entry
    while entry.parent and (whole := _whole_around(survey, entry, entry.parent)):
        entry = whole
    return entry


def _whole_around(survey: Survey, entry: Entry, parent: Entry) -> Entry | None:
    if entry.placing == "under":
        return parent
    if entry.placing == "free":
        fills_a_cell = any(each.is_flowing or each.is_flow for each in entry.ancestors())
        return parent if fills_a_cell and "box" not in entry.written else None
    if parent.is_spliced:  # its other elements are then for other cards
        return parent if sum(map(survey.shows, parent.children)) == 1 else None
    # A row or a column that fills a cell, or that only holds or frames one thing.
    if parent.placing == "free" and (len(parent.children) == 1 or _is_badge(survey, parent)):
        return parent
    return None


def _is_badge(survey: Survey, flow: Entry) -> bool:
    is_small = all(max(frame.box[2:]) <= _LARGEST_BADGE for frame in survey.frames(flow))
    return is_small and "panel" in flow.written


def twins_of(survey: Survey, entry: Entry) -> list[Entry]:
    """List the texts that print the same slot on other cards, as a theme's short and long bodies do."""
    text = entry.written.get("text")
    if not (isinstance(text, str) and text.startswith(("{slot.", "{item."))):
        return []
    twins: dict[object, Entry] = {}
    for other in survey.outline.by_id.values():
        is_twin = other.written.get("text") == text and _repeater(other) is _repeater(entry)
        if is_twin and not survey.shows(other):
            place = other.source.document.name, other.path
            # Its file may also be included where no card of this deck shows it.
            if place not in twins or survey.may_show(other):
                twins[place] = other
    for shown in filter(survey.shows, survey.outline.by_id.values()):
        twins.pop((shown.source.document.name, shown.path), None)
    twins.pop((entry.source.document.name, entry.path), None)
    return list(twins.values())


def _repeater(entry: Entry) -> Entry | None:
    return next((each for each in (entry, *entry.ancestors()) if each.element.each), None)
