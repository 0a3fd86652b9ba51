import os
import subprocess
import sys

import pytest

from tests import ROOT
from tests.games import write_game


@pytest.fixture
def process():
    """Run pnp as a process of its own, after the Python statements in `first`."""

    def run(*args, first="", env=(), through=(), stdout=subprocess.PIPE):
        script = f"{first}\nfrom pnp.cli import main\nmain()"
        done = subprocess.run(
            [*through, sys.executable, "-c", script, *map(str, args)],
            env=os.environ | {"PYTHONPATH": str(ROOT)} | dict(env),
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            timeout=300,
        )
        assert b"Traceback" not in done.stderr, done.stderr.decode(errors="replace")
        return done

    return run


@pytest.fixture
def game(tmp_path):
    """A game of one card and a rulebook."""
    folder = write_game(tmp_path / "game", top="rulebook: rules.md")
    (folder / "rules.md").write_text("Hello")
    return folder
