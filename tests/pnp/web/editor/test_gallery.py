"""The Game page: its views of a game, and the page itself in a browser."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from components.model.sizes import Size
from layout.marks import Face
from output.raster.image_cache import ImageCache
from output.raster.rasteriser import FaceImage

TABLE = "id,title,text,count,color\na,Scout,Look.,9,red\nb,Crème,Win.,1,green\n"


def save(text):
    """Save as editors do, by writing a temporary file and renaming it."""
    Path("cards.new").write_text(text, encoding="utf-8")
    os.replace("cards.new", "cards.csv")


@pytest.fixture
def opened(tab):
    save(TABLE)
    return tab("cards.csv")


def pictures(opened, view, **query):
    return [tile["picture"] for tile in opened.get(f"/gallery/{view}", **query).json["tiles"]]


def image(opened, name, size="small"):
    return Image.open(io.BytesIO(opened.get(f"/pictures/{name}-{size}.png").data))


@pytest.mark.parametrize("view", ["fronts", "sheets"])
def test_only_what_changed_has_a_new_address(opened, view):
    before = pictures(opened, view)
    save(TABLE.replace("Win", "Lose"))
    after = pictures(opened, view)
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False]
    assert image(opened, after[1], "large").width > 2 * image(opened, after[1]).width > 600


def test_paper_backs_and_ink_reach_the_pictures(opened):
    assert pictures(opened, "backs") == []
    assert len(pictures(opened, "backs", backs="duplex")) == 1
    assert len(pictures(opened, "sheets", backs="duplex")) == 4
    assert len(pictures(opened, "sheets", paper="a3")) == 1
    for view in ("fronts", "sheets", "box"):
        for ink in ("color", "gray"):
            colors = image(opened, pictures(opened, view, ink=ink)[0]).convert("HSV")
            colored = sum(colors.getchannel("S").histogram()[60:]) / (colors.width * colors.height)
            assert (colored < 0.01) == (ink == "gray"), (view, ink)  # a box's folds stay blue


def test_each_cell_is_listed_once(opened):
    save("name,points\nOtter,3\n")
    (cells,) = opened.get("/gallery/fields").json.values()
    assert [text for _, text in cells] == ["Otter", "3"]


def test_impossible_choices_are_refused(opened):
    for query in ({"paper": "x"}, {"ink": "x"}, {"paper": "business-cards", "backs": "fold"}):
        assert opened.get("/gallery/sheets", **query).json["problems"][0]["severity"] == "error"


def test_changed_cards_are_those_that_a_reprint_would_have(opened, pnp):
    assert opened.get("/gallery/changed").json["cards"] is None
    stamp = opened.get("/gallery/record").json
    pnp("build", "--game", "cards.csv", "--ink", "low", "--backs", "fold")
    assert opened.get("/gallery/record").json != stamp
    assert opened.get("/gallery/changed").json["cards"] == []
    save(TABLE.replace("Win", "Lose"))
    assert opened.get("/gallery/changed").json["cards"] == ["b"]


def test_a_deck_printed_without_ids_is_compared_without_them(opened, pnp):
    pnp("build", "--game", "cards.csv", "--no-ids")
    assert opened.get("/gallery/changed", no_ids=1, scan_marks=0).json["cards"] == []


def test_a_game_broken_from_the_start_recovers(tab):
    save("")
    opened = tab("cards.csv")
    assert opened.get("/gallery/sheets").json["problems"]
    assert opened.get("/gallery/outline").json["booklets"] == []
    save(TABLE)
    assert len(pictures(opened, "sheets")) == 2


def test_a_row_that_cannot_be_read_brings_back_no_deleted_card(opened):
    save(TABLE.replace("a,Scout,Look.,9,red\n", "").replace(",1,", ",many,"))
    assert [card["id"] for card in opened.get("/state").json["cards"]] == ["b"]


def test_every_file_of_a_folder_is_followed(tab, edited):
    folder = edited("sotsugyo")
    opened = tab(folder)
    for pattern in ("game.yaml", "students.csv", "templates/*", "icons/*", "rules/*en*"):
        version = opened.get("/state").json["version"]
        next(folder.glob(pattern)).touch()
        assert opened.get("/state").json["version"] != version, pattern


def test_the_image_cache_forgets_beyond_its_limit():
    cache = ImageCache(most_bytes=1)
    cache.offer("", {"a": FaceImage(Face(Size(10, 10), ()), 72)})
    assert cache.picture("a")
    cache.offer("", {})
    assert cache.picture("a") is None


def test_the_page_follows_saves_and_keeps_its_place(editor):
    rows = "id,title\n" + "".join(f"c{n},<b>{n}\n" for n in range(300))
    save(rows)
    page = editor("--game", "cards.csv")
    tile = page.locator("[data-id=c150]")
    tile.scroll_into_view_if_needed()
    expect(tile).to_contain_text("<b>150")
    old, top = tile.locator("img").get_attribute("src"), tile.bounding_box()["y"]
    save(rows.replace("<b>150", "New"))
    expect(tile).to_contain_text("New")
    expect(tile.locator("img")).not_to_have_attribute("src", old)
    assert tile.bounding_box()["y"] == pytest.approx(top, abs=1)
    assert page.locator("figure img").count() < 80
    key = page.request.get(f"{page.server.url}/api/session").json()["game"]
    page.request.get(f"{page.server.url}/api/games/{key}/state", headers={"Prefer": "wait"})
    Path("cards.csv").unlink()
    expect(tile).to_contain_text("Out of date")
    expect(tile).to_be_in_viewport()


def test_searching_enlarging_and_stepping_through_problems(editor, accessible):
    save(TABLE)
    page = editor("--game", "cards.csv")
    figures, dialog = page.locator("figure"), page.get_by_role("dialog")
    page.get_by_label("Search").fill("CREME win")
    expect(figures).to_have_text(["Crème"])
    page.reload()
    expect(figures).to_have_text(["Crème"])
    page.get_by_label("Search").fill("")
    expect(figures).to_have_count(2)
    accessible(page)

    figures.first.get_by_role("button").click()
    expect(dialog).to_contain_text("Look.")
    page.keyboard.press("ArrowRight")
    expect(dialog.get_by_role("heading")).to_have_text("Crème")
    save(TABLE.replace("Win.", "{icon:nope}"))
    expect(dialog).to_contain_text("Out of date")
    expect(dialog.locator(".error")).to_contain_text("nope")
    accessible(page)
    page.keyboard.press("Escape")

    page.get_by_label("Only").select_option("problems")
    expect(figures).to_have_count(1)
    page.get_by_role("button", name="Next problem").click()
    expect(figures.get_by_role("button")).to_be_focused()
    page.keyboard.press("Enter")
    dialog.get_by_role("link", name="Edit this card").click()
    page.wait_for_url("**/cards?*card=b*")


def test_a_rules_page_zooms_and_the_box_shows(editor):
    page = editor("--game", "rumble-seed")
    page.get_by_role("button", name="Rulebook").click()
    page.get_by_role("button", name="Page 2").click()
    picture = page.get_by_role("dialog").locator("img")
    width = picture.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert picture.bounding_box()["width"] == pytest.approx(1.5 * width, abs=2)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Box", exact=True).click()
    page.locator("[data-id=box-1] img").evaluate("image => image.decode()")
