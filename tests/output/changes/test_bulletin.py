"""The page and the PDF of what's new."""

import re
from pathlib import Path

import pytest

from tests import pdfs
from tests.drafting import edit, write_folder

TABLE = """\
title,points,text,plan,formula,kind,clue
Wolf,3,Draw a card from the forest,nerf later,1,beast,unprinted riddle
Bear,7,Gain two honey on each turn,cut soon,2,quest,Under the bridge
"""


@pytest.fixture
def written(diff):
    """Return the words of the page and of the PDF."""

    def run(*options, game="g"):
        page, pdf = map(Path, diff("--html", "--pdf", *options, game=game)["files"])
        markup = re.sub(r'src="data:[^"]*"', "", page.read_text(encoding="utf-8"))
        return markup, " ".join(pdfs.text(pdf).split())

    return run


def test_players_see_the_changed_words_and_nothing_of_the_designers(keep, written):
    write_folder(TABLE, top="scoring: {steps: [{each: cards, points: card.formula}]}")
    with open("g/templates/main.yaml", "a") as template:
        template.write('  - {text: "{clue}", box: [5, 50, 50, 9], if: {kind: quest}}\n')
    keep("--note", "private remark")
    edit(
        "g/cards.csv", "a card from the forest,nerf later,1", "two cards from the forest,buff,55+1"
    )
    edit("g/cards.csv", "unprinted riddle", "unprinted puzzle")
    edit("g/cards.csv", "cut soon", "keep forever")
    edit("g/templates/main.yaml", "size: 8", "size: 9")
    page, pdf = written()
    assert "<del>a card</del><ins>two cards</ins>" in page
    assert "Draw a card from the forest" in pdf and "Draw two cards from the forest" in pdf
    for secret in (
        "nerf",
        "buff",
        "55",
        "unprinted",
        "forever",
        "private",
        "main.yaml",
        "pnp-draft",
    ):
        assert secret not in page.partition("</style>")[2] + pdf


def test_a_column_that_was_printed_by_mistake_is_not_shown_again(keep, written):
    Path("t.csv").write_text("Name,Points,Notes\nWolf,3,a secret plan\nBear,7,another plot\n")
    keep(game="t.csv")
    edit("t.csv", "Wolf,3", "Wolf,4")
    edit("t.csv", "a secret plan", "a secret scheme")
    since = written("--hide", "Notes", game="t.csv")
    keep(game="t.csv")
    for page, pdf in (since, written(1, 2, "--hide", "Notes", game="t.csv")):
        assert "3 → 4" in pdf
        assert not re.search("secret|plot", page + pdf)


def test_a_users_text_stays_text(keep, written):
    write_folder()
    keep()
    edit("g/cards.csv", "Owl,", "<img src=x> & Owl,")
    page, pdf = written()
    assert "<img src=x>" not in page and "&lt;img src=x&gt;" in page
    assert "<img src=x> & Owl" in pdf


def test_it_replaces_only_its_own_files(pnp, keep, written):
    write_folder()
    keep()
    assert "Nothing has changed" in written()[1]
    edit("g/cards.csv", "Bear,7", "Bear,4")
    assert "7 → 4" in written()[1]
    page = Path("pnp-out/g-whats-new-since-1.html")
    page.write_text("<p>mine</p>")
    assert pnp("diff", "--game", "g", "--html", "--json").codes == ["exists"]
    assert page.read_text() == "<p>mine</p>"


def test_many_cards_and_a_long_rule_run_on_over_pages(keep, written):
    rows = [f"c{n},Card {n},1,Take {n} coins" for n in range(12)]
    write_folder("\n".join(["id,title,points,text", *rows]), top="rulebook: rules.md")
    Path("g/rules.md").write_text("Play.\n")
    keep()
    edit("g/cards.csv", "coins", "gems")
    Path("g/rules.md").write_text("Play.\n\n" + "Then go round again. " * 300 + "The end.")
    _, pdf = written("--paper", "a5")
    assert all(f"Take {n} gems" in pdf for n in range(12))
    assert "The end." in pdf
