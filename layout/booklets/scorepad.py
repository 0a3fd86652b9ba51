"""Lay out the pages of a game's score pad."""

from components.language import Text, same
from components.messages import composed, join, tr
from components.model.sizes import PAPER_SIZES, Size
from components.problems import InputError
from layout.book_styles.look import Look
from layout.book_styles.ornaments import underline
from layout.booklets.pad_table import GREY, RULE, table
from layout.booklets.pad_text import PadText
from layout.cards.faces import FaceDrawer
from layout.marks import Mark, Page, Rect, line
from layout.text.markup.parser import escape, plain_text
from rules.pads import Pad, PadRow, Reminder, seats_on_a_pad
from rules.rulesets import pads_of, ruleset_of

_LEAST_MARGIN = 8


def scorepad_pages(look: Look, size: Size) -> list[Page]:
    try:
        pads = pads_of(look.drawer.game)
    except InputError:
        return []  # loading has already reported what the rules lack
    if look.has_own_accent:
        pads = [pad._replace(color=look.color("accent")) for pad in pads]
    pad_text = PadText(
        look, min(side / a4 for side, a4 in zip(size, PAPER_SIZES["a4"], strict=True))
    )
    return [_page(_escaped(pad) if pad.literal else pad, size, pad_text) for pad in pads]


def _escaped(pad: Pad) -> Pad:
    return pad._replace(
        rows=tuple(map(_escaped_row, pad.rows)),
        reminders=tuple(Reminder(*map(_literal, r)) for r in pad.reminders),
        teams=tuple(team._replace(name=_literal(team.name)) for team in pad.teams),
    )


def _escaped_row(row: PadRow) -> PadRow:
    lines = [
        each._replace(sign=each.sign._replace(name=_literal(each.sign.name))) for each in row.lines
    ]
    return row._replace(label=_literal(row.label), hint=_literal(row.hint), lines=tuple(lines))


def _literal(text: Text) -> Text:
    return composed([text], lambda lang: escape(text.of(lang)))


def _page(pad: Pad, size: Size, pad_text: PadText) -> Page:
    game = pad_text.drawer.game
    area = Rect(0, 0, *size).grown(-max(11 * pad_text.scale, _LEAST_MARGIN))
    head = area._replace(height=22 * pad_text.scale)
    notes, top = _reminders(pad, area, pad_text)
    gap = 2.5 * pad_text.scale
    middle = Rect(area.x, head.bottom + gap, area.width, top - head.bottom - 2 * gap)
    seats = seats_on_a_pad(game)
    marks = _heading(pad, head, pad_text) + table(pad, middle, seats, pad_text) + notes
    return Page(size, tuple(marks), (pad.title.of(pad_text.drawer.lang),))


def _heading(pad: Pad, box: Rect, pad_text: PadText) -> list[Mark]:
    game, lang = pad_text.drawer.game, pad_text.drawer.lang
    top = box._replace(height=box.height * 0.46)
    title = same(escape(plain_text(game.full_title.of(lang))))
    left = top._replace(width=box.width * 0.62)
    right = Rect(left.right, top.y, top.right - left.right, top.height)
    styles = pad_text.look.styles
    marks = pad_text.write(title, left, pad_text.display(styles.title, 21, pad.color, "start"))
    marks += pad_text.write(
        pad.title, right, pad_text.display(styles.heading, 14, pad.color, "right")
    )
    marks += underline(pad_text.look, Rect(box.x, top.bottom + 0.5, box.width, 3 * pad_text.scale))
    draft = escape(game.manifest.draft.of(lang))
    blanks = (
        (tr("Date:"), 0.26),
        (tr("Version: {draft}", draft=draft), 0.3),
        (tr("Other rulings:"), 0.44),
    )
    x = box.x
    height = box.height * 0.26
    for label, share in blanks:
        is_last = label == blanks[-1][0]
        width = box.width * share - (0 if is_last else 3)
        marks += pad_text.write(
            label, Rect(x, box.bottom - height, width, height), pad_text.style(8.5, GREY)
        )
        marks.append(line(x, box.bottom, width, 0, RULE, 0.2))
        x += box.width * share
    return marks


def _credit(area: Rect, pad_text: PadText) -> tuple[list[Mark], float]:
    """Credit the project with a pad that it wrote. Return the marks and the y of their top."""
    if not ruleset_of(pad_text.drawer.game).bundled:
        return [], area.bottom
    credit = tr("{icon:pencil} Supplied by pnp")
    small = pad_text.style(7, GREY, align="right")
    y = area.bottom - pad_text.height(credit, area.width, small)
    return pad_text.write(credit, Rect(area.x, y, area.width, area.bottom - y), small), y


def _reminders(pad: Pad, area: Rect, pad_text: PadText) -> tuple[list[Mark], float]:
    """Draw the reminders from the foot of the page up. Return the marks and the y of their top."""
    body = pad_text.style(8.5)._replace(valign="top")
    bold = pad_text.style(8.5, pad.color, True)._replace(valign="top")
    indent = area.width * 0.18
    beside = indent - 1
    marks, y = _credit(area, pad_text)
    for heading, text in reversed((*pad.reminders, *_rulings(pad_text.drawer, pad.literal))):
        height = max(
            pad_text.height(text, area.width - indent, body), pad_text.height(heading, beside, bold)
        )
        y -= height + 2 * pad_text.scale
        marks += pad_text.write(heading, Rect(area.x, y, beside, height), bold)
        marks += pad_text.write(text, Rect(area.x + indent, y, area.width - indent, height), body)
    return marks, y


def _rulings(drawer: FaceDrawer, literal: bool) -> list[Reminder]:
    lines = []
    for point in drawer.game.open_points:
        reading = drawer.game.rulings[point.id]
        name = same(f"{point.id}: {reading}")
        question, meaning = point.question, point.readings[reading]
        if literal:
            name, question, meaning = _literal(name), _literal(question), _literal(meaning)
        heading = tr("**{ruling}** · {question}", ruling=name, question=question)
        lines += [heading, meaning]
    return [Reminder(tr("Rulings"), join(lines, "\n"))] if lines else []
