"""Test a whole game given as three year ends. Its settlements were worked out from the rules."""

from pathlib import Path

import pytest
import yaml

from tests import ROOT

EXAMPLES = ROOT / "examples"
WHOLE = (EXAMPLES / "sotsugyo-whole-game.yaml").read_text(encoding="utf-8")


def test_a_legal_game_is_accepted(check):
    run = check(WHOLE)
    assert (run.code, run.codes, run.json["winner"]) == (0, [], "Aki")
    assert "Every settlement was checked" in run.json["notes"][-1]


def test_a_final_tableau_alone_says_what_it_cannot_prove(sotsugyo):
    assert "can't prove that cutoffs were met" in sotsugyo().json["notes"][-1]


@pytest.mark.parametrize(
    ("old", "new", "code", "severity"),
    [
        ("white: [2]}, claimed: 10", "white: [2, 4]}, claimed: 11", "scored-too-many", "error"),
        (", white: [2]}, claimed: 10", "}, claimed: 8", "scored-too-few", "warning"),
        ("white: [2]}, claimed: 10", "white: [3]}, claimed: 10", "scored-card-not-held", "error"),
        (", green: [2, 5]}, claimed: 11", "}, claimed: 8", "scored-card-lost", "error"),
        (
            "skills: [blue-2], claimed: 13",
            "skills: [blue-2, red-1], claimed: 16",
            "skills-differ",
            "error",
        ),
        ("markers: [yellow, white]", "markers: [white]", "markers-differ", "error"),
        ("{blue: [2, 5], white: [3]}", "{blue: [2, 5], white: [5]}", "kept-card-missing", "error"),
        ("year: 3\n    rules: [blue-2]", "year: 3\n    rules: [blue-1]", "rules-differ", "warning"),
        ("{name: Chie, upright", "{name: Dai, subject: social, upright", "players-differ", "error"),
        ("year: 2", "year: 1", "year-order", "error"),
    ],
)
def test_what_does_not_follow_is_found(check, old, new, code, severity):
    assert WHOLE.count(old) == 1
    found = {p["code"]: p["severity"] for p in check(WHOLE.replace(old, new)).json["problems"]}
    assert found[code] == severity
    assert len(found) == 1 or code == "year-order"


def test_another_reading_of_the_last_settlement_changes_the_winner(check):
    # White is 6 to 6. Aki leads on motivation but has no marker, so Ben turns one card: 2 SKP to
    # Chie's 2, and he has the lower subject. With the merit he turns both: 3 SKP.
    run = check("""
game: sotsugyo
players:
  - {name: Aki, subject: math}
  - {name: Ben, subject: science, scored: {white: 2}}
  - {name: Chie, subject: social, scored: {red: 2}}
years:
  - year: 3
    players:
      - {name: Aki, upright: {white: [1, 5]}}
      - {name: Ben, upright: {white: [2, 4]}, markers: white}
      - {name: Chie, scored: {red: 2}}
""")
    assert (run.codes, run.json["winner"]) == ([], "Chie")
    assert run.json["sensitive"] == [{"ruling": "merit", "reading": "passed-only", "winner": "Ben"}]
    assert "Ben would turn 2" in run.json["notes"][0]


def test_next_carries_the_table_to_the_final_tally(pnp):
    source = EXAMPLES / "sotsugyo-year-1.yaml"
    for name in ("2.yaml", "3.yaml", "final.yaml"):
        run = pnp("settle", source, "--next", name, "--json")
        assert (run.code, run.codes) == (0, [])
        source = name
    assert len(yaml.safe_load(Path(source).read_text(encoding="utf-8"))["years"]) == 3
    assert pnp("check", source, "--json").codes == []
    assert pnp("settle", "2.yaml", "--next", "3.yaml").code == 2
