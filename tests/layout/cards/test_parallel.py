"""Test that a deck which is drawn on several cores comes out as it does on one."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import PIL.Image
import pytest

from components.files.watch import FileWatcher
from components.model.source import Source
from layout.cards import faces
from layout.cards.deck_drawer import DeckDrawer
from layout.cards.parallel import sharing, workers
from rules.loading import read_game
from tests import ROOT
from tests.fonts import BUNDLED
from tests.games import write_game

GAME = Path("g")
TEMPLATE = """
elements:
  - {text: "{text}", box: [5, 5, 53, 12], size: 10, last_size: 3, color: "{ink|black}"}
  - {icon: "{icon|heart}", box: [5, 60, 10, 10]}
  - {image: "{art|}", box: [20, 30, 30, 20]}
"""
LONG = "Too many words for this box. " * 9
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only there does pnp fork")


@pytest.fixture
def on_cores(monkeypatch):
    """Share even a tiny deck among so many cores. Return the ids that this process then draws."""
    drawn_here, draw = [], DeckDrawer.draw

    def noting(self, card):
        drawn_here.append(card.id)
        return draw(self, card)

    def use(count, method="spawn"):
        drawn_here.clear()
        monkeypatch.setattr(workers, "cores", lambda: count)
        monkeypatch.setattr(workers, "can_fork", lambda: method == "fork")
        return drawn_here

    monkeypatch.setattr(DeckDrawer, "draw", noting)
    monkeypatch.setattr(faces, "_SMALL_DECK", 0)
    monkeypatch.setattr(sharing, "LEAST_SHARE", 3)
    monkeypatch.setattr(sharing, "FORK_DELAY", 0)
    monkeypatch.setattr(sharing, "SPAWN_DELAY", 0)
    return use


@pytest.fixture(params=["spawn", pytest.param("fork", marks=on_linux)])
def method(request):
    return request.param


@pytest.fixture
def build(pnp):
    """Build into an empty folder, and return all that was said and written."""

    def run(game, *options):
        shutil.rmtree("out", ignore_errors=True)
        said = pnp("build", "--game", game, "--out", "out", "--json", *options)
        files = {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}
        return said, files

    return run


def twelve_cards(odd, top=""):
    """Write the cards c0 to c11. `odd` has further fields of some, by their numbers."""
    cards = [{"id": f"c{n}", "text": f"Card {n} {{icon:heart}}"} for n in range(12)]
    for number, fields in odd.items():
        cards[number] |= fields
    cards[0] = {"ink": "", "icon": "", "art": ""} | cards[0]
    return write_game(GAME, json.dumps(cards, ensure_ascii=False), TEMPLATE, top=top)


def ids(*numbers):
    return [f"c{number}" for number in numbers]


@pytest.mark.parametrize(
    "options",
    [
        ("sotsugyo", "--lang", "ja", "--backs", "duplex", "--scan-marks"),
        ("rumble-seed", "--ink", "low"),
        (ROOT / "examples/cards.csv", "--backs", "duplex"),
    ],
)
def test_a_game_is_the_same(build, on_cores, method, options):
    every_card = on_cores(1)
    alone, count = build(*options), len(every_card)
    drawn_here = on_cores(2, method)
    assert build(*options) == alone
    assert alone[0].code == 0
    assert len(drawn_here) < count


def test_emblems_and_their_credit_are_the_same(build, on_cores, method):
    titles = [*(f"Zorblax {n}" for n in range(9)), "Wolf", "Owl", "Grey Wolf"]
    cards = [{"id": f"c{n}", "title": title} for n, title in enumerate(titles)]
    template = 'elements: [{backdrop: "{id}"}, {emblem: "{title}", box: [9, 9, 30, 30]}]'
    write_game(GAME, json.dumps(cards), template)
    on_cores(1)
    alone = build(GAME)
    drawn_here = on_cores(2, method)
    assert build(GAME) == alone
    assert "c11" not in drawn_here
    assert b"CC BY 3.0" in alone[1][Path("out/g.pdf")]


def test_warnings_are_the_same_and_in_order(build, on_cores, method):
    odd = {
        1: {"text": LONG},
        5: {"text": LONG},
        6: {"art": "tiny.png"},
        7: {"text": "Gain {{dragon}}"},
        8: {"art": "lost.png"},
        9: {"text": "Pale", "ink": "white"},
        10: {"art": "tiny.png"},
    }
    twelve_cards(odd)
    PIL.Image.new("RGB", (30, 20), "red").save(GAME / "tiny.png")
    on_cores(1)
    alone = build(GAME, "--placeholders")
    assert alone[0].codes[:5] == [
        *("small-text", "small-text", "low-resolution", "icon-chip", "faint-text")
    ]
    drawn_here = on_cores(3, method)
    assert build(GAME, "--placeholders") == alone
    assert drawn_here == ids(0, 1, 2, 3, 5, 7, 8, 9)


def test_workers_find_the_art_that_lies_elsewhere(build, on_cores, method):
    twelve_cards({number: {"art": "../art/owl.png"} for number in range(12)})
    Path("art").mkdir()
    PIL.Image.new("RGB", (600, 400), "red").save("art/owl.png")
    on_cores(1)
    alone = build(GAME, "--art", "art")
    drawn_here = on_cores(3, method)
    assert build(GAME, "--art", "art") == alone
    assert alone[0].code == 0 and len(drawn_here) < 12


def test_errors_are_the_same_and_in_order(build, on_cores, method):
    twelve_cards({2: {"icon": "nothing"}, 5: {"text": LONG * 9}, 11: {"ink": "blurple"}})
    on_cores(1)
    alone = build(GAME)
    assert (alone[0].codes, alone[1]) == (["unknown-icon", "overflow", "unknown-color"], {})
    on_cores(3, method)
    assert build(GAME) == alone


def test_a_games_own_font_is_embedded_once(build, on_cores, method):
    twelve_cards({}, top="fonts: {default: own.ttf}")
    shutil.copy(BUNDLED / "NotoSans-Italic.ttf", GAME / "own.ttf")
    on_cores(1)
    alone = build(GAME)
    drawn_here = on_cores(2, method)
    assert build(GAME) == alone
    assert (alone[0].code, drawn_here) == (0, ids(*range(6)))


@pytest.mark.usefixtures("noto")
@pytest.mark.parametrize(("first", "by_a_worker"), [("שלום", 5), ("Hello", 0), ("สวัสดี", 0)])
def test_a_workers_installed_fonts_count_only_if_they_agree(build, on_cores, first, by_a_worker):
    twelve_cards({0: {"text": first}, 7: {"text": "שלום"}, 9: {"text": "עולם"}})
    on_cores(1)
    alone = build(GAME)
    drawn_here = on_cores(2)
    assert build(GAME) == alone
    assert len(drawn_here) == 12 - by_a_worker


def dying(_drawer, _cards, _share):
    os._exit(9)


def test_a_dead_workers_share_is_drawn_here(build, on_cores, method, monkeypatch):
    twelve_cards({})
    on_cores(1)
    alone = build(GAME)
    monkeypatch.setattr(sharing, "_draw_share", dying)
    drawn_here = on_cores(2, method)
    assert build(GAME) == alone
    assert drawn_here == ids(*range(12))


def test_a_worker_that_cannot_start_is_done_without(build, on_cores, monkeypatch):
    twelve_cards({})
    monkeypatch.setattr(sys, "executable", "no-such-python")
    drawn_here = on_cores(2)
    assert build(GAME)[0].code == 0
    assert drawn_here == ids(*range(12))


def endless(_share):
    threading.Event().wait()


def test_ctrl_c_leaves_no_worker(method):
    with (
        pytest.raises(KeyboardInterrupt),
        workers.working_on(endless, [range(1), range(1, 2)], method == "fork") as working,
    ):
        raise KeyboardInterrupt
    assert [worker.result() for worker in working.values()] == [None, None]


def test_a_preview_learns_of_every_picture(on_cores):
    twelve_cards({11: {"art": "last.png"}})
    PIL.Image.new("RGB", (600, 400), "red").save(GAME / "last.png")
    on_cores(2)
    with (watcher := FileWatcher()).tracking():
        list(faces.FaceDrawer(read_game(Source(GAME))[0], "en").pieces())
    assert "last.png" in [path.name for path in watcher.states]


SCRIPT = """
import threading
import pnp
from layout.cards.parallel import sharing, workers

print("started")
workers.cores, sharing.SPAWN_DELAY = lambda: 2, 0
result = workers.Worker.result
workers.Worker.result = lambda self: print(type(self._process).__name__, bool(result(self)))
thread = threading.Thread(target=lambda: print(pnp.build("cards.csv").files[0].pages))
thread.start()
thread.join()
"""


def test_a_script_with_no_main_guard_runs_once_and_a_thread_spawns():
    Path("cards.csv").write_text("title\n" + "".join(f"Card {n}\n" for n in range(450)))
    Path("script.py").write_text(SCRIPT)
    run = subprocess.run(
        [sys.executable, "script.py"], capture_output=True, text=True, check=True, timeout=300
    )
    assert (run.stdout.splitlines(), run.stderr) == (["started", "Popen True", "50"], "")


@pytest.mark.parametrize(
    ("cores", "count", "delay", "sizes"),
    [
        (1, 5000, 60, [5000]),
        (8, 450, 60, [450]),
        (2, 1500, 60, [780, 720]),
        (2, 1500, 1200, [1500]),
        (64, 2001, 1200, [1401, 200, 200, 200]),
    ],
)
def test_workers_start_only_where_they_pay(monkeypatch, cores, count, delay, sizes):
    monkeypatch.setattr(workers, "cores", lambda: cores)
    shares = sharing._shares(count, delay)
    assert [len(share) for share in shares] == sizes
    assert [index for share in shares for index in share] == list(range(count))


def test_an_icon_on_a_chip_is_judged_on_each_card(pnp):
    """Otherwise the warning would depend on which card a process happened to draw first."""
    template = """
    styles: {dark: {background: black, color: white}}
    elements:
      - {text: "{text}", box: [5, 5, 53, 10], size: 20}
      - {icon: heart, color: white, box: [10, 7, 3, 3]}
    """
    cards = (
        "[{id: over, text: '<dark>WWWW</dark> i'}, {id: beside, text: 'iiiiiiiii <dark>W</dark>'}]"
    )
    run = pnp("build", "--game", write_game(GAME, cards, template), "--json")
    assert [(p["code"], p["cards"]) for p in run.json["problems"]] == [("faint-icon", ["beside"])]


def test_codes_are_learnt_from_the_whole_deck_on_any_number_of_cores(on_cores, method, build):
    texts = ["Pay {G}{G}", *["Draw 2 Cards"] * 10, "Pay {W}"]
    rows = "".join(f"Card {number},{text}\n" for number, text in enumerate(texts))
    Path("t.csv").write_text("Name,Text\n" + rows)
    on_cores(1)
    alone = build("t.csv")
    assert "G, W" in alone[0].out
    on_cores(3, method)
    assert build("t.csv")[1] == alone[1]


def test_finishes_come_back_from_a_worker_as_they_were(on_cores, build, method):
    template = """
elements:
  - {text: "{text}", box: [5, 5, 53, 15], arc: 60, shadow: true, features: small-caps}
  - {shape: rect, box: [5, 25, 40, 30], fill: red, mask: {icon: "{icon}", soft: 1}, shadow: true}
  - {shape: ellipse, box: [5, 58, 40, 20], fill: sky, blend: multiply, mask: {fade: {top: 9}}}
"""
    cards = [
        {"id": f"c{n}", "text": f"Card {n}", "icon": ("star", "heart")[n % 2]} for n in range(12)
    ]
    write_game(GAME, json.dumps(cards), template)
    on_cores(1)
    alone = build(GAME)
    drawn_here = on_cores(2, method)
    assert build(GAME) == alone and alone[0].code == 0
    assert len(drawn_here) < 12
