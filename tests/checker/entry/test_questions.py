"""Which questions are asked, and of whom, in games with teams and rounds."""

import pytest

from checker.check import check
from checker.entry.answers import Answers
from checker.entry.tableau_writer import blank
from checker.tableau.reader import parse_tableau
from components.files.yaml_reader import Document
from rules.loading import load_game
from tests.declared import write

NUMBER = "{number: [0, 99]}"
FOUR = {"players": "4", "1.name": "A", "2.name": "B", "3.name": "C", "4.name": "D"}
TO_TEN = f"rounds: {{target: 10, holds: {{won: {NUMBER}}}, steps: [{{points: won}}]}}"


def entered(more, answers, holds="{}", steps=("{points: 0}",)):
    """Answer every question, and return the answers with the ids of those that were asked."""
    entry, asked = Answers(load_game(write(steps, more, holds=holds)), "final"), []
    while step := entry.pending():
        typed = answers.get(step.id, entry.default(step))
        assert not entry.problems(step, typed), step.id
        entry.typed[step.id] = typed
        asked += [] if step.id in FOUR else [step.id]
    return entry, asked


def report_of(entry):
    return check(Document("", entry.data()), entry.game)


def test_a_team_is_asked_once_for_what_it_holds_and_claims():
    more = f"teams: {{count: 2, holds: {{gold: {NUMBER}}}, steps: [{{points: gold}}]}}"
    entry, asked = entered(more, FOUR | {"1.gold": "3", "2.gold": "5", "2.claimed": "5"})
    assert asked == ["1.gold", "2.gold", "1.claimed", "2.claimed"]
    assert (report_of(entry).problems, report_of(entry).result.winners) == ((), (1, 3))


def test_chosen_teams_are_asked_for_before_the_rounds_and_the_rest_after():
    holds = f"{{coins: {NUMBER}, crew: {{one_of: [red, blue], role: false}}}}"
    rounds = f"count: 2, teams: {{holds: {{won: {NUMBER}}}, steps: [{{points: won}}]}}"
    crews = {f"{n}.crew": crew for n, crew in enumerate(["red", "red", "red", "blue"], 1)}
    answers = FOUR | crews | {"1.won-1": "2", "4.won-1": "3", "@round-2": "n"}
    _, asked = entered(f"teams: crew\nrounds: {{{rounds}}}", answers, holds)
    assert asked[:7] == [*crews, "1.won-1", "4.won-1", "@round-2"]
    assert asked[7:] == ["1.coins", "2.coins", "3.coins", "4.coins", "1.claimed", "4.claimed"]


def test_teams_that_change_each_round():
    teams = f"{{by: calls, holds: {{won: {NUMBER}}}, steps: [{{points: won}}]}}"
    more = f"rounds: {{count: 3, holds: {{calls: {{yes_no: true}}}}, teams: {teams}}}"
    answers = FOUR | {"1.calls-1": "y", "3.calls-2": "y", "@round-3": "n"}
    _, asked = entered(more, answers)
    assert [step for step in asked if "won" in step] == ["1.won-1", "2.won-1", "1.won-2", "3.won-2"]


def test_a_co_operative_game_has_one_claim():
    more = f"wins: together\ntable: {{oil: {NUMBER}}}\ngoal: oil >= 10"
    entry, asked = entered(more, FOUR | {"oil": "9"})
    assert (asked, report_of(entry).result.outcome) == (["oil", "1.claimed"], "lost")


def test_a_player_who_is_out_is_not_asked_again():
    more = TO_TEN.replace("target: 10", "out_if: so_far >= 5")
    first = {"1.won-1": "5", "2.won-1": "1", "3.won-1": "1"}
    entry, asked = entered(more, {"players": "3", "2.won-2": "4", "3.won-2": "0"} | first)
    assert asked[:-3] == [*first, "@round-2", "2.won-2", "3.won-2"]
    assert report_of(entry).result.winners == (2,)


def test_a_correction_neither_drops_a_round_nor_ends_a_match_too_soon():
    rounds = {f"{seat}.won-{n}": "4" if seat == 1 else "0" for seat in (1, 2) for n in (1, 2, 3)}
    entry, _ = entered(TO_TEN, {"players": "2"} | rounds)
    assert report_of(entry).standing == "settled"
    entry.typed["1.won-1"] = "1"
    assert entry.pending().id == "@round-4"
    entry.typed["1.won-1"] = "9"
    assert [problem.code for problem in report_of(entry).problems] == ["after-the-end"]
    entry.typed["@round-3"] = "n"
    assert (entry.pending(), report_of(entry).standing) == (None, "settled")


def test_a_match_can_be_entered_as_totals_alone():
    answers = FOUR | {"1.claimed": "12", "2.claimed": "7"}
    entry, _ = entered(f"teams: 2\n{TO_TEN}", answers)
    assert (report_of(entry).standing, report_of(entry).result.winners) == ("unverified", (0, 2))


def test_a_clash_in_a_late_round_is_found_after_a_correction():
    more = "rounds: {count: 30, holds: {crown: {yes_no: true, supply: 1}}, steps: [{points: 1}]}"
    answers = {"players": "2", "@round-4": "n"} | {f"2.crown-{n}": "y" for n in (1, 2, 3)}
    entry, _ = entered(more, answers)
    entry.typed["1.crown-3"] = "y"
    assert entry.pending().id == "2.crown-3"


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_blank_match_gives_a_teams_holds_once_and_can_be_filled_in(lang):
    teams = f"{{holds: {{won: {NUMBER}}}, steps: [{{points: won}}]}}"
    game = load_game(
        write(["{points: 0}"], f"teams: 2\nrounds: {{target: 10, teams: {teams}}}", holds="{}")
    )
    text = blank(game, 4, None, lang, 12)
    assert (text.count(" won-12:"), text.count(" won-13:")) == (2, 0)
    for name in "ABCD":
        text = (
            text.replace("name:\n", f"name: {name}\n", 1)
            if name != "A"
            else text.replace("name: ", "name: A ", 1)
        )
    text = text.replace("won-1: ", "won-1: 11 ", 1).replace("won-1:\n", "won-1: 3\n")
    report = check(parse_tableau(text.encode(), "t.yaml"), game)
    assert (report.problems, report.result.winners) == ((), (0, 2))
