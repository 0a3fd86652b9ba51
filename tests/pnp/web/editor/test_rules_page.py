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
