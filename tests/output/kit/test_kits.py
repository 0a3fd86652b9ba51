"""Measure the two bundled kits in their PDFs. Expected counts are those of the rules."""

import math
import re
from collections import Counter
from itertools import pairwise

import pdfplumber
import pytest

from tests import pdfs

COLORS = ["blue", "red", "white", "yellow", "green"]
ELEMENTS = ["earth", "water", "fire", "wind"]
DECKS = {
    "sotsugyo": {"student": 5, "school": 50, "school-4p": 10, "event": 10, "promotion": 30,
                 "break-rule": 15, "break-skill": 15, "teacher": 5, "marker": 20},
    "rumble-seed": {"ki": 40, "mana": 20, "treasure": 12, "disciple": 4},
}  # fmt: skip
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
KITS = [(game, lang) for game in DECKS for lang in ("en", "ja")]


@pytest.fixture(scope="module")
def kit(pnp, tmp_path_factory):
    root = tmp_path_factory.mktemp("kits")

    def build(game, lang="en", paper="a4"):
        path = root / f"{lang}-{paper}" / f"{game}.pdf"
        if not path.exists():
            run = pnp(
                "build", "--game", game, "--lang", lang, "--paper", paper, "--out", path.parent
            )
            assert (run.code, run.err) == (0, "")
        return path

    return build


def components(pnp, game, lang="en"):
    return pnp("list", "--game", game, "--json", "--lang", lang).json["components"]


@pytest.mark.parametrize(("game", "lang"), KITS)
def test_every_card_is_printed_as_often_as_the_rules_say(pnp, kit, game, lang):
    printed = pdfs.words(kit(game, lang))
    decks = Counter()
    for card in components(pnp, game):
        assert printed[card["id"]] == card["count"], card["id"]
        decks[card["deck"]] += printed[card["id"]]
    assert decks == DECKS[game]


def test_school_cards_are_those_of_the_rules(pnp):
    hearts = {0: 0, 1: 3, 2: 2, 3: 2, 4: 1, 5: 1}
    found = Counter()
    for card in components(pnp, "sotsugyo"):
        if "value" in card:
            assert card["skp"] == hearts[card["value"]]
            assert card["supplied"] == (card["value"] == 0)
            found[card["deck"], card["color"], card["value"]] += card["count"]
    wanted = {("event", "purple", 0): 10, ("promotion", "purple", 0): 5}
    for deck, values, count in (
        ("school", "12345", 2),
        ("school-4p", "23", 1),
        ("promotion", "12345", 1),
    ):
        wanted |= {(deck, color, int(value)): count for color in COLORS for value in values}
    assert found == wanted


def test_motivations_are_those_of_the_rules(pnp):
    students = [card for card in components(pnp, "sotsugyo") if card["deck"] == "student"]
    subjects = ["japanese", "english", "math", "science", "social"]
    rows = {card["color"]: "".join(str(card[s]) for s in subjects) for card in students}
    assert list(rows) == COLORS
    assert list(rows.values()) == ["53142", "25314", "42531", "14253", "31425"]


def test_ki_and_mana_are_those_of_the_rules(pnp):
    cards = [c for c in components(pnp, "rumble-seed") if c["deck"] in ("ki", "mana")]
    found = {(c.get("value"), c.get("element")): c["count"] for c in cards}
    wanted = {(2, None): 10, (3, None): 8, (5, None): 8, (6, None): 6}
    assert found == wanted | {(1, e): 2 for e in ELEMENTS} | {(None, e): 5 for e in ELEMENTS}


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("game", "deck", "field", "count"),
    [
        ("sotsugyo", "break-rule", "rule", 15),
        ("sotsugyo", "break-skill", "skill", 15),
        ("rumble-seed", "treasure", "skill", 12),
    ],
)
def test_supplied_effects_are_distinct_typed_and_flagged(pnp, game, deck, field, count, lang):
    cards = [card for card in components(pnp, game, lang) if card["deck"] == deck]
    assert len({card[field] for card in cards}) == len({card["title"] for card in cards}) == count
    assert all(card["supplied"] and card["effects"][field]["kind"] != "text" for card in cards)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "pages"), [("sotsugyo", 16), ("rumble-seed", 9)])
def test_crop_marks_frame_nine_cards_of_63_by_88(kit, game, pages, paper):
    width, height = PAPERS[paper]
    with pdfplumber.open(kit(game, paper=paper)) as pdf:
        assert len(pdf.pages) == pages
        page = pdf.pages[1]
        assert (page.width * pdfs.MM, page.height * pdfs.MM) == pytest.approx(
            (width, height), abs=0.01
        )
        lines = [[line[k] * pdfs.MM for k in ("x0", "top", "x1", "bottom")] for line in page.lines]
    xs = sorted(
        x0
        for x0, _, _, bottom in lines
        if bottom < (height - 264) / 2 and bottom > 6 and x0 < width - 11 + 1
    )
    ys = sorted(top for _, top, x1, _ in lines if x1 < (width - 189) / 2)
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([63] * 3, abs=0.01)
    assert [b - a for a, b in pairwise(ys)] == pytest.approx([88] * 3, abs=0.01)
    assert any(math.dist(line[:2], line[2:]) == pytest.approx(50, abs=0.01) for line in lines)


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_is_inked_outside_the_printable_area(kit, paper):
    for page in list(pdfs.document(kit("sotsugyo", paper=paper)))[::5]:
        ink = pdfs.picture(page, 127).convert("L").point(lambda level: level < 250)
        left, top, right, bottom = (side / 5 for side in ink.getbbox())
        assert min(left, top, PAPERS[paper][0] - right, PAPERS[paper][1] - bottom) > 6


@pytest.mark.parametrize(("game", "lang"), KITS)
def test_text_is_7_pt_or_more_and_3_mm_from_every_cut(pnp, kit, game, lang):
    small = ""
    with pdfplumber.open(kit(game, lang)) as pdf:
        for page in pdf.pages:
            for char in page.chars:
                x, y = (
                    char["x0"] * pdfs.MM - 10.5,
                    (char["top"] + char["bottom"]) / 2 * pdfs.MM - 16.5,
                )
                if y > 264:
                    continue
                if char["size"] < 6.99:
                    small += char["text"]
                else:
                    assert 2.95 <= x % 63 <= 60.05 - char["width"] * pdfs.MM, char
                    assert 3 < y % 88 < 85, char
    ids = sorted((card["id"] for card in components(pnp, game)), key=len, reverse=True)
    assert re.sub("|".join([*ids, "r1"]), "", small) == ""


@pytest.mark.parametrize(("game", "lang"), KITS)
def test_the_file_is_small_embeds_its_fonts_and_forbids_scaling(kit, game, lang):
    data = kit(game, lang).read_bytes()
    assert len(data) < 2_000_000
    assert b"/PrintScaling /None" in data
    fonts = set(re.findall(rb"/BaseFont /(\S+)", data))
    family = {"en": b"NotoSans-", "ja": b"BIZUDPGothic-"}[lang]
    assert fonts and all(re.match(rb"[A-Z]{6}\+" + family, font) for font in fonts)
    assert len(list(pdfs.document(kit(game, lang)).get_toc())) == len(DECKS[game])


def test_the_footer_names_game_draft_and_page(kit):
    assert "卒業method2 · 第8稿 · 16 / 16" in pdfs.text(kit("sotsugyo", "ja"))


def test_the_same_input_gives_the_same_bytes(pnp, kit, tmp_path):
    pnp("build", "--game", "roppou", "--out", tmp_path)
    assert (tmp_path / "rumble-seed.pdf").read_bytes() == kit("rumble-seed").read_bytes()
