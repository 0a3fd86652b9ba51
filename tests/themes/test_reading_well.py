"""A card reads as a card, and not as a row of its table."""

from pathlib import Path

import pdfplumber
import pytest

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


def test_a_short_text_is_large(build):
    found = letters(build("title,text\nFox,Hide.\nOwl," + "Look and listen. " * 16))
    assert found["H"]["size"] >= 12 and 7.5 <= found["L"]["size"] <= 9


def test_the_picture_is_as_high_above_a_short_text_as_above_a_longer_one(build):
    rows = "Fox,Quick,Hide.\nOwl,Wise," + "Look and listen. " * 10
    found = letters(build("title,type,text\n" + rows))
    assert found["Q"]["top"] == pytest.approx(found["W"]["top"], abs=0.1)


def test_two_stats_are_large_and_in_the_bottom_corners(build):
    found = letters(build("title,cost,attack,health,text\nFox,4,8,9,Hide.\n"))
    cost, attack, health = (found[digit] for digit in "489")
    assert attack["size"] >= 18 and health["size"] >= 18
    assert attack["x0"] == pytest.approx(cost["x0"], abs=2)
    assert (health["x0"] - attack["x0"]) * pdfs.MM > 42
    assert (attack["top"] - cost["top"]) * pdfs.MM > 60


def test_six_stats_share_one_line(build):
    found = letters(build("title,wood,stone,gold,attack,health,speed\nFox,2,3,4,6,7,8\n"))
    tops = [found[digit]["top"] for digit in "2678"]
    assert max(tops) - min(tops) < 1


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
