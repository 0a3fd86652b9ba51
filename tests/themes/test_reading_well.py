"""A card reads as a card, and not as a row of its table."""

from pathlib import Path

import pdfplumber
import pytest

from components.model.design.notation.deck import Notation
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


def test_short_and_long_rules_start_at_the_same_margin(build):
    with pdfplumber.open(build("title,text\nFox,Hide.\nOwl," + "Look and listen. " * 8)) as pdf:
        at = {char["text"]: char["x0"] * pdfs.MM for char in reversed(pdf.pages[0].chars)}
    assert at["L"] - at["H"] == pytest.approx(63, abs=0.3)


def test_a_card_with_no_room_for_a_picture_keeps_its_emblem(build):
    pdf = build("title,text\nWolf," + "Look and listen. " * 36)
    assert "game-icons.net" in pdfs.text(pdf)  # the credit shows only where an icon does
