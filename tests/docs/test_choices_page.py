"""Run every example of docs/scoring-choices.md. Its figures were worked out from the rules."""

import re
from pathlib import Path

import pytest

from tests import ROOT
from tests.declared import write
from tests.docs.refresh import DOCS

PAGE = (DOCS / "scoring-choices.md").read_text(encoding="utf-8")
TABLE = re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1]
TABLEAU, *STEPS = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
RECIPES = re.findall(r"(?s)#.*?\n- (.*?) +# (-?\d+)\n", "".join(STEPS))


@pytest.mark.parametrize(("steps", "points"), RECIPES)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_an_example(pnp, steps, points, lang):
    game = write(
        steps.replace("\n  ", "\n    ").split("\n- "), cards=TABLE, holds="{hand: {decks: d}}"
    )
    Path("t.yaml").write_text(TABLEAU, encoding="utf-8")
    run = pnp("check", "t.yaml", "--game", game, "--json", "--lang", lang)
    assert (run.codes, run.json["players"][0]["score"]) == ([], int(points))
    assert pnp("lint", "--game", game, "--strict", "--json").codes == []


def test_the_reason_is_as_shown(pnp):
    folder = ROOT / "examples/gin-rummy"
    out = pnp("check", folder / "hands/close.yaml", "--game", folder).out
    shown = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1]
    assert " ".join(shown.split()) in " ".join(out.split())
