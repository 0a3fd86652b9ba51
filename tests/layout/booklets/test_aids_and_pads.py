import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from layout.book_styles.look import Look
from layout.booklets.aids import aid_pages
from layout.booklets.scorepad import scorepad_pages
from layout.cards.faces import FaceDrawer
from layout.marks import Placed, Rect, Shape, TextRun, Turned
from layout.sheets.imposition import Paper
from rules.loading import load_game
from rules.rulesets import pads_of
from tests import pdfs, printing
from tests.games import write_game

GAMES, LANGS = ("sotsugyo", "rumble-seed"), ("en", "ja")


def text_runs(marks):
    for mark in marks:
        if isinstance(mark, TextRun):
            yield mark
        elif isinstance(mark, Placed | Turned):
            yield from text_runs(mark.face.marks if isinstance(mark, Placed) else mark.marks)


def said(pages):
    """Return the pages' text without spaces, so that it doesn't matter where lines break."""
    return "".join("".join(run.text for page in pages for run in text_runs(page.marks)).split())


def printed(game, lang="en", paper="a4"):
    drawer = FaceDrawer(game, lang)
    aids = aid_pages(drawer, Paper(PAPER_SIZES[paper]))
    pads = scorepad_pages(Look(drawer), PAPER_SIZES[paper])
    assert drawer.problems == []
    return aids, pads


@pytest.mark.parametrize(("name", "lang"), list(product(GAMES, LANGS)))
def test_everything_fits_every_paper_at_seven_points(name, lang):
    game = load_game(name)
    for paper in ("a5", "a4", "letter", "a3"):
        aids, pads = printed(game, lang, paper)
        assert len(aids) == 1 or paper == "a5"
        faces = [mark for page in aids for mark in page.marks if isinstance(mark, Placed)]
        assert {run.size >= 7 for run in text_runs(faces) if not run.text.startswith("aid-")} == {
            True
        }
        for page in pads:
            printable = Rect(0, 0, *page.size).grown(-6.35)
            assert min(run.size for run in text_runs(page.marks)) >= 7
            assert all(printable.contains(m.box) for m in page.marks if isinstance(m, Shape))


@pytest.mark.parametrize(("name", "lang"), list(product(GAMES, LANGS)))
def test_each_reading_changes_the_aids_and_the_pad(name, lang):
    game = load_game(name)
    aids, pads = map(said, printed(game, lang))
    for point in game.open_points:
        for reading in list(point.readings)[1:]:
            other = replace(game, rulings={**game.rulings, point.id: reading})
            other_aids, other_pads = map(said, printed(other, lang))
            assert other_aids != aids and len(other_aids) > len(aids) * 0.9
            assert f"{point.id}:{reading}" in other_pads and f"{point.id}:{reading}" not in pads


def test_the_rows_are_the_tableaus_keys_in_order():
    final, years = pads_of(load_game("sotsugyo"))
    assert [row.key for row in final.rows] == ["name", "subject", "scored", "skills", "claimed"]
    asked = ["name", "subject", "scored", "upright", "markers", "skills"]
    assert [row.key for row in (*years.rows[:2], *years.rows[-4:])] == asked
    (pad,) = pads_of(load_game("rumble-seed"))
    asked = ["name", "disciple", "ki", "mana", "treasures", "claimed"]
    assert [row.key for row in pad.rows if row.key] == asked


def test_an_edited_sotsugyo_prints_its_own_numbers(edited):
    changes = [("years: 3", "years: 5"), ("turns: 3", "turns: 8"), (" cutoff: 7", " cutoff: 12")]
    game = load_game(edited("sotsugyo", *(("game.yaml", *change) for change in changes)))
    printed(game, "ja")
    aids, pads = printed(game)
    assert "Cutoff12" in said(aids) and "Reach12" in said(pads)
    assert "cards12345TURN" in said(aids) and "year123456+RESCHEDULE" in said(aids)
    assert len(pads) == 3 and "Year5" in said(pads[2:])


def test_an_edited_rumble_seed_prints_its_own_discards(edited):
    game = load_game(
        edited("rumble-seed", ("game.yaml", "discards: [6, 5]", "discards: [5, 3, 2]"))
    )
    aids, pads = printed(game)
    assert "discardall5s" in said(aids) and "4th:all2s" in said(aids)
    assert "Below3rdplace,discardallyour2s" in said(pads)


def test_a_pad_needs_none_of_the_games_icons(edited):
    folder = edited("sotsugyo")
    shutil.rmtree(folder / "icons")
    (folder / "book.yaml").unlink()
    drawer = FaceDrawer(load_game(folder), "en")
    assert "Blue" in said(scorepad_pages(Look(drawer), PAPER_SIZES["a4"])) and not drawer.problems


def test_a_plain_game_has_neither(tmp_path):
    assert printed(load_game(write_game(tmp_path / "g"))) == ([], [])


def test_any_game_can_have_aids_and_they_are_not_components(tmp_path):
    top = "aids: [{id: help, template: main, cards: [{text: Remember, count: 2}]}]"
    game = load_game(write_game(tmp_path / "g", top=top))
    assert said(printed(game)[0]).count("Remember") == 2
    assert game.total("card") == 1


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("template: mian, cards: [{text: a}]", "unknown-template"),
        ("table: absent.csv", "unreadable"),
        ("cards: [{text: a, count: many}]", "bad-count"),
        ("cards: [{id: a, text: a}, {id: a, text: b}]", "duplicate-id"),
        ("total: 3, cards: [{text: a}]", "wrong-total"),
        ("size: 400x400, cards: [{text: a}]", "does-not-fit"),
    ],
)
def test_a_mistake_in_an_aid_is_found_only_when_printing(tmp_path, deck, code):
    game = load_game(write_game(tmp_path / "g", top=f"aids: [{{id: help, {deck}}}]"))
    drawer = FaceDrawer(game, "en")
    aid_pages(drawer, Paper())
    assert [problem.code for problem in drawer.problems] == [code]


def test_an_aids_table_is_decoded_as_a_decks_is(pnp, tmp_path):
    folder = write_game(tmp_path / "g", top="aids: [{id: help, template: main, table: help.csv}]")
    (folder / "help.csv").write_bytes("id,text\nturn,Возьмите две карты\n".encode("cp866"))
    assert "so pnp guessed" in pnp("build", "--game", folder).err
    assert "Unicode" not in pnp("build", "--game", folder, "--encoding", "cp866").err
    aids, _ = printed(load_game(Source(folder, encoding="cp866")))
    assert "Возьмитедвекарты" in said(aids)


def own_pad(pnp):
    scoring = {"holds": {"hand": {"decks": "d"}}, "steps": [{"sum": "vp"}]}
    game = printing.write_game(cards=[{"id": "a", "vp": 1}], manifest={"scoring": scoring})
    assert pnp("build", "--game", game).code == 0
    return pdfs.text(Path("pnp-out/g-scorepad.pdf"))


def test_only_a_bundled_games_pad_is_credited_to_pnp(pnp):
    assert "pnp" not in own_pad(pnp)
    drawer = FaceDrawer(load_game(Source("sotsugyo")), "en")
    assert "Suppliedbypnp" in said(scorepad_pages(Look(drawer), PAPER_SIZES["a4"]))


def test_an_aids_back_is_printed_beside_its_front(pnp):
    aid = {"id": "help", "back": "more", "cards": [{"id": "h", "title": "Setup"}]}
    files = {"templates/more.yaml": "elements: [{text: Scoring, box: [5, 5, 50, 10]}]"}
    assert (
        pnp("build", "--game", printing.write_game(files=files, manifest={"aids": [aid]})).code == 0
    )
    words = pdfs.words(Path("pnp-out/g-rules.pdf"))
    assert (words["Setup"], words["Scoring"]) == (1, 1)
