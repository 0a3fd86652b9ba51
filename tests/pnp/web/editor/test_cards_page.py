"""The cards page's main paths, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.pnp.web.editor.test_cards_decks import picture
from tests.pnp.web.editor.test_cards_tables import folder, saved

TABLE = "Name,Count,Text\r\nOtter,3,Swim.\r\nCrème Crab,1,Pinch.\r\n"


@pytest.fixture
def page(editor):
    page = editor("--game", folder(TABLE), permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Cards", exact=True).click()
    expect(cell(page, 0, 0)).to_have_text("Otter")
    return page


def cell(page, x, y):
    return page.locator(f'[data-y="{y}"] > [tabulator-field="{x}"]')


def keys(page, *steps):
    """A step in angle brackets is a key, and any other is typed."""
    for step in steps:
        if step.startswith("<"):
            page.keyboard.press(step[1:-1])
        else:
            page.keyboard.type(step)


def expect_cards(page, count):
    expect(page.get_by_role("link", name=f"d {count}", exact=True)).to_be_visible()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_fast_typing_and_a_pasted_block_are_all_saved(page, accessible):
    cell(page, 0, 2).click()
    keys(page, "Mole", "<Tab>", "2", "<Tab>", "Dig,", "<Shift+Enter>", "then rest.", "<Enter>")
    keys(page, "Vole", "<Tab>", "many", "<Enter>")
    expect(cell(page, 1, 3)).to_have_attribute("title", "'many' is not a count.")
    page.evaluate("navigator.clipboard.writeText('4\\tHide.\\r\\n5\\tHop.\\r\\n')")
    keys(
        page, "<ArrowUp>", "<ArrowRight>", "<Control+v>", "<ArrowDown>", "<Home>", "Hare", "<Enter>"
    )
    expect(cell(page, 0, 4)).to_have_text("Hare")
    expect_cards(page, 15)
    added = 'Mole,2,"Dig,\r\nthen rest."\r\nVole,4,Hide.\r\nHare,5,Hop.\r\n'
    assert saved() == TABLE + added
    accessible(page)


def test_sorting_and_searching_change_only_the_view(page):
    page.get_by_role("button", name="Sort by Count").click()
    expect(cell(page, 0, 0)).to_have_text("Crème Crab")
    page.get_by_role("searchbox").fill("creme")
    expect(cell(page, 0, 1)).to_have_text("Type a new card")
    assert saved() == TABLE
    page.get_by_role("button", name="Delete cards").click()
    expect_cards(page, 3)
    assert saved() == "Name,Count,Text\r\nOtter,3,Swim.\r\n"
    keys(page, "<Control+z>")
    expect_cards(page, 4)
    assert saved() == TABLE


def test_text_being_typed_never_lands_on_another_card(page):
    cell(page, 2, 0).click()
    keys(page, "Dive.")
    Path("game/cards.csv").write_bytes(TABLE.replace("Otter", "Pike,2,Bite.\r\nOtter").encode())
    expect_cards(page, 6)
    keys(page, "<Enter>")
    page.get_by_role("button", name="Use my version").click()
    expect_cards(page, 4)
    assert saved() == TABLE.replace("Swim.", "Dive.")


def test_dropped_pictures_find_their_cards_by_name(page):
    make = """(bytes) => {
        const sent = new DataTransfer();
        for (const name of ["creme-crab.png", "Otter.png"]) {
            sent.items.add(new File([new Uint8Array(bytes)], name));
        }
        return sent;
    }"""
    dropped = {"dataTransfer": page.evaluate_handle(make, list(picture()))}
    page.get_by_role("complementary").dispatch_event("drop", dropped)
    expect(cell(page, 3, 0)).to_have_text("art/Otter.png")
    expect(cell(page, 3, 1)).to_have_text("art/creme-crab.png")


def test_a_long_table_keeps_its_place_as_it_grows(editor):
    rows = "".join(f"Wolf {number},Howl.\n" for number in range(150))
    page = editor("--game", folder(f"Name,Text\n{rows}"))
    page.get_by_role("link", name="Cards", exact=True).click()
    cell(page, 0, 0).click()
    keys(page, "<Control+ArrowDown>", "<ArrowDown>", "Fox", "<Enter>", "Cub", "<Enter>")
    expect_cards(page, 152)
    expect(cell(page, 0, 151)).to_have_text("Cub")
    expect(page.locator(".tabulator-cell.cursor")).to_be_in_viewport()
