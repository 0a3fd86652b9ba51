"""Which elements a designer sees as one thing, though a template has several."""

from collections.abc import Iterator
from math import prod

from components.editing.design.layer_names import is_space
from components.editing.design.outline import Entry
from layout.designing.survey import Survey

_LARGEST_BADGE = 22
_HIGHEST_STRIP = 14
_CLOSE = 0.5


def mover_of(survey: Survey, entry: Entry) -> Entry:
    """Return what moves when an element is dragged: itself, or the whole that it is a part of."""
    holders = list(entry.ancestors())
    wholes = [each for each in holders if each.element.each or _is_small_whole(survey, each)]
    panels = (each for each in holders if _is_panel_of(survey, each, entry))
    entry = wholes[-1] if wholes else next(panels, entry)
    while entry.parent and (whole := _whole_around(survey, entry, entry.parent)):
        entry = whole
    return entry


def _whole_around(survey: Survey, entry: Entry, parent: Entry) -> Entry | None:
    if entry.placing == "under":
        return parent
    if parent.kind == "group" and parent.element.rotate and len(parent.children) == 1:
        return parent if entry.is_flow or entry.kind in ("grid", "track", "group") else None
    if entry.placing == "free":
        fills_a_cell = any(each.is_flowing or each.is_flow for each in entry.ancestors())
        return parent if fills_a_cell and "box" not in entry.written else None
    if parent.is_spliced:  # its other elements are then for other cards
        return parent if sum(map(survey.shows, parent.children)) == 1 else None
    # A row or a column that fills a cell, or that only holds or frames one thing.
    holds_one = parent.placing == "free" and len(parent.children) == 1
    return parent if holds_one and not _fills_the_card(parent) else None


def is_badge(survey: Survey, flow: Entry) -> bool:
    """Return whether a row or a column is a badge or a pill, or is there only to hold such."""
    if not flow.is_flow:
        return False
    holds_one = len(flow.children) == 1 and not _has_ground(survey, flow)
    holds_badges = holds_one and (
        flow.children[0].element.each or is_badge(survey, flow.children[0])
    )
    return bool(holds_badges) or _is_small_whole(survey, flow)


def _is_small_whole(survey: Survey, flow: Entry) -> bool:
    """Return whether a row or a column looks like one badge, pill or ribbon."""
    frames = survey.frames(flow) if flow.is_flow and survey.shows(flow) else []
    if not frames or _fills_the_card(flow):
        return False
    zooms = (
        getattr(each.element, "scale", 1) for each in (flow, *flow.ancestors()) if each.is_flow
    )
    box, scale = frames[0].box, survey.side.scaling.scale * prod(zooms)
    is_badge = max(box[2:]) <= _LARGEST_BADGE * scale
    is_strip = flow.kind == "row" and box.height <= _HIGHEST_STRIP * scale
    is_joined = getattr(flow.element, "gap", 1) <= _CLOSE and not _has_many(survey, flow)
    return (is_badge or is_strip) and (_has_ground(survey, flow) or (is_joined and flow.is_flowing))


def _is_panel_of(survey: Survey, flow: Entry, entry: Entry) -> bool:
    """Return whether a panel or a bubble is there for this one element, whatever badges lie on it."""
    is_panel = flow.is_flow and _has_ground(survey, flow) and not _fills_the_card(flow)
    return is_panel and list(_loose_in(survey, flow)) == [entry]


def _fills_the_card(flow: Entry) -> bool:
    around = (flow, *flow.ancestors())
    return not any(each.is_flowing or each.written.get("box") for each in around)


def _has_ground(survey: Survey, flow: Entry) -> bool:
    under = (child for child in flow.children if child.placing == "under")
    return "panel" in flow.written or any(map(survey.shows, under))


def _has_many(survey: Survey, flow: Entry) -> bool:
    """Return whether it sets things apart from each other, as a row of stats does."""
    shown = [child for child in flow.children if survey.shows(child)]
    is_spread = flow.written.get("spread") or flow.written.get("wrap")
    return bool(is_spread) or any(child.element.each for child in shown)


def _loose_in(survey: Survey, holder: Entry) -> Iterator[Entry]:
    for child in filter(survey.shows, holder.children):
        if child.placing == "under" or is_space(child) or _is_small_whole(survey, child):
            continue
        yield from _loose_in(survey, child) if child.is_flow or child.is_group else [child]


def twins_of(survey: Survey, entry: Entry) -> list[Entry]:
    """List what prints the same slot on other cards, as a theme's short and long bodies do."""
    if not (printed := _slots_printed(entry)):
        return []
    twins: dict[object, Entry] = {}
    for other in survey.outline.by_id.values():
        is_alike = other.kind == entry.kind and _slots_printed(other) == printed
        is_twin = is_alike and _repeater(other) is _repeater(entry)
        if is_twin and not survey.shows(other):
            place = other.source.document.name, other.path
            # Its file may also be included where no card of this deck shows it.
            if place not in twins or survey.may_show(other):
                twins[place] = other
    for shown in filter(survey.shows, survey.outline.by_id.values()):
        twins.pop((shown.source.document.name, shown.path), None)
    twins.pop((entry.source.document.name, entry.path), None)
    return list(twins.values())


def _slots_printed(entry: Entry) -> list[str]:
    """Of a text, or of the texts on a panel."""
    printing = entry.children if "panel" in entry.written else [entry]
    texts = (each.written.get("text") for each in printing)
    return [t for t in texts if isinstance(t, str) and t.startswith(("{slot.", "{item."))]


def _repeater(entry: Entry) -> Entry | None:
    return next((each for each in (entry, *entry.ancestors()) if each.element.each), None)
