"""Rewrite an element that leaves a row or a column to lie freely, or that goes into one."""

from components.editing.design.columns import Column, by_amount_of_text
from components.editing.design.outline import Entry
from components.model.design.elements.placing import DrawnElement, Flowing
from layout.designing.placing_keys import Keys, box_at, rotate_key, tidy
from layout.designing.reshaping import in_a_turned_group, turns_only_in_a_group
from layout.designing.survey import Frame, Survey, around
from layout.designing.wholes import twins_of
from layout.elements.scaling import Scaling
from layout.marks import Rect
from layout.text.style import style_keys

_ROOM_KEYS = Flowing.model_fields.keys() - DrawnElement.model_fields.keys()
_CONDITIONS = ("if", "unless")
_SAMPLES = 8
_SPARE = 0.1
"""Added to a text's box, so that rounding breaks no line."""
_SHARE = {"center": 0.5, "middle": 0.5, "right": 1, "end": 1, "bottom": 1}


class Freed:
    def __init__(self, survey: Survey, entry: Entry, written: Keys, columns: list[Column]) -> None:
        self._survey, self._entry, self._columns = survey, entry, columns
        self._keys = {key: value for key, value in written.items() if key not in _ROOM_KEYS}
        self._twins = twins_of(survey, entry)
        if any(_differ(twin, entry) for twin in self._twins):  # it now prints for all of them
            self._keys = {key: value for key, value in self._keys.items() if key not in _CONDITIONS}

    def at(self, frame: Frame, scaling: Scaling) -> Keys:
        if frame.angle == scaling.turn or not turns_only_in_a_group(self._entry):
            return self._at(frame, scaling)
        upright = self._at(frame._replace(angle=scaling.turn), scaling)
        grown = Frame(scaling.place(upright["box"])).turned(scaling.turn, scaling.card.center)
        return in_a_turned_group(upright, grown._replace(angle=frame.angle), scaling)

    def _at(self, frame: Frame, scaling: Scaling) -> Keys:
        entry, keys = self._entry, self._keys
        is_lettered = entry.kind in ("text", "parts")
        if entry.element.each:
            return self._repeated(frame, scaling)
        if is_lettered and not frame.angle:
            frame = Frame(self._with_room_for_others(frame.box))
        elif entry.is_flow and not entry.element.grow:
            frame = frame._replace(box=self._grown(frame.box, 0.5, 0.5))
        rect, angle = box_at(frame, scaling, is_lettered or entry.kind == "icon")
        box = [tidy(length) for length in rect]
        if entry.is_group:  # these have no box, and fill the one around them
            return {"box": box, "column": [keys | {"grow": True, "stretch": True, "height": 1}]}
        if entry.is_flow:
            is_pill = entry.kind == "row" and "panel" in keys  # now as wide as its longest word
            return {"box": box, "stretch": True} | ({"align": "center"} if is_pill else {}) | keys
        keys = {entry.kind: keys[entry.kind], "box": box} | keys | {"rotate": rotate_key(angle)}
        return {key: value for key, value in keys.items() if value is not None}

    def _repeated(self, frame: Frame, scaling: Scaling) -> Keys:
        """Its items need a row or a column like the one that they leave."""
        entry = self._entry
        flow = next(each for each in entry.ancestors() if each.is_flow)
        alike: Keys = {key: flow.written[key] for key in ("gap", "wrap") if key in flow.written}
        if len(self._survey.frames(entry)) > 1 and flow.written.get("spread"):
            alike["spread"] = True
        sizes = {
            key: entry.written[key] for key in _ROOM_KEYS - {"overlap"} if key in entry.written
        }
        rect = self._grown(frame.box, 0.5, 0.5)
        box = [tidy(length) for length in box_at(Frame(rect), scaling)[0]]
        middle = {"align": "center", "valign": "middle"}
        return {
            "box": box,
            **alike,
            **middle,
            flow.kind: [self._keys | dict(sorted(sizes.items()))],
        }

    def _with_room_for_others(self, box: Rect) -> Rect:
        """A text was only as large as this card's. It grows to the side that doesn't move its letters."""
        entry, source = self._entry, self._survey.side.source
        styles = self._survey.outline.templates.styles_for(source, self._survey.deck.place)
        styles |= source.template.styles | entry.source.template.styles
        style = style_keys(styles.get(entry.written.get("style") or ""), entry.element)  # type: ignore[arg-type]
        across, down = (_SHARE.get(style.get(key, ""), 0) for key in ("align", "valign"))
        return self._grown(box, across, down)

    def _grown(self, box: Rect, across: float, down: float) -> Rect:
        """Give it the most room that it takes on a sample of the cards, so much of that leftward and upward."""
        survey = self._survey
        cards = by_amount_of_text(survey.deck, self._columns, survey.surveyor.tools.lang)
        sizes = [box]
        for card in [*cards[:_SAMPLES], *cards[_SAMPLES :: len(cards) // _SAMPLES + 1]]:
            other = Survey(survey.surveyor, card)
            for entry in (self._entry, *self._twins) if other.side is survey.side else ():
                if frames := other.frames(entry):
                    sizes.append(around(frame.bounds for frame in frames))
        width, height = (max(size[side] for size in sizes) + _SPARE for side in (2, 3))
        x, y = box.x - (width - box.width) * across, box.y - (height - box.height) * down
        area = around([survey.side.scaling.place_safely(None), box.grown(_SPARE)])
        x, y = max(area.x, min(x, area.right - width)), max(area.y, min(y, area.bottom - height))
        return Rect(x, y, width, height)

    def with_its_conditions(self, written: Keys) -> Keys:
        """Show it on the same cards as before, with the same extra fields."""
        for holder in self._entry.ancestors():
            given = {"with": holder.written["with"]} if holder.written.get("with") else {}
            for key in () if self._twins else _CONDITIONS:
                if holder.written.get(key) not in (None, "", {}, "slot.wide"):
                    given[key] = holder.written[key]
            if "with" in given or given.keys() & written.keys():
                written = given | {"group": [written]}
            else:
                written = written | given
        return written


def _differ(one: Entry, other: Entry) -> bool:
    return any(one.written.get(key) != other.written.get(key) for key in _CONDITIONS)


def space_for(survey: Survey, entry: Entry, measured: Entry) -> Keys:
    """Return what takes an element's place. `measured` is it, or its twin that this card shows."""
    box, scale = around(f.bounds for f in survey.frames(measured)), survey.side.scaling.scale
    written, grows = entry.written, entry.element.grow
    space: Keys = {"shape": "line", "stroke": "none"}
    if entry.placing == "row" and not grows:
        space["width"] = tidy(box.width / scale)
    if entry.placing == "row" or not grows:
        space["height"] = tidy(box.height / scale)
    shown = [entry, *filter(survey.shows, entry.children)] if entry.is_spliced else [entry]
    for each in reversed(shown):
        space |= {key: each.written[key] for key in ("grow", "overlap") if key in each.written}
    is_for_some_cards = not (
        entry.element.each or (twins_of(survey, measured) and not entry.is_flow)
    )
    return space | {
        key: written[key] for key in _CONDITIONS if key in written and is_for_some_cards
    }


def in_flow(entry: Entry, written: Keys, frame: Frame, scale: float) -> Keys:
    """A text, a row and a column take the room that they need. The others keep their size."""
    keys = {key: value for key, value in written.items() if key not in ("box", "at", "scale")}
    if entry.kind in ("text", "parts") or (entry.is_flow and "panel" not in written):
        return keys
    keys.pop("stretch", None)
    return keys | {"width": tidy(frame.box.width / scale), "height": tidy(frame.box.height / scale)}
