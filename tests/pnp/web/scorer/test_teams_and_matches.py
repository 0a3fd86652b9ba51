"""Enter teams, co-operative games and long matches. The scores were worked out from the rules."""

import shutil

from playwright.sync_api import expect

from components.model.source import Source
from tests import ROOT
from tests.declared import tableau, write
from tests.pnp.web.scorer.calling import TWO, Entered, call
from tests.pnp.web.scorer.steps import (
    enter,
    field,
    press,
    result,
    save,
    saved_scores,
    scores,
    stage,
    start_declared,
    stored,
)

FOUR = ("Aki", "Ben", "Chie", "Dai")


def test_spades_goes_on_until_a_team_has_500(serve, phone, usable, accessible):
    def play_a_round():
        # Aki and Chie bid 12 and take 13: 121. Ben and Dai bid 2 and take none: -20.
        for name, bid, tricks in zip(FOUR, (6, 1, 6, 1), (7, 0, 6, 0), strict=True):
            page.get_by_label(f"{name} · Bid").fill(str(bid))
            page.get_by_label(f"{name} · Tricks").fill(str(tricks))
        press(page, "Result")
        stored(page)

    page = phone(serve("--game", shutil.copytree(ROOT / "examples/spades", "spades")).url)
    page.get_by_role("link", name="Spades").click()
    page.locator("[name=name2]").fill("Chie")
    expect(page.locator("#partners")).to_contain_text("Player 1 + Chie / Player 2 + Player 4")
    page.go_back()
    start_declared(page, "Spades", *FOUR)
    usable(page)
    accessible(page)
    for number in range(1, 5):
        play_a_round()
        expect(page.locator(".ranking .total")).to_have_text([f"{121 * number}", f"{-20 * number}"])
        expect(page.locator("#save, .winner")).to_have_count(0)
        press(page, f"On to round {number + 1}")
    play_a_round()
    expect(page.locator(".winner")).to_contain_text("Aki and Chie, with 605 points")
    page.get_by_text("Totals after each round").click()
    expect(page.locator("#running tbody tr").nth(1).locator("td")).to_have_text(["484", "-80"])
    usable(page)
    accessible(page)
    press(page, "Save the game")
    saved_scores(page, 1, "605", "-100", "605", "-100")
    expect(page.locator(".ending")).to_have_text("Won by Aki and Chie.")


MATCH = "rounds: {target: 205, holds: {won: {number: [0, 9]}}, steps: [{points: won}]}"


def test_a_match_of_over_200_rounds_is_saved_when_it_is_over_and_reopened(client, pnp):
    folder = write(["{points: 0}"], MATCH, holds="{}")
    aki, ben = (", ".join(f"won-{n}: {won}" for n in range(1, 206)) for won in (1, 0))
    assert pnp("check", "-", "--game", folder, "--save", stdin=tableau(aki, ben)).code == 0
    game = Entered.reopen(client(source=Source(folder)))
    assert game.scores() == ["205", "0"]
    game.tap("set", "won-205", 0, seen=game.state()["version"])
    assert "the match is not over" in game.questions()
    assert "won-206" in [zone["key"] for zone in game.form()["zones"]["final"]]
    game.tap("set", "won-206", 3)
    game.tap("set", "won-206", 2, seat=1)
    assert (game.scores(), game.questions()) == (["207", "2"], "")
    assert game.save().json == {"record": 1}


def test_a_match_outgrows_the_rounds_that_were_listed(serve, phone):
    page = phone(serve("--game", write(["{points: 0}"], MATCH, holds="{}")).url)
    start_declared(page, "game", "Aki", "Ben")
    for number in range(1, 13):
        expect(page.get_by_label("Round", exact=True)).to_have_value(str(number - 1))
        page.get_by_label("Aki · Won").fill("2")
        page.get_by_label("Ben · Won").fill("1")
        press(page, "The next round")
    scores(page, "24", "12")


def test_a_player_who_is_out_is_asked_no_more(serve, phone):
    rounds = (
        "rounds: {holds: {lost: {number: [0, 80]}}, steps: [{points: lost}], out_if: score > 50}"
    )
    page = phone(serve("--game", write(["{points: 0}"], f"wins: lowest\n{rounds}", holds="{}")).url)
    start_declared(page, "game", "Aki", "Ben", "Chie")
    for name, lost in (("Aki", 60), ("Ben", 1), ("Chie", 2)):
        page.get_by_label(f"{name} · Lost").fill(str(lost))
    press(page, "The next round")
    page.get_by_label("Ben · Lost").fill("55")
    scores(page, "60", "56", "2")
    expect(page.get_by_label("· Lost")).to_have_count(2)
    page.get_by_label("Chie · Lost").fill("3")
    expect(result(page).locator(".winner")).to_contain_text("Chie")
    expect(page.locator(".ranking summary").last).to_contain_text("Aki out of the game")


def test_a_teams_hold_is_asked_once(serve, phone):
    teams = "teams: {count: 2, holds: {boats: {number: [0, 5]}}, steps: [{points: fish * boats}]}"
    game = write(["{points: 0}"], teams, holds="{fish: {number: [0, 50]}}")
    page = phone(serve("--game", game).url)
    start_declared(page, "game", *FOUR)
    expect(page.get_by_label("· Boats")).to_have_count(2)
    for name, fish in zip(FOUR, (9, 4, 1, 3), strict=True):
        page.get_by_label(f"{name} · Fish").fill(str(fish))
    page.get_by_label("Aki · Boats").fill("1")
    page.get_by_label("Ben · Boats").fill("2")
    expect(result(page).locator(".ranking bdi")).to_have_text(["Ben and Dai", "Aki and Chie"])
    save(page)
    saved_scores(page, 1, "10", "14", "10", "14")


def test_a_teams_hold_is_asked_once_where_the_teams_change_in_each_round(serve, phone):
    teams = "{by: declarer, holds: {eyes: {number: [0, 120]}}, steps: [{points: eyes}]}"
    rounds = f"rounds: {{count: 2, holds: {{declarer: {{yes_no: true}}}}, teams: {teams}}}"
    page = phone(serve("--game", write(["{points: 0}"], rounds, holds="{}")).url)
    start_declared(page, "game", "Aki", "Ben", "Chie")
    for number, declarer, defender in ((1, "Aki", "Ben"), (2, "Chie", "Aki")):
        stage(page, f"Round {number}")
        page.get_by_label(f"{declarer} · Declarer").check()
        stored(page)
        expect(page.get_by_label("· Eyes")).to_have_count(2)
        page.get_by_label(f"{declarer} · Eyes").fill("70")
        page.get_by_label(f"{defender} · Eyes").fill("50")
    scores(page, "120", "100", "120")


def test_a_rounds_teams_are_asked_before_their_cards(serve, phone):
    teams = "{by: declarer, holds: {won: {decks: d}}, steps: [{count: won}]}"
    rounds = f"rounds: {{count: 2, holds: {{declarer: {{yes_no: true}}, bid: {{decks: d}}}}, teams: {teams}}}"
    page = phone(serve("--game", write(["{points: 0}"], rounds, holds="{}")).url)
    start_declared(page, "game", "Aki", "Ben", "Chie")
    enter(page, 1)
    expect(page.locator(".steps .strip a")).to_have_text(["Declarer", "Bid", "Tally"])
    field(page, "Declarer").check()
    expect(page.locator(".steps .strip a")).to_have_text(["Declarer", "Bid", "Won", "Tally"])


def test_a_co_operative_game_is_lost_and_then_won_with_a_grade(serve, phone, accessible):
    more = "wins: together\ntable: {rockets: {number: [0, 25]}}\ngoal: score >= 15\ngrades: {0: Damp, 15: Bright}"
    page = phone(serve("--game", write(["{points: rockets}"], more, holds="{}")).url)
    start_declared(page, "game", "Aki", "Ben")
    field(page, "Rockets").fill("14")
    press(page, "Result")
    expect(page.locator(".lost .winner")).to_have_text(
        "Everybody loses. The score is 14 points: Damp."
    )
    accessible(page)
    press(page, "Save the game")
    expect(page.locator(".ending")).to_have_text("The game was lost. Damp")
    expect(page.locator("article .won")).to_have_count(0)
    press(page, "Reopen")
    enter(page, 1)
    field(page, "Rockets").fill("15")
    expect(result(page).locator(".won .winner")).to_contain_text("Everybody wins.")
    save(page)
    expect(page.locator("article .won")).to_have_count(2)


def test_two_spellings_of_a_name_are_merged_in_the_history(client, serve, phone, usable):
    web = client(source=Source(write(["{points: coins}"])))
    for coins, name in enumerate(("Aki", "Akki"), start=1):
        game = Entered.start(web, 0, [(name, ""), TWO[1]])
        game.tap("set", "coins", coins)
        game.save()
    page = phone(serve().url + "/history")
    page.get_by_text("Rename a person").click()
    page.get_by_label("Present name").select_option("Akki")
    page.get_by_label("New name").fill("Aki")
    usable(page)
    press(page, "Rename")
    expect(page.locator("article .won bdi")).to_have_text(["Aki", "Aki"])
    assert call(web, "history")["people"] == ["Aki", "Ben"]
