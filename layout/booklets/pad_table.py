"""Draw a score pad's ruled table, with a column for each player. A team's stand together."""

from typing import NamedTuple

from components.language import Text, same
from components.messages import tr
from components.model.design.colors import parse_color, tinted
from layout.book_styles.look import legible_on
from layout.booklets.pad_text import PadText
from layout.marks import Mark, Rect, Shape, line
from layout.text.lines import icon_mark
from rules.pads import Pad, PadLine, PadRow, Symbol

GREY, RULE = "#555555", "#a8a8a8"
_SHADE = 0.06
"""The strength of the tint behind labels. Where players write, the paper stays white."""
_LABELS = 0.29
"""The share of the table's width that the row labels take."""
_SIGNS, _WORDS = 0.42, 0.58
"""The share of the labels' width that names each line, in a row of several lines."""
_INITIAL_LETTERS = {"ja": 1}
"""How much of its name stands for a choice that has no icon, where that isn't two letters."""


class _Columns(NamedTuple):
    players: list[Rect]
    teams: list[Rect]
    """The players' own, on a pad that has no teams."""


def table(pad: Pad, box: Rect, players: int, pad_text: PadText) -> list[Mark]:
    seats = [seat for team in pad.teams for seat in team.seats] or list(range(players))
    columns = _columns(pad, box, len(seats))
    tiers = [(columns.players, [_seat_name(seat) for seat in seats])]
    if len(pad.teams) > 1:
        tiers.insert(0, (columns.teams, [team.name for team in pad.teams]))
    tier = max(6.5 * pad_text.scale, 4)
    head = tier * len(tiers)
    look = pad_text.look
    ground = look.color(look.styles.tables.head)
    marks: list[Mark] = [Shape("rect", box._replace(height=head), ground)] if ground else []
    style = pad_text.display(look.styles.subheading, 9.5, legible_on(ground, pad.color), "center")
    for number, (cells, names) in enumerate(tiers):
        for cell, name in zip(cells, names, strict=True):
            marks += pad_text.write(
                name, cell._replace(y=box.y + number * tier, height=tier), style
            )
    body = Rect(box.x, box.y + head, box.width, box.height - head)
    unit = body.height / sum(row.height_share * len(row.lines) for row in pad.rows)
    y = body.y
    rules: list[Mark] = []
    for row in pad.rows:
        band = Rect(box.x, y, box.width, unit * row.height_share * len(row.lines))
        marks += _row(row, band, columns, pad.color, pad_text)
        heavy = row.kind in ("heading", "total") or row.lines[0].sign.is_label
        rules.append(line(box.x, y, box.width, 0, pad.color, 0.5 if heavy else 0.2))
        y = band.bottom
    return [*marks, *rules, Shape("rect", body, stroke=pad.color, line=0.5)]


def _seat_name(seat: int) -> Text:
    return tr("Player {seat}", seat=seat + 1) if seat else tr("Start player")


def _columns(pad: Pad, box: Rect, players: int) -> _Columns:
    labels = box.width * _LABELS
    width = (box.width - labels) / players
    own = [Rect(box.x + labels + n * width, 0, width, 0) for n in range(players)]
    teams, first = [], 0
    for team in pad.teams:
        teams.append(own[first]._replace(width=width * len(team.seats)))
        first += len(team.seats)
    return _Columns(own, teams or own)


def _row(row: PadRow, band: Rect, columns: _Columns, color: str, pad_text: PadText) -> list[Mark]:
    labels = band._replace(width=columns.players[0].x - band.x)
    if row.kind in ("heading", "note"):
        return _row_for_all(row, band, labels, color, pad_text)
    marks: list[Mark] = []
    if row.kind != "answer":
        marks.append(Shape("rect", labels, tinted(color, _SHADE)))
    has_signs = any(any(each.sign.name) for each in row.lines)
    signs = labels.width * (_WORDS if row.lines[0].sign.is_label else _SIGNS) if has_signs else 0
    marks += _label(row, _inset(labels._replace(width=labels.width - signs), 1.5), color, pad_text)
    height = band.height / len(row.lines)
    dividers: list[Mark] = []
    for number, each in enumerate(row.lines):
        x = labels.right - signs
        y = band.y + number * height
        if number:
            marks.append(line(x, y, band.right - x, 0, RULE))
        if signs:
            marks += _named(each.sign, Rect(x, y, signs, height), pad_text)
        for column in columns.teams if each.by_team else columns.players:
            cell = column._replace(y=y, height=height)
            marks += _choices(each, cell, pad_text) + _sum_box(row, cell, not number, pad_text)
            if not any(team.x == cell.x for team in columns.teams):
                dividers.append(line(cell.x, y, 0, height, RULE))
    dividers += [line(team.x, band.y, 0, band.height, color, 0.2) for team in columns.teams]
    return marks + dividers


def _row_for_all(
    row: PadRow, band: Rect, labels: Rect, color: str, pad_text: PadText
) -> list[Mark]:
    marks: list[Mark] = [Shape("rect", band, tinted(color, _SHADE))]
    if row.kind == "note":
        rest = Rect(labels.right + 1, band.y, band.right - labels.right - 2, band.height)
        marks += pad_text.write(row.hint, rest, pad_text.style(9.5))
    else:
        rest = Rect(labels.right + 1, band.y, band.width / 2, band.height)
        marks += pad_text.write(tr("{hint}:", hint=row.hint), rest, pad_text.style(8, GREY))
    return marks + pad_text.write(row.label, _inset(labels, 1.5), pad_text.style(11, color, True))


def _inset(box: Rect, by: float) -> Rect:
    return Rect(box.x + by, box.y, box.width - 1.3 * by, box.height)


def _label(row: PadRow, box: Rect, color: str, pad_text: PadText) -> list[Mark]:
    """Draw the question, with its hint below and its icon at the right or above, if they fit."""
    marks: list[Mark] = []
    side = min(6 * pad_text.scale, box.height * 0.7)
    icon = pad_text.icon(row.icon)
    above = side + 1 if icon and len(row.lines) > 1 else 0
    if icon and not above:
        marks.append(icon_mark(icon, Rect(box.right - side - 1, box.y, side, box.height), color))
        box = box._replace(width=box.width - side - 1.5)
    bold, small = pad_text.style(9.5, color, True), pad_text.style(7.5, GREY)
    first = min(pad_text.height(row.label, box.width, bold), box.height)
    second = pad_text.height(row.hint, box.width, small) + 0.6 if any(row.hint) else 0
    if above + first + second > box.height - 0.6:
        second = 0
    if above + first > box.height:
        above = 0
    y = box.y + (box.height - above - first - second) / 2
    if icon and above:
        marks.append(icon_mark(icon, Rect(box.x, y, side, side), color))
    marks += pad_text.write(row.label, Rect(box.x, y + above, box.width, first), bold)
    if second:
        under = Rect(box.x, y + above + first + 0.6, box.width, second - 0.6)
        marks += pad_text.write_if_room(row.hint, under, small)
    return marks


def _named(sign: Symbol, box: Rect, pad_text: PadText) -> list[Mark]:
    if sign.is_label:
        return pad_text.write(sign.name, box._replace(width=box.width - 1), pad_text.style(8.5))
    icon = pad_text.icon(sign.icon)
    if not icon:
        return pad_text.write(sign.name, box, pad_text.style(13, bold=True, align="center"))
    side = min(5.5 * pad_text.scale, box.height * 0.72)
    text_box = Rect(box.x + side + 1.6, box.y, box.width - side - 2, box.height)
    picture = icon_mark(icon, Rect(box.x + 0.5, box.y, side, box.height), _color(sign))
    return [picture, *pad_text.write(sign.name, text_box, pad_text.style(9))]


def _choices(each: PadLine, cell: Rect, pad_text: PadText) -> list[Mark]:
    """Draw a line's choices, spread across the cell to be circled.

    On a line that counts something they are small, to leave room to write below them.
    """
    marks: list[Mark] = []
    counted = any(each.sign.name)
    for number, sign in enumerate(each.choices):
        width = cell.width / len(each.choices)
        spot = Rect(cell.x + number * width, cell.y, width, cell.height)
        side = min(width, cell.height) * (0.36 if counted else 0.62)
        box = Rect(spot.x + 0.5, spot.y + 0.5, side, side) if counted else spot.centered(side, side)
        if counted and number:
            marks.append(line(spot.x, spot.y, 0, spot.height, RULE))
        if icon := pad_text.icon(sign.icon):
            marks.append(icon_mark(icon, box, _color(sign)))
        else:
            name = sign.name.of(pad_text.drawer.lang)
            initial = same(name[: _INITIAL_LETTERS.get(pad_text.drawer.lang, 2)])
            marks += pad_text.write(initial, spot, pad_text.style(7, GREY, align="center"))
    return marks


def _sum_box(row: PadRow, cell: Rect, first: bool, pad_text: PadText) -> list[Mark]:
    if not any(row.unit):
        return []
    box = Rect(cell.right - cell.width * 0.3, cell.y, cell.width * 0.3, cell.height)
    style = pad_text.style(7, GREY, align="right")._replace(valign="top")
    unit = pad_text.write_if_room(row.unit, box.grown(-0.4), style) if first else []
    return [line(box.x, box.y, 0, box.height, RULE), *unit]


def _color(sign: Symbol) -> str:
    return (sign.color and parse_color(sign.color)) or ""
