"""The order of right-to-left text, worked out by hand from Unicode's annex 9."""

import pdfplumber
import pytest
from pytest import approx

from layout.cards.faces import FaceDrawer
from layout.marks import Icon
from rules.loading import load_game
from tests import fonts
from tests.fonts import ADVANCE, BEH
from tests.typesetting import fit, write_card

A, B, C, D = "אבגד"


@pytest.fixture(autouse=True)
def _font():
    fonts.write_font("boxes.ttf")


@pytest.fixture
def boxes(card):
    return lambda text, *options, **style: card(text, "--font", "boxes.ttf", *options, **style)


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        (f"{A}{B} {C}{D}", f"{D}{C} {B}{A}"),
        (f"{A}{B} 123 {C}!", f"!{C} 123 {B}{A}"),
        (f"{A} 1.5 20 {B}", f"{B} 20 1.5 {A}"),
        (f"{A} +2 {B}", f"{B} 2+ {A}"),
        (f"{A} one two {B}", f"{B} one two {A}"),
        (f"one {A} {B} two.", f"one {B} {A} two."),
        (f"one {A} 12 {B}", f"one {B} 12 {A}"),
        (f"{A} **{B}{C}** {D}", f"{D} {C}{B} {A}"),
        (f"{BEH} 12-34", f"34-12 {BEH}"),
        (f"{A} 12-34", f"12-34 {A}"),
        (f"{A} \u2066+2\u2069 {B}", f"{B} +2 {A}"),
    ],
)
def test_the_order_on_the_page(boxes, typed, seen):
    assert boxes(typed).lines == [seen]


def test_brackets_are_mirrored_and_stay_round_their_words(installed):
    fonts.write_font(installed / "boxes.ttf")
    order = fonts.tables(fonts.BUNDLED / "NotoSans-Regular.ttf").getGlyphOrder()
    runs = sorted(fit(f"{A} (ab) {B}"), key=lambda run: run.x)
    latin = [c for run in runs for c in run.clusters if c.text in ("(", "a", "b", ")")]
    assert [cluster.text for cluster in latin] == [")", "a", "b", "("]
    assert [order[cluster.glyphs[0][0]] for cluster in latin] == [
        "parenleft",
        "a",
        "b",
        "parenright",
    ]


def test_icons_follow_the_reading_direction(installed):
    fonts.write_font(installed / "boxes.ttf")
    left_to_right = FaceDrawer(load_game(write_card("{icon:heart}{icon:leaf}")), "en")
    heart, leaf = [
        m.icon.outlines for m in next(left_to_right.pieces()).front.marks if isinstance(m, Icon)
    ]
    game = write_card(f"{A}{B} {{icon:heart}}{{icon:leaf}} {C}")
    marks = next(FaceDrawer(load_game(game), "en").pieces()).front.marks
    icons = sorted((mark for mark in marks if isinstance(mark, Icon)), key=lambda m: m.box.x)
    assert [icon.icon.outlines for icon in icons] == [leaf, heart]
    start, end = (next(m for m in marks if char in getattr(m, "text", "")) for char in (A, C))
    assert end.x < icons[0].box.x < icons[1].box.right <= start.x + 0.01


def test_lines_are_filled_in_reading_order(boxes):
    assert boxes(f"{A * 5} {B * 5} {C * 5}", size=20).lines == [f"{B * 5} {A * 5}", C * 5]


@pytest.mark.parametrize(
    ("style", "share"),
    [({}, 1), ({"align": "left"}, 0), ({"align": "end"}, 0), ({"align": "center"}, 0.5)],
)
def test_it_aligns_right_unless_told_otherwise(boxes, style, share):
    printed = boxes(A + B, **style)
    assert printed[B].x == approx((printed.width - 2 * ADVANCE) * share, abs=0.002)


def test_each_paragraph_has_its_own_direction(boxes):
    printed = boxes(f"{A}\nx")
    assert (printed[A].x, printed["x"].x) == approx((printed.width - ADVANCE, 0), abs=0.002)


def test_in_a_hebrew_deck_a_paragraph_may_open_with_a_latin_name(boxes):
    assert boxes(f"Mana {A}{B}", "--lang", "he").lines == [f"{B}{A} Mana"]


def test_a_bullet_hangs_on_the_right(boxes):
    printed = boxes(f"1. {A * 9} {B * 9} {C * 9}")
    rights = [max(g.x for g in printed.glyphs if g.text == char) + ADVANCE for char in (A, C)]
    assert rights == approx([printed.width - 3 * ADVANCE] * 2, abs=0.002)


def test_a_rulebooks_lists_have_their_markers_on_the_right(pnp):
    game = write_card("x", top={"rulebook": "rules.md"})
    (game / "rules.md").write_text(f"{A}\n\n7. {B}\n\nthen\n\n- {C}\n", encoding="utf-8")
    assert pnp("build", "--game", game, "--font", "boxes.ttf").code == 0
    with pdfplumber.open("pnp-out/g-rules.pdf") as pdf:
        page = pdf.pages[0]
        plain, numbered, bulleted, number = (
            next(char for char in page.chars if char["text"] == text) for text in (A, B, C, "7")
        )
        (bullet,) = [c for c in page.curves if bulleted["top"] < c["top"] < bulleted["bottom"]]
        stop = next(c for c in page.chars if c["text"] == "." and c["top"] == number["top"])
    assert plain["x0"] > page.width / 3
    assert numbered["x1"] < stop["x0"] < number["x0"] and number["x1"] == approx(
        plain["x1"], abs=0.1
    )
    assert bulleted["x1"] < bullet["x0"] < bullet["x1"] < plain["x1"]
