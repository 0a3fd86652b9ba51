"""Test the text and JSON output of `pnp check` on the worked cases and the samples."""

import subprocess
import sys

import pytest

from components.language import width
from tests import ROOT

CASES, EXAMPLES = ROOT / "tests/checker/cases", ROOT / "examples"


@pytest.mark.parametrize(
    ("path", "scores", "winner", "codes"),
    [
        (CASES / "sotsugyo-final-tie.yaml", [6, 10, 10], "Ben", ["false-claim"]),
        (CASES / "sotsugyo-over-supply.yaml", [4, 2, 2], "Aki", ["over-supply"]),
        (CASES / "rumble-seed-shared-first.yaml", [14, 14, 8], "Ben", []),
        (EXAMPLES / "sotsugyo-final.yaml", [16, 15, 16], "千絵", []),
        (EXAMPLES / "rumble-seed-final.yaml", [28, 30, 25], "Ben", []),
    ],
)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_worked_cases(pnp, path, scores, winner, codes, lang):
    run = pnp("check", path, "--json", "--lang", lang)
    assert [player["score"] for player in run.json["players"]] == scores
    assert (run.json["winner"], run.codes, run.json["ok"]) == (winner, codes, not codes)
    assert run.code == pnp("check", path, "--lang", lang).code == len(codes)


def test_a_fourth_player_brings_the_fourth_red_2(check):
    text = (CASES / "sotsugyo-over-supply.yaml").read_text(encoding="utf-8")
    assert check(text + "  - {name: Dai, subject: math}\n").code == 0


def test_an_impossible_tableau_has_scores_but_no_settled_winner(pnp):
    path = CASES / "sotsugyo-over-supply.yaml"
    run = pnp("check", path)
    assert "Total" in run.out and "No winner yet" in run.out and "Winner:" not in run.out
    assert "Red 2: 4 on the table (Aki ×2, Ben ×1, Chie ×1)" in run.err
    assert pnp("check", path, "--json").json["standing"] == "impossible"


def test_a_false_claim_does_not_unsettle_the_winner(pnp):
    run = pnp("check", CASES / "sotsugyo-final-tie.yaml")
    assert "Winner: Ben, with 10 SKP." in run.out and "wrong: 7 too many" in run.out


@pytest.mark.parametrize(("lang", "verdict"), [("en", "right"), ("ja", "正しい")])
def test_columns_line_up_with_japanese_names(pnp, lang, verdict):
    out = pnp("check", EXAMPLES / "sotsugyo-final.yaml", "--lang", lang).out
    rows = [line for line in out.splitlines() if line.endswith(verdict)]
    assert len(rows) == 3 and len(set(map(width, rows))) == 1


def test_checking_imports_no_printing_and_no_other_game():
    command = [sys.executable, "-c", _PROBE, EXAMPLES / "sotsugyo-final.yaml"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    loaded = set(done.stdout.splitlines()[-1].split())
    assert "checker.games.sotsugyo" in loaded
    assert not loaded & {"reportlab", "rich", "PIL", "output", "checker.games.rumble_seed"}


_PROBE = """
import sys
from pnp.cli import cli
cli(["check", "--json", sys.argv[1]], standalone_mode=False)
print(*sys.modules)
"""
