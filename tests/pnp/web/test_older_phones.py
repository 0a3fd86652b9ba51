"""The scorer's pages work in Safari 15.0. Its tests run without the script features that this lacks."""

import re

import pytest
from playwright.sync_api import expect

from tests import ROOT
from tests.pnp.web.scorer.steps import begin, enter, save, saved_scores

_NEWER = {
    "css": r":has\(|\d[dsl]v[hw]\b|@layer|@container|::backdrop|color-mix\(|light-dark\(|subgrid|&",
    "html": r"<dialog|\bpopover\b|\binert\b|importmap",
    "tsx": r"<dialog|\bpopover\b|\binert\b",
    "js": r"\(\?<[=!]|\bstatic ?\{",  # syntax, which no browser test can take away
}


def test_a_tap_is_sent_without_abort_signal_timeout(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    assert page.evaluate("[AbortSignal.timeout, [].at, [].findLast]") == [None] * 3
    enter(page, scored="b1")
    save(page)
    saved_scores(page, 1, "3", "0", "0")


@pytest.mark.parametrize("kind", _NEWER)
def test_no_file_needs_a_newer_browser(kind):
    files = [
        *ROOT.glob(f"pnp/web/static/scorer/*.{kind}"),
        *ROOT.glob(f"pnp/web/templates/*.{kind}"),
        *ROOT.glob(f"frontend/src/scorer/**/*.{kind}"),
    ]
    assert files
    assert [path.name for path in files if re.search(_NEWER[kind], path.read_text("utf-8"))] == []


def test_an_older_browser_is_told_so(serve, phone):
    def without_support(route):
        styles = route.fetch().text().replace("aspect-ratio:", "no-such-property:")
        route.fulfill(body=styles, content_type="text/css")

    page = phone(serve().url)
    expect(page.locator("#too-old")).to_be_hidden()
    page.route("**/scorer.css", without_support)
    page.reload()
    expect(page.get_by_text("It needs Safari 15")).to_be_visible()
