"""Run every example of the page on maps. Its claims were worked out from the rules."""

import re
from pathlib import Path

import pytest

from tests.docs.refresh import DOCS

PAGE = (DOCS / "scoring-maps.md").read_text(encoding="utf-8")
SECTIONS = {text.split("\n")[0]: text for text in PAGE.split("\n## ") if "```yaml" in text}
DECKS = "title: Maps\ndecks: [{id: cards, table: cards.csv}]\n"


def blocks(text, kind):
    return re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)


@pytest.fixture(params=SECTIONS)
def section(request, pnp):
    text = SECTIONS[request.param]
    scoring, tableau = blocks(text, "yaml")
    Path("cards.csv").write_text([*blocks(text, "csv"), "title\nAid\n"][0], encoding="utf-8")
    Path("game.yaml").write_text(DECKS + scoring, encoding="utf-8")
    Path("t.yaml").write_text(tableau, encoding="utf-8")
    return text


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_claim_is_right(pnp, section, lang):
    run = pnp("check", "t.yaml", "--game", ".", "--lang", lang, "--json")
    assert (run.code, run.codes) == (0, [])
    assert [player["score"] for player in run.json["players"]] == [
        int(claim) for claim in re.findall(r"claimed: (\d+)", section)
    ]


def test_the_map_is_drawn_as_shown(pnp, section):
    out = pnp("check", "t.yaml", "--game", ".").out
    assert "Aki: " in out
    for drawing in blocks(section, "text"):
        assert "".join(f"  {line}\n" for line in drawing.splitlines()) in out


def test_bots_play_it_legally(pnp, section):
    run = pnp("simulate", "--game", ".", "--players", 2, "--games", 2, "--json")
    assert (run.code, set(run.codes) - {"not-simulated"}) == (0, set())
