"""`{field.items}` prints a list of resources as a row of icons and chips."""

import pytest

from components.model.design.items import item_names, items_in
from layout.cards.faces import FaceDrawer
from layout.marks import Icon, TextRun
from rules.loading import load_game
from tests.printing import write_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("grass_grass", ["grass", "grass"]),
        ("wood, wood, stone", ["wood", "wood", "stone"]),
        ("wood wood stone", ["wood", "wood", "stone"]),
        ("2 wood, 1 stone", ["2 wood", "1 stone"]),
        ("2 wood + 1 stone", ["2 wood", "1 stone"]),
        ("fish+seed", ["fish", "seed"]),
        ("fish\nseed", ["fish", "seed"]),
        ("木、木、石", ["木", "木", "石"]),
        ("fish/seed", ["fish/seed"]),
        ("iron ore", ["iron ore"]),
        ("iron_ore, wood", ["iron_ore", "wood"]),
        ("1,500 gold,+2 wood; stone +1", ["1,500 gold", "+2 wood", "stone +1"]),
        (" ", []),
    ],
)
def test_a_cell_is_split_into_items(cell, items):
    assert items_in(cell) == items


def test_a_name_is_without_its_number_and_its_remark():
    assert list(item_names("2x iron ore, wood x3 or stone (any)")) == ["iron ore", "wood", "stone"]


@pytest.mark.parametrize(
    ("cell", "row"),
    [
        ("grass_grass", "◇◇"),
        ("2 coins, 1 stone", "2◇,1stone"),
        ("grass/fish", "◇/fish"),
        ("{icon:heart}+wood", "◇+wood"),
        ("-", "-"),
    ],
)
def test_items_are_icons_where_the_game_or_pnp_has_one(cell, row):
    front = [{"text": "{needs.items}", "box": [5, 5, 50, 20]}]
    cards = [{"id": "c", "needs": cell, "stone": "7"}]
    folder = write_game(front, cards=cards, files={"icons/grass.svg": SVG})
    (piece,) = FaceDrawer(load_game(folder), "en").pieces()
    marks = [mark for mark in piece.front.marks if isinstance(mark, Icon | TextRun)]
    printed = "".join("◇" if isinstance(mark, Icon) else mark.text for mark in marks)
    assert "".join(printed.replace("\u200b", "").split()).startswith(row)
