"""The scorer's pages work in Safari 15.0. Its tests run without the script features that this lacks."""

import re

import pytest

from tests import ROOT
from tests.pnp.web.scorer.steps import begin, enter, save, saved_scores

WEB = ROOT / "pnp/web"
_NEWER = {
    "css": r":has\(|\d[dsl]v[hw]\b|@layer|@container|::backdrop|color-mix\(|subgrid|&",
    "html": r"<dialog|\bpopover\b|\binert\b|importmap",
    "js": r"\(\?<[=!]|\bstatic \{",  # syntax, which no browser test can take away
}


def test_a_tap_is_sent_without_abort_signal_timeout(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    assert page.evaluate("[AbortSignal.timeout, [].at, [].findLast]") == [None] * 3
    enter(page, scored="b1")
    save(page)
    saved_scores(page, 1, "3", "0", "0")


@pytest.mark.parametrize("kind", _NEWER)
def test_no_file_needs_a_newer_browser(kind):
    files = [path for path in WEB.rglob(f"*.{kind}") if path.parent != WEB / "static/editor"]
    assert files
    assert [path.name for path in files if re.search(_NEWER[kind], path.read_text("utf-8"))] == []
