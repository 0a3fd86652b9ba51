"""Revision marks, and reprints that start from a draft."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests import pdfs
from tests.drafting import ANIMALS, edit, marks, write_folder

FIRST = {"Wolf": 1, "Bear": 1, "Rivr Otter": 1, "Owl": 1}


@pytest.fixture(autouse=True)
def _first_draft(build):
    write_folder()
    build()


def reasons(run):
    return {card["title"]: card["reason"] for card in run.json["reprinted"]}


def test_a_mark_moves_only_with_its_own_card(build):
    edit("g/cards.csv", "Bear,7", "Bear,4")
    edit("g/cards.csv", "forest,2", "forest,5")
    assert marks(build()) == FIRST | {"Bear": 2}
    edit("g/cards.csv", "top three", "top two")
    assert marks(build()) == FIRST | {"Bear": 2, "Owl": 3}


def test_a_card_that_is_changed_back_gets_its_old_mark(build):
    edit("g/cards.csv", "Bear,7", "Bear,4")
    build()
    edit("g/cards.csv", "Bear,4", "Bear,7")
    assert marks(build()) == FIRST


def test_a_new_look_moves_no_mark_but_new_words_in_the_template_do(build):
    edit("g/templates/main.yaml", "53, 40], size: 8", "30, 60], size: 11")
    assert marks(build()) == FIRST
    edit("g/templates/main.yaml", "{points}", "{points} each")
    assert set(marks(build()).values()) == {3}


def test_no_ids_leaves_the_marks_off(build):
    assert pdfs.words(Path("pnp-out/g.pdf"))["r1"] == 7
    build("--no-ids")
    assert pdfs.words(Path("pnp-out/g.pdf"))["r1"] == 0


def test_a_reprint_gives_each_cards_reason(build, pnp):
    edit("g/cards.csv", "Bear,7", "Bear,4")
    edit("g/cards.csv", "forest,2", "forest,3")
    edit("g/cards.csv", "Owl,2,Look at the top three cards", "Heron,5,Take any fish")
    said = pnp("build", "--game", "g", "--changed").out
    lines = [" ".join(line.split()) for line in said.splitlines()]
    wanted = {"1 Bear points: 7 → 4", "1 Wolf more copies", "1 Heron new", "1 Owl removed"}
    assert wanted <= set(lines)
    bear = next(c for c in build("--since", "1").json["reprinted"] if c["title"] == "Bear")
    assert bear["fields"] == [{"field": "points", "before": 7, "after": 4}]


def test_since_serves_another_box_and_leaves_the_designers_own_alone(build):
    edit("g/cards.csv", "Bear,7", "Bear,4")
    build("--changed")
    edit("g/cards.csv", "top three", "top two")
    friends = build("--changed", "--since", "1")
    assert marks(friends) == {"Bear": 2, "Owl": 3}
    assert Path(friends.json["files"][0]["path"]).name == "g-since-1.pdf"
    assert marks(build("--changed")) == {"Owl": 3}


def test_the_cut_paths_fit_a_reprint_since_a_draft(build, pnp):
    edit("g/cards.csv", "Rivr", "River")
    build("--since", "1", "--registration")
    run = pnp("export", "--game", "g", "--to", "cut", "--since", "1", "--registration", "--json")
    assert run.code == 0 and Path("pnp-out/g-since-1-cut").is_dir()


def test_an_old_draft_does_not_count_as_the_box(build, pnp):
    edit("g/cards.csv", "Bear,7", "Bear,4")
    build("--changed")
    build("--draft", "1")
    assert build("--changed").json["cards"] == 0
    assert pnp("build", "--game", "g", "--draft", "1", "--changed").code == 2


def test_without_its_record_a_reprint_starts_from_the_last_printed_draft(build):
    shutil.rmtree("pnp-out")
    edit("g/cards.csv", "Bear,7", "Bear,4")
    run = build("--changed")
    assert (marks(run), run.codes) == ({"Bear": 2}, ["box-from-draft"])


def test_play_only_leaves_out_a_new_theme_and_new_art(build):
    for color in ("red", "blue"):
        Image.new("RGB", (600, 400), color).save(f"{color}.png")
    header, *rows = ANIMALS.splitlines()
    Path("t.csv").write_text("\n".join([f"{header},image", *(f"{row},red.png" for row in rows)]))
    build(game="t.csv")
    edit("t.csv", "Bear,7", "Bear,4")
    edit("t.csv", "forest,2,red", "forest,2,blue")
    options = ("--changed", "--theme", "storybook")
    assert reasons(build(*options, "--play-only", game="t.csv")) == {"Bear": "changed"}
    rest = reasons(build(*options, game="t.csv"))
    assert rest == dict.fromkeys(["Wolf", "Rivr Otter", "Owl"], "look")


def test_play_only_keeps_a_card_whose_rule_number_has_changed(build):
    edit("g/game.yaml", "decks", "scoring: {numbers: {bonus: 12}, steps: [{sum: points}]}\ndecks")
    edit("g/templates/main.yaml", "{text}", "{text} for {scoring.bonus}")
    build()
    edit("g/game.yaml", "bonus: 12", "bonus: 21")
    assert build("--play-only").json["cards"] == 7


def test_play_only_keeps_a_finished_face(build):
    Path("f.csv").write_text("image\na.png\nb.png\n")
    for name, color in (("a", "red"), ("b", "green")):
        Image.new("RGB", (630, 880), color).save(f"{name}.png")
    build(game="f.csv")
    Image.new("RGB", (630, 880), "blue").save("b.png")
    assert build("--play-only", game="f.csv").json["cards"] == 1


def test_a_plain_build_does_not_spoil_a_duplex_deck(build):
    build("--backs", "duplex")
    build()
    assert build("--changed").json["cards"] == 0
    assert build("--changed", "--backs", "duplex").json["cards"] == 0
    edit("g/cards.csv", "Bear,7", "Bear,4")
    edit("g/cards.csv", "forest,2", "forest,3")
    build()
    assert set(reasons(build("--changed", "--backs", "duplex"))) == {"Bear", "Wolf"}


def test_a_card_is_chosen_by_its_title(build):
    assert marks(build("--card", "rivr otter")) == {"Rivr Otter": 1}
