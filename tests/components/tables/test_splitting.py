"""Test sheets that hold several tables, below each other or side by side."""

import csv
import io
from pathlib import Path

import pytest

from components.tables.grids import Fault, Grid
from components.tables.sheets import read_sheets
from components.tables.splitting import split_sheet
from tests.components.tables.workbook_samples import RED, xlsx

MONSTERS = "Name,Cost,Attack\nImp,1,2\nOgre,4,5\n"
SPELLS = "Name,Cost,Text\nBolt,1,Deal 3 damage.\nMend,2,Heal 2.\nFog,1,Skip a fight.\n"
BESIDE = (
    "Name,Cost,Attack,,Name,Cost,Text\n"
    "Imp,1,2,,Bolt,1,Deal 3 damage.\nOgre,4,5,,Mend,2,Heal 2.\n,,,,Fog,1,Skip a fight.\n"
)


def tables(content):
    """Return each table's name, with the numbers of its rows."""
    Path("cards.csv").write_text(content, encoding="utf-8")
    sheets = read_sheets(Path("cards.csv"), None, None, [])
    return {sheet.grid.sheet: [number for number, _ in sheet.grid.lines] for sheet in sheets}


def titles(run):
    return [(card["deck"], card["title"]) for card in run.json["components"]]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (MONSTERS + SPELLS, {"cards 1": [1, 2, 3], "cards 2": [4, 5, 6, 7]}),
        (f"{MONSTERS}\n{SPELLS}", {"cards 1": [1, 2, 3], "cards 2": [5, 6, 7, 8]}),
        (f"Foes\n{MONSTERS}\nSpells:\n{SPELLS}", {"Foes": [1, 2, 3, 4], "Spells": [7, 8, 9, 10]}),
        (f"Foes\n{MONSTERS}Spells\n{SPELLS}", {"Foes": [1, 2, 3, 4], "Spells": [6, 7, 8, 9]}),
        (f"{MONSTERS}## Spells\n{SPELLS}", {"cards 1": [1, 2, 3], "Spells": [5, 6, 7, 8]}),
        (f"{MONSTERS}Troll\n\n{SPELLS}", {"cards 1": [1, 2, 3, 4], "cards 2": [6, 7, 8, 9]}),
        (f"{MONSTERS}Troll\n{SPELLS}", {"cards 1": [1, 2, 3, 4], "cards 2": [5, 6, 7, 8]}),
        (f"Cards\n{MONSTERS}\nFoes\n{MONSTERS}", {"Cards 1": [1, 2, 3, 4], "Foes": [7, 8, 9]}),
        (f"{MONSTERS}\nTitle,Effect\nFog,Wait.\n", {"cards 1": [1, 2, 3], "cards 2": [5, 6]}),
        (f"{MONSTERS}\nHero,HP\nAnn,9\n", {"cards 1": [1, 2, 3], "cards 2": [5, 6]}),
        (f"{MONSTERS}\n名前,効果\n霧,待つ。\n", {"cards 1": [1, 2, 3], "cards 2": [5, 6]}),
        (f"Name,Text\nFog,Wait.\n\n{SPELLS}", {"cards 1": [1, 2], "cards 2": [4, 5, 6, 7]}),
        (MONSTERS + SPELLS.upper(), {"cards 1": [1, 2, 3], "cards 2": [4, 5, 6, 7]}),
        (f"{MONSTERS}Title,HP\nAnn,9\n", {"cards 1": [1, 2, 3], "cards 2": [4, 5]}),
        (BESIDE, {"cards 1": [1, 2, 3], "cards 2": [1, 2, 3, 4]}),
        (
            "Foes,,,Spells\nName,Cost,,Name,Cost\nImp,1,,Bolt,1\nOgre,4,,Mend,2\n",
            {"Foes": [2, 3, 4], "Spells": [2, 3, 4]},
        ),
        (
            f"{BESIDE}\nName,Cost,HP,Speed,Text\nAnn,1,9,2,Run.\n",
            {"cards 1": [1, 2, 3], "cards 2": [1, 2, 3, 4], "cards 3": [6, 7]},
        ),
    ],
)
def test_where_tables_start_and_what_they_are_called(content, expected):
    assert tables(content) == expected


@pytest.mark.parametrize(
    "content",
    [
        MONSTERS + MONSTERS,
        "Name,Type,Text\nSlash,Action,Hit.\n\nAttack,Action,Damage\nBlock,Action,Stop.\n",
        "Name,Type,Text\nSlash,Move,Hit.\nName,Riddle,Who are you?\nBlock,Move,Stop.\n",
        "Game,Tides\nVersion,2\n\n" + MONSTERS,
        "Name,Cost,,Text\nImp,1,,Bite.\nOgre,4,,\nElf,2,,\n",
        "Name,Text,,Name,Text\nBaker,Bake.,,Thief,Steal.\nMiller,Grind.,,Spy,Look.\n",
        "Name,Text,,Name,Text\nA,Go.,,Thief,Steal.\nB,Go.,,,\nC,Go.,,Spy,Look.\n",
        "Name,Text,,Back name,Back text\nA,Go.,,Thief,Steal.\nB,Go.,,Spy,Look.\nC,Go.,,,\n",
        "Front,,,Back\nName,Text,,Name,Text\nA,Go.,,Thief,Steal.\nB,Go.,,Spy,Look.\n",
        "Name,Text,,Name (de),Text\nA,Go.,,Dieb,Geh.\nB,Go.,,Spion,Geh.\nC,Go.,,,\n",
        "Name,Type,Count,,Name,Count\nA,x,1,,Spells,2\nB,x,1,,Units,1\nC,y,1,,,\n",
        "Name,Text,,Name,Text\nA,Flying.,,Flying,Pass over.\nB,Has haste,,Haste,Act now.\nC,Go.,,,\n",
    ],
)
def test_one_table_stays_whole(content):
    assert list(tables(content)) == [""]


def test_each_table_keeps_its_own_cells_at_their_places():
    rows = list(csv.reader((BESIDE + "\nName,HP,Speed,Range,Text\nAnn,9,2,1,Run.").splitlines()))
    marked = {(2, 0): "left", (2, 6): "right", (7, 4): "below"}
    grid = Grid(
        "Deck",
        [(number, cells) for number, cells in enumerate(rows, 1) if cells],
        rich=marked,
        pictures={cell: name.encode() for cell, name in marked.items()},
        faults={cell: Fault("error", name) for cell, name in marked.items()},
        struck=[8],
    )
    parts = split_sheet(grid, "file", ["Deck", "Deck 2"])
    assert [part.sheet for part in parts] == ["Deck 1", "Deck 3", "Deck 4"]
    for part, (cell, name) in zip(parts, marked.items(), strict=True):
        assert (part.rich, part.pictures) == ({cell: name}, {cell: name.encode()})
        assert part.faults == {cell: Fault("error", name)}
    assert parts[1].lines[1] == (2, ["", "", "", "", "Bolt", "1", "Deal 3 damage."])
    assert [list(part.struck) for part in parts] == [[], [], [8]]


@pytest.mark.parametrize("content", [MONSTERS + SPELLS, BESIDE])
def test_each_table_is_a_deck_that_sheet_can_name(listed, content):
    spells = [("cards 2", name) for name in ("Bolt", "Mend", "Fog")]
    assert titles(listed(content)) == [("cards 1", "Imp"), ("cards 1", "Ogre"), *spells]
    assert titles(listed(content, "--sheet", "cards 2")) == spells


def test_a_problem_has_the_row_of_the_whole_file(listed):
    run = listed(f"{MONSTERS}\n{SPELLS}Hex,1,Lose 1,then draw.\n")
    assert [(p["code"], p["line"]) for p in run.json["problems"]] == [("extra-cells", 9)]


@pytest.mark.parametrize("content", [f"Foes\n{MONSTERS}\nBig spells\n{SPELLS}", BESIDE])
def test_a_new_folder_prints_the_same(pnp, content):
    Path("cards.csv").write_text(content)
    assert pnp("new", "made", "--from", "cards.csv").code == 0
    alone, made = (pnp("list", "--game", game, "--json") for game in ("cards.csv", "made"))
    for key in ("title", "value", "text", "count"):
        assert [card.get(key) for card in made.json["components"]] == [
            card.get(key) for card in alone.json["components"]
        ]
    assert len(made.json["components"]) == 5


@pytest.mark.parametrize("deck", ["id: cards", "id: spells", "id: x, sheet: cards"])
def test_a_deck_that_names_no_table_reads_the_whole_sheet(pnp, deck):
    Path("game.yaml").write_text(f"decks: [{{{deck}, table: cards.csv}}]")
    Path("cards.csv").write_text(f"Foes,,,,Spells\n{BESIDE}")
    cards = pnp("list", "--game", ".", "--json").json["components"]
    assert [(card["title"], card["text"]) for card in cards[:1]] == [("Imp", "Deal 3 damage.")]
    assert len(cards) == 3

    Path("cards.csv").write_text(f"{MONSTERS}\nSpells\n{SPELLS}")
    run = pnp("list", "--game", ".", "--json")
    assert (run.code, run.codes) == (1, ["second-header"]) and "'sheet'" in run.err


def test_a_workbooks_tables_keep_their_pictures_and_go_by_the_sheets_name_too(listed):
    def fill(sheet, style):
        for row, cells in enumerate(csv.reader((MONSTERS + "\n" + SPELLS).splitlines())):
            sheet.write_row(row, 0, cells)
        sheet.insert_image(5, 3, "red.png", {"image_data": io.BytesIO(RED)})

    run = listed(xlsx(fill), "--sheet", "s", name="cards.xlsx")
    assert [deck for deck, _ in titles(run)] == ["s 1"] * 2 + ["s 2"] * 3
    assert [card["title"] for card in run.json["components"] if card.get("image")] == ["Bolt"]
