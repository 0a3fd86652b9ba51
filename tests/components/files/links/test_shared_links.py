"""Test how addresses are recognised, shown and rewritten. Nothing here makes a request."""

from pathlib import Path

import pytest

from components.files.links.addresses import is_address, without_secrets
from components.files.links.shared_links import direct_link

SHEETS = "https://docs.google.com/spreadsheets"
EXPORT = f"{SHEETS}/d/1a-B_c/export?format=xlsx"


def test_only_http_and_https_text_is_an_address():
    assert is_address("http://a.invalid") and is_address("HTTPS://a.invalid/cards.csv")
    others = ("cards.csv", "http.csv", "file:///a.csv", "ftp://a.invalid/a", Path("http://a/b"))
    assert not any(map(is_address, others))


@pytest.mark.parametrize(
    "address",
    [
        "https://a.invalid:8/x@2/c.csv?key=hush#hush",
        "https://hush@a.invalid:8/x@2/c.csv",
        "https://me:hush@hush@a.invalid:8/x@2/c.csv;session=hush",
        "https://me:hu/sh#hush?@a.invalid:8/x@2/c.csv",
        "https://a.invalid:8/x@2/c.csv?mail=me@hush",
    ],
)
def test_secrets_are_not_shown(address):
    assert without_secrets(address) == "https://a.invalid:8/x@2/c.csv"


@pytest.mark.parametrize(
    ("link", "direct", "dropped"),
    [
        ("d/1a-B_c", EXPORT, False),
        ("d/1a-B_c/edit?usp=sharing", EXPORT, False),
        ("d/1a-B_c/edit#gid=0", EXPORT, True),
        ("u/1/d/1a-B_c/edit?gid=7#gid=7", EXPORT, True),
        ("d/1a-B_c/htmlview", EXPORT, False),
        ("d/1a-B_c/export?format=csv", EXPORT, False),
        ("d/1a-B_c/export?format=pdf&gid=7", EXPORT, True),
        ("d/1a-B_c/edit?resourcekey=0-k", f"{EXPORT}&resourcekey=0-k", False),
        ("d/e/2PACX-1v/pubhtml", f"{SHEETS}/d/e/2PACX-1v/pub?output=xlsx", False),
    ],
)
def test_a_google_sheet_comes_whole(link, direct, dropped):
    assert direct_link(f"{SHEETS}/{link}") == (direct, True, dropped)


@pytest.mark.parametrize(
    "link",
    ["d/1a/export?format=csv&gid=7", "d/e/2P/pub?gid=7&output=tsv", "d/1a/gviz/tq?tqx=out:csv"],
)
def test_a_link_made_for_one_sheet_is_kept(link):
    assert direct_link(f"{SHEETS}/{link}") == (f"{SHEETS}/{link}", True, False)


def test_a_github_page_becomes_its_raw_file():
    link = direct_link("https://github.com/me/game/blob/main/data/my%20cards.csv?plain=1#L3")
    assert link.address == "https://raw.githubusercontent.com/me/game/main/data/my%20cards.csv"


@pytest.mark.parametrize(
    "address",
    [
        "https://docs.google.com.invalid/spreadsheets/d/1a/edit",
        "https://docs.google.com/document/d/1a/edit",
        "https://a.invalid/me/game/blob/main/cards.csv?key=1",
    ],
)
def test_other_addresses_are_kept(address):
    assert direct_link(address) == (address, False, False)
