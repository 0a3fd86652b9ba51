"""The Print page makes what the commands make, and shows it beforehand."""

import io
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.drafting import write_folder

TABLE = "name,points,count\nOtter,3,9\nBear,7,1\nOwl,2,2\n"
EDITED = "name,points,count\nOtter,3,8\nBear,4,1\nOwl,2,2\nHare,1,2\n"


@pytest.fixture
def opened(tab):
    Path("cards.csv").write_text(TABLE)
    return tab("cards.csv")


def make(opened, what="build", **order):
    assert opened.post(f"/printing/make/{what}", order).status_code == 200
    job = opened.finished("print")
    assert job["state"] == "done", job["problems"]
    return job


def fetch(opened, job, number=0):
    with opened.get(f"/jobs/print/{job['id']}/{number}/file") as answer:
        return answer.data


def proof(opened, view="build", **order):
    return opened.post(f"/printing/proof/{view}", order).json


def rows(listed):
    return [(row["copies"], row["name"], row["why"]) for row in listed]


def every_file():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("what", "order", "command"),
    [
        ("build", {}, "build"),
        (
            "build",
            {"paper": "letter", "backs": "manual", "stack": "reversed", "ink": "low", "bleed": 3},
            "build --paper letter --backs manual --stack reversed --ink low --bleed 3",
        ),
        (
            "build",
            {"cards": ["bear"], "blanks": {"cards": 2}, "card_size": "tarot", "no_ids": True},
            "build --card bear --blanks 2 --card-size tarot --no-ids",
        ),
        ("box", {"sleeves": True, "thickness": 0.9}, "box --sleeves --thickness 0.9"),
        ("export", {"to": "hand", "ground": "#2c4a44"}, "export --to hand --ground 2c4a44"),
    ],
)
def test_it_makes_the_bytes_that_the_command_does(opened, pnp, what, order, command):
    job = make(opened, what, **order)
    done = pnp(*command.split(), "--game", "cards.csv", "--out", "other", "--json").json
    assert fetch(opened, job) == Path(done["files"][0]["path"]).read_bytes()
    assert "--" not in " ".join(job["result"]["steps"] + job["result"]["notes"])


@pytest.mark.parametrize(("backs", "pages"), [("none", 2), ("duplex", 4), ("fold", 3)])
def test_the_picture_has_the_pages_of_the_pdf(opened, backs, pages):
    shown = proof(opened, backs=backs, checklist=True)
    files = make(opened, backs=backs, checklist=True)["result"]["files"]
    assert [tile["group"] for tile in shown["tiles"]] == ["Cards"] * pages + ["Checklist"]
    assert [file["about"] for file in files] == [f"{pages} pages", "1 page"]


def test_a_reprint_is_shown_beforehand_and_shares_the_commands_record(opened, pnp):
    pnp("build", "--game", "cards.csv")
    Path("cards.csv").write_text(EDITED)
    opened.get("/state")
    before = every_file()
    shown = proof(opened, changed=True)
    assert proof(opened, changed=True, since=1)["reprinted"] == shown["reprinted"]
    assert every_file() == before
    assert rows(shown["reprinted"]) == [(1, "Bear", "points: 7 → 4"), (2, "Hare", "new")]
    assert rows(shown["takeOut"]) == [(1, "Otter", "too many"), (1, "Bear", "changed")]

    made = make(opened, changed=True, note="weaker Bear")["result"]
    assert (made["reprinted"], made["takeOut"]) == (shown["reprinted"], shown["takeOut"])
    assert proof(opened, changed=True)["tiles"] == []
    assert make(opened, again=True)["result"]["summary"] == "3 cards"
    assert pnp("build", "--game", "cards.csv", "--changed", "--json").json["files"] == []
    make(opened, changed=True, since=1, note="for Sam")
    notes = [draft["about"] for draft in opened.get("/printing/setup").json["drafts"]]
    assert notes == ["for Sam", ""]


def test_marking_as_printed_leaves_nothing_to_print(opened):
    make(opened, ink="low")
    Path("cards.csv").write_text(EDITED)
    assert make(opened, "mark", ink="low")["result"]["summary"].startswith("2 designs")
    assert proof(opened, changed=True, ink="low")["reprinted"] == []
    assert opened.get("/printing/setup").json["printed"]["ink"] == "low"


def test_an_error_shows_beforehand_and_nothing_is_written(opened):
    Path("cards.csv").write_text(TABLE.replace("Bear", "{icon:nope}"))
    assert proof(opened)["problems"][0]["severity"] == "error"
    opened.post("/printing/make/build")
    assert opened.finished("print")["state"] == "failed"
    assert not list(Path().rglob("*.pdf"))


def test_a_folder_of_images_comes_as_a_zip_without_the_users_own_files(opened):
    make(opened, "export", to="png", dpi=50)
    Path("pnp-out/cards-png/private.txt").write_text("mine")
    job = make(opened, "export", to="png", dpi=50)
    names = zipfile.ZipFile(io.BytesIO(fetch(opened, job))).namelist()
    assert sum(name.startswith("cards-png/fronts/") for name in names) == 3
    assert "cards-png/index.json" in names and "cards-png/private.txt" not in names


@pytest.mark.parametrize("to", ["tts", "udonarium", "cut"])
def test_every_other_export_can_be_fetched(opened, to):
    job = make(opened, "export", to=to, dpi=50)
    assert zipfile.ZipFile(io.BytesIO(fetch(opened, job))).namelist()
    assert job["result"]["steps"] and "--" not in " ".join(job["result"]["steps"])


def test_a_printer_is_calibrated_without_flags_and_the_commands_know_it(opened, pnp):
    with pypdfium2.PdfDocument(fetch(opened, make(opened, "calibration"))) as pages:
        back = pages[1].get_textpage().get_text_range()
    assert "Long edge" in back and "--" not in back
    read = {"right": 1.5, "down": -2, "line_a": 147, "line_b": 202, "flip": "short"}
    assert opened.post("/printing/printers", read | {"name": "Home"}).status_code == 200
    for name in ("../home", "HOME", " "):
        sent = opened.client.post(f"{opened.url}/printing/printers", json=read | {"name": name})
        assert sent.status_code == 400
    (saved,) = pnp("calibrate", "--list", "--json").json["printers"]
    assert (saved["name"], saved["scale_across"], saved["scale_down"]) == ("Home", 0.98, 1.01)
    assert read.items() <= opened.get("/printing/setup").json["printers"][0].items()
    steps = make(opened, backs="duplex", printer="Home")["result"]["steps"]
    assert "short edge" in steps[0]


def test_printing_then_reprinting_in_a_browser(editor, accessible):
    Path("cards.csv").write_text(TABLE)
    page = editor("--game", "cards.csv")
    dialog, button = page.get_by_role("dialog"), page.get_by_role("button", name="Make the PDF")
    page.get_by_role("link", name="Print…").click()
    expect(page.get_by_text("12 cards on 2 sheets")).to_be_visible()
    page.get_by_label("Paper").select_option("a3")
    page.get_by_label("Ink", exact=True).select_option("low")
    page.reload()
    expect(page.get_by_text("12 cards on 1 sheet")).to_be_visible()
    accessible(page)
    button.dblclick()
    with page.expect_download() as download:
        dialog.get_by_role("link", name="Download").click()
    assert Path(download.value.path()).read_bytes() == Path("pnp-out/cards.pdf").read_bytes()
    accessible(page)
    page.reload()
    page.get_by_role("button", name="Last made").click()
    expect(dialog).to_contain_text("Kept as draft 1.")
    page.keyboard.press("Escape")

    page.get_by_label("Ink", exact=True).select_option("color")
    page.get_by_role("button", name="What has changed").click()
    expect(page.get_by_text("The box is up to date.")).to_be_visible()
    expect(button).to_be_disabled()
    expect(page.get_by_label("Ink", exact=True)).to_have_value("low")
    Path("cards.csv").write_text(EDITED)
    expect(page.get_by_role("table", name="To print")).to_contain_text("7 → 4")
    accessible(page)
    button.click()
    expect(dialog.get_by_role("table", name="To take out")).to_contain_text("Bear")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Paper jam?").click()
    expect(page.get_by_text("3 cards on 1 sheet")).to_be_visible()


def test_the_website_is_made_with_what_was_typed(editor, accessible):
    write_folder(top="# kept\nsite: {by: {en: Ann, ja: 杏}}")
    page = editor("--game", "g")
    page.get_by_role("link", name="Print…").click()
    page.get_by_role("button", name="Website").click()
    page.get_by_label("Made by").fill("Ann & Ben")
    page.get_by_label("The site's address").fill("example.com/zoo")
    page.get_by_label("About the game").fill("Animals: all of them")
    accessible(page)
    page.get_by_role("button", name="Make the website").click()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("dialog").get_by_role("link", name="Download").click(timeout=120_000)
    front = zipfile.ZipFile(download.value.path()).read("index.html").decode()
    assert "Ann &amp; Ben" in front and "Animals: all of them" in front
    manifest = Path("g/game.yaml").read_text(encoding="utf-8")
    assert all(kept in manifest for kept in ("# kept", "杏", "https://example.com/zoo"))
