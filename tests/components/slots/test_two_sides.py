"""A side that players read is printed, whether or not --backs is given."""

from pathlib import Path

import pytest
from PIL import Image

from layout.marks import Picture
from tests import pdfs
from tests.components.slots.hand_made import column, game_of, names, pieces, words

FLASH_CARDS = "title,back\nchien,dog\nchat,cat\n"


def pages(pnp, game, *options):
    run = pnp("build", "--game", game, "--json", *options)
    assert run.code == 0
    return run.json["files"][0]["pages"]


def test_each_side_shows_only_its_own_parts():
    columns = (
        names(2),
        column("Text", "text", "Swap.", "Rest.", label=""),
        column("Back name", "title", "Smuggler", "", on_back=True),
        column("Back text", "text", "Hide.", "", on_back=True, label=""),
        column("Back speed", "stat", "4", "", on_back=True, label="Speed"),
    )
    two_sided, one_sided = pieces(*columns)
    assert words(two_sided.front) == "Otter Swap."
    assert set(words(two_sided.back).split()) == {"Smuggler", "Hide.", "Speed", "4"}
    assert words(one_sided.back) == "t"  # the deck's name
    assert game_of(*columns).has_backs


def test_a_back_may_be_a_finished_face():
    Image.new("RGB", (630, 880)).save("a.png")
    (piece,) = pieces(names(1), column("Back", "face", "a.png", on_back=True))
    assert [type(mark) for mark in piece.back.marks] == [Picture]


def test_flash_cards_get_their_backs_by_default(pnp):
    Path("t.csv").write_text(FLASH_CARDS)
    said = pnp("build", "--game", "t.csv").out
    assert "--backs manual" in said and "two-sided, flipping on the long edge" in said
    assert {"dog", "cat"} <= set(pdfs.words(Path("pnp-out/t.pdf")))
    assert "No card is new" in pnp("build", "--game", "t.csv", "--changed").out
    assert pages(pnp, "t.csv", "--backs", "none") == 1


def test_marking_as_printed_records_those_backs(pnp):
    Path("t.csv").write_text(FLASH_CARDS)
    assert pnp("build", "--game", "t.csv", "--mark-printed").code == 0
    assert "No card is new" in pnp("build", "--game", "t.csv", "--changed").out


def test_true_and_false_on_a_back_are_no_words(pnp):
    Path("t.csv").write_text("title,back\nMars is red,TRUE\nMars is hot,FALSE\n")
    assert pages(pnp, "t.csv", "--column", "back=back") == 2
    assert {"TRUE", "FALSE"}.isdisjoint(pdfs.words(Path("pnp-out/t.pdf")))


@pytest.mark.parametrize(
    ("backs", "wanted"),
    [("Deck Deck Deck Deck", 1), ("a.png a.png b.png b.png", 1), ("a.png b.png c.png d.png", 2)],
)
def test_backs_that_only_hide_a_card_wait_to_be_asked_for(pnp, backs, wanted):
    for name in "abcd":
        Image.new("RGB", (630, 880)).save(f"{name}.png")
    rows = (f"Card {n},{back}\n" for n, back in enumerate(backs.split()))
    Path("t.csv").write_text("title,back\n" + "".join(rows))
    assert pages(pnp, "t.csv") == wanted


def test_a_folder_with_templates_says_for_itself_if_it_is_two_sided(pnp):
    Path("t.csv").write_text(FLASH_CARDS)
    assert pnp("new", "g", "--from", "t.csv").code == 0
    assert pages(pnp, "g") == 2
    manifest = Path("g/game.yaml")
    manifest.write_text(manifest.read_text().replace("    two_sided: true\n", ""))
    assert pages(pnp, "g") == 1
