import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import jsonschema
import pytest
import yaml

from components.loading.games import BUNDLED
from tests import ROOT
from tests.docs.refresh import DOCS, refreshed

PAGES = [*sorted(DOCS.glob("*.md")), DOCS.parent / "README.md"]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_tables_agree_with_the_data_and_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    assert text == refreshed(text), "run: python -m tests.docs.refresh"
    prose = re.sub(r"````.*?````|```.*?```|`.*?`", "", text, flags=re.DOTALL)
    for target in re.findall(r"\]\(([^)#:]+)[)#]", prose):
        assert (path.parent / target).exists(), target


@pytest.mark.parametrize("kind", ["game", "template"])
def test_the_published_schemas_are_those_of_the_models(pnp, kind):
    published = json.loads(
        (DOCS.parent / f"schemas/{kind}.schema.json").read_text(encoding="utf-8")
    )
    assert published == pnp("schema", kind).json, "run: python -m tests.docs.refresh"


def test_the_bundled_games_satisfy_the_schemas(pnp):
    for kind, pattern in (("game", "*/game.yaml"), ("template", "*/templates/*.yaml")):
        validator = jsonschema.Draft202012Validator(pnp("schema", kind).json)
        for path in BUNDLED.glob(pattern):
            validator.validate(
                json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
            )
        assert not validator.is_valid({"nonsense": 1})


def test_the_template_reference_has_every_key(pnp):
    schema, page = (
        pnp("schema", "template").json,
        (DOCS / "templates-reference.md").read_text(encoding="utf-8"),
    )
    accepted = {
        key for model in (schema, *schema["$defs"].values()) for key in model.get("properties", {})
    }
    assert accepted == set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE))


@pytest.mark.parametrize("page", ["README.md", "docs/quickstart.ja.md"])
def test_the_first_commands_run(pnp, page, tmp_path):
    text = (DOCS.parent / page).read_text(encoding="utf-8")
    shutil.copytree(DOCS.parent / "examples", tmp_path / "examples")
    for table in re.findall(r"```csv\n(.*?)```", text, re.DOTALL):
        (tmp_path / "cards.csv").write_text(table, encoding="utf-8")
    commands = re.findall(
        r"^pnp (.*)", "".join(re.findall(r"```sh(.*?)```", text, re.DOTALL)), re.MULTILINE
    )
    assert commands
    for command in commands:
        assert (
            pnp(*shlex.split(command.replace("--games 200", "--games 2"), comments=True)).code == 0
        ), command


def test_the_architecture_page_shows_the_real_tree():
    page = (DOCS / "architecture.md").read_text(encoding="utf-8")
    shown, package = set(), ""
    for indent, name in re.findall(r"^( *)(\w+)/  ", page, re.MULTILINE):
        package = package if indent else name
        shown.add(f"{package}/{name}" if indent else name)
    packages = [path.parent for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests"]
    folders = [p for top in packages for p in (top, *top.glob("[a-z]*")) if p.is_dir()]
    assert shown == {folder.relative_to(ROOT).as_posix() for folder in folders}
    for path in re.findall(r"`(\w+/[a-z_/]+(?:\.py|/))`", page):
        assert (ROOT / path).exists(), path


def test_the_architecture_pages_new_rule_needs_only_its_line_in_the_list(tmp_path):
    page = (DOCS / "architecture.md").read_text(encoding="utf-8")
    module = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1]
    files = {
        "capped.py": module,
        "cards.csv": "title,gold\nMine,4\nInn,3\n",
        "game.yaml": "id: caps\ndecks: [{id: cards, table: cards.csv}]\n"
        "scoring: {steps: [{capped: sum(cards.gold), at: 5}]}\n",
        "end.yaml": "players: [{name: A, cards: [Mine, Inn]}, {name: B, cards: []}]\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    program = (
        "import capped, rules.named as named\n"
        "named.NAMED_RULES = (capped.Capped, *named.NAMED_RULES)\n"
        "from pnp.cli import cli\n"
        "cli(['check', 'end.yaml', '--game', '.', '--json', '--lang', 'en'])"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True
    )
    players = json.loads(run.stdout)["players"]
    assert [player["score"] for player in players] == [5, 0]
    assert players[0]["lines"][0]["reason"].endswith(", up to 5")
