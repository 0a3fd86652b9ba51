"""Add a column, a text, a shape, an icon or a picture to a side."""

from components.editing.column_parts import entry_path
from components.editing.design.columns import unnamed_columns
from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import tr
from components.model.design.values import Length
from layout.designing.inks import clearest_place, is_dark, is_on_picture
from layout.designing.new_elements import PLAIN_ACCENT, Looks, New, Tool, of_tool, printing
from layout.designing.placing_keys import box_at, tidy
from layout.designing.survey import Frame, Survey
from layout.marks import Rect
from pnp.web.editor.areas.design.designing import Designing, OnSide, refusal
from pnp.web.editor.edits import Editing

_USUAL_SIDE = 63
_AIR = 1
"""Between a new element and the safe line, which the outline of its letters must not cross."""
_MOVED = tr("This column now prints only here. Delete it, and the theme prints it again.")


class Add(OnSide):
    tool: Tool = "text"
    name: str = ""
    """Of the icon or the picture."""
    field: str = ""
    """The column to print, in place of a tool."""
    at: tuple[Length, Length] | None = None
    """Its middle. Without this, it goes where there is most room."""


def card_scale(survey: Survey) -> float:
    return max(0.45, min(min(survey.deck.size) / _USUAL_SIDE, 2))


def looks_of(survey: Survey, scale: float) -> Looks:
    """A template that names no slot must not start to, or its table would be read another way."""
    has_slots = bool(survey.side.slots_named) and not survey.is_back
    is_themed = bool(survey.side.slots_named and survey.outline.templates.is_themed(survey.deck))
    return Looks(scale, "{slot.accent}" if has_slots else PLAIN_ACCENT, is_themed)


def add(editing: Editing, asked: Add) -> Text:
    designing = Designing(editing, asked)
    survey, scaling = designing.survey, designing.survey.side.scaling
    scale = card_scale(survey)
    looks = looks_of(survey, scale / scaling.scale)
    size = _new(designing, asked, looks)
    area = scaling.place_safely(None).grown(-_AIR * scale)
    wanted = Rect(0, 0, min(size.width * scale, area.width), min(size.height * scale, area.height))
    place = Rect(*asked.at, 0, 0) if asked.at else clearest_place(survey, wanted)
    box = _within(place, wanted, area)
    looks = looks._replace(on_dark=is_dark(survey, box), on_picture=is_on_picture(survey, box))
    new = _new(designing, asked, looks)
    written, _ = box_at(Frame(box), scaling)
    designing.add_on_top(new.at([tidy(length) for length in written]))
    if asked.field and survey.side.slots_named:
        _take_from_slots(designing, asked.field)
    _name_the_column(editing, designing, asked.field)
    return tr("Add to the design")


def _take_from_slots(designing: Designing, field: str) -> None:
    """The theme prints every column somewhere, and this one would otherwise be there twice."""
    with designing.files.holding(None) as text:
        placed = text.get(("placed",)) or []
        if field not in placed:
            text.set(("placed",), [*placed, field])
            designing.files.files.notices.append(_MOVED)


def _name_the_column(editing: Editing, designing: Designing, field: str) -> None:
    deck = designing.survey.deck
    for column in unnamed_columns(deck):
        if column.field == field:
            with editing.files.yaml(MANIFEST) as manifest:
                if entry := entry_path(manifest, deck, designing.game.variant):
                    manifest.set((*entry, "columns", field), column.heading)


def _new(designing: Designing, asked: Add, looks: Looks) -> New:
    if not asked.field:
        return of_tool(asked.tool, asked.name, looks, designing.lang)
    for column in (*designing.columns, *unnamed_columns(designing.survey.deck)):
        if column.field == asked.field:
            return printing(column, looks)
    raise refusal(tr("That column is no longer there."))


def _within(middle: Rect, size: Rect, area: Rect) -> Rect:
    """Centre a box on a point, as far as it then stays in the safe area."""
    box = middle.centered(size.width, size.height)
    x = max(area.x, min(round(box.x * 2) / 2, area.right - box.width))
    return box._replace(x=x, y=max(area.y, min(round(box.y * 2) / 2, area.bottom - box.height)))
