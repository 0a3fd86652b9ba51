import json
import shutil
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import settings

from components.loading.games import BUNDLED
from pnp.cli.group import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return [problem["code"] for problem in self.json["problems"]]


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """Every test runs in English, in an empty folder, with a data folder of its own."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PNP_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def pnp():
    """Run the command line in this process. A traceback fails the test."""

    def run(*args, stdin=None):
        result = CliRunner().invoke(
            cli, [str(a) for a in args], input=stdin, catch_exceptions=False
        )
        return Run(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def edited(tmp_path):
    """A copy of a bundled game with (file, old, new) replacements made in it."""

    def copy(game, *edits):
        folder = tmp_path / f"my-{game}"
        if not folder.exists():
            shutil.copytree(BUNDLED / game, folder)
        for name, old, new in edits:
            text = (folder / name).read_text(encoding="utf-8")
            assert old in text
            (folder / name).write_text(text.replace(old, new), encoding="utf-8")
        return folder

    return copy
