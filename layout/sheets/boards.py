"""Split a board over the fewest sheets, and mark the parts so that they can be joined."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import product

from components.messages import tr
from components.model.design.colors import BLACK, WHITE
from components.model.sizes import Size
from components.problems import InputError
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Mark, Rect, Shape, line
from layout.sheets.paper import Paper
from layout.sheets.sheet import Part, Sheet, Slot, divisions
from layout.text.markup.parser import escape
from layout.text.style import TextStyle

OVERLAP = 6
_LEAST_PART = 20
_LEAST_SPARE = 9
_LARGEST_MAP = 36
_CLEARANCE = 3
_CROSS = 1.2
_GREY = "#8c8c8c"
_PALE = "#dddddd"
_MAP_LINE = 0.12


def split(piece: Piece, paper: Paper) -> list[Sheet]:
    """Return a sheet for each part, or none if the paper is too small for any."""
    choices = []
    for area, footer, fold in divisions(paper):
        room = area.grown(-paper.bleed)
        if min(room.width, room.height) < _LEAST_PART:
            continue
        for angle in (0, 90):
            slots = _parts(piece, angle, area, paper.bleed)
            choices.append([Sheet(slot.shown, footer, fold, slots=[slot]) for slot in slots])

    def cost(sheets: list[Sheet]) -> tuple[int, bool, int]:
        """Prefer fewer sheets, then room for the map, and then an upright board."""
        slot = sheets[0].slots[0]
        return len(sheets), not (slot.part and _has_room(slot.part)), slot.angle

    return min(choices, key=cost, default=[])


def _parts(piece: Piece, angle: int, area: Rect, bleed: float) -> Iterator[Slot]:
    size = piece.front.size.turned() if angle else piece.front.size
    room = area.grown(-bleed)
    columns = _parts_needed(size.width, room.width)
    rows = _parts_needed(size.height, room.height)
    across, down = (size.width - OVERLAP) / columns, (size.height - OVERLAP) / rows
    shown = room.centered(across + OVERLAP, down + OVERLAP)
    # Push the part to one end of the sheet, which leaves the most room for its map.
    if room.height - shown.height >= room.width - shown.width:
        shown = shown._replace(y=min(shown.y, room.y + _CLEARANCE))
        spare = shown.grown(-2)._replace(y=shown.bottom + bleed + _CLEARANCE)
    else:
        shown = shown._replace(x=min(shown.x, room.x + _CLEARANCE))
        spare = shown.grown(-2)._replace(x=shown.right + bleed + _CLEARANCE)
    spare = spare._replace(
        width=max(spare.width, _LARGEST_MAP), height=max(spare.height, _LARGEST_MAP)
    )
    spare = spare.within(area.grown(-1))
    for row, column in product(range(rows), range(columns)):
        box = Rect(shown.x - column * across, shown.y - row * down, *size)
        yield Slot(piece, box, angle, part=Part(shown, column, row, columns, rows, spare))


def _parts_needed(length: float, room: float) -> int:
    return max(math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9), 1)


def _has_room(part: Part) -> bool:
    return min(part.spare.width, part.spare.height) >= _LEAST_SPARE


def part_name(column: int, row: int) -> str:
    """Name a part as a spreadsheet does a cell."""
    return f"{_column_name(column)}{row + 1}"


def _column_name(column: int) -> str:
    letter = chr(ord("A") + column % 26)
    return letter if column < 26 else _column_name(column // 26 - 1) + letter


def joining_marks(part: Part, drawer: FaceDrawer) -> list[Mark]:
    """Draw the seams. Each has three crosses on both of its parts, and a flap names its neighbour."""
    shown = part.shown
    own = Rect(shown.x, shown.y, shown.width - OVERLAP, shown.height - OVERLAP)
    crosses = _crosses(part, own)
    marks: list[Mark] = []
    for color, width in ((WHITE, 0.5), (BLACK, 0.15)):  # edged in white, to show on any ground
        for x, y in crosses:
            marks.append(line(x - _CROSS, y, 2 * _CROSS, 0, color, width))
            marks.append(line(x, y - _CROSS, 0, 2 * _CROSS, color, width))
    if part.column + 1 < part.columns:
        flap = Rect(own.right + 1.5, shown.y, OVERLAP - 1.5, shown.height)
        marks += _flap(flap, part_name(part.column + 1, part.row), drawer)
    if part.row + 1 < part.rows:
        flap = Rect(shown.x, own.bottom + 1.5, shown.width, OVERLAP - 1.5)
        marks += _flap(flap, part_name(part.column, part.row + 1), drawer)
    return marks


def _crosses(part: Part, own: Rect) -> list[tuple[float, float]]:
    """Return three points on each edge that meets another part."""
    shares = (0.15, 0.5, 0.85)
    xs = [own.x + own.width * share for share in shares]
    ys = [own.y + own.height * share for share in shares]
    points = []
    if part.column > 0:
        points += [(own.x, y) for y in ys]
    if part.column + 1 < part.columns:
        points += [(own.right, y) for y in ys]
    if part.row > 0:
        points += [(x, own.y) for x in xs]
    if part.row + 1 < part.rows:
        points += [(x, own.bottom) for x in xs]
    return points


def _flap(box: Rect, neighbour: str, drawer: FaceDrawer) -> list[Mark]:
    return [Shape("rect", box, _PALE), *_text(neighbour, box, 8, drawer)]


def legend(slot: Slot, footer: Rect, drawer: FaceDrawer) -> tuple[list[Mark], Rect]:
    """Draw a part's label and the map of all parts. Return them with what is left of the footer.

    Where the part fills its sheet, the footer takes a tiny map.
    """
    part = slot.part
    assert part
    room = part.spare if _has_room(part) else footer.grown(-0.2)
    scale = min(
        _LARGEST_MAP / max(slot.box[2:]), room.width / slot.box.width, room.height / slot.box.height
    )
    whole = Rect(room.x, room.y, slot.box.width * scale, slot.box.height * scale)
    marks = _map(part, whole, drawer)
    wide = room.width > room.height
    beside_map = room._replace(x=whole.right + 2) if wide else room._replace(y=whole.bottom + 2)
    rest = room.within(beside_map)
    if not _has_room(part):
        shifted = footer._replace(x=rest.x) if wide else footer._replace(y=rest.y)
        return marks, footer.within(shifted)
    name = part_name(part.column, part.row)
    how = tr(
        "Cut it out, leaving the grey flaps on. Glue each part on the flap that names it, cross on cross."
    )
    box = rest._replace(height=min(rest.height, whole.height)) if wide else rest
    words = f"{name} · {how.of(drawer.lang)}"
    label = _text(words, box, 10, drawer, "left") or _text(name, box, 14, drawer, "left")
    return marks + label, footer


def _map(part: Part, whole: Rect, drawer: FaceDrawer) -> list[Mark]:
    """Draw all the parts of the board in `whole`, with this one shaded."""
    cell = Size(whole.width / part.columns, whole.height / part.rows)

    def box_of(column: int, row: int) -> Rect:
        return Rect(whole.x + column * cell.width, whole.y + row * cell.height, *cell)

    marks: list[Mark] = [
        Shape("rect", box_of(part.column, part.row), _GREY),
        Shape("rect", whole, "", BLACK, _MAP_LINE),
    ]
    for column in range(1, part.columns):
        marks.append(line(box_of(column, 0).x, whole.y, 0, whole.height, BLACK, _MAP_LINE))
    for row in range(1, part.rows):
        marks.append(line(whole.x, box_of(0, row).y, whole.width, 0, BLACK, _MAP_LINE))
    if min(cell) > 3:
        for column, row in product(range(part.columns), range(part.rows)):
            marks += _text(part_name(column, row), box_of(column, row), 8, drawer)
    return marks


@lru_cache(maxsize=256)  # the map is the same on every sheet
def _text(
    words: str, box: Rect, size: float, drawer: FaceDrawer, align: str = "center"
) -> list[Mark]:
    """Leave out what doesn't fit. The footer names the part in any case."""
    style = TextStyle(size, 5, align=align, valign="middle" if align == "center" else "top")
    with suppress(InputError):
        return drawer.typesetter.fit(escape(words), box, style, drawer.game.place).marks
    return []
