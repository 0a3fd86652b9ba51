"""Split a typed map into rows of places, and refuse one whose rows might not lie as was meant.

A place that is left out would move all those after it. So every row must have its full length.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from components import limits
from components.language import Text
from components.messages import tr, tr_n
from rules.maps.area import SHIFT, Area
from rules.tableau.brackets import rejoined, split_outside, words_outside
from rules.tableau.multiples import COMMAS
from rules.tableau.nodes import Node

_BETWEEN_ROWS = "[/／\n]"
_SHIFTS = (SHIFT, "＞")
_WIDE_SPACE = re.compile(r"(?: {2,}|\t|　)\s*(?![\s(（])")
_LONGEST_TITLE = 6
"""In words."""

IsPlace = Callable[[str], bool]
"""Says whether some text is what one place can have."""


class Row(NamedTuple):
    node: Node
    is_shifted: bool
    places: list[Node]


def typed_rows(node: Node, area: Area, is_place: IsPlace, example: Text) -> list[Row]:
    """Return no rows after noting a problem."""
    lines = _lines(node, is_place, example)
    if len(lines) > limits.MAP_SIDE:
        node.problems.append(limits.over_limit(tr("rows of a map"), limits.MAP_SIDE, node.place))
        return []
    rows = [_row(node.child(index, line), is_place) for index, line in enumerate(lines)]
    if not rows:
        return []
    fits = _fit_the_board(node, rows, area) if area.board else _are_even(node, rows, area)
    return rows if fits and _are_shifted_rightly(node, rows, area) else []


def _lines(node: Node, is_place: IsPlace, example: Text) -> list[Any]:
    if isinstance(node.data, str):
        if node.path in node.document.folded and not re.search("[/／]", node.data):
            message = tr("YAML has joined these rows into one.")
            fix = tr("Put a | after '{key}:', and the rows on the lines below.", key=node.path[-1])
            node.complain("bad-value", message, fix)
            return []
        lines = [node.data] if is_place(node.data) else split_outside(node.data, _BETWEEN_ROWS)
        return [line for line in lines if line.strip()]
    lines = rejoined(node.data) if isinstance(node.data, list) else []
    is_plain_list = lines[1:] and all(isinstance(one, str) and is_place(one) for one in lines)
    if is_plain_list or not lines:
        node.refuse(example)
        return []
    return lines


def _row(node: Node, is_place: IsPlace) -> Row:
    cells = rejoined(node.data) if isinstance(node.data, list) else [node.data]
    first = cells[0].strip() if cells and isinstance(cells[0], str) else ""
    is_shifted = first.startswith(_SHIFTS)
    if is_shifted:
        rest = first[1:].lstrip(" ,、")
        cells = [rest, *cells[1:]] if rest else cells[1:]
    if isinstance(node.data, str) and cells:
        cells = _split(cells[0].strip(), is_place)
    return Row(node, is_shifted, [node.child(at, cell) for at, cell in enumerate(cells)])


def _split(text: str, is_place: IsPlace) -> list[str]:
    """Commas part the places if there are any, and otherwise spaces do."""
    if is_place(text):
        return [text]
    pieces = split_outside(text, COMMAS)
    if len(pieces) > 1:
        pieces = [piece.strip() for piece in pieces]
        return _with_whole_titles(pieces if pieces[-1] else pieces[:-1], ", ", is_place)
    places = []
    for piece in split_outside(text, _WIDE_SPACE):
        words = words_outside(piece)
        is_one_title = is_place(piece) and not all(map(is_place, words))
        places += [piece] if is_one_title else _with_whole_titles(words, " ", is_place)
    return places


def _with_whole_titles(pieces: Sequence[str], joint: str, is_place: IsPlace) -> list[str]:
    """Join the pieces of a title, unless each means something by itself."""
    if len(pieces) > limits.MAP_SIDE * _LONGEST_TITLE:
        return list(pieces)
    places, at = [], 0
    while at < len(pieces):
        runs = (pieces[at : at + length] for length in range(_LONGEST_TITLE, 1, -1))
        titles = (run for run in runs if not all(map(is_place, run)) and is_place(joint.join(run)))
        title = next(titles, pieces[at : at + 1])
        places.append(joint.join(title))
        at += len(title)
    return places


def _wrong_length(row: Row, area: Area, line: int, wanted: int) -> None:
    message = tr_n(
        "There is {count} place in {row}, and there must be {wanted}.",
        "There are {count} places in {row}, and there must be {wanted}.",
        len(row.places),
        row=area.line_name(line),
        wanted=wanted,
    )
    fix = tr("Write - for each empty place, at the ends too, and put commas between the places.")
    row.node.complain("map-rows", message, fix)


def _fit_the_board(node: Node, rows: Sequence[Row], area: Area) -> bool:
    lengths = [len(line) for line in area.board]
    if len(rows) != len(lengths):
        message = tr(
            "The board has {wanted} rows, not {count}.", wanted=len(lengths), count=len(rows)
        )
        if area.lattice.by_columns:
            message = tr(
                "The board has {wanted} columns, not {count}.", wanted=len(lengths), count=len(rows)
            )
        fix = tr(
            "Give each a line, or put / between them. Their lengths are {lengths}.",
            lengths=", ".join(map(str, lengths)),
        )
        node.complain("map-rows", message, fix)
        return False
    wrong = [line for line, row in enumerate(rows) if len(row.places) != lengths[line]]
    for line in wrong:
        _wrong_length(rows[line], area, line, lengths[line])
    return not wrong


def _are_even(node: Node, rows: Sequence[Row], area: Area) -> bool:
    lengths = Counter(len(row.places) for row in rows)
    if max(lengths) > limits.MAP_SIDE:
        what = tr("places in a row")
        node.problems.append(limits.over_limit(what, limits.MAP_SIDE, node.place))
        return False
    usual = max(lengths, key=lambda length: (length > 0, lengths[length], length)) or 1
    wrong = [line for line, row in enumerate(rows) if len(row.places) != usual]
    for line in wrong:
        _wrong_length(rows[line], area, line, usual)
    return not wrong


def _are_shifted_rightly(node: Node, rows: Sequence[Row], area: Area) -> bool:
    marks = [row.is_shifted for row in rows]
    if area.board or not area.lattice.is_hex:
        starts = [area.lattice.line_and_along(line[0])[1] for line in area.board]
        if not any(marks) or (area.lattice.is_hex and marks == starts):
            return True
        message = tr("These rows can't be shifted like that.")
        replace(node, data=None).complain("map-rows", message, tr("Take out each >."))
        return False
    if all(mark != marks[line - 1] for line, mark in enumerate(marks) if line):
        return True
    message = tr("It isn't clear how these hexes fit together.")
    fix = tr("Start every second row with >, to mark those that lie half a hex to the right.")
    if area.lattice.by_columns:
        fix = tr(
            "Write a column on each line. Start every second with >, if it lies half a hex lower."
        )
    node.complain("map-rows", message, fix)
    return False
