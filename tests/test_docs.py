import re

import pytest

from tests.doc_tables import DOCS, refreshed

PAGES = [*sorted(DOCS.glob("*.md")), DOCS.parent / "README.md"]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_tables_agree_with_the_data_and_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    assert text == refreshed(text), "run: python -m tests.doc_tables"
    prose = re.sub(r"```.*?```|`.*?`", "", text, flags=re.DOTALL)
    for target in re.findall(r"\]\(([^)#:]+)[)#]", prose):
        assert (path.parent / target).exists(), target
