"""Keep a sheet linked in a game folder. It comes from a server that each test runs on loopback."""

from pathlib import Path

import pytest

from rules.loading import load_game
from tests.components.files.links.test_download import PAGE, _loopback_only, start  # noqa: F401
from tests.pnp.web.editor.starting import GAMES, RIVER, files_of, server

LATER = RIVER.replace("Otter,3", "Otter,5").encode()


@pytest.fixture
def sheet(start, pnp):  # noqa: F811
    """The server of the table that the folder `game` is linked to."""
    mock = start()
    assert pnp("new", "game", "--from", mock.offer("/river.csv", RIVER.encode()) + "?v=1").code == 0
    mock.offer("/river.csv", LATER)
    mock.asked.clear()
    return mock


def cards():
    return load_game(Path("game")).decks[0].count


def test_only_a_confirmed_refresh_fetches(sheet, pnp):
    assert pnp("lint", "--game", "game").code == 0
    refused = pnp("refresh", "--game", "game")
    assert refused.code == 2 and f"{sheet.base}/river.csv?v=1" in refused.out
    assert (sheet.asked, cards()) == ([], 6)
    assert pnp("refresh", "--game", "game", "--yes").code == 0
    assert cards() == 8
    assert [path.read_text() for path in Path("game/kept-copies").iterdir()] == [RIVER]
    assert "up to date" in pnp("refresh", "--game", "game", "--yes").out


def test_a_renamed_column_is_guessed_afresh(sheet, pnp):
    sheet.offer("/river.csv", LATER.replace(b"Attack", b"Power").replace(b"Cost", b"Price"))
    pnp("refresh", "--game", "game", "--yes")
    assert load_game(Path("game")).decks[0].entry.parts["Power"] == "stat"


@pytest.mark.parametrize("body", [PAGE, b"", b"Not found", b"a,b\n1,2\n", b"PK\3\4torn"])
def test_a_bad_answer_changes_nothing(sheet, pnp, body):
    sheet.offer("/river.csv", body)
    before = files_of("game")
    assert pnp("refresh", "--game", "game", "--yes").code != 0
    assert files_of("game") == before


@pytest.mark.parametrize(
    "link",
    [
        "game.yaml: {base}/river.csv",
        "../river.csv: {base}/river.csv",
        "river.csv: file:///no/such.csv",
        "river.csv: http://sheets.example@{host}/river.csv",
    ],
)
def test_a_strangers_bad_link_is_refused(sheet, pnp, link):
    manifest = Path("game/game.yaml")
    link = link.format(base=sheet.base, host=sheet.base.removeprefix("http://"))
    manifest.write_text(manifest.read_text().partition("links:")[0] + f"links:\n  {link}\n")
    assert pnp("refresh", "--game", "game", "--yes").code == 1
    assert sheet.asked == []


def test_a_password_is_not_written_down(sheet, pnp):
    made = pnp("new", "other", "--from", sheet.base.replace("//", "//ann:hush@") + "/river.csv")
    assert "without its password" in made.err
    assert not any(b"hush" in data for data in files_of("other").values())


def test_the_editor_refreshes_only_the_link_that_it_showed_and_can_undo_that(sheet, tab):
    page, before = tab("game"), files_of("game")
    (link,) = page.get("/links").json
    shown = {"table": link["table"], "address": link["address"]}
    assert page.post("/links/fetch", shown | {"address": sheet.base + "/other"}).status_code == 422
    assert (link["host"], sheet.asked) == ("127.0.0.1", [])
    page.edit("start.refresh", token=page.post("/links/fetch", shown).json["token"], **shown)
    assert cards() == 8
    page.post("/undo")
    assert files_of("game") == before
    page.edit("start.unlink", **shown)
    assert page.get("/links").json == []


def test_a_pasted_link_stays_linked(sheet):
    client, address = server(), sheet.base + "/river.csv"
    assert client.post("/api/start/drops", json={"link": "river.csv"}).status_code == 422
    token = client.post("/api/start/drops", json={"link": address}).json["token"]
    client.post(f"/api/start/drops/{token}/game", json={})
    assert load_game(GAMES / "river").manifest.links == {"river.csv": address}
