import json
import os
import shutil
import tempfile
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import settings

from components.drafts import history
from components.loading.games import BUNDLED
from pnp.cli.group import cli
from tests.fonts import NOTO, NOTO_CJK
from tests.typesetting import Card, write_card

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# No test sees this machine's fonts. Set here, it also holds for session fixtures and subprocesses.
os.environ["PNP_FONT_PATH"] = ""
# Nor does a session's fixture keep a bundled game's drafts in the real data folder.
_HOME = tempfile.TemporaryDirectory(prefix="pnp-tests-")
os.environ["PNP_HOME"] = _HOME.name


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


def _can_write(folder):
    return not folder.is_relative_to(BUNDLED.parents[1]) and os.access(folder, os.W_OK)


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """Every test runs in English, in an empty folder, with a data folder of its own."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PNP_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    # A game in the checkout keeps its drafts in the data folder, so that no test sees another's.
    monkeypatch.setattr(history, "can_write", _can_write)


@pytest.fixture(scope="session")
def pnp():
    """Run the command line in this process. A traceback fails the test."""

    def run(*args, stdin=None):
        result = CliRunner().invoke(
            cli, [str(a) for a in args], input=stdin, catch_exceptions=False
        )
        return Run(result.exit_code, result.stdout, result.stderr)

    return run


def _missing(name):
    stop = pytest.fail if os.environ.get("PNP_REQUIRE_TOOLS") else pytest.skip
    stop(f"{name} is not installed")


@pytest.fixture
def tool():
    """The path of a program that is no Python package."""
    return lambda name: shutil.which(name) or _missing(name)


@pytest.fixture(scope="session")
def _noto_folder(tmp_path_factory):
    """Links to the few fonts that tests use, whatever else has been installed beside them."""
    scripts = ("Arabic", "Armenian", "Bengali", "Georgian", "Hebrew", "Tamil", "Thai")
    families = [*(f"Sans{script}" for script in scripts), "RashiHebrew", "LoopedThai", "SerifThai"]
    packages = {
        "fonts-noto-core": [
            NOTO / f"Noto{family}-{style}.ttf"
            for family in families
            for style in ("Regular", "Bold")
        ],
        "fonts-noto-cjk": [NOTO_CJK, NOTO_CJK.with_name("NotoSansCJK-Bold.ttc")],
        "fonts-noto-color-emoji": [NOTO / "NotoColorEmoji.ttf"],
    }
    folder = tmp_path_factory.mktemp("noto")
    for package, paths in packages.items():
        for path in paths:
            (folder / path.name).symlink_to(path if path.is_file() else _missing(package))
    return folder


@pytest.fixture
def noto(_noto_folder, monkeypatch):
    """Make Debian's Noto fonts the installed ones."""
    monkeypatch.setenv("PNP_FONT_PATH", str(_noto_folder))


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """An empty folder that holds the installed fonts. Fill it before the first build."""
    (folder := tmp_path / "installed").mkdir()
    monkeypatch.setenv("PNP_FONT_PATH", str(folder))
    return folder


@pytest.fixture
def card(pnp):
    """Print a text, with only the warnings given, and return its card. See `write_card`."""

    def build(text, *options, size=10, warnings=(), **parts):
        run = pnp("build", "--game", write_card(text, size, **parts), "--json", *options)
        assert (run.code, run.codes) == (0, list(warnings)), run.err
        return Card(size)

    return build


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
