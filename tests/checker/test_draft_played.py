"""A game is scored and saved by the draft that was played, whatever has been edited since."""

import json
import shutil
from pathlib import Path

import pytest

import pnp as api
from checker import played
from components.model.source import Source
from playtest.drafts_in_use import drafts_in_use
from tests.declared import tableau, write
from tests.three_drafts import CARDS, bundled_copy, declared, lone_table, scores


class Desk:
    def __init__(self, pnp, design):
        self.pnp, self.design = pnp, design

    def build(self):
        one_deck = ("--deck", "student") if self.design.game == "mine" else ()
        run = self.pnp("build", "--game", self.design.game, "--json", *one_deck)
        assert run.code == 0, run.out
        return run.json["draft"]

    def check(self, *options, head="", text=None):
        text = head + (text or self.design.tableau)
        return self.pnp("check", "-", "--game", self.design.game, "--json", *options, stdin=text)

    def correct(self, *options, text=None):
        command = ("records", "edit", 1, "--game", self.design.game, "--tableau", "-")
        return self.pnp(*command, *options, stdin=text or self.design.tableau)

    def records(self):
        return self.pnp("records", "list", "--json").json["records"]

    def saved(self):
        return [(record["draft_number"], scores(record)) for record in self.records()]


@pytest.fixture(params=[lone_table, declared, bundled_copy])
def any_desk(request, pnp):
    return Desk(pnp, request.param())


@pytest.fixture
def desk(pnp):
    return Desk(pnp, declared())


def test_three_drafts_of_a_careless_designer(any_desk):
    desk = any_desk
    assert desk.build() == 1
    desk.design.weaken()

    run = desk.check("--save")
    assert (run.code, run.codes, run.json["record"]) == (1, ["draft-in-doubt"], None)
    assert (scores(run.json["printed"]), scores(run.json)) == ([7, 5], [4, 5])
    assert "--draft 1 or --draft today" in run.json["problems"][0]["message"]
    assert desk.saved() == []

    assert desk.check("--save", "--draft", 1).json["winner"] == "Aki"
    assert desk.check("--save", "--again", "--draft", "today").json["draft"] == 2
    assert desk.build() == 2
    desk.design.edit(desk.design.weak, desk.design.weak.replace("4", "1").replace("0", "9"))
    assert desk.build() == 3

    assert desk.correct(text=desk.design.tableau.replace("Ben", "Benji")).code == 0
    assert desk.saved() == [(1, [7, 5]), (2, [4, 5])]
    assert scores(desk.check(head="draft: 1\n").json) == [7, 5]
    assert scores(desk.check("--draft", 2, head="draft: 1\n").json) == [4, 5]
    uses = drafts_in_use(Path("home/playtests.db"), Source(desk.design.game))
    assert {number: use.records for number, use in uses.items()} == {1: [1], 2: [2]}


def test_an_edit_that_does_not_touch_this_game_asks_nothing(desk):
    desk.build()
    desk.design.edit("Owl,2", "Owl,9")
    run = desk.check("--save")
    assert (run.code, run.codes, run.json["draft"]) == (0, [], 1)
    assert not Path("game/pnp-drafts/game/draft-2.json").exists()


def test_checking_keeps_no_draft_and_saving_does(desk):
    assert desk.check().json["draft"] is None
    assert desk.check("--save", text=tableau("cards: [Nobody]")).code == 1
    assert not Path("game/pnp-drafts").exists()
    assert desk.check("--save").json["draft"] == 1


@pytest.mark.parametrize("design", [lone_table, declared])
def test_unchanged_files_are_read_once(pnp, design, monkeypatch):
    desk, loads, load = Desk(pnp, design()), [], played.load_game
    desk.build()
    monkeypatch.setattr(played, "load_game", lambda source: loads.append(source) or load(source))
    assert desk.check().json["draft"] == 1
    assert [source.draft for source in loads] == [None]


def test_a_doubt_shows_both_results_and_fails_no_mere_check(desk, pnp):
    desk.build()
    desk.design.weaken()
    run = pnp("check", "-", "--game", "game", stdin=desk.design.tableau)
    assert run.code == 0 and "draft-in-doubt" in run.err
    first, second = run.out.split("By today's files:")
    assert "Winner: Aki, with 7" in first and "Winner: Ben, with 5" in second


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Fox,5,Runs off with a hen.,3\n", ""),
        ("hen.,3", "hen.,0"),
        ("title,points", "title,pionts"),
    ],
    ids=["removed", "none in the box", "broken"],
)
def test_files_that_cannot_score_it_are_a_doubt_too(desk, old, new):
    desk.build()
    desk.design.edit(old, new)
    run = desk.check("--save")
    assert ("draft-in-doubt" in run.codes, scores(run.json["printed"])) == (True, [7, 5])
    assert desk.check("--save", "--draft", 1).code == 0
    assert desk.saved() == [(1, [7, 5])]


def test_a_slip_in_the_tableau_is_no_doubt(desk):
    desk.build()
    desk.design.weaken()
    assert desk.check(text=tableau("cards: [Nobody]")).codes == ["unknown-card"]


def test_a_game_dated_before_the_last_draft_is_weighed_against_the_draft_of_its_day(desk):
    desk.build()
    first = Path("game/pnp-drafts/game/draft-1.json")
    first.write_text(json.dumps(json.loads(first.read_text()) | {"date": "2020-01-01"}))
    desk.design.weaken()
    desk.build()
    run = desk.check("--save", "--date", "2020-01-05")
    assert (run.codes, run.json["printed"]["draft"]) == (["draft-in-doubt"], 1)


@pytest.mark.parametrize(
    ("head", "options", "code", "problem"),
    [
        ("draft: 9\n", (), 1, "unknown-draft"),
        ("draft: soon\n", (), 1, "bad-value"),
        ("draft: [1]\n", (), 1, "bad-value"),
        ("", ("--draft", 9), 2, "unknown-draft"),
    ],
)
def test_a_draft_that_is_not_there(desk, head, options, code, problem):
    desk.build()
    run = desk.check("--save", *options, head=head)
    assert (run.code, run.codes[0], desk.saved()) == (code, problem, [])


def test_a_row_of_cards_called_draft_names_no_draft(desk, pnp):
    write(["{count: draft}"], "table: {draft: {decks: d}}", cards=CARDS)
    run = desk.check("--save", text=tableau("coins: 1", table="draft: [Fox, Owl]"))
    assert scores(run.json) == [2]
    assert scores(desk.check(text=pnp("records", "show", 1).out).json) == [2]


def test_an_old_drafts_problems_name_no_scratch_folder(pnp):
    desk = Desk(pnp, lone_table())
    desk.design.edit("Points", "Speed")
    desk.build()
    desk.design.edit("Speed", "Points")
    run = desk.check("--draft", 1)
    assert run.code == 1 and "pnp-draft-" not in run.out


def test_a_former_title_is_followed_and_a_current_one_wins(desk):
    desk.build()
    desk.design.edit("Wolff", "Grey Wolf")
    assert scores(desk.check("--draft", 1, text=tableau("cards: [Grey Wolf]")).json) == [7]
    desk.build()
    for typed in ("[Wolff, Wolff]", "2x wolff", "{Wolff: 2}", "2 Wolff"):
        run = desk.check(text=tableau(f"cards: {typed}"))
        assert (scores(run.json), set(run.codes)) == ([14], {"former-title"})
        assert "taken to be 'Grey Wolf'" in run.json["problems"][0]["message"]

    desk.design.edit("Owl,2", "Wolff,1,A new cub.,3\nOwl,2")
    desk.build()
    run = desk.check()
    assert (scores(run.json), run.codes) == ([1, 5], [])


def test_a_wild_card_is_followed_in_choices(pnp):
    design = declared()
    write(
        ["{wild: points=2, becomes: points, among: [1, 3]}", "{sum: points}"],
        cards=CARDS,
        holds="{cards: {decks: d}}",
    )
    desk = Desk(pnp, design)
    desk.build()
    design.edit("Owl", "Barn Owl")
    desk.build()
    assert scores(desk.check(text=tableau("cards: [Owl], choices: {Owl: 1}")).json) == [1]


def test_people_see_titles(desk, pnp):
    desk.check("--save")
    assert "cards: [Wolff]" in pnp("records", "show", 1).out
    (record,) = desk.records()
    desk.design.edit("Fox,5,Runs off with a hen.,3\n", "")
    run = desk.check(text=json.dumps(record["tableau"]))
    assert "'Fox' is a card of draft 1" in run.json["problems"][0]["message"]


def moved_to_another_computer(desk, pnp):
    """Save a game by draft 1, and then lose the drafts."""
    desk.check("--save")
    shutil.rmtree("game/pnp-drafts")
    return pnp("records", "show", 1).out.replace("Ben", "Benji")


@pytest.mark.parametrize("edits", [[(",7,", ",4,")], [("Wolff,7", "Wolff,5"), ("Fox,5", "Fox,7")]])
def test_another_computers_draft_1_is_not_ours(desk, pnp, edits):
    shown = moved_to_another_computer(desk, pnp)
    for edit in edits:
        desk.design.edit(*edit)
    assert desk.build() == 1
    run = desk.correct(text=shown)
    assert (run.code, "draft-not-found" in run.err, desk.saved()) == (1, True, [(1, [7, 5])])

    desk.design.table.write_text(CARDS)
    assert desk.build() == 2
    desk.design.edit("Fox,5", "Fox,50")
    assert desk.correct(text=shown).code == 0
    assert (desk.records()[0]["players"][1]["name"], desk.saved()) == ("Benji", [(1, [7, 5])])


def test_a_record_is_scored_by_other_cards_only_on_request_and_aloud(desk, pnp):
    shown = moved_to_another_computer(desk, pnp)
    desk.design.weaken()
    run = desk.correct("--draft", "today", text=shown)
    assert "It is now scored by draft 1" in run.err and "changes from Aki to Benji" in run.out


def test_a_record_with_no_number_finds_its_draft(desk, pnp):
    desk.check("--save")
    export = pnp("records", "export", "--to", "json").json
    del export["records"][0]["draft_number"]
    Path("old.json").write_text(json.dumps(export))
    Path("home/playtests.db").unlink()
    pnp("records", "import", "old.json")
    desk.design.weaken()
    desk.build()
    run = desk.correct(text=desk.design.tableau.replace("[Fox]", "[Fox, Owl, Owl]"))
    assert (run.err, desk.saved()) == ("", [(None, [7, 9])])


def test_a_bundled_games_record_is_shown_so_that_it_checks_on_another_computer(pnp):
    pnp("check", "-", "--save", stdin=bundled_copy().tableau)
    assert "draft: 1" in pnp("records", "show", 1).out
    shutil.rmtree("home/pnp-drafts")
    assert scores(pnp("check", "-", "--json", stdin=pnp("records", "show", 1).out).json) == [7, 5]


def test_a_year_end_is_settled_by_its_draft_and_hands_that_on(pnp):
    desk = Desk(pnp, bundled_copy())
    desk.build()
    desk.design.edit("  cutoff: 7", "  cutoff: 5")
    year = "year: 1\n" + desk.design.tableau.replace("scored", "upright")
    settle = ("settle", "-", "--game", "mine", "--json", "--next", "next.yaml")
    run = pnp(*settle, stdin=year)
    assert (run.code, run.codes, Path("next.yaml").exists()) == (1, ["draft-in-doubt"], False)
    assert pnp(*settle, "--draft", 1, stdin=year).json["players"] == run.json["printed"]["players"]
    assert "draft: 1" in Path("next.yaml").read_text()


def test_the_api(desk):
    desk.build()
    desk.design.weaken()
    Path("t.yaml").write_text(desk.design.tableau)
    report = api.check("t.yaml", game="game")
    (doubt,) = report.problems
    assert doubt.code == "draft-in-doubt" and "draft=1 or draft='today'" in doubt.message
    assert (report.printed.draft, report.printed.winner, report.winner) == (1, "Aki", "Ben")
    for draft, winner, number in ((1, "Aki", 1), ("today", "Ben", None)):
        named = api.check("t.yaml", game="game", draft=draft)
        assert (named.winner, named.draft, named.problems) == (winner, number, ())
    with pytest.raises(ValueError, match="draft must be"):
        api.check("t.yaml", game="game", draft=0)


def test_odds_blanks_and_simulations_of_an_old_draft(pnp):
    desk = Desk(pnp, lone_table())
    desk.build()
    desk.design.weaken()
    game = ("--game", "cards.csv")
    odds = ("odds", "sum(hand, points) = 7", "--hand", 1, *game)
    assert "1/3" in pnp(*odds, "--draft", 1).out and "1/3" not in pnp(*odds).out
    blank = pnp("blank", *game, "--draft", 1).out
    assert "\ndraft: 1\n" in blank and "(Wolff, Fox, Owl)" in blank

    simulate = ("simulate", *game, "--games", 4, "--jobs", 1, "--json")
    run = pnp(*simulate, "--draft", 1, "--compare-draft", "today", "--tableaux", "old")
    assert run.code == 0 and "pnp-draft-" not in run.out
    assert pnp(*simulate, "--compare-game", 1).out == pnp(*simulate, "--compare-draft", 1).out
    pnp(*simulate, "--tableaux", "new")
    for folder, draft in (("old", 1), ("new", None)):
        checked = pnp("check", next(Path(folder).iterdir()), *game, "--json")
        assert (checked.codes, checked.json["draft"]) == ([], draft)
