"""The rules page in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.drafting import edit, write_folder

CARDS = "Name,Type,Worth,Copies\nOtter,Beast,2,3\nPine,Tree,5,2\n"


@pytest.fixture
def page(editor):
    """The game has five cards, so the first hand has them all."""
    Path("wood").mkdir()
    Path("wood/cards.csv").write_text(CARDS, encoding="utf-8")
    manifest = "title: Wood\ndecks: [{id: wood, table: cards.csv}]\n"
    Path("wood/game.yaml").write_text(manifest, encoding="utf-8")
    opened = editor("--game", "wood")
    opened.get_by_role("link", name="Rules").click()
    return opened


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.click()


def test_rules_from_the_menu_and_a_formula_score_a_hand_that_outlasts_a_reload(page, accessible):
    total = page.locator(".total")
    press(page, "Add a rule", "Each card scores its")
    expect(total).to_have_text("16")
    press(page, "Remove: Pine")
    expect(total).to_have_text("11")

    press(page, "Add a rule", "Any formula")
    page.get_by_role("textbox", name="Points").press_sequentially("10 * count(crds)")
    expect(page.locator(".fault")).to_contain_text("Did you mean 'cards'?")
    page.reload()
    expect(page.locator(".fault")).to_contain_text("Did you mean 'cards'?")
    accessible(page)

    page.get_by_role("textbox", name="Points").fill("10 * count(cards, type = ")
    page.keyboard.press("Control+Space")
    page.get_by_role("option", name='"Beast"').click()
    page.keyboard.type(")")
    expect(total).to_have_text("41")

    Path("wood/cards.csv").write_text(CARDS.replace("Pine,Tree,5", "Fir,Tree,6"), encoding="utf-8")
    expect(total).to_have_text("42")


def test_rules_that_cannot_be_read_give_no_score(editor):
    """The table has a column of points, which must not stand in for them."""
    page = editor("--game", write_folder(top="scoring: {steps: [{points: 1, lable: Bonus}]}"))
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_text("Mend the game's errors, and the sample hand")).to_be_visible()
    edit("g/game.yaml", "lable", "label")
    expect(page.locator(".total")).to_have_text("1")


def test_a_rulebook_saves_itself_and_shows_its_problems(page, accessible):
    press(page, "Rulebook", "Start a rulebook")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    page.get_by_role("textbox").press("Control+End")
    page.keyboard.type("\nIt is worth {Oter.worth}")
    expect(page.get_by_role("button", name="Go to line")).to_be_visible()
    accessible(page)

    # The save has left the cursor where it was, and a reload loses no key.
    page.keyboard.type(" points.")
    page.reload()
    expect(page.get_by_role("textbox")).to_contain_text("{Oter.worth} points.")
    expect(page.get_by_role("button", name="Go to line")).to_be_visible()
    page.get_by_role("textbox").fill("# Wood\n\nAll is well.")
    expect(page.get_by_role("button", name="Go to line")).to_have_count(0)
    assert Path("wood/rules.md").read_text(encoding="utf-8") == "# Wood\n\nAll is well."


@pytest.fixture
def fishing(editor):
    scoring = "scoring: {holds: {fish: {number: [0, 50]}}, steps: [{points: fish}]}"
    opened = editor("--game", write_folder(top=scoring))
    opened.get_by_role("link", name="Rules").click()
    return opened


def fill_in(page, label, *numbers):
    inputs = page.locator(".sample-side").get_by_label(label, exact=True)
    expect(inputs).to_have_count(len(numbers))
    for at, number in enumerate(numbers):
        inputs.nth(at).fill(str(number))


def test_teams_play_a_match_to_a_target(fishing, accessible):
    page, outcome = fishing, fishing.locator(".outcome")
    press(page, "Play in teams", "With four players")
    expect(page.locator(".mate")).to_have_count(4)
    press(page, "Play in rounds", "A match to 100")
    fill_in(page, "Round 1: Fish", 30, 30, 1, 2)  # partners stand together
    expect(outcome).to_contain_text("No winner yet")
    press(page, "Add a round")
    fill_in(page, "Round 2: Fish", 20, 20, 1, 2)
    expect(outcome).to_contain_text("Winners: Player A and Player C, with 100 points.")
    expect(outcome.get_by_role("row").last).to_have_text("Round 21006")
    accessible(page)


def test_a_number_typed_while_a_new_round_is_dealt_is_kept(fishing):
    page, waiting = fishing, []
    expect(page.locator(".total")).to_be_visible()
    page.route("**/sample/deal*", lambda route: waiting.append(route), times=1)
    with page.expect_request("**/sample/deal*"):
        press(page, "Play in rounds", "A match to 100")
    fill_in(page, "Round 1: Fish", 30)
    with page.expect_response(lambda reply: "/sample/deal" in reply.url):
        waiting[0].continue_()
    press(page, "Add a player")  # its deal comes after that one
    expect(page.locator(".total")).to_have_count(2)
    expect(page.locator(".total").first).to_have_text("30")


def test_players_win_together_with_a_grade_and_a_ruling(fishing, accessible):
    page, outcome = fishing, fishing.locator(".outcome")
    page.get_by_label("Who wins").select_option("together")
    press(page, "Add a grade", "A score from")
    page.get_by_label("The least score").fill("25")
    page.get_by_label("Name", exact=True).last.fill("Fine")
    press(page, "Add a player")
    fill_in(page, "Fish", 20, 6)
    expect(outcome).to_contain_text("Everybody wins. The score is 26 points: Fine.")

    press(page, "Add a ruling", "The ruling")
    page.get_by_label("Name", exact=True).last.fill("eels")
    page.get_by_label("Question").fill("Is an eel a fish?")
    page.get_by_label("What reading 1 means").fill("It is.")
    page.get_by_label("What reading 2 means").fill("It isn't.")
    expect(page.get_by_role("radio", name="It is.")).to_be_checked()
    accessible(page)
