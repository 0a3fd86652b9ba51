"""Test that no character is lost, nothing is drawn outside its card, and no two cards overlap."""

import csv
import json
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw

from components.model.sizes import CARD_SIZES, PAPER_SIZES, Size
from components.problems import InputError
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Face, Page, Placed, Rect
from layout.sheets.imposition import impose
from layout.sheets.pages import pages
from layout.sheets.paper import Paper
from output.pdf import painter
from rules.loading import load_game
from tests import pdfs
from tests.games import write_game

WORDS = [
    *(
        "Draw",
        "twenty-one",
        "R&D",
        "<b>",
        "a<b",
        "(café)",
        "+3",
        "50%",
        "{x}",
        "a\\b",
        '"Go!"',
        "2*3",
    ),
    *(
        "カード",
        "を",
        "引く",
        "。",
        "、",
        "「山札」",
        "ちょっと",
        "ー",
        "……",
        "１２枚",
        "！？",
        "髙",
        "①",
    ),
]
# Each part is what is typed, and what must be printed.
parts = st.one_of(
    st.sampled_from(WORDS).map(lambda word: (word + " " * word.isascii(), word)),
    st.sampled_from(WORDS).map(lambda word: (f"**{word}** ", word)),
    st.sampled_from([("\n", ""), ("\u3000", ""), ("{icon:heart}", ""), ("\\** ", "**")]),
)


def texts(most):
    joined = st.lists(parts, min_size=1, max_size=most)
    return joined.map(lambda found: tuple(map("".join, zip(*found, strict=True))))


def scratch():
    return Path(tempfile.mkdtemp(dir="."))


def printed(path):
    """Return all characters in the order drawn. PDFium gives a hyphen at a line's end as U+FFFE."""
    return "".join(pdfs.text(path).split()).replace("\ufffe", "-").replace("\x02", "-")


@settings(max_examples=25)
@given(st.lists(st.tuples(texts(3), texts(30), texts(4)), min_size=1, max_size=6))
def test_the_default_template_prints_every_character(pnp, rows):
    # On these cards a recurring {x} is a code, which prints as a chip.
    rows = [[[side.replace("{x}", "x}") for side in cell] for cell in row] for row in rows]
    folder = scratch()
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as stream:
        typed = [[f"c{n}", *(text for text, _ in row), 1] for n, row in enumerate(rows)]
        csv.writer(stream).writerows([["id", "title", "text", "flavor", "count"], *typed])
    run = pnp("build", "--game", folder / "cards.csv", "--out", folder, "--json")
    assert set(run.codes) <= {"overflow", "unused-column"}
    assume(run.code == 0)
    found = printed(folder / "cards.pdf")
    assert all(wanted in found for row in rows for _, wanted in row)


@settings(max_examples=30)
@given(
    texts(40),
    st.fixed_dictionaries(
        {
            "box": st.tuples(st.just(4), st.just(4), st.integers(15, 55), st.integers(20, 76)),
            "size": st.integers(6, 24),
            "min_size": st.integers(3, 7),
            "align": st.sampled_from(["left", "center", "right"]),
            "valign": st.sampled_from(["top", "middle", "bottom"]),
            "rotate": st.sampled_from([0, 90, 180, 270]),
        }
    ),
)
def test_any_box_holds_all_of_its_text_or_the_card_is_refused(text, style):
    element = {"text": "{text}", **style}
    cards = json.dumps([{"id": "zz", "text": text[0]}], ensure_ascii=False).replace("{x}", "(x)")
    folder = write_game(scratch(), cards, json.dumps({"elements": [element]}))
    drawer = FaceDrawer(load_game(folder), "en")
    (piece,) = drawer.pieces()
    assert {problem.code for problem in drawer.problems} <= {"overflow"}
    assume(not drawer.problems)
    (path := folder / "face.pdf").write_bytes(
        painter.render([Page(piece.front.size, piece.front.marks)], painter.Settings(""))
    )
    assert Counter(printed(path)) == Counter(text[1].replace("{x}", "(x)") + "zz")
    picture, box = pdfs.picture(pdfs.document(path)[0], 254 / 2), Rect(*style["box"]).grown(1)
    for allowed in (box, Rect(25, 82, 13, 4)):  # the text's box, and the id's
        corners = (allowed.x, allowed.y, allowed.right, allowed.bottom)
        ImageDraw.Draw(picture).rectangle([5 * side for side in corners], "white")
    assert ImageChops.invert(picture).getbbox() is None


boxes = st.tuples(*[st.integers(-40, 90)] * 2, *[st.integers(0, 150)] * 2)
elements = st.builds(
    lambda kind, box, angle: kind | {"box": box, "rotate": angle},
    st.sampled_from(
        [
            {"shape": "rect", "fill": "#ff00ff"},
            {"shape": "ellipse", "stroke": "#ff00ff", "line": 30},
            {"shape": "line", "stroke": "#ff00ff", "line": 9},
            {"icon": "square", "color": "#ff00ff", "repeat": 3},
            {"image": "art.png", "fit": "fill"},
        ]
    ),
    boxes,
    st.sampled_from([0, 90, 180, 270]),
)


@settings(max_examples=20)
@given(st.lists(elements, min_size=1, max_size=4), st.integers(0, 4), st.integers(1, 2))
def test_nothing_is_drawn_beyond_a_cards_bleed(pnp, drawn, bleed, copies):
    template = json.dumps({"elements": drawn})
    folder = write_game(scratch(), f"[{{count: {copies}}}]", template, top="id: g")
    Image.new("RGB", (9, 9), "#ff00ff").save(folder / "art.png")
    assert pnp("build", "--game", folder, "--out", folder, "--bleed", bleed, "--gap", 5).code == 0
    (sheet,) = impose(FaceDrawer(load_game(folder), "en").pieces(), Paper(bleed=bleed, gap=5))
    picture = pdfs.picture(pdfs.document(folder / "g.pdf")[0], 25.4 * 3)
    for slot in sheet.slots:
        box = slot.box.grown(bleed + 0.7)
        ImageDraw.Draw(picture).rectangle(
            [3 * n for n in (*box[:2], box.right, box.bottom)], "white"
        )
    red, green, _ = picture.split()
    assert ImageChops.subtract(red, green).getextrema()[1] < 30


def sizes(named, least, most):
    side = st.integers(least * 10, most * 10).map(lambda tenths: tenths / 10)
    return st.sampled_from(list(named.values())) | st.builds(Size, side, side)


papers = st.builds(
    Paper,
    size=sizes(PAPER_SIZES, 100, 450).map(lambda size: Size(*sorted(size))),
    margin=st.sampled_from([0, 3, 6.35, 15]),
    bleed=st.sampled_from([0, 0.5, 3, 10]),
    gap=st.sampled_from([0, 0.1, 4, 12]),
    backs=st.sampled_from(["none", "duplex", "duplex-short", "manual", "fold"]),
    short_edge=st.booleans(),
)
decks = st.tuples(sizes(CARD_SIZES, 8, 100), st.sampled_from(["card", "token"]), st.integers(1, 14))


def overlap(one, other):
    return min(one.within(other)[2:]) > 1e-4


@settings(max_examples=120)
@given(papers, st.lists(decks, min_size=1, max_size=4))
def test_no_two_pieces_overlap_on_any_page(paper, chosen):
    drawer = FaceDrawer(load_game(write_game(Path("game"))), "en")
    (model,) = drawer.pieces()
    pieces = [
        Piece(
            model.card._replace(count=count),
            replace(model.deck, entry=model.deck.entry.model_copy(update={"kind": kind})),
            Face(size, ()),
            Face(size, ()),
        )
        for size, kind, count in chosen
    ]
    try:
        sheets = impose(pieces, paper)
    except InputError as error:
        assert [problem.code for problem in error.problems] == ["does-not-fit"]
        return
    seen = Counter()
    for page in pages(sheets, paper, drawer):
        placed = [mark for mark in page.marks if isinstance(mark, Placed)]
        seen.update(mark.face for mark in placed)
        for mark in placed:
            assert paper.printable.contains(mark.box.grown(paper.bleed))
            turned = Rect(0, 0, *mark.face.size).turned(mark.angle, (0, 0))
            assert turned[2:] == pytest.approx(mark.box[2:])
        for one, other in combinations(placed, 2):
            assert not overlap(one.box.grown(paper.bleed), other.box.grown(paper.bleed))
            assert not overlap(one.window, other.box) and not overlap(one.box, other.window)
    for piece in pieces:
        assert seen[piece.front] == piece.card.count
        assert seen[piece.back] == (0 if paper.backs == "none" else piece.card.count)
