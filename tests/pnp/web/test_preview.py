import io
import os
import random
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from components.model.sizes import Size
from components.model.source import Source
from layout.marks import Face
from output.raster.image_cache import ImageCache
from output.raster.rasteriser import FaceImage
from tests.printing import write_game

TABLE = "id,title,text,count,color\na,Scout,Look.,2,red\nb,Knight,Win.,1,green\n"


def save(path, text):
    """Save as editors do, by writing a temporary file and renaming it over `path`."""
    path.with_suffix(".new").write_text(text, encoding="utf-8")
    os.replace(path.with_suffix(".new"), path)


def state(web, query=""):
    return web.get(f"/preview/state?{query}").json


def digests(found):
    return [tile["digest"] for tile in found["tiles"]]


def noise(path):
    Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(480_000)).save(path)


@pytest.fixture
def table(tmp_path):
    save(tmp_path / "cards.csv", TABLE)
    return tmp_path / "cards.csv"


@pytest.fixture
def web(client, table):
    return client(source=Source(str(table)))


def test_only_what_was_offered_is_served(client, web):
    assert client().get("/preview").status_code == 404
    for path in ("cards.csv", "cards.png", "..%2Fcards.png", "rules.pdf"):
        assert web.get(f"/preview/{path}").status_code == 404
    for query in ("paper=x", "cards=xx", "paper=business-cards&backs=fold"):
        assert web.get(f"/preview/state?{query}").status_code == 400


@pytest.mark.parametrize("show", ["fronts", "sheets"])
def test_only_what_changed_has_a_new_address(web, table, show):
    save(table, TABLE.replace(",2,", ",9,"))
    before = digests(state(web, f"show={show}"))
    save(table, TABLE.replace(",2,", ",9,").replace("Win", "Lose"))
    after = digests(state(web, f"show={show}"))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False]
    assert Image.open(io.BytesIO(web.get(f"/preview/{after[1]}.png").data)).width > 400


@pytest.mark.parametrize("broken", [None, "", TABLE + 'c,"Half'])
def test_a_broken_file_keeps_the_pictures(web, table, broken):
    good = state(web)
    table.unlink() if broken is None else save(table, broken)
    now = state(web)
    assert now["errors"] and not now["pdfs"] and digests(now) == digests(good)
    assert web.get(f"/preview/{digests(now)[0]}.png").status_code == 200
    assert web.get("/preview/cards.pdf").status_code in (422, 503)
    save(table, TABLE)
    assert state(web)["errors"] == 0


def test_a_game_broken_from_the_start_recovers(web, table):
    save(table, "")
    assert state(web, "show=sheets")["problems"]
    save(table, TABLE)
    assert len(state(web)["tiles"]) == 2


@pytest.mark.parametrize("edit", [("Look.", "{icon:nope}"), (",2,", ",many,")])
def test_a_wrong_card_keeps_its_picture_while_others_change(web, table, edit):
    good = digests(state(web))
    save(table, TABLE.replace(*edit).replace("Win", "Lose"))
    wrong, other = state(web)["tiles"]
    assert wrong["digest"] == good[0] and wrong["stale"] and wrong["problems"]
    assert other["digest"] != good[1] and not other["stale"]


def test_a_picture_is_followed_from_missing_to_half_saved(web, table, tmp_path):
    save(table, "id,image\na,art.png\n")
    assert state(web)["errors"]
    noise(art := tmp_path / "art.png")
    good = state(web)
    assert not good["errors"]
    art.write_bytes(art.read_bytes()[:200_000])
    now = state(web)
    assert digests(now) == digests(good) and now["errors"] and now["tiles"][0]["stale"]


def test_every_file_of_a_folder_is_followed(client, edited):
    folder = edited("sotsugyo")
    web = client(source=Source(str(folder)))
    for pattern in ("game.yaml", "students.csv", "templates/*", "icons/*", "rules/*en*"):
        for _ in range(3):  # the rulebook is checked after the cards
            version = state(web)["version"]
        assert web.get(f"/preview/state?seen={version}").status_code == 204
        next(folder.glob(pattern)).touch()
        assert state(web)["version"] != version, pattern


def test_a_download_is_what_build_writes(web, table, pnp, tmp_path):
    data = web.get("/preview/cards.pdf?paper=letter&backs=duplex-short&ink=low&cards=ja").data
    assert list(tmp_path.iterdir()) == [table]
    options = ("--paper", "letter", "--backs", "duplex-short", "--ink", "low", "--lang", "ja")
    pnp("build", "--game", table, *options)
    assert data == (tmp_path / "pnp-out/cards.pdf").read_bytes()


def test_the_image_cache_forgets_beyond_its_limit():
    cache = ImageCache(most_bytes=1)
    cache.offer("", {"a": FaceImage(Face(Size(10, 10), ()), 72)})
    assert cache.picture("a")
    cache.offer("", {})
    assert cache.picture("a") is None


def test_the_page_follows_saves_and_keeps_its_place(serve, phone, usable, table):
    rows = "id,title\n" + "".join(f"c{n},<b>{n}\n" for n in range(200))
    save(table, rows)
    page = phone(f"{serve('--game', table).url}/preview")
    tile = page.locator("[data-id=c100]")
    tile.scroll_into_view_if_needed()
    old = tile.locator("img[src]").get_attribute("src")
    assert page.locator("img[src]").count() < 40
    expect(tile).to_contain_text("<b>100")
    top = tile.bounding_box()["y"]
    save(table, rows.replace("<b>100", "New"))
    expect(tile.locator("img")).not_to_have_attribute("src", old)
    assert tile.bounding_box()["y"] == pytest.approx(top, abs=1)
    table.unlink()
    expect(page.locator("#problems .error")).to_have_count(1)
    expect(tile.locator("img[src]")).to_be_in_viewport()
    usable(page)


def test_views_variants_and_downloads(serve, phone, usable):
    page = phone(f"{serve('--game', 'rumble-seed').url}/preview")
    page.get_by_label("Variant", exact=True).select_option("grotto")
    page.get_by_label("Lines", exact=True).select_option("safe")
    page.get_by_label("Seen as", exact=True).select_option("deutan")
    page.reload()
    expect(page.locator("path.safe").first).to_have_css("display", "inline")
    expect(page.locator("#gallery img").first).to_have_css("filter", 'url("#deutan")')
    page.get_by_text("Print and download").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Rules PDF").click()
    assert download.value.suggested_filename == "rumble-seed-grotto-rules.pdf"
    usable(page)


def test_the_menu_offers_the_games_languages(serve, phone, table):
    save(table, "id,title,title_de,title_fr\na,Fire,Feuer,Feu\n")
    page = phone(f"{serve('--game', table, '--lang', 'de').url}/preview")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".caption")).to_have_text("a · Feuer")
    page.get_by_label("Card language", exact=True).select_option("fr")
    page.reload()
    expect(page.locator(".caption")).to_have_text("a · Feu")


def settled(web, query=""):
    state(web, query)
    return state(web, query)


@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_it_has_the_cards_and_problems_of_a_fresh_lint(seed, client, pnp):
    rng, rows = random.Random(seed), dict.fromkeys("abcd", "Fine")
    game = write_game(table="cards.csv", cards=[], manifest={"rulebook": "rules.md"})
    web, names = client(source=Source(game)), iter("efghijklmnopqrstuvwxyz")
    for _ in range(10):
        key = rng.choice(list(rows))
        edit = rng.choice(("break", "mend", "delete", "rename", "add"))
        if edit in ("break", "mend"):
            rows[key] = "word " * 900 if edit == "break" else "Fine"
        elif edit == "rename":
            rows = {next(names) if name == key else name: text for name, text in rows.items()}
        elif edit == "add":
            rows[next(names)] = "New"
        elif len(rows) > 1:
            del rows[key]
        save(
            Path("g/cards.csv"), "id,text\n" + "".join(f"{k},{text}\n" for k, text in rows.items())
        )
        save(Path("g/rules.md"), rng.choice(("Play.", "Play {nothing}.")))
        found, linted = settled(web), pnp("lint", "--game", game, "--json").json["problems"]
        assert [tile["id"] for tile in found["tiles"]] == list(rows)
        assert len(found["all"]) == len(linted) == found["errors"] + found["warnings"]
        assert all(any(p["message"] in words for _, words, _ in found["all"]) for p in linted)


def test_a_row_that_cannot_be_read_brings_back_no_deleted_card(web, table):
    state(web)
    save(table, TABLE.replace("a,Scout,Look.,2,red\n", "").replace(",1,", ",many,"))
    assert [tile["id"] for tile in settled(web)["tiles"]] == ["b"]


def test_searching_filtering_enlarging_and_jumping(serve, phone, pnp, edited):
    game = edited("rumble-seed")
    pnp("build", "--game", game)
    edited(
        "rumble-seed",
        ("treasures.yaml", "Jade Gourd", "Jade Gourd " * 9),
        ("treasures.yaml", "Bronze Mirror", "Brass Mirror"),
    )
    page = phone(serve("--game", game).url + "/preview", {"width": 1100, "height": 800})
    figures = page.locator("#gallery figure")
    page.get_by_label("Search").fill("BRASS")
    expect(figures).to_have_count(1)
    page.reload()
    expect(figures).to_have_count(1)
    page.get_by_label("Search").fill("")
    page.get_by_label("Only").select_option("changed")
    expect(figures).to_have_count(2)
    page.get_by_label("Only").select_option("")
    page.get_by_label("Deck").select_option("Disciples")
    expect(figures).to_have_count(4)
    figures.first.locator("button").click()
    first = page.locator("#viewed").inner_text()
    expect(page.locator("#viewer img:visible")).to_have_count(2)
    expect(page.locator("#viewer dt").first).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#viewed")).not_to_have_text(first)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#viewed")).to_have_text(first)
    page.keyboard.press("Escape")
    page.get_by_label("Show", exact=True).select_option("rules")
    expect(figures.first).to_contain_text("Page 1")
    page.get_by_text("All problems").click()
    page.locator("#listed").get_by_role("button", name="jade-gourd").first.click()
    expect(page.locator("[data-id=jade-gourd]")).to_be_in_viewport()
