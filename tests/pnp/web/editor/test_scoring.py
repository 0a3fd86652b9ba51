"""Building a scoring in the editor, and trying it on a sample hand."""

import shutil
from pathlib import Path
from random import Random

import pytest
import yaml

from checker.entry.samples import fair_deal, scoring_deal
from rules.forms.entry_forms import forms, keys_in
from rules.loading import load_game
from tests import ROOT

CARDS = """\
id,Name,Type,Colour,Cost,Worth,Copies
otter,Otter,Beast,Blue,1,2,3
heron,Heron,Beast,Red,2,3,2
pine,Pine,Tree,Green,3,1,3
keeper,Keeper,Person,Blue,5,,2
"""
MANIFEST = "title: Wood  # for now\ndecks:\n  - {id: wood, table: cards.csv}\n"
HAND = {"cards": ["otter", "otter", "heron", "pine", "keeper"]}


@pytest.fixture
def wood(tab):
    def start(scoring="", cards=CARDS):
        Path("wood").mkdir()
        Path("wood/cards.csv").write_text(cards, encoding="utf-8")
        Path("wood/game.yaml").write_text(MANIFEST + scoring, encoding="utf-8")
        return tab("wood")

    return start


def manifest(game="wood"):
    return Path(game, "game.yaml").read_text(encoding="utf-8")


def declared(page):
    return page.get("/scoring").json["declared"]


def add(page, *path, **value):
    page.edit("scoring.change", change={"action": "add", "path": path, "value": value})


def about(page, section, at, **change):
    was = next(e["value"] for e in declared(page)["lists"][section] if e["at"] == at)
    return {"change": {"path": [*section.split("/"), at], "was": was} | change}


def scores(page, *players):
    scored = page.post("/sample/score", {"table": {}, "players": players}).json
    return [player["score"] for player in scored["players"]]


def errors(page):
    return [p["message"] for p in page.get("/state").json["problems"] if p["severity"] == "error"]


def copy_of(folder, tab):
    shutil.copytree(ROOT / folder, "copy", ignore=shutil.ignore_patterns("pnp-out"))
    return tab("copy")


def test_a_first_rule_scores_at_once_and_deleting_it_leaves_the_game_as_it_was(wood):
    page = wood()
    add(page, "steps", 0, sum="worth")
    assert scores(page, HAND) == ["8"]  # 2 + 2 + 3 + 1, and the Keeper has none
    page.edit("scoring.change", **about(page, "steps", 0, action="remove"))
    assert manifest() == MANIFEST


def test_a_column_of_points_goes_on_scoring_beside_a_new_rule(wood):
    page = wood(cards=CARDS.replace("Worth", "VP"))
    assert [step["value"] for step in declared(page)["lists"]["steps"]] == [{"sum": "vp"}]
    add(page, "steps", 1, count="cards", points="10")
    assert scores(page, HAND) == ["58"]
    for _ in range(2):
        page.edit("scoring.change", **about(page, "steps", 0, action="remove"))
    assert (declared(page)["lists"]["steps"], scores(page, HAND)) == ([], ["0"])


def test_every_offer_that_is_filled_in_can_be_saved_as_it_starts(wood):
    page = wood("scoring: {steps: [{sum: cost}]}\n")
    tried = 0
    for section, of_section in declared(page)["forms"].items():
        for offer in (offer for form in of_section for offer in form["offers"]):
            value = dict(offer["start"]) | ({"label": "Extra"} if section == "holds" else {})
            if "" not in value.values():
                path = [section, "Extra" if section == "holds" else 0]
                answer = page.post(
                    "/scoring/trial", {"action": "add", "path": path, "value": value}
                )
                assert answer.json == {"faults": []}, offer
                tried += 1
    assert tried > 15


def test_every_choice_of_a_menu_is_a_right_formula(wood):
    holds = "{hand: {decks: wood, grid: 2x2}, gold: {number: [0, 9]}, crown: {yes_no: true}}"
    page = wood(f"scoring: {{holds: {holds}, steps: [{{sum: cost}}]}}\n")
    menus = declared(page)["menus"]
    keys = {"amount": "majority", "groups": "each", "condition": "if", "column": "sets"}
    for kind, key in keys.items():
        for choice in menus[kind]:
            step = {key: choice["value"], "points": "1"}
            answer = page.post(
                "/scoring/trial", {"action": "add", "path": ["steps", 0], "value": step}
            )
            assert answer.json == {"faults": []}, step


def test_the_blanks_of_each_sentence_are_keys_of_its_rule_in_every_language():
    for form in (form for section in forms().values() for form in section):
        for offer in form.offers:
            assert {*keys_in(offer), *offer.start} <= form.blanks.keys()
            assert all(f"{{{key}}}" in offer.sentence.of("ja") for key in keys_in(offer))


def test_a_wrong_formula_is_told_at_its_key_and_never_saved(wood):
    page = wood()
    change = {"action": "add", "path": ["steps", 0], "value": {"points": "2", "if": "has(crds)"}}
    [fault] = page.post("/scoring/trial", change).json["faults"]
    assert fault["key"] == "if"
    assert "Did you mean 'cards'?" in fault["message"]
    assert page.send("scoring.change", {"change": change}).status_code == 422
    assert manifest() == MANIFEST


def test_what_another_rule_needs_can_be_neither_deleted_nor_moved_below_it(wood):
    page = wood("scoring:\n  steps:\n    - {let: two, is: 2}\n    - {points: two}\n")
    before = manifest()
    for change in ({"action": "remove"}, {"action": "move", "to": 1}):
        assert page.send("scoring.change", about(page, "steps", 0, **change)).status_code == 422
    assert manifest() == before


def test_a_change_never_lands_on_another_rule(wood):
    page = wood("scoring:\n  steps:\n    - {points: 1}\n    - {points: 2}\n")
    removal = about(page, "steps", 0, action="remove")
    page.edit("scoring.change", **removal)
    assert page.send("scoring.change", removal).status_code == 422
    assert scores(page, HAND) == ["2"]


def test_a_second_list_of_cards_changes_no_score(wood):
    page = wood("scoring: {steps: [{sum: cost}, {sets: colour, points: 7}]}\n")
    add(page, "holds", "Discard pile", decks=["wood"], label="Discard pile")
    assert scores(page, HAND | {"discard_pile": ["pine"]}) == ["19"]  # 12 in costs, and one set
    assert errors(page) == []


def test_a_broken_scoring_is_mended_one_rule_at_a_time(wood):
    page = wood("scoring:\n  steps:\n    - {points: 1, colour: red}\n    - {sum: cots}\n")
    assert declared(page)["lists"]["steps"][0]["faults"][0]["key"] == "colour"
    for at, step in enumerate([{"points": "1"}, {"sum": "cost"}]):
        page.edit("scoring.change", **about(page, "steps", at, action="set", value=step))
    assert scores(page, HAND) == ["13"]


@pytest.mark.parametrize(
    ("scoring", "row"),
    [
        ("{steps: [{points: 1, lable: Bonus}]}", ""),
        ("{steps: [{sum: cots}]}", ""),
        ("{steps: [{sum: cost}]}\nrulings: {unheard-of: yes}", ""),
        ("{steps: [{sum: cost}]}", "otter,Second Otter,Beast,Blue,9,2,3\n"),
    ],
)
def test_a_game_with_errors_is_neither_scored_nor_simulated(wood, scoring, row):
    """The table has a column of points, which must not stand in for the rules."""
    page = wood(f"scoring: {scoring}\n", CARDS.replace("Worth", "Points") + row)
    sample = {"table": {}, "players": [HAND]}
    refusals = [page.post(f"/sample/{route}", sample).json for route in ("score", "deal")]
    refusals.append(page.get("/sample/holds").json)
    assert page.get("/simulation").json["hasScoring"]
    page.post("/simulation", {"games": 1, "bot": "random"})
    refusals.append(page.finished("simulation"))
    assert errors(page)
    for refusal in refusals:
        assert [problem["message"] for problem in refusal["problems"]] == errors(page)


def test_a_rulebook_leaves_out_its_example_while_a_rule_cannot_be_read(wood):
    scoring = "rulebook: rules.md\nscoring: {steps: [{points: 1, lable: Bonus}]}\n"
    page = wood(scoring, CARDS.replace("Worth", "Points"))
    Path("wood/hand.yaml").write_text("players: [{name: Aki, cards: [otter]}]\n")
    Path("wood/rules.md").write_text("# Wood\n\n```example hand.yaml\n```\n")
    page.get("/state")
    problems = page.get("/rulebook/pages").json["problems"]
    assert [problem["code"] for problem in problems] == ["example-left-out"]


def test_tie_breaks_and_the_lowest_score_decide_the_winner(wood):
    page = wood("scoring: {steps: [{sum: cost}], ties: last-seat}\n")
    hands = [{"cards": ["pine"]}, {"cards": ["otter", "heron"]}, {"cards": ["keeper"]}]
    page.edit("scoring.change", change={"action": "set", "path": ["wins"], "value": "lowest"})
    assert page.post("/sample/score", {"table": {}, "players": hands}).json["winners"] == [1]
    add(page, "ties", 0, lowest="count(cards)")
    assert page.post("/sample/score", {"table": {}, "players": hands}).json["winners"] == [0]


@pytest.mark.parametrize("name", ["cribbage", "scopa", "lantern-market", "skerry-lights"])
def test_an_example_is_shown_dealt_and_changed_in_one_value_alone(name, tab):
    page = copy_of(f"examples/{name}", tab)
    before, steps = manifest("copy"), declared(page)["lists"]["steps"]
    assert len(steps) == len(yaml.safe_load(before)["scoring"]["steps"])
    assert not any(step["faults"] for step in steps)
    sample = page.post("/sample/deal?players=2", {"table": {}, "players": []}).json
    assert len(page.post("/sample/score", sample).json["players"]) == 2

    value = steps[0]["value"] | {"if": "seat = 1"}
    page.edit("scoring.change", **about(page, "steps", 0, action="set", value=value))
    assert manifest("copy").replace(', if: "seat = 1"', "") == before != manifest("copy")


def test_a_deal_keeps_the_hands_there_are_and_stays_within_the_box(wood):
    page = wood("scoring: {steps: [{sum: cost}]}\n")
    dealt = page.post("/sample/deal?players=2", {"table": {}, "players": [HAND]}).json["players"]
    assert dealt[0] == HAND
    assert sorted(dealt[1]["cards"]) == ["heron", "keeper", "otter", "pine", "pine"]


def test_a_deal_is_one_that_the_rules_allow():
    game = load_game(ROOT / "examples/cribbage")
    _, (first, dealer) = fair_deal(game, {}, [{}, {}], Random(1))
    assert (len(first["hand"]), len(dealer["hand"]), first["crib"]) == (4, 4, [])


def test_a_copy_of_a_bundled_game_changes_its_numbers_and_rulings(tab):
    page = copy_of("components/games/sotsugyo", tab)
    ruling = page.get("/scoring").json["rulings"][0]
    other = ruling["readings"][1]["id"]
    page.edit("scoring.ruling", ruling=ruling["id"], reading=other)
    page.edit("scoring.number", key="cutoff", value="8")
    assert page.send("scoring.number", {"key": "cutoff", "value": "many"}).status_code == 422
    scoring = page.get("/scoring").json
    assert scoring["rulings"][0]["chosen"] == other
    assert {"key": "cutoff", "label": "Cutoff", "value": "8"} in scoring["builtIn"]


@pytest.mark.parametrize(
    "change",
    [
        {"action": "add", "path": [0], "value": "x"},
        {"action": "add", "path": ["steps", "x"], "value": {"points": "1"}},
        {"action": "add", "path": ["steps", 0], "value": ["x"]},
        {"action": "add", "path": ["holds", 0], "value": {"yes_no": "true"}},
        {"action": "set", "path": ["steps", 7], "value": {"points": "1"}},
        {"action": "move", "path": ["steps", 0], "to": 9, "was": {"sum": "cost"}},
        {"action": "remove", "path": ["wins"]},
    ],
)
def test_a_senseless_change_is_refused(change, wood):
    page = wood("scoring: {steps: [{sum: cost}]}\n")
    before = manifest()
    assert page.send("scoring.change", {"change": change}).status_code == 422
    assert manifest() == before


def test_a_sample_hand_has_one_of_the_few_cards_that_score(wood):
    rows = "".join(f"c{n},Card {n},{'2' if n < 4 else ''}\n" for n in range(60))
    wood("scoring: {steps: [{sum: worth}], blanks: {worth: 0}}\n", "id,Name,Worth\n" + rows)
    game = load_game("wood")
    for seed in range(8):
        _, (hand,) = scoring_deal(game, {}, [{}], Random(seed))
        assert {"c0", "c1", "c2", "c3"} & set(hand["cards"])
