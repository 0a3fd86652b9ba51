"""Teams, goals, rounds and rulings in the editor, without a browser."""

from pathlib import Path

import pytest
import yaml

from tests.pnp.web.editor.test_scoring import CARDS, about, add, declared, errors, manifest

FISH = """\
scoring:
  holds:
    fish: {number: [0, 50]}  # in the net
  # One each.
  steps:
    - {points: fish}
"""


@pytest.fixture
def wood(tab):
    def start(scoring=FISH):
        Path("wood").mkdir()
        Path("wood/cards.csv").write_text(CARDS, encoding="utf-8")
        top = "title: Wood\ndecks:\n  - {id: wood, table: cards.csv}\n"
        Path("wood/game.yaml").write_text(top + scoring, encoding="utf-8")
        return tab("wood")

    return start


def scoring():
    return yaml.safe_load(manifest())["scoring"]


def scored(page, *players, **more):
    return page.post("/sample/score", {"table": {}, "players": players} | more).json


def set_key(page, key, value):
    page.edit("scoring.change", change={"action": "set", "path": [key], "value": value})


@pytest.mark.parametrize("start", ["", FISH])
def test_every_sentence_that_needs_no_typing_works_at_once(wood, start):
    page = wood(start)
    for section in ("lineup", "endings", "goal", "wins_if", "out_if"):
        for form in declared(page)["forms"][section]:
            value = dict(form["offers"][0]["start"])
            if all(value.values()):
                add(page, section, 0, **value)
                assert [entry["value"] for entry in declared(page)["lists"][section]] == [value]
                assert (declared(page)["faults"], errors(page)) == ([], [])
                page.post("/undo")


def test_short_teams_take_a_rule_and_a_hold_of_their_own(wood):
    page = wood(FISH + "  teams: opposite\n")
    add(page, "teams", "holds", "Boats", number=["1", "5"])
    add(page, "teams", "steps", 0, points="10 * boats")
    found = scored(page, *({"fish": n, "boats": n} for n in (1, 2, 3, 4)))
    assert [team["seats"] for team in found["teams"]] == [[0, 2], [1, 3]]
    assert found["verdict"] == ["Winners: Player B and Player D, with 26 points."]
    assert page.send("scoring.change", about(page, "lineup", 0, action="remove")).status_code != 200


def test_playing_together_starts_with_a_goal_and_takes_grades(wood):
    page = wood()
    set_key(page, "wins", "together")
    add(page, "grades", 0, least="0", name="Poor")
    add(page, "grades", 1, least="5", name="Fair")
    renamed = {"least": "15", "name": "Fair"}
    page.edit("scoring.change", **about(page, "grades", 1, action="set", value=renamed))
    verdict = scored(page, {"fish": 9}, {"fish": 7})["verdict"][0]
    assert verdict == "Everybody loses. The score is 16 points: Fair."
    twice = {"action": "add", "path": ["grades", 2], "value": {"least": "0", "name": "Bad"}}
    assert page.send("scoring.change", {"change": twice}).status_code != 200
    assert list(scoring()["grades"].values()) == ["Poor", "Fair"]


def test_rounds_take_the_rules_with_their_comments_and_give_them_back(wood):
    page = wood()
    before = scoring()
    add(page, "endings", 0, target="10")
    assert scoring() == {"rounds": {"target": 10} | before}
    hands = {"fish-1": 4, "fish-2": 7}, {"fish-1": 1, "fish-2": 2}
    assert scored(page, *hands)["verdict"][0] == "No winner yet: the match goes on."
    found = scored(page, *hands, rounds=2)
    assert (found["totals"], found["isOver"]) == ([["4", "1"], ["11", "3"]], True)

    add(page, "carry", 0, name="st", start="0")
    renamed = {"name": "Win streak", "start": "1"}
    page.edit("scoring.change", **about(page, "carry", 0, action="set", value=renamed))
    assert scoring()["rounds"]["steps"][1] == {"let": "win_streak", "is": "win_streak"}
    page.edit("scoring.change", **about(page, "carry", 0, action="remove"))
    leaving = {"action": "remove", "path": ["rounds"], "was": declared(page)["rounds"]}
    page.edit("scoring.change", change=leaving)
    assert scoring() == before
    assert manifest().count("#") == 2 and "  # One each.\n  steps:" in manifest()


def test_chosen_teams_stay_together_when_rounds_are_added(wood):
    page = wood(
        FISH.replace("holds:\n", "holds:\n    crew: {one_of: [n, s]}\n") + "  teams: crew\n"
    )
    add(page, "endings", 0, count="3")
    assert (list(scoring()["holds"]), list(scoring()["rounds"]["holds"])) == (["crew"], ["fish"])


def test_a_player_who_is_out_leaves_the_sample(wood):
    page = wood()
    add(page, "endings", 0, count="5")
    add(page, "rounds", "out_if", 0, **{"if": "score > 9"})
    hands = [{"fish-1": n, "fish-2": 1} for n in (10, 1, 2)]
    found = scored(page, *hands, rounds=2)
    assert (found["problems"], found["totals"][1]) == ([], ["10", "2", "3"])


def test_a_ruling_is_made_used_and_renamed(wood):
    page = wood()
    ruling = {"name": "Big fish", "question": "Double?", "reading_1": "no", "meaning_1": "Once."}
    ruling |= {"reading_2": "yes", "meaning_2": "Twice."}
    add(page, "rulings", 0, **ruling)
    condition = declared(page)["menus"]["condition"][1]["value"]
    page.edit("scoring.ruling", ruling="big-fish", reading="yes")
    add(page, "steps", 1, points="fish", **{"if": condition})
    assert scored(page, {"fish": 3})["players"][0]["score"] == "6"

    page.edit("scoring.change", **about(page, "steps", 1, action="remove"))
    changed = about(page, "rulings", 0, action="set", value=ruling | {"reading_2": "twice"})
    page.edit("scoring.change", **changed)
    assert errors(page) == [] and "rulings" not in yaml.safe_load(manifest())


def test_a_map_is_dealt_as_text_and_scored_as_typed(wood):
    page = wood("scoring:\n  holds: {coins: {number: [0, 9]}}\n  steps: [{points: 0}]\n")
    add(page, "holds", "Land", map="hex", terrain=["wood", "lake"])
    groups = declared(page)["menus"]["groups"][0]["value"]
    add(page, "steps", 0, each=groups, points="1")
    dealt = page.post("/sample/deal?players=1", {"table": {}, "players": []}).json
    assert isinstance(dealt["players"][0]["land"], str)
    assert scored(page, *dealt["players"])["problems"] == []
    found = scored(page, {"land": "wood, lake, wood"})
    assert found["players"][0]["score"] == "3" and "ake" in found["maps"][1]["land"]


def test_every_kind_of_hold_on_the_menu_is_dealt_and_scored(wood):
    page = wood()
    for form in declared(page)["forms"]["holds"]:
        for offer in form["offers"]:
            add(page, "holds", "Thing", **dict(offer["start"]) | {"label": "Thing"})
            dealt = page.post("/sample/deal?players=1", {"table": {}, "players": []}).json
            assert scored(page, *dealt["players"])["problems"] == [], offer["sentence"]
            page.post("/undo")
