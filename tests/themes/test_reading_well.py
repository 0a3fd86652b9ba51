"""A card reads as a card, and not as a row of its table."""

import json
from pathlib import Path

import pdfplumber
import pytest

from components.loading.themes import theme_ids
from components.model.design.notation.deck import Notation
from components.model.design.themes import themes_for
from tests import pdfs


@pytest.fixture
def build(pnp):
    def run(table):
        Path("cards.csv").write_text(table, encoding="utf-8")
        assert pnp("build", "--game", "cards.csv", "--no-ids").code == 0
        return Path("pnp-out/cards.pdf")

    return run


def rewritten(*cells):
    notation = Notation({"text": cells})
    return [notation.rewrite("text", cell) for cell in cells]


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("subtitle | Wand", ["<i>Wand</i>"]),
        ("property | Range | 20 feet", ["<b>Range:</b> 20 feet"]),
        ("description | Glow | Red | blue", ["<b>Glow:</b> Red | blue"]),
        ("section | Uses | 3", ["<b>Uses · 3</b>"]),
        ("boxes | 2 | 1.5", ["□ □"]),
        ("wood | stone", ["wood | stone"]),
        ("rule", []),
        ("picture | wand.png | 120", []),
    ],
)
def test_the_lines_of_rpg_cards(line, printed):
    (text,) = rewritten(f"text | Wave it.\nfill | 2\n{line}")
    assert text.split("\n") == ["Wave it.", *printed]


def test_one_word_before_a_pipe_is_no_command():
    assert rewritten("fill | empty") == ["fill | empty"]


def test_a_ban_sign_with_nothing_to_enclose_stands_alone():
    assert rewritten("Run. \u20e0 Hide", "A\u20e0") == ["Run. ⊘ Hide", "A\u20e0"]


def test_a_label_that_says_nothing_is_left_out(build):
    rows = "Fox,Hide in the long grass.,Draw two more cards.\nOwl,Look at a hand.,Skip your turn.\n"
    printed = pdfs.text(build("Name,Description,Upkeep\n" + rows))
    assert "Description" not in printed and "Hide in" in printed


def test_a_kind_of_several_lines_prints_on_one(build):
    assert "Beast · Wild" in pdfs.text(build('title,type,text\nFox,"Beast\nWild",Hide.\n'))


def letters(pdf):
    """Return the first of each letter on the first sheet."""
    with pdfplumber.open(pdf) as opened:
        return {char["text"]: char for char in reversed(opened.pages[0].chars)}


def test_a_deck_of_short_texts_is_set_large_and_a_wordy_one_in_one_size(build):
    assert letters(build("title,text\nFox,Hide.\nOwl,Look and listen."))["H"]["size"] >= 11
    found = letters(build("title,text\nFox,Hide.\n" + f"Owl,{'Look and listen. ' * 16}\n" * 2))
    assert 7.5 <= found["L"]["size"] <= found["H"]["size"] <= 9
    assert found["H"]["x0"] == pytest.approx(found["L"]["x0"] - 63 / pdfs.MM, abs=0.5)


def test_one_wordy_card_leaves_its_neighbours_their_pictures(build):
    rows = "".join(f"Fox {n},Quick,Hide.\n" for n in range(8))
    before = letters(build("title,type,text\n" + rows))["Q"]["top"]
    wordy = "Owl,Wise," + "Look and listen. " * 20
    assert letters(build("title,type,text\n" + rows + wordy))["Q"]["top"] == pytest.approx(before)


def test_the_picture_is_as_high_above_a_short_text_as_above_a_longer_one(build):
    rows = "Fox,Quick,Hide.\n" + f"Owl,Wise,{'Look and listen. ' * 10}\n" * 2
    found = letters(build("title,type,text\n" + rows))
    assert found["Q"]["top"] == pytest.approx(found["W"]["top"], abs=0.1)


def test_two_stats_are_large_and_in_the_bottom_corners(build):
    found = letters(build("title,cost,attack,health,text\nFox,4,8,9,Hide.\n"))
    cost, attack, health = (found[digit] for digit in "489")
    assert attack["size"] >= 18 and health["size"] >= 18
    assert attack["x0"] == pytest.approx(cost["x0"], abs=2)
    assert (health["x0"] - attack["x0"]) * pdfs.MM > 42
    assert (attack["top"] - cost["top"]) * pdfs.MM > 60


def test_the_second_of_two_stats_keeps_its_corner_without_the_first(build):
    found = letters(build("title,attack,health,text\nFox,7,8,Hide.\nOwl,,9,Look.\n"))
    assert (found["9"]["x0"] - found["8"]["x0"]) * pdfs.MM == pytest.approx(63, abs=0.5)


def test_a_lone_stat_takes_no_room_from_the_foot_of_the_text(build):
    without = letters(build("title,text\nFox,Hide.\n"))
    found = letters(build("title,attack,text\nFox,8,Hide.\n"))
    assert found["H"]["top"] == pytest.approx(without["H"]["top"], abs=0.1)
    assert found["8"]["top"] < found["H"]["top"]


def test_a_text_far_longer_than_the_rest_leaves_its_card_its_badges(build):
    rows = "Fox,,,Hide.\n" * 4 + "Owl,8,9," + "Look and listen. " * 22
    assert letters(build("title,attack,health,text\n" + rows))["8"]["size"] >= 18


def test_many_stats_are_a_table_whose_numbers_line_up(build):
    table = "title,wood,stone,gold,attack,health,speed,text\nFox,2,3,4,6,7,8," + "Hide. " * 12
    found = letters(build(table))
    for column in ("26", "37", "48"):
        ends = [found[digit]["x1"] for digit in column]
        assert max(ends) - min(ends) < 0.5
    assert found["2"]["top"] == pytest.approx(found["3"]["top"])


def test_long_numbers_are_rows_of_the_table(build):
    found = letters(build("title,area,people,output\nOslo,2,33333333,4444444444444\n"))
    assert found["2"]["top"] < found["3"]["top"] < found["4"]["top"]
    assert found["2"]["size"] == found["4"]["size"] >= 11


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        (r"\emph{Star \textbf{Map}} 5\%", "<i>Star <b>Map</b></i> 5%"),
        (r"\og{}Oui\fg{}\ldots", "«\xa0Oui\xa0»…"),
        (r"art\dots.png", r"art\dots.png"),
    ],
)
def test_latex_in_running_text(cell, printed):
    assert rewritten(cell) == [printed]


def test_numbered_texts_read_as_one(build):
    rows = "Fox,Hide in the long grass.,Draw two more cards.\nOwl,Look at a hand.,Skip your turn.\n"
    printed = pdfs.text(build("Name,Text 1,Text 2\n" + rows))
    assert "Text" not in printed and "Draw two" in printed


@pytest.mark.parametrize("theme", theme_ids())
@pytest.mark.parametrize("look", ["art", "text", "number"])
@pytest.mark.parametrize("field", ["title", "type", "value", "text"])
def test_what_does_not_fit_never_vanishes_in_silence(pnp, theme, look, field):
    card = {"id": "a", field: "Zebra crossing " * 330}
    deck = {"id": "cards", "look": look, "cards": [card]}
    Path("g").mkdir()
    Path("g/game.yaml").write_text(json.dumps({"id": "g", "theme": theme, "decks": [deck]}))
    run = pnp("build", "--game", "g", "--json")
    assert "overflow" in run.codes or pdfs.words(Path("pnp-out/g.pdf"))["Zebra"] >= 330


@pytest.mark.parametrize(
    ("heading", "cell", "badge"),
    [
        ("Attack", "3", "attack"),
        ("防御力", "3", "defense"),
        ("Leben", "12", "health"),
        ("Cost", "3", "cost"),
        ("VP", "3", "points"),
        ("Speed", "3", "other"),
        ("Attack", "2500", "wide"),
        ("Cost", "{G}", "wide"),
    ],
)
def test_a_number_has_the_badge_of_what_it_means(pnp, heading, cell, badge):
    Path("mine/templates").mkdir(parents=True)
    Path("mine/theme.yaml").write_text("name: Mine\n")
    items = (f"{{each: slot.{slot}, text: 'is-{{item.badge}}'}}" for slot in ("left", "stats"))
    Path("mine/templates/art.yaml").write_text(f"elements: [{{column: [{', '.join(items)}]}}]")
    Path("t.csv").write_text(f"title,{heading},text\nFox,{cell},Hide.\n", encoding="utf-8")
    assert pnp("build", "--game", "t.csv", "--theme", "mine", "--look", "art").code == 0
    assert f"is-{badge}" in pdfs.text(Path("pnp-out/t.pdf"))


def test_no_kind_has_a_square_for_its_sign():
    words = ["blue", "red", "green", "yellow", *"abcdefghijklmnop"]
    assert "square" not in {theme.emblem for theme in themes_for(words, {}, True).values()}


def test_a_card_with_no_room_for_a_picture_keeps_its_emblem(build):
    pdf = build("title,text\nWolf," + "Look and listen. " * 36)
    assert "game-icons.net" in pdfs.text(pdf)  # the credit shows only where an icon does


def test_missing_art_gives_way_to_an_emblem_and_is_still_named(pnp):
    Path("t.csv").write_text("title,image,text\nWolf,grey_wolf.png,Howl.\n")
    built = pnp("build", "--game", "t.csv", "--placeholders", "--json")
    assert (built.code, built.codes) == (0, ["placeholders"])
    printed = pdfs.text(Path("pnp-out/t.pdf"))
    assert "grey_wolf.png" in printed and "game-icons.net" in printed


@pytest.mark.parametrize("theme", theme_ids())
def test_long_numbers_stay_whole_and_leave_room_for_the_picture(pnp, theme):
    Path("t.csv").write_text("title,a,b,c,d,e\nWolf,1,37400068,2191,1657000000000,50\n")
    built = pnp("build", "--game", "t.csv", "--theme", theme, "--json")
    assert (built.code, built.codes) == (0, [])
    printed = pdfs.text(Path("pnp-out/t.pdf"))
    assert "1657000000000" in printed and "game-icons.net" in printed
