"""Draw a sheet's footer: the game, the page number, and a ruler that shows a wrong scale."""

from bisect import bisect_right
from functools import lru_cache

from components.messages import tr
from components.model.design.colors import BLACK
from components.model.design.values import Align
from layout.cards.faces import FaceDrawer
from layout.marks import MM_PER_POINT, Mark, Rect, Turned, line
from layout.text.markup.parser import escape, plain_text
from layout.text.style import TextStyle

RULER = 50
_SIZE = 6.5
_CREDIT_SIZE = 4.5
_CREDIT_HEIGHT = 1.7
_ELLIPSIS = 1
"""The width of "…" in ems."""


def footer(box: Rect, page: str, drawer: FaceDrawer, credit: str = "") -> list[Mark]:
    """Draw the footer in `box`, sideways if the box is taller than it is wide.

    A credit for the icons on the sheet goes below the game's title.
    """
    if box.height > box.width:
        flat = box.turned(90, box.center)
        return [Turned(270, box.center, tuple(footer(flat, page, drawer, credit)))]
    style = TextStyle(_SIZE, 2, color="#333333", align="left", valign="middle")
    marks: list[Mark] = []
    has_ruler = box.width > 2.4 * RULER
    if has_ruler:
        x = box.right - RULER - 0.2
        marks += _ruler(x, box.bottom - 0.3)
        box = box._replace(width=x - box.x - 1.5)
    if credit:
        above = box.height - _CREDIT_HEIGHT
        marks += credit_line(credit, Rect(box.x, box.y + above, box.width, _CREDIT_HEIGHT), drawer)
        box, style = box._replace(height=above), style._replace(size=5.2, leading=1)
    if has_ruler:
        note = tr("At 100%, this is {ruler} mm:", ruler=RULER)
        marks += _text(note.of(drawer.lang), box, style._replace(align="right"), drawer)
        box = box._replace(width=box.width - 38.5)
    label = game_label(drawer)
    return marks + _text(_shortened(label, f" · {page}", box, style, drawer), box, style, drawer)


def credit_line(credit: str, box: Rect, drawer: FaceDrawer, align: Align = "left") -> list[Mark]:
    style = TextStyle(_CREDIT_SIZE, 2, color="#555555", align=align, valign="middle", leading=1)
    return _text(credit, box, style, drawer)


@lru_cache(maxsize=1)
def game_label(drawer: FaceDrawer) -> str:
    """Return the game's title and draft on one line, less any character that no font has."""
    game, lang = drawer.game, drawer.lang
    names = (plain_text(game.full_title.of(lang)[:300]), game.manifest.draft.of(lang)[:300])
    label = " ".join(" · ".join(filter(None, names)).split())
    return drawer.typesetter.printable(label, TextStyle(), game.place)


@lru_cache(maxsize=8)
def _ruler(x: float, y: float) -> list[Mark]:
    marks: list[Mark] = [line(x, y, RULER, 0, BLACK, 0.15)]
    for millimetre in range(RULER + 1):
        length = _tick_length(millimetre)
        marks.append(line(x + millimetre, y - length, 0, length, BLACK, 0.1))
    return marks


def _tick_length(millimetre: int) -> float:
    if millimetre % 10 == 0:
        return 2.4
    return 1.5 if millimetre % 5 == 0 else 0.8


def _shortened(label: str, ending: str, box: Rect, style: TextStyle, drawer: FaceDrawer) -> str:
    """Shorten the label to fit the box, and append `ending`."""
    typesetter, place = drawer.typesetter, drawer.game.place
    offsets = typesetter.measure(escape(label + ending), style, place).offsets
    excess = offsets[-1] - box.width / (style.size * MM_PER_POINT)
    if excess <= 0:
        return label + ending
    kept = bisect_right(offsets, offsets[-len(ending) - 1] - excess - _ELLIPSIS) - 1
    return f"{label[: max(kept, 0)]}…{ending}"


@lru_cache(maxsize=4)  # the note is the same on every sheet
def _text(text: str, box: Rect, style: TextStyle, drawer: FaceDrawer) -> list[Mark]:
    return drawer.typesetter.fit(escape(text), box, style, drawer.game.place).marks
