"""A text that is too long for its card continues on the back or on further cards, if asked."""

import json
import re
from pathlib import Path

import pytest

import pnp as api
from components.model.source import Source
from layout.cards.faces import FaceDrawer
from rules.loading import load_game
from tests import pdfs
from tests.components.slots.hand_made import runs, words


def story(days):
    return " ".join(f"On day{n} the **tide rises and** boats move." for n in range(days))


def write(days=34, more=""):
    rows = f"short,Short,1,2,Draw.\nlong,Almanac,2,777,{story(days)}{more}\n"
    Path("t.csv").write_text("id,name,count,cost,text\n" + rows, encoding="utf-8")


def faces(where):
    drawer = FaceDrawer(load_game(Source("t.csv", long_text=where)), "en")
    _, *pieces = drawer.pieces()
    assert [problem.describe("en") for problem in drawer.problems] == []
    return [pieces[0].front, pieces[0].back] if where == "back" else [p.front for p in pieces]


def build(pnp, *options):
    return pnp("build", "--game", "t.csv", "--json", *options)


def test_the_error_offers_both_ways(pnp):
    write(100)
    (problem,) = build(pnp).json["problems"]
    assert problem["code"] == "overflow"
    assert "--long-text back" in problem["message"] and "--long-text card" in problem["message"]
    (problem,) = build(pnp, "--long-text", "back").json["problems"]
    assert "--long-text card" in problem["message"] and "--long-text back" not in problem["message"]


@pytest.mark.parametrize(
    ("where", "days"), [("back", 34), ("back", 42), ("card", 34), ("card", 100)]
)
def test_every_word_prints_once_and_can_be_read(where, days):
    write(days)
    parts = faces(where)
    said = " ".join(map(words, parts))
    assert re.findall(r"day(\d+)", said) == list(map(str, range(days)))
    assert (said.count("tide"), said.count("move."), said.count("777")) == (days, days, 1)
    tides = [run for face in parts for run in runs(face) if "tide" in run.text]
    assert all(run.size >= 7 and "Bold" in run.font.name for run in tides)
    for number, face in enumerate(parts, start=1):
        assert f"Almanac ({number}/{len(parts)})" in words(face) and "Continue" in words(face)


def test_both_sides_shrink_with_a_warning_before_they_give_up(pnp):
    write(60)
    assert build(pnp, "--long-text", "back", "--gap", 4).codes == ["small-text"]
    assert pdfs.words(Path("pnp-out/t.pdf"))["tide"] == 2 * 60


def test_japanese_loses_and_doubles_nothing():
    text = "".join(f"{n}日目に潮が満ちて、船が動く。" for n in range(45))
    Path("t.csv").write_text(f"名前,効果\n短い,引く。\n暦,{text}\n", encoding="utf-8")
    lines = [run.text for face in faces("card") for run in runs(face) if run.size in (7, 8.5)]
    assert "".join(lines) == text


def test_further_cards_are_counted_chosen_and_boxed(pnp):
    write()
    assert build(pnp, "--long-text", "card").json["cards"] == 5
    assert build(pnp, "--long-text", "card", "--card", "long").json["cards"] == 4
    assert pnp("box", "--game", "t.csv", "--long-text", "card").code == 0
    assert "5 cards" in pdfs.text(Path("pnp-out/t-box.pdf"))
    assert api.build("t.csv", long_text="card").cards == 5


def test_changed_prints_only_the_part_that_changed(pnp):
    write(32)
    build(pnp, "--long-text", "card")
    write(32, more=" Then rest.")
    run = build(pnp, "--long-text", "card", "--changed")
    assert run.json["cards"] == 2 and [each["id"] for each in run.json["take_out"]] == ["long+2"]
    write(2)
    run = build(pnp, "--long-text", "card", "--changed")
    assert {each["id"] for each in run.json["take_out"]} == {"long", "long+2"}


def test_backs_print_unasked_and_are_never_dropped(pnp):
    write()
    run = build(pnp, "--long-text", "back")
    assert (run.json["cards"], run.json["files"][0]["pages"]) == (3, 2)
    assert pdfs.words(Path("pnp-out/t.pdf"))["day33"] == 2
    assert build(pnp, "--long-text", "back", "--backs", "none").codes == ["unprinted-back"]


def test_a_back_that_players_read_is_kept(pnp):
    Path("t.csv").write_text(f"name,text,back\nA,Draw.,Yes sir\nB,{story(34)},No sir\n")
    assert build(pnp, "--long-text", "back").json["cards"] == 3
    assert pdfs.words(Path("pnp-out/t.pdf"))["day33"] == 1


@pytest.mark.parametrize(("where", "ids"), [("card", ["long", "long+2"]), ("back", ["long"])])
def test_an_export_has_every_part(pnp, where, ids):
    write()
    assert (
        pnp("export", "--game", "t.csv", "--to", "png", "--dpi", 50, "--long-text", where).code == 0
    )
    (index,) = Path("pnp-out/t-png").glob("*.json")
    short, *rows = json.loads(index.read_text(encoding="utf-8"))["components"]
    assert [(row["id"], row["count"]) for row in rows] == [(each, 2) for each in ids]
    assert (rows[0]["back"] != short["back"]) == (where == "back")


def test_a_new_folder_keeps_the_key(pnp):
    write()
    assert pnp("new", "g", "--from", "t.csv", "--long-text", "card").code == 0
    assert "long_text: card" in Path("g/game.yaml").read_text()
    assert pnp("build", "--game", "g", "--json", "--scan-marks").json["cards"] == 5
