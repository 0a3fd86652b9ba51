"""Move, resize and turn elements, and change their order."""

from pydantic import Field

from components.editing.design.outline import Entry, placing_in
from components.language import Text
from components.messages import tr
from components.model.design.values import Angle, Extent, Length
from components.model.validation import Model
from layout.designing.freeing import Freed, in_flow, space_for
from layout.designing.placing_keys import Keys, free_keys, room_keys
from layout.designing.reshaping import (
    boxed_keys,
    in_a_turned_group,
    reshaped,
    turns_only_in_a_group,
)
from layout.designing.survey import Frame, around
from layout.designing.wholes import twins_of
from layout.marks import Rect
from pnp.web.editor.areas.design.designing import Designing, OnSide, last_first, refusal
from pnp.web.editor.edits import Editing

_NOWHERE = tr("This card doesn't show that. Go to a card that does, to move it.")
_NOT_THERE = tr("It can't go there.")


class Placed(Model):
    id: str
    x: Length
    y: Length
    width: Extent
    height: Extent
    angle: Angle = 0
    freed: bool = False
    """Whether it leaves its row or column, and comes to lie on top of everything."""

    @property
    def frame(self) -> Frame:
        return Frame(Rect(self.x, self.y, self.width, self.height), self.angle)


class Place(OnSide):
    changes: list[Placed] = Field(max_length=500)


class Reorder(OnSide):
    id: str
    parent: str
    """The id of the group, row, column or include that it goes into. Blank is the side itself."""
    index: int = Field(ge=0)
    """It goes before the element that has this index now."""


def place(editing: Editing, asked: Place) -> Text:
    designing = Designing(editing, asked)
    survey = designing.survey
    moves = {designing.entry(change.id): change for change in asked.changes}
    if not all(map(survey.frames, moves)):
        raise refusal(_NOWHERE)
    freed = {entry: to.frame for entry, to in moves.items() if to.freed and entry.is_flowing}
    for entry, to in moves.items():
        if entry not in freed:
            _put(designing, entry, to.frame)
    _free(designing, freed)
    return tr("Move or resize {name}", name=designing.named(list(moves)))


def _put(designing: Designing, entry: Entry, frame: Frame) -> None:
    survey = designing.survey
    placement = survey.placement(entry)
    if entry.is_flowing:
        designing.set_keys(entry, room_keys(survey, entry, frame))
    elif not placement:
        raise refusal(_NOWHERE)
    elif entry.is_group:
        for part, keys in reshaped(survey, entry, frame, placement.scaling).items():
            designing.set_keys(part, keys)
    elif turns_only_in_a_group(entry) and round(frame.angle - placement.scaling.turn, 1) % 360:
        group = in_a_turned_group(_as_written(designing, entry), frame, placement.scaling)
        with designing.files.holding(entry.parent) as text:
            text.set(entry.path, group)
    else:
        designing.set_keys(entry, boxed_keys(survey, entry, frame, placement.scaling))


def _free(designing: Designing, frames: dict[Entry, Frame]) -> None:
    """Each leaves an empty space behind, so that nothing else on the card moves."""
    survey = designing.survey
    spaces: dict[Entry, Keys | None] = {}
    for entry, frame in frames.items():
        _take_styles_along(designing, entry)
        freed = Freed(survey, entry, _as_written(designing, entry), designing.columns)
        designing.add_on_top(freed.with_its_conditions(freed.at(frame, survey.side.scaling)))
        spaces[entry] = space_for(survey, entry, entry)
        for twin in twins_of(survey, entry):
            spaces[twin] = None if twin.parent is entry.parent else space_for(survey, twin, entry)
    for entry in last_first(spaces):
        with designing.files.holding(entry.parent) as text:
            if space := spaces[entry]:
                text.set(entry.path, space)
            else:
                text.remove(entry.path)


def _as_written(designing: Designing, entry: Entry) -> Keys:
    """In the game's copy of a theme, its includes have other names than in the theme."""
    with designing.files.holding(entry.parent) as text:
        return dict(text.get(entry.path))


def _take_styles_along(designing: Designing, entry: Entry) -> None:
    """The styles of an included file reach only the elements in it."""
    for holder in (each for each in entry.ancestors() if each.included):
        assert holder.included
        for name, style in (holder.included.document.data.get("styles") or {}).items():
            with designing.files.holding(None) as text:
                if text.get(("styles", name)) is None:
                    text.set(("styles", name), style)


def reorder(editing: Editing, asked: Reorder) -> Text:
    designing = Designing(editing, asked)
    entry = designing.entry(asked.id)
    parent = designing.entry(asked.parent) if asked.parent else None
    if parent and (parent in entry.family() or not _holds_others(parent)):
        raise refusal(_NOT_THERE)
    if parent is entry.parent and entry.placing != "under":
        index, count = int(entry.path[-1]), len(_children_of(designing, parent))
        new_index = min(asked.index, count)
        with designing.files.holding(parent) as text:
            text.move(entry.path[:-1], index, new_index - (new_index > index))
    else:
        _move_into(designing, entry, parent, asked.index)
    return tr("Reorder {name}", name=designing.named([entry]))


def _holds_others(entry: Entry) -> bool:
    return bool(entry.is_flow or entry.kind == "group" or entry.included)


def _children_of(designing: Designing, parent: Entry | None) -> list[Entry]:
    children = parent.children if parent else designing.outline.top
    return [child for child in children if child.placing != "under"]


def _move_into(designing: Designing, entry: Entry, parent: Entry | None, index: int) -> None:
    survey = designing.survey
    written = _suited(designing, entry, parent)
    _take_styles_along(designing, entry)
    is_files_own = not parent or parent.included
    path = ("elements",) if not parent or is_files_own else (*parent.path, parent.kind)
    source = (parent.included or parent.source) if parent else survey.side.source
    index = min(index, len(_children_of(designing, parent)))

    def insert() -> None:
        with designing.files.holding(parent) as text:
            text.insert(path, index, written)

    def remove() -> None:
        with designing.files.holding(entry.parent) as text:
            text.remove(entry.path)

    # Whichever lies later in the file is done first, so that the other's path still holds.
    goes_later = source.document.name != entry.source.document.name or (*path, index) > entry.path
    for step in (insert, remove) if goes_later else (remove, insert):
        step()


def _suited(designing: Designing, entry: Entry, parent: Entry | None) -> Keys:
    """Give an element the keys that its new place wants: a box, or a size."""
    survey, written = designing.survey, _as_written(designing, entry)
    placing = placing_in(parent.kind) if parent else "free"
    if parent and parent.is_spliced:
        placing = parent.placing
    if placing != "free" and entry.is_flowing:
        return written
    frames = survey.frames(entry) or [Frame(survey.side.scaling.card.centered(20, 10))]
    frame = frames[0] if len(frames) == 1 else Frame(around(each.bounds for each in frames))
    if placing != "free":
        return in_flow(entry, written, frame, survey.side.scaling.scale)
    placement = survey.placement(parent) if parent else None
    scaling = placement.scaling if placement else survey.side.scaling
    if entry.is_flowing:
        return Freed(survey, entry, written, designing.columns).at(frame, scaling)
    if "box" in written or entry.placing == "under":
        keys = written | free_keys(entry, frame, scaling)
        return {key: value for key, value in keys.items() if value is not None}
    return written
