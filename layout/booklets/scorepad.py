"""A game in; the pages of its score pad out."""

from components.language import Text, join, same
from components.model.sizes import PAPER_SIZES, Size
from components.problems import InputError
from components.rulesets.pads import Pad, Reminder, pads_of
from layout.booklets.pad_table import GREY, RULE, table
from layout.booklets.pad_text import Pen
from layout.cards.faces import Studio
from layout.marks import Mark, Page, Rect, line
from layout.text.markup import escape

_SEATS, _MOST_SEATS = 4, 6
_LEAST_MARGIN = 8


def scorepad_pages(studio: Studio, size: Size) -> list[Page]:
    try:
        pads = pads_of(studio.game)
    except InputError:
        return []  # loading has reported what the rules lack
    pen = Pen(studio, min(side / a4 for side, a4 in zip(size, PAPER_SIZES["a4"], strict=True)))
    return [_page(pad, size, pen) for pad in pads]


def _page(pad: Pad, size: Size, pen: Pen) -> Page:
    game = pen.studio.game
    area = Rect(0, 0, *size).grown(-max(11 * pen.scale, _LEAST_MARGIN))
    head = area._replace(height=19 * pen.scale)
    notes, top = _reminders(pad, area, pen)
    gap = 2.5 * pen.scale
    middle = Rect(area.x, head.bottom + gap, area.width, top - head.bottom - 2 * gap)
    seats = min(max([_SEATS, *game.manifest.players]), _MOST_SEATS)
    marks = _heading(pad, head, pen) + table(pad, middle, seats, pen) + notes
    return Page(size, tuple(marks), (pad.title.of(pen.studio.lang),))


def _heading(pad: Pad, box: Rect, pen: Pen) -> list[Mark]:
    game = pen.studio.game
    top = box._replace(height=box.height * 0.5)
    title = Text(*map(escape, game.full_title))
    left = top._replace(width=box.width * 0.62)
    right = Rect(left.right, top.y, top.right - left.right, top.height)
    marks = pen.write(title, left, pen.style(18, pad.color, True))
    marks += pen.write(pad.title, right, pen.style(14, pad.color, True, "right"))
    draft = Text(*(escape(game.manifest.draft.of(lang)) for lang in ("en", "ja")))
    blanks = (
        (Text("Date:", "日付："), 0.26),
        (Text(f"Version: {draft.en}", f"版：{draft.ja}"), 0.3),
        (Text("Other rulings:", "ほかの裁定："), 0.44),
    )
    x, height = box.x, box.height * 0.3
    for label, share in blanks:
        width = box.width * share - (3 if label != blanks[-1][0] else 0)
        marks += pen.write(label, Rect(x, box.bottom - height, width, height), pen.style(8.5, GREY))
        marks.append(line(x, box.bottom, width, 0, RULE, 0.2))
        x += box.width * share
    return marks


def _reminders(pad: Pad, area: Rect, pen: Pen) -> tuple[list[Mark], float]:
    """Set from the foot of the page upwards. Returns them with the height that they reach."""
    body = pen.style(8.5)._replace(valign="top")
    bold = pen.style(8.5, pad.color, True)._replace(valign="top")
    indent = area.width * 0.18
    credit = Text("{icon:pencil} Supplied by pnp", "{icon:pencil} pnp による補作")
    small = pen.style(7, GREY, align="right")
    y = area.bottom - pen.height(credit, area.width, small)
    marks = pen.write(credit, Rect(area.x, y, area.width, area.bottom - y), small)
    for heading, text in reversed((*pad.reminders, *_rulings(pen.studio))):
        height = max(pen.height(text, area.width - indent, body), pen.height(heading, indent, bold))
        y -= height + 2 * pen.scale
        marks += pen.write(heading, Rect(area.x, y, indent, height), bold)
        marks += pen.write(text, Rect(area.x + indent, y, area.width - indent, height), body)
    return marks, y


def _rulings(studio: Studio) -> list[Reminder]:
    lines = []
    for point in studio.game.open_points:
        reading = studio.game.rulings[point.id]
        asked = join((same(f"**{point.id}: {reading}**"), point.question), " · ", "　")
        lines += [asked, point.readings[reading]]
    return [Reminder(Text("Rulings", "裁定"), join(lines, "\n", "\n"))] if lines else []
