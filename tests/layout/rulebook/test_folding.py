import json
import re
from pathlib import Path

import pdfplumber
import pytest

from components.model.sizes import Size
from layout.marks import Page
from layout.rulebook.folding import folded


def leaf_through(sides, backwards=False):
    """Print the (left, right) sides on sheets, stack them, fold the stack, and turn its leaves.

    The first sheet lies on top, front up, and both ends are folded away from the reader.
    """
    left_leaves, right_leaves = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        # Turned on its short edge, a sheet has its back's left half behind its front's right.
        right_leaves.append((front[1], back[0]))
        left_leaves.append((front[0], back[1]))
    first, second = (left_leaves, right_leaves) if backwards else (right_leaves, left_leaves)
    inwards = [face for outer, inner in first for face in (outer, inner)]
    outwards = [face for outer, inner in reversed(second) for face in (inner, outer)]
    return inwards + outwards


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("count", range(1, 18))
def test_the_folded_sheets_read_in_order(count, backwards):
    pages = [Page(Size(100, 150), (number,)) for number in range(count)]
    sides = [
        [placed.face.marks for placed in sorted(side.marks, key=lambda placed: placed.box.x)]
        for side in folded(pages, backwards)
    ]
    blanks = {1: 3, 2: 2, 3: 1, 0: 0}[count % 4]
    assert leaf_through(sides, backwards) == [(n,) for n in range(count)] + [()] * blanks


def write_town(pages, styles=""):
    Path("town").mkdir()
    Path("town/cards.csv").write_text("Name,Text\nMill,Grinds\n")
    Path("town/game.yaml").write_text("rulebook: rules.md\ndecks: [{id: d, table: cards.csv}]")
    parts = "```page\n```\n".join(f"## Part{number}\nText\n" for number in range(2, pages + 1))
    Path("town/rules.md").write_text(f"# Part1\n{parts}")
    Path("town/book.yaml").write_text(styles)


@pytest.mark.parametrize(
    ("paper", "sheet"), [("a4", (297, 210)), ("letter", (279.4, 215.9)), ("a5", (297, 210))]
)
def test_a_built_booklet_folds_into_its_pages(pnp, paper, sheet):
    write_town(pages=6)
    run = pnp("build", "--game", "town", "--booklet", "--paper", paper)
    said = " ".join(run.out.split())
    assert "flipping on the short edge" in said and "its 2 sheets" in said
    assert b"DuplexFlipShortEdge" in Path("pnp-out/town-booklet.pdf").read_bytes()
    sides = []
    with pdfplumber.open("pnp-out/town-booklet.pdf") as pdf:
        for page in pdf.pages:
            assert (page.width * 25.4 / 72, page.height * 25.4 / 72) == pytest.approx(
                sheet, abs=0.1
            )
            middle = page.width / 2
            halves = [page.crop((x, 0, x + middle, page.height)) for x in (0, middle)]
            sides.append([half.extract_text() for half in halves])
    read = leaf_through(sides)
    assert [re.findall(r"Part(\d)", text)[:1] for text in read] == [
        *([n] for n in "123456"),
        [],
        [],
    ]
    # The page numbers stand at the outer edge.
    assert read[1].splitlines()[-1].startswith("2 / 6") and read[2].endswith("3 / 6")


def test_the_styles_can_ask_for_a_booklet_and_a_reprint_skips_it(pnp):
    write_town(pages=2, styles="booklet: true")

    def kinds(*options):
        run = pnp("build", "--game", "town", "--json", *options)
        return [file["kind"] for file in json.loads(run.out)["files"]]

    assert (kinds(), kinds("--changed")) == (["cards", "rules", "booklet"], [])


def test_a_booklet_needs_a_rulebook(pnp):
    Path("cards.csv").write_text("Name,Text\nMill,Grinds\n")
    run = pnp("build", "--game", "cards.csv", "--booklet")
    assert run.code == 0 and "no rulebook to fold" in run.out + run.err
