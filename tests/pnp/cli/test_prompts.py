"""Test the prompts in a real pseudo-terminal."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import click
import pytest
import yaml

from tests import ROOT
from tests.declared import write
from tests.three_drafts import declared, scores

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

PNP = [sys.executable, "-m", "pnp"]
# Aki: blue 1 (3 hearts), blue 3 (2) and red 2 (2) make 7. Ben: a white 5 (1). Chie: nothing.
AKI = ("Aki", "m", "b13 r2", "", "7")
OTHERS = ("Ben", "sc", "w5", "", "", "千絵", "国語", "", "", "")


class Terminal:
    """A `pnp` process in a pseudo-terminal. With `redirect`, its JSON goes to out.json."""

    def __init__(self, *args, redirect=True):
        command = "exec " + shlex.join([*PNP, *args]) + redirect * " --json > out.json"
        env = os.environ | {"PYTHONPATH": ROOT, "TERM": "dumb"}
        self.child = pexpect.spawn(
            "sh",
            ["-c", command],
            env=env,
            encoding="utf-8",
            timeout=60,
            dimensions=(50, 200),
            # A run in the background would hand down an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.wait()

    def wait(self):
        """Read up to the next prompt."""
        self.child.expect([r"(?:[\])〕）]|correct|score|open|修正|調整): $", pexpect.EOF])
        after = self.child.after
        self.screen = self.child.before + (after if isinstance(after, str) else "")

    def type(self, *lines):
        """Answer each prompt in turn, and return what followed the last answer."""
        for line in lines:
            self.child.sendline(line)
            self.wait()
        return self.screen

    def control(self, key):
        """Press a control key once pnp sleeps: Python misses a Ctrl-C that comes just before."""
        status = Path(f"/proc/{self.child.pid}/status")
        time.sleep(0.2)
        while status.exists() and "(running)" in status.read_text():
            time.sleep(0.01)
        self.child.sendcontrol(key)

    def code(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus

    def report(self):
        assert self.code() == 0, self.screen
        return json.loads(Path("out.json").read_text(encoding="utf-8"))

    def scores(self):
        return {player["name"]: player["score"] for player in self.report()["players"]}


def test_a_game_is_entered_shown_back_saved_and_scored(pnp):
    terminal = Terminal("check")
    terminal.type("s", "", "Aki", "m")
    assert "Blue 1 3, Red 2" in terminal.type("b13 r2")
    terminal.type("", "7", *OTHERS, "", "tonight")
    assert terminal.scores() == {"Aki": 7, "Ben": 1, "千絵": 0}
    assert pnp("check", "tonight.yaml", "--json").json["winner"] == "Aki"
    assert not list(Path("home/drafts").iterdir())


def test_only_the_wrong_answer_is_asked_again():
    terminal = Terminal("check", "--game", "sotsugyo")
    assert "one of 3, 4" in terminal.type("5")
    assert "science, social" in terminal.type("3", "Aki", "s")
    assert "'9'" in terminal.type("m", "b19")
    assert "Two players" in terminal.type("b111", "", "", "aki")
    assert "Ben - Subject" in terminal.type("Ben", "math")
    screen = terminal.type("sc", "b1")
    assert "4 on the table" in screen and "Ben - Sideways" in screen
    assert "Meteor Shower" in terminal.type("b2", "?")
    terminal.type("", "", *OTHERS[5:], "", "")
    assert terminal.scores() == {"Aki": 9, "Ben": 2, "千絵": 0}


def test_going_back_correcting_and_adjusting():
    terminal = Terminal("check", "--game", "sotsugyo")
    assert "[b4]" in terminal.type("", "Aki", "m", "b4", "<")
    terminal.type("b13 r2", "", "", *OTHERS)
    # Aki takes Ben's subject, so Ben's is asked for again, and nothing else is.
    assert "Ben - Subject" in terminal.type("3", "science")
    assert "Enter to accept" in terminal.type("math")
    assert "+2 house rule" in terminal.type("+", "ben", "2 house rule")
    terminal.type("", "")
    assert terminal.scores() == {"Aki": 7, "Ben": 3, "千絵": 0}


@pytest.mark.parametrize(("key", "redirect"), [("c", False), ("d", True)])
def test_an_interrupted_entry_is_resumed(key, redirect):
    first = Terminal("check", "--game", "sotsugyo", redirect=redirect)
    first.type("", *AKI)
    first.control(key)
    first.child.expect_exact("sotsugyo-final.json")
    assert first.code() == 2
    second = Terminal("check", "--game", "sotsugyo")
    assert "Resume the unfinished entry (Aki)" in second.screen
    assert "Player 2" in second.type("")
    second.type(*OTHERS, "", "")
    assert second.scores() == {"Aki": 7, "Ben": 1, "千絵": 0}


def test_a_half_typed_line_is_offered_again():
    pytest.importorskip("readline")
    first = Terminal("check", "--game", "sotsugyo", redirect=False)
    first.type("", "Aki", "m")
    first.child.send("b24 g")
    first.child.expect_exact("b24 g")
    first.control("c")
    assert first.code() == 2
    assert "[b24 g]" in Terminal("check", "--game", "sotsugyo").type("y")


def test_answers_are_printed_if_they_cannot_be_saved():
    Path("home").write_text("not a folder")
    terminal = Terminal("check", "--game", "sotsugyo")
    terminal.type("", *AKI)
    terminal.control("d")
    terminal.child.expect_exact("scored: {blue: [1, 3], red: [2]}")
    assert terminal.code() == 2


def test_a_file_is_replaced_only_on_request():
    Path("old.yaml").write_text("players: [{name: Precious}]")
    Path("cards.yaml").write_text("- {title: Precious}")
    terminal = Terminal("check", "--game", "sotsugyo")
    assert "Replace it?" in terminal.type("", *AKI, *OTHERS, "", "old")
    assert "is not a tableau" in terminal.type("", "cards")
    assert "needs a folder here" in terminal.type("old.yaml/inside.yaml")
    terminal.type("new.json")
    assert terminal.code() == 0
    assert Path("old.yaml").read_text() == "players: [{name: Precious}]"
    assert Path("cards.yaml").read_text() == "- {title: Precious}"
    assert json.loads(Path("new.json").read_bytes())["players"][0]["claimed"] == 7


@pytest.mark.parametrize(("answer", "games"), [("y", 2), ("", 1)])
def test_saving_the_same_cards_twice_asks_whether_it_is_another_game(pnp, answer, games):
    save = ("check", str(ROOT / "examples/sotsugyo-final.yaml"), "--save")
    pnp(*save)
    terminal = Terminal(*save)
    terminal.type(answer)
    assert terminal.code() == 0
    assert pnp("stats", "--json").json["games"] == games


def test_rumble_seed_in_japanese():
    terminal = Terminal("check", "--game", "rumble-seed", "--lang", "ja")
    assert "1-火、2、2、5" in terminal.type("３", "No", "火", "２２５　１火")
    assert "火×3、水×1" in terminal.type("火３、水１")
    terminal.type("竜珠", "", "007", "水", *4 * [""], "", "風", *4 * [""], "", "r")
    assert terminal.code() == 0
    first, second, _ = yaml.safe_load(Path("r.yaml").read_bytes())["players"]
    assert (first["name"], second["name"]) == ("No", "007")
    assert (first["ki"], first["treasures"]) == (["1-fire", 2, 2, 5], ["dragon-pearl"])


def test_a_year_end():
    terminal = Terminal("settle")
    assert "more than one rule" in terminal.type("1", "b1 b2")
    terminal.type("", "", "Aki", "j", "", "b34", "r", "")
    terminal.type("", "m", *4 * [""], "", "sc", *4 * [""], "", "")
    colors = terminal.report()["players"][0]["colors"]
    # 3 + 4 meets the cutoff of 7, and the only total has the merit. A marker makes the cutoff 6.
    assert (colors["blue"]["total"], colors["blue"]["may_score"]) == (7, 2)
    assert colors["red"]["cutoff"] == 6


@pytest.mark.parametrize("command", ["check", "settle"])
def test_with_no_terminal_and_no_file_it_fails_without_reading(command):
    env = os.environ | {"PYTHONPATH": ROOT}
    pipe = subprocess.PIPE
    with subprocess.Popen([*PNP, command], stdin=pipe, stdout=pipe, stderr=pipe, env=env) as child:
        assert child.wait(timeout=60) == 2
        assert b"no-input" in child.stderr.read()


def test_a_grotto_is_entered_with_its_workers(pnp):
    terminal = Terminal("check", "--game", "rumble-seed", "--variant", "grotto")
    terminal.type("3", "Aki", "f", "2356 6", "f1")
    assert "each player places 6" in terminal.type("cr4 de3")
    assert "Master Crane ×4, Master Deer ×2" in terminal.type("cr4 de2")
    terminal.type("", "Ben", "wa", "356", "wi1", "", "", "Chie", "e", "6", "", "", "", "", "cave")
    scores = terminal.scores()
    assert (scores["Ben"], scores["Chie"]) == (8, 0)
    assert pnp("check", "cave.yaml", "--json").json["variant"] == "grotto"


def test_a_game_that_declares_its_scoring():
    terminal = Terminal("check", "--game", str(ROOT / "examples/cribbage"))
    assert "Unknown starter" in terminal.type("5 spdes")
    assert "must have 4" in terminal.type("5 spades", "2", "Aki", "5 hearts")
    assert "2 on the table" in terminal.type("5 spades, 5 clubs, 5 diamonds, j spades")
    terminal.type("5 hearts, 5 clubs, 5 diamonds, j spades", "", "29", "Ben", "", "", "", "", "")
    assert json.loads(Path("out.json").read_text())["players"][0]["score"] == 29


def test_another_reading_is_chosen_at_the_summary():
    terminal = Terminal("check", "--game", "sotsugyo")
    terminal.type("", *AKI, *OTHERS)
    assert "They stay for next year" in terminal.type("r")
    assert "They stay for next year" in terminal.type("2")
    terminal.type("", "")
    assert terminal.report()["rulings"]["leftovers"] == "keep"


def test_a_year_end_is_adjusted_at_the_summary():
    terminal = Terminal("settle")
    terminal.type("1", "", "", "Aki", "j", "", "b24", "", "")
    terminal.type("", "m", *4 * [""], "", "sc", *4 * [""])
    terminal.type("+", "1", "blue total +1 sang a song", "", "")
    blue = terminal.report()["players"][0]["colors"]["blue"]
    assert (blue["total"], blue["may_score"]) == (2 + 4 + 1, 2)


def test_a_blank_number_and_an_open_tie_are_asked_about():
    cards = "title,value,points\nA,5,1\nB,5,9\n"
    steps = ["{points: 'sum(highest(hand, value, 1), points) + coins'}"]
    game = write(steps, cards=cards, holds="{hand: {decks: d}, coins: {number: [0, 99]}}")
    terminal = Terminal("check", "--game", game)
    assert "Aki: No number is entered for Coins" in terminal.type("1", "Aki", "A, B", "", "")
    assert "Which is taken first from Hand: A or B?" in terminal.type("4", "3", "")
    terminal.type("2", "")
    report = terminal.report()
    assert (report["standing"], report["players"][0]["score"]) == ("settled", 9 + 3)


def test_a_round_that_was_played_is_scored_even_if_it_gave_nothing():
    rounds = "rounds: {count: 3, holds: {pile: {decks: d}}, steps: [{points: -5}]}"
    terminal = Terminal("check", "--game", write(["{points: 1}"], rounds, holds="{}"))
    terminal.type("1", "Aki", "Otter", "y", "", "n", "", "", "")
    assert terminal.scores() == {"Aki": -10 + 1}


def test_a_match_shows_its_totals_resumes_and_stops_when_it_is_over():
    spades = ("check", "--game", f"{ROOT}/examples/spades")
    deal = ("7", "7", "1", "0", "6", "6", "1", "0")  # 130 for a contract of 13, and -20
    terminal = Terminal(*spades)
    terminal.type("4", "Aki", "Ben", "Chie", "Dai")
    assert "After round 1: Aki and Chie 130, Ben and Dai -20" in terminal.type(*deal)
    assert "Give y or n" in terminal.type("7")
    assert "add up to 14" in terminal.type("", *deal[:-1], "1")
    terminal.control("c")
    assert terminal.code() == 2

    terminal = Terminal(*spades)
    screen = terminal.type("y", "", *deal, "", *deal)
    assert "over after round 4" in screen and "Aki and Chie - Claim" in screen
    assert "Round 3  Aki and Chie 390" in terminal.type("520", "")
    assert "Round 2: Tricks" in terminal.type("7")
    assert "add up to" not in terminal.type("9", "0")
    terminal.type("", "")
    assert terminal.report()["winners"] == ["Aki", "Chie"]


def test_counters_are_checked_shown_back_and_saved_by_title(pnp):
    game = write(["{sum: eggs}"], holds="{hand: {decks: d, carries: {eggs: 3, under: {decks: d}}}}")
    terminal = Terminal("check", "--game", game)
    assert "with room for 3" in terminal.type("1", "Aki", "ott (4 eggs)")
    assert "= Otter (2 eggs, under Pine), Heron (1 egg)" in terminal.type("ott (2e, pi) her (egg)")
    terminal.type("", "", "tonight")
    assert terminal.scores() == {"Aki": 3}
    assert "Otter (2 eggs, under Pine)" in Path("tonight.yaml").read_text(encoding="utf-8")


def edited_since_its_build(pnp):
    design = declared()
    pnp("build", "--game", "game")
    design.edit("Wolff,7", "Wolf,4")
    return design


@pytest.mark.parametrize(
    ("answer", "saved"), [("a", [(1, [7, 5])]), ("b", [(2, [4, 5])]), ("", [])]
)
def test_saving_asks_which_draft_was_played(pnp, answer, saved):
    Path("t.yaml").write_text(edited_since_its_build(pnp).tableau)
    terminal = Terminal("check", "t.yaml", "--game", "game", "--save")
    assert "draft 1: Aki 7, Ben 5" in terminal.screen and "files: Aki 4, Ben 5" in terminal.screen
    terminal.type("what?", answer)
    assert terminal.code() == (0 if saved else 1)
    records = pnp("records", "list", "--json").json["records"]
    assert [(record["draft_number"], scores(record)) for record in records] == saved


def test_answers_stay_with_their_draft_through_a_rename_and_a_build(pnp):
    design = declared()
    pnp("build", "--game", "game")
    terminal = Terminal("check", "--game", "game")
    listed = click.unstyle(terminal.type("2", "Aki", "?"))
    assert listed.split()[1:4] == ["Wolff", "Fox", "Owl"]
    terminal.type("Wolff")
    terminal.control("c")
    terminal.code()
    design.edit("Wolff,7", "Wolf,4")
    pnp("build", "--game", "game")

    terminal = Terminal("check", "--game", "game")
    assert "the cards of draft 1" in terminal.type("y")
    assert "Which was played?" in terminal.type("", "Ben", "Fox", "", "")
    terminal.type("", "a", "kept")
    assert terminal.code() == 0
    assert scores(json.loads(Path("out.json").read_text())) == [7, 5]
    kept = yaml.safe_load(Path("kept.yaml").read_text())
    assert (kept["draft"], kept["players"][0]["cards"]) == (1, ["Wolff"])
