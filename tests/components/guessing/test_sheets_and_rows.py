"""Only cards are printed, and whatever is left out is named."""

import io
import json
from pathlib import Path

import pytest
from openpyxl.drawing.image import Image as Placed
from openpyxl.styles import Font
from PIL import Image

from tests import pdfs
from tests.components.tables.test_workbooks import xlsx

CARDS = [["Name", "Qty"], ["Otter", 2], ["Heron", 1]]


def test_side_sheets_are_left_out_and_named(built):
    book = xlsx({"Cards": CARDS, "Stats": CARDS, "Removed Cards": CARDS, "Ideas": CARDS})
    deck = built(book, name="g.xlsx")
    assert deck.decks == {"Cards": 3}
    assert "Stats, Removed Cards" in deck.err
    assert built(book, "--sheet", "removed cards", name="g.xlsx").decks == {"Removed Cards": 3}
    assert built(book, "--sheet", "Crads", name="g.xlsx").codes == ["unknown-sheet"]


def test_only_the_latest_version_of_a_sheet_prints(built):
    other = [["Name"], ["Mole"]]
    book = xlsx({"v0.9": CARDS, "v0.10": CARDS, "Events v0.2": other})
    assert built(book, name="g.xlsx").decks == {"v0.10": 3, "Events v0.2": 1}


def test_sheets_may_each_number_their_cards_from_one(built):
    sheets = {name: [["ID", "Name"], [1, f"{name}1"], [2, f"{name}2"]] for name in "AB"}
    deck = built(xlsx(sheets), name="g.xlsx")
    assert (deck.codes, deck.cards) == ([], 4)


@pytest.mark.parametrize(
    ("rows", "cards", "left_out"),
    [
        ("A,2|B,3|Total,5|C,4", 9, "4"),
        ("A,2|B,3|Total:,5|C,4|D,1", 10, "4"),
        ("A,2|B,3|Total War,1|C,4", 10, None),
        ("A,2|B,3|Sum,1", 6, None),
        ("A,2|B,3|Subtotal,5|C,4|Subtotal,4|Grand total,9", 9, "4, 6, 7"),
        ("A,2|B,3|Subtotal,5|C,4", 9, "4"),
        ("A,2|B,3|Summe,5", 5, "4"),
        ("A,2|B,3|小計,5", 5, "4"),
        ("A,2|B,3|,5", 5, "4"),
        ("A,2|B,3|Total,48", 5, "4"),
        ("A,2|B,3|Total Eclipse,1", 6, None),
        ("A,2|B,3|C,5", 10, None),
    ],
)
def test_totals(built, rows, cards, left_out):
    deck = built("title,count\n" + rows.replace("|", "\n"))
    assert deck.cards == cards
    assert [p["value"] for p in deck.run.json["problems"]] == [left_out] * bool(left_out)


@pytest.mark.parametrize(
    ("rows", "cards", "codes"),
    [
        ("Raid,1,2|Siege,2,2|Total War,3,1|Peace,1,2|Truce,2,1", 8, []),
        ("A,1,2|B,2,2|会計,3,1|合計の書,6,1|C,1,2", 8, []),
        ("A,1,2|B,2,2|Sum of Fears,3,4|C,1,2", 10, ["summary-row"]),
        ("A,1,2|B,2,2|Total,3,4|Target,1,2", 6, ["total-row", "summary-row"]),
        ("A,1,2|B,2,2|,7,4", 8, []),
    ],
)
def test_no_card_is_taken_for_a_total_or_dropped_below_one(built, rows, cards, codes):
    deck = built("name,cost,count\n" + rows.replace("|", "\n"))
    assert (deck.cards, deck.codes) == (cards, codes)


def test_a_total_that_was_never_calculated(built):
    rows = [["title", "count"], ["A", 2], ["B", 3], ["Total", "=SUM(B2:B3)"]]
    deck = built(xlsx({"s": rows}), name="g.xlsx")
    assert (deck.codes, deck.cards) == (["total-row"], 5)


def test_empty_rows_share_one_warning(built):
    deck = built("id,title\n1,Otter\n" + "".join(f"{n},\n" for n in range(2, 210)))
    assert (deck.codes, deck.cards) == (["empty-row"], 1) and "3–210" in deck.err


def test_a_struck_title_and_a_merged_heading_are_no_cards(built):
    def edit(book):
        book["s"].merge_cells("A2:C2")
        book["s"]["A4"].font = Font(strike=True)

    rows = [["Name", "Cost", "Text"], ["Beasts"], ["Otter", 1, "Swap."], ["Heron", 2, "Draw."]]
    deck = built(xlsx({"s": rows}, edit), name="g.xlsx")
    assert (deck.codes, deck.cards) == (["section-row", "struck-row"], 1)


def test_a_table_beside_the_cards_is_left_off(built):
    rows = "".join(f"Card{n},{n},,,\n" for n in range(6))
    deck = built(f"Name,Cost,,Curve,\nOtter,1,,Cheap,31\n{rows}")
    assert deck.roles["Curve"] == "beside" and "Cheap" not in deck.text


def test_a_cells_bold_prints_but_stays_out_of_its_field(built, pnp):
    def edit(book):
        book["s"]["B2"].font = Font(italic=True)

    built(xlsx({"s": [["title", "text"], ["Otter", "Swap."]]}, edit), name="g.xlsx")
    assert b"Barlow-MediumItalic" in Path("pnp-out/g.pdf").read_bytes()
    assert pnp("list", "--game", "g.xlsx", "--json").json["components"][0]["text"] == "Swap."


def test_a_picture_in_a_cell_is_its_cards_art(built):
    def edit(book):
        Image.new("RGB", (900, 900), (255, 0, 255)).save(data := io.BytesIO(), "png")
        picture = Placed(data)
        picture.width = picture.height = 15
        book["s"].add_image(picture, "B3")

    deck = built(xlsx({"s": [["title", "art"], ["Otter"], ["Heron"]]}, edit), name="g.xlsx")
    page = pdfs.document(Path("pnp-out/g.pdf"))[0]
    assert deck.codes == []
    assert [pdfs.color_at(page, x, 65) == (255, 0, 255) for x in (42, 105)] == [False, True]


OTTER = {"title": "Otter", "count": 2, "text": ["Swap two.", "Draw one."]}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps([OTTER]),
        json.dumps({"version": "3", "cards": [OTTER]}),
        json.dumps({"decks": [{"name": "river", "cards": [OTTER]}]}),
        "Otter: {count: 2, text: [Swap two., Draw one.]}",
        "river:\n  Otter: {qty: 2, effects: [Swap two., Draw one.]}",
        "- Otter: {copies: 2, text: [Swap two., Draw one.]}",
    ],
)
def test_lists_are_tables(built, content):
    deck = built(content, name="g.json" if content[0] in "[{" else "g.yml")
    assert (deck.codes, deck.cards, deck.text.count("Otter")) == ([], 2, 2)
    assert "Swap two.\r\nDraw one." in pdfs.text(Path("pnp-out/g.pdf"))


def test_nested_keys_repeated_keys_and_several_documents(built):
    cards = "name: Otter\ncost: {wood: 1, clay: 2}\n---\nname: Egret\nname: Heron\n"
    deck = built(cards, name="g.yaml")
    assert (deck.code, deck.codes, deck.cards) == (0, ["duplicate-key"], 2)
    assert "Cost Wood 1 Clay 2" in deck.text and "Heron" in deck.text


@pytest.mark.parametrize(
    ("encoding", "row"),
    [("cp1250", "Łąka;Weź kartę i połóż ją na stole"), ("cp1251", "Лес;Возьмите карту из колоды")],
)
def test_a_detected_encoding_is_named(built, encoding, row):
    deck = built(f"title;text\n{row}\n".encode(encoding))
    assert row.split(";")[0] in deck.text and encoding in deck.err and "--encoding" in deck.err


@pytest.mark.parametrize(("kind", "named"), [("Action", True), ("Spell", False)])
def test_sheets_with_a_kind_in_common_print_their_names(built, kind, named):
    head = ["Name", "Type", "Text"]
    knight = [head, ["Slash", "Action", "Deal 3."], ["Mail", "Item", "Block 1."]]
    druid = [head, ["Root", kind, "Stun."], ["Owl", "Ally", "Draw."]]
    deck = built(xlsx({"Knight": knight, "Druid": druid}), name="g.xlsx")
    assert deck.codes == []
    assert ("Item · Knight" in deck.text, "Ally · Druid" in deck.text) == (named, named)


def test_sheets_with_no_kinds_print_their_names(built):
    deck = built(
        "red:\n- {rank: 1, text: Draw one.}\nblue:\n- {rank: 1, text: Draw two.}\n", name="g.yml"
    )
    assert (deck.codes, deck.cards) == ([], 2)
    assert "red" in deck.text and "blue" in deck.text


def test_abilities_that_each_card_names_for_itself_are_lines_and_no_columns(pnp):
    cards = [
        {"name": f"Imp {n}", "abilities": {f"Bite {n}": "Deal 1.", f"Roar {n}": "Stun."}}
        for n in range(150)
    ]
    Path("imps.json").write_text(json.dumps(cards))
    first = pnp("list", "--game", "imps.json", "--json").json["components"][0]
    assert first["text"] == "Bite 0: Deal 1.\nRoar 0: Stun."
