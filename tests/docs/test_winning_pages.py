"""Run every example of the pages on winning and on matches. Each has its claims and its verdict."""

import re
from pathlib import Path

import pytest

from tests.docs.refresh import DOCS

PAGES = [
    (DOCS / f"scoring-{name}.md").read_text(encoding="utf-8") for name in ("winning", "matches")
]
EXAMPLE = re.compile(r"```yaml\n(scoring:.*?)```.*?```yaml\n(.*?)```\n\n> (.*?)\n", re.DOTALL)
EXAMPLES = EXAMPLE.findall("".join(PAGES))


def test_no_example_is_missed():
    assert len(EXAMPLES) == "".join(PAGES).count("```yaml\nscoring:")


@pytest.mark.parametrize(("scoring", "tableau", "verdict"), EXAMPLES)
def test_an_example(pnp, scoring, tableau, verdict):
    Path("game").mkdir()
    Path("game/game.yaml").write_text(f"title: Example\n{scoring}", encoding="utf-8")
    Path("t.yaml").write_text(tableau, encoding="utf-8")
    assert pnp("check", "t.yaml", "--game", "game", "--json", "--lang", "ja").codes == []
    assert verdict in pnp("check", "t.yaml", "--game", "game").out.splitlines()
