"""Only the editor's own pages, on this machine, may use it. Every route is tried."""

import io
import os
import re
from pathlib import Path

import pytest

from components import limits
from components.model.source import Source
from pnp.web.editor.app import create_editor
from pnp.web.editor.areas.viewer import create_shared_app
from pnp.web.site import Site
from tests import ROOT
from tests.drafting import write_folder

TOKEN = "the-phones-token"


def requests_to(app, key):
    """Yield a method and an address for every route."""
    for rule in app.url_map.iter_rules():
        path = rule.rule.replace("<key>", key)
        path = re.sub(r"<any\((\w+)[^>]*>", r"\1", path)
        for method in sorted(rule.methods - {"OPTIONS", "HEAD"}):
            yield method, re.sub("<[^>]*>", "1", path)


def own_files():
    found = (path for path in Path("g").rglob("*") if "pnp-out" not in path.parts)
    return {path: path.read_bytes() for path in found if path.is_file()}


@pytest.fixture
def page(tab):
    return tab(write_folder())


@pytest.fixture
def routes(page):
    return list(requests_to(page.client.application, page.url.rpartition("/")[2]))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example:8766"},
        {"Host": "192.168.1.5:8766", "Cookie": f"pnp-token-80={TOKEN}"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
    ],
)
def test_every_route_refuses_a_foreign_host_or_origin(page, routes, headers):
    for method, path in routes:
        answer = page.client.open(f"{path}?token={TOKEN}", method=method, headers=headers, json={})
        assert answer.status_code == 403, path


@pytest.mark.parametrize("sender", ["cross-site", "same-site"])
def test_another_site_may_link_to_the_page_and_nothing_else(page, routes, sender):
    for method, path in routes:
        answer = page.client.open(path, method=method, headers={"Sec-Fetch-Site": sender})
        assert (answer.status_code == 403) == (path not in ("/", "/static/1")), path


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", None])
def test_no_route_takes_what_a_plain_form_sends(page, routes, kind):
    for method, path in routes:
        if method != "GET":
            answer = page.client.open(path, method=method, data="{}", content_type=kind)
            assert answer.status_code == 415, path


def test_a_form_with_files_is_no_edit(page):
    for path in ("/edits", "/undo"):
        form = {"file": (io.BytesIO(b"{}"), "a.json")}
        assert page.client.post(page.url + path, data=form).status_code == 415


def test_every_route_refuses_a_large_request(page, routes):
    large = {"CONTENT_LENGTH": str(limits.UPLOAD_BYTES + limits.MIB)}
    for method, path in routes:
        answer = page.client.open(path, method=method, json={}, environ_overrides=large)
        assert answer.status_code == 413, path


def test_no_route_fails_on_an_empty_request_and_no_answer_can_run_as_a_page(page, routes):
    before = own_files()
    for method, path in routes:
        if method == "GET" or path.startswith(page.url):
            body = None if method == "GET" else []
            answer = page.client.open(path, method=method, json=body)
            assert answer.status_code != 500, path
            assert answer.headers["X-Content-Type-Options"] == "nosniff"
            policy = answer.headers["Content-Security-Policy"]
            assert "script-src" not in policy and "default-src 'self';" in policy
            assert answer.mimetype != "image/svg+xml"
    assert own_files() == before


def test_the_editor_is_never_made_for_a_network():
    for network in ({"token": TOKEN}, {"hosts": ("192.168.1.5",)}):
        with pytest.raises(ValueError, match="loopback"):
            create_editor(Site(Path("home/playtests.db"), **network))


def test_the_phones_server_has_no_route_that_edits(page, routes):
    site = Site(Path("home/playtests.db"), source=Source("g"), token=TOKEN)
    phone = create_shared_app(site).test_client()
    for method, path in routes:
        if method != "GET":
            answer = phone.open(f"{path}?token={TOKEN}", method=method, json={})
            assert answer.status_code in (404, 405), path


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
@pytest.mark.parametrize("target", ["private.csv", "g/run.py", "g/.git/config"])
def test_a_link_gives_no_way_to_a_file_that_is_not_the_games(page, target):
    (target := Path(target).absolute()).parent.mkdir(exist_ok=True)
    target.write_text("private")
    os.remove("g/cards.csv")
    os.symlink(target, "g/cards.csv")
    assert page.get("/files/cards.csv").status_code == 404
    assert page.send("files.write", {"name": "cards.csv", "text": "x"}).status_code == 422
    assert target.read_text() == "private"


def test_a_file_beside_a_lone_table_is_neither_shown_nor_replaced(tab):
    Path("cards.csv").write_text("title,text\nOwl,Look\n")
    Path("diary.txt").write_text("private")
    page = tab("cards.csv")
    assert page.get("/files/diary.txt").status_code == 404
    assert page.send("files.write", {"name": "diary.txt", "text": "x"}).status_code == 422
    assert Path("diary.txt").read_text() == "private"


def test_the_pages_never_turn_text_into_markup():
    risky = re.compile(r"[iI]nnerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(")
    scripts = (ROOT / "frontend/src").rglob("*.ts*")
    assert [path.name for path in scripts if risky.search(path.read_text("utf-8"))] == []
