"""Run the examples of the page on cards that carry things. Their claims come from the rules."""

import re
from pathlib import Path

import pytest

from tests.docs.refresh import DOCS

PAGE = (DOCS / "scoring-carrying.md").read_text(encoding="utf-8")
TABLE = re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1]
BLOCKS = re.findall(r"(?s)```yaml\n(.*?)```", PAGE)


@pytest.mark.parametrize(("scoring", "example"), list(zip(BLOCKS[::2], BLOCKS[1::2], strict=True)))
def test_an_example(pnp, scoring, example):
    Path("cards.csv").write_text(TABLE, encoding="utf-8")
    assert pnp("new", "aviary", "--from", "cards.csv").code == 0
    with open("aviary/game.yaml", "a", encoding="utf-8") as manifest:
        manifest.write(scoring)
    run = pnp("check", "-", "--game", "aviary", "--json", stdin=example)
    assert (run.codes, run.json["standing"]) == ([], "settled")
    assert pnp("lint", "--game", "aviary", "--strict", "--json").codes == []
    assert pnp("simulate", "--game", "aviary", "--players", "2", "--games", "5").code == 0
