import datetime
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from playtest.records import store
from pnp.scorer.history import PAGE
from tests import ROOT
from tests.pnp.web.scorer.calling import call

EXAMPLES = ROOT / "examples"


@pytest.fixture
def saved(pnp, tmp_path):
    for day, game in enumerate(("sotsugyo", "rumble-seed"), start=1):
        options = ("--save", "--date", f"2026-03-0{day}", "--note", "<b>close</b>")
        pnp("check", EXAMPLES / f"{game}-final.yaml", *options)
    return tmp_path / "home/playtests.db"


def test_no_database_is_no_error_and_none_is_made(client, tmp_path):
    assert call(client(), "history")["total"] == 0
    assert client().get("/history/1.yaml").status_code == 404
    assert not (tmp_path / "home/playtests.db").exists()


def test_a_long_history_comes_in_pages(client, saved):
    first = store.read(saved, 1)
    for day in range(PAGE):
        store.add(saved, replace(first, date=datetime.date(2026, 4, 1) + datetime.timedelta(day)))
    web = client()
    assert len(call(web, "history")["records"]) == PAGE
    for query in ({"page": 2}, {"page": 99}, {"record": 1}):
        assert call(web, "history", **query)["records"][-1]["number"] == 1


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_games_are_listed_charted_and_downloaded(serve, phone, usable, saved, pnp, lang):
    page = phone(f"{serve('--db', saved).url}/history?record=1&lang={lang}#record-1")
    expect(page.locator("#record-1")).to_be_in_viewport()
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page.locator("#charts")).to_be_visible()
    records = page.locator("article")
    assert [each.get_attribute("id") for each in records.all()] == ["record-2", "record-1"]
    assert page.locator("#record-1 .note").inner_text() == "<b>close</b>"
    assert page.locator(".charts svg").count() > 4
    usable(page)
    for record in records.all():
        record.locator("summary").click()
        with page.expect_download() as download:
            record.locator("details button").last.click()
        download.value.save_as("tableau.yaml")
        winner = pnp("check", "tableau.yaml", "--json").json["winner"]
        assert winner == record.locator(".won bdi").inner_text()
