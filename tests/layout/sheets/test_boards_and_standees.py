"""Boards over several sheets, and standees."""

import pytest
from pytest import approx

from tests.printing import BLUE, RED, Sheet, write_game


def board(pnp, size, front, *options, back=None):
    game = write_game(front, back, kind="board", size=size)
    return pnp("build", "--game", game, "--json", *options).json["files"][0]["pages"]


@pytest.mark.parametrize(
    ("size", "paper", "sheets"),
    [
        ("500x500", "a4", 6),
        ("500x500", "a3", 4),
        ("380x270", "a4", 2),
        ("270x190", "a4", 1),
        ("1800x1200", "a3", 21),
    ],
)
def test_a_board_takes_the_fewest_sheets(pnp, size, paper, sheets):
    assert board(pnp, size, [{"shape": "rect"}], "--paper", paper) == sheets


def test_the_parts_are_at_true_size_and_overlap(pnp):
    stripe = [{"shape": "rect", "box": [0, 100, 500, 10], "fill": "#ff0000"}]
    board(pnp, "500x500", stripe)
    sheets = [Sheet(page, scale=5) for page in range(6)]
    boxes = [sheet.box(RED) for sheet in sheets]
    assert boxes[3:] == [None] * 3
    assert all(box[3] - box[1] == approx(10, abs=0.3) for box in boxes[:3])
    # The picture runs 1.5 mm on to each flap, so that no gap can show at a seam.
    assert sum(box[2] - box[0] for box in boxes[:3]) == approx(500 + 2 * 1.5, abs=1)
    for sheet, name in zip(sheets, ["A1", "B1", "C1", "A2", "B2", "C2"], strict=True):
        words = [word["text"] for word in sheet.words]
        assert {"A1", "C2"} <= set(words) and words.count(name) == 3  # map, label and footer


def test_the_back_of_each_part_lies_behind_it(pnp):
    front = [{"shape": "rect", "box": [20, 30, 10, 10], "fill": "#ff0000"}]
    back = [{"shape": "rect", "box": [470, 30, 10, 10], "fill": "#0000ff"}]
    board(pnp, "500x500", front, "--backs", "duplex", back=back)
    left, top, right, bottom = Sheet(0, scale=5).box(RED)
    assert Sheet(1, scale=5).box(BLUE) == approx([210 - right, top, 210 - left, bottom], abs=0.3)


def test_a_standee_folds_head_to_head_over_a_base(pnp):
    front, back = (
        [{"shape": "rect", "box": [2, 2, 6, 4], "fill": c}] for c in ("#ff0000", "#0000ff")
    )
    game = write_game(front, back, kind="standee", size="20x100")
    assert pnp("build", "--game", game, "--json").json["standees"] == 1
    sheet = Sheet()
    folds = sorted(
        line["top"] * 25.4 / 72
        for line in sheet.lines
        if line.get("dash", [[]]) and line["dash"][0]
    )
    assert [fold - folds[0] for fold in folds] == approx([0, 100, 200], abs=0.05)
    (left, top, _, _), (_, _, right, bottom) = sheet.box(RED), sheet.box(BLUE)
    assert (top - folds[1], folds[1] - bottom, right - left) == approx((2, 2, 16), abs=0.15)
    back[0]["fill"] = "green"
    write_game(front, back, kind="standee", size="20x100")
    assert pnp("build", "--game", game, "--changed", "--json").json["standees"] == 1
