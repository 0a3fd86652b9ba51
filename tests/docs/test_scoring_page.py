"""Run every example of the scoring guide and recipes. The figures were worked out from the rules."""

import re
from pathlib import Path

import pytest

from rules.formulas.functions import FUNCTIONS
from rules.step_keys import EVERY_KEY
from tests.docs.refresh import DOCS

PAGE = (DOCS / "scoring.md").read_text(encoding="utf-8")
TABLE = re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1]
YAML = re.compile(r"```yaml\n(.*?)```", re.DOTALL)
TONIGHT, GAME, EXAMPLE, FORMULA = YAML.findall(PAGE)
*STEPS, GARDEN, PLANTED = YAML.findall((DOCS / "scoring-recipes.md").read_text(encoding="utf-8"))
RECIPES = re.findall(r"(?s)(.*?)  # (-?\d+), (-?\d+)\n", "".join([FORMULA, *STEPS]))


@pytest.fixture
def folder(pnp, monkeypatch):
    Path("cards.csv").write_text(TABLE, encoding="utf-8")
    assert pnp(*re.search("`pnp (new .*?)`", PAGE)[1].split()).code == 0
    monkeypatch.chdir("wood")

    def add(scoring, example):
        Path("example.yaml").write_text(example, encoding="utf-8")
        with open("game.yaml", "a", encoding="utf-8") as manifest:
            manifest.write(scoring)

    return add


def test_a_column_of_points(pnp, folder):
    folder("", TONIGHT)
    run = pnp("check", "example.yaml", "--game", "cards.csv", "--json")
    assert (run.code, run.codes, run.json["winner"]) == (0, [], "Aki")


@pytest.mark.parametrize(("manifest", "example"), [(GAME, EXAMPLE), (GARDEN, PLANTED)])
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_whole_game(pnp, folder, manifest, example, lang):
    folder(manifest, example)
    assert pnp("lint", "--game", ".", "--strict", "--json").codes == []
    assert pnp("build", "--game", ".", "--lang", lang, "--json").codes == []


@pytest.mark.parametrize(("steps", "aki", "ben"), RECIPES)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_recipe(pnp, folder, steps, aki, ben, lang):
    indented = "".join(f"    {line}\n" for line in steps.splitlines())
    manifest = re.sub(r"(?s)(?<=steps:\n).*(?=  ties)", lambda _: indented, GAME)
    if "`ordered`" in steps:
        manifest = manifest.replace("{decks: cards}", "{decks: cards, ordered: true}")
    folder(manifest + "\n", re.sub(r", claimed: [\d.]+", "", EXAMPLE))
    run = pnp("check", "example.yaml", "--game", ".", "--json", "--lang", lang)
    assert run.codes == []
    assert [player["score"] for player in run.json["players"]] == [int(aki), int(ben)]
    reasons = [line["reason"] for player in run.json["players"] for line in player["lines"]]
    assert all(reasons) and not re.search(r"\w\(|[=*\"]", " ".join(reasons))
    assert pnp("build", "--game", ".", "--lang", lang, "--json").codes == []


def test_the_reference_names_every_function_and_key():
    reference = (DOCS / "scoring-reference.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", reference))))
    assert {*FUNCTIONS, *EVERY_KEY} <= named
