"""The start page and the Setup page, in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

from rules.loading import load_game
from tests.pnp.web.editor.starting import GAMES, LOANS, pictured, png

_DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


def test_from_a_dropped_table_to_its_cards_and_back_to_quit(editor, accessible):
    page = editor()
    expect(page.get_by_role("button", name="Lantern Market")).to_be_visible()
    accessible(page)
    page.evaluate(_DROP, ["loans.csv", list(LOANS.encode())])
    expect(page.get_by_role("button", name="One of each")).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="One of each").click()
    expect(page.get_by_text("4 cards", exact=True)).to_be_visible()
    page.get_by_label("Amount").select_option("Copies")
    expect(page.get_by_text("11 cards", exact=True)).to_be_visible()
    page.get_by_role("button", name="Starship").click()
    expect(page.get_by_role("button", name="Starship", pressed=True)).to_be_visible()
    accessible(page)
    assert load_game(GAMES / "loans").manifest.theme == "starship"

    page.get_by_role("link", name="Start page").click()
    expect(page.get_by_role("link", name="loans")).to_be_visible()
    page.get_by_role("button", name="Open a game").click()
    expect(page.get_by_role("button", name="loans Open")).to_be_visible()
    accessible(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Quit pnp").click()
    page.get_by_role("dialog").get_by_role("button", name="Quit pnp").click()
    expect(page.get_by_text("pnp has quit")).to_be_visible()
    assert page.server.process.wait(60) == 0


def test_a_lone_table_is_asked_about_and_becomes_a_game(editor):
    Path("loans.csv").write_text(LOANS)
    page = editor("--game", "loans.csv")
    page.get_by_role("button", name="gives the copies").click()
    page.get_by_role("link", name="Setup").click()
    page.get_by_role("button", name="Plain").click()
    page.get_by_role("button", name="Make it a game").click()
    expect(page.get_by_label("Name of your game")).to_have_value("loans")
    assert load_game(GAMES / "loans").decks[0].count == 11


def test_a_missing_picture_is_dropped_in_and_an_edit_outlasts_a_restart(editor):
    Path("owls.csv").write_text(pictured(2))
    page = editor()
    page.locator("input[type=file]").first.set_input_files("owls.csv")
    expect(page.get_by_text("2 pictures are missing. Drop")).to_be_visible()
    page.evaluate(_DROP, ["owl (1).png", list(png())])
    expect(page.get_by_text("1 picture is missing. Drop")).to_be_visible()

    page.server.kill()
    page.get_by_label("Name of your game").fill("Parliament")
    page.keyboard.press("Enter")
    page.server.start()
    expect(page.get_by_role("heading", name="Parliament")).to_be_visible()
