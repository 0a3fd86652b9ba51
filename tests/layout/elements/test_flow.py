"""Rows, columns, lists, grids and tracks."""

from itertools import product

import pytest
from pytest import approx

from components.shapes.corners import cornered
from layout.proof import hits
from tests.printing import BLUE, RED, write_game

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="{}"/></svg>'
ICONS = {"icons/wood.svg": SQUARE.format("#f00"), "icons/stone.svg": SQUARE.format("#00f")}
LINE = 10 * 25.4 / 72


def panel(*children, **keys):
    return {
        "column": list(children),
        "box": [5, 20, 53, 60],
        "padding": 2,
        "panel": {"fill": "#ff0000"},
        **keys,
    }


@pytest.mark.parametrize(
    ("text", "height"), [("", LINE), ("a", 2 * LINE + 1), ("a\nb\nc", 4 * LINE + 1)]
)
def test_a_panel_grows_with_its_text_and_a_blank_takes_no_room(face, text, height):
    style = {"size": 10, "leading": 1}
    column = panel({"text": "Title", **style}, {"text": "{text}", **style}, valign="bottom")
    assert face(column, text=text).box(RED) == approx([5, 80 - 4 - height, 58, 80], abs=0.15)


def test_a_panel_with_nothing_in_it_is_not_drawn(face):
    assert face(panel({"text": "Cost: {cost}"}, {"icon": "{cost}"}), cost="").box(RED) is None


@pytest.mark.parametrize(
    "cost", ["wood, wood, stone", ["wood", "wood", "stone"], "wood、wood、stone,"]
)
def test_a_list_repeats_an_element(face, cost):
    icons = {"icon": "{cost}", "each": "cost", "box": [5, 5, 50, 8], "gap": 1, "align": "start"}
    card = face(icons, files=ICONS, cost=cost)
    assert card.box(RED) == approx([5, 5, 22, 13], abs=0.15)
    assert card.box(BLUE) == approx([23, 5, 31, 13], abs=0.15)


def test_a_child_that_grows_pushes_the_rest_to_the_end(face):
    row = [{"text": "Left", "grow": True}, {"icon": "stone", "height": 4}]
    card = face({"row": row, "box": [5, 5, 50, 10]}, files=ICONS)
    assert card.box(BLUE) == approx([51, 8, 55, 12], abs=0.15)
    assert card.word("Left")[0] == approx(5, abs=0.1)


def test_text_wraps_beside_an_icon_and_a_row_wraps_its_children(face):
    row = {"row": [{"icon": "stone", "height": 10}, {"text": "one two three four five six seven"}]}
    many = {"row": [{"icon": "{cost}", "each": "cost", "height": 10}], "wrap": True}
    card = face({"column": [row, many], "box": [5, 5, 32, 70]}, files=ICONS, cost="wood," * 4)
    assert all(15.9 <= card.word(w)[0] < card.word(w)[2] <= 37 for w in ("one", "four", "seven"))
    left, top, right, bottom = card.box(RED)
    assert (left, right, bottom - top) == approx((5, 37, 21), abs=0.2)


def test_too_much_shrinks_and_then_is_refused(face, refused):
    column = {"column": [{"text": "{text}", "size": 10, "leading": 1}], "box": [5, 5, 50, 15]}
    assert face(column, text="a\nb\nc\nd\ne").word("e")[3] <= 20.5
    assert refused(column, text="a\n" * 7 + "b") == ["overflow"]


def test_a_track_runs_round_its_box(face):
    card = face({"track": "0-11", "around": True, "box": [5, 5, 40, 40], "highlight": "#ff0000"})
    cells = {"0": (0, 0), "3": (3, 0), "5": (3, 2), "6": (3, 3), "9": (0, 3), "11": (0, 1)}
    for number, (column, row) in cells.items():
        left, top, right, bottom = card.word(number)
        assert ((left + right) / 2, (top + bottom) / 2) == approx(
            (10 + 10 * column, 10 + 10 * row), abs=0.6
        )
    assert (card.at(36, 26), card.at(36, 36)) == (RED, (255, 255, 255))


def test_a_track_winds_to_and_fro(face):
    card = face({"track": "1-6", "columns": 3, "box": [5, 5, 30, 20]})
    assert card.word("4")[0] == approx(card.word("3")[0], abs=0.2)


@pytest.mark.parametrize(
    ("keys", "cells", "cell_area"),
    [
        ({"grid": "square", "columns": 5, "rows": 2}, 10, 100),
        ({"grid": "square", "cell": 12}, 16, 144),
        ({"grid": "hex", "rings": 2, "cell": 10}, 19, 86.6),
        ({"grid": "flat-hex", "columns": 3, "rows": 4, "cell": 10}, 12, 86.6),
    ],
)
def test_a_grid_has_its_cells_side_by_side(face, keys, cells, cell_area):
    grid = {"box": [5, 5, 50, 50], "fill": "#ff0000", "stroke": "#ff0000", "line": 0.1, **keys}
    assert face(grid).area(RED) == approx(cells * cell_area, rel=0.015)
    numbers = {word["text"] for word in face(grid | {"numbered": True, "size": 5}).words}
    assert str(cells) in numbers and str(cells + 1) not in numbers


def test_icons_shrink_to_leave_a_word_its_room(face):
    row = [{"icon": "heart", "repeat": 6}, {"text": "x6"}, {"text": "Some flavour"}]
    assert face({"row": row, "box": [4, 10, 55, 8]}).word("flavour")[2] <= 59.05


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("wood, 1,000 gold", 2),
        ("Draw 2, then discard.", 1),
        (["Draw 2, then discard", "Gain 1"], 2),
    ],
)
def test_each_keeps_a_line_or_a_sentence_whole(face, cell, items):
    printed = face({"text": "@ {list}", "each": "list", "box": [4, 10, 55, 60]}, list=cell)
    assert [word["text"] for word in printed.words].count("@") == items


@pytest.mark.parametrize("flow", ["row", "column"])
def test_a_track_takes_the_whole_width(face, flow):
    printed = face({flow: [{"track": "1-10", "height": 8}], "box": [5, 10, 50, 20]})
    assert 50 < printed.word("10")[0] < 55


def test_a_growing_picture_is_never_a_speck(face):
    red = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0z" fill="#f00"/></svg>'
    column = [{"image": "a.svg", "grow": True}, {"text": "word " * 42, "size": 10}]
    _, top, _, bottom = face({"column": column, "box": [4, 10, 55, 36]}, files={"a.svg": red}).box(
        RED
    )
    assert bottom - top >= 5


def test_a_condition_holds_in_every_language(face):
    element = {"shape": "rect", "fill": "#ff0000", "if": {"type": "Spell"}}
    printed = face(element, options=("--lang", "de"), type={"en": "Spell", "de": "Zauber"})
    assert printed.at(30, 30) == RED


@pytest.mark.parametrize(("cell", "count"), [("a; b", 1), ("1,5", 1), ("wood, wood、ore", 3)])
def test_each_splits_a_cell_as_the_score_does(face, cell, count):
    printed = face({"text": "@ {list}", "each": "list", "box": [4, 10, 55, 60]}, list=cell)
    assert [word["text"] for word in printed.words].count("@") == count


def test_a_footnote_is_no_digit_of_a_repeat(pnp):
    game = write_game([{"icon": "heart", "repeat": "{life}"}], cards=[{"id": "c", "life": "3¹"}])
    run = pnp("build", "--game", game)
    assert run.code == 1 and "3¹" in run.err


def test_a_row_that_is_spread_reaches_both_ends(face):
    row = [{"icon": "wood", "height": 4}, {"icon": "stone", "height": 4}]
    card = face({"row": row, "spread": True, "box": [5, 5, 50, 4]}, files=ICONS)
    assert card.box(RED) == approx([5, 5, 9, 9], abs=0.15)
    assert card.box(BLUE) == approx([51, 5, 55, 9], abs=0.15)


@pytest.mark.parametrize(("raised", "red_ends"), [(False, 11), (True, 15)])
def test_a_raised_child_lies_over_the_next(face, raised, red_ends):
    first = {"icon": "wood", "height": 10, "raised": raised, "meant": True}
    row = [first, {"icon": "stone", "height": 10, "overlap": 4, "meant": True}]
    card = face({"row": row, "gap": 0, "box": [5, 5, 50, 10]}, files=ICONS)
    assert card.box(RED) == approx([5, 5, red_ends, 15], abs=0.15)


@pytest.mark.parametrize(
    ("corners", "inside", "outside"),
    [
        ("cut", (0.11, 0.11), (0.09, 0.09)),
        ("scooped", (0.15, 0.15), (0.13, 0.13)),
        ("forked", (0.02, 0.01), (0.19, 0.5)),
    ],
)
def test_corners_take_their_bite_from_every_side(corners, inside, outside):
    outline = (cornered(corners, 0.2, 0.2),)
    for (x, y), expected in ((inside, True), (outside, False)):
        mirrored = product((x, 1 - x), (y, 1 - y))
        assert {hits.inside(outline, point) for point in mirrored} == {expected}
