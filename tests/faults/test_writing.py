"""Whatever stops a build or an export, the earlier files stay whole."""

import errno
import os
import signal
import sys
from pathlib import Path

import pytest

from components.files.access import staged
from tests import pdfs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")

OUT = Path("pnp-out")
COMMANDS = {
    "build": ("build",),
    "folder": ("export", "--to", "png", "--dpi", "72"),
    "zip": ("export", "--to", "udonarium"),
}


def contents():
    return {str(path): path.is_file() and path.read_bytes() for path in OUT.rglob("*")}


@pytest.fixture
def earlier(pnp, game):
    """Run a command, then edit the game so that a second run would change every file."""

    def run(name):
        command = (*COMMANDS[name], "--game", game)
        assert pnp(*command).code == 0
        for path in (game / "game.yaml", game / "rules.md"):
            path.write_text(path.read_text().replace("Hello", "Goodbye"))
        return command, contents()

    return run


def signalled(number, at="replace", call=1):
    """Statements that make a process signal itself on that call of a function of `os`.

    The moves into a game's drafts don't count, since tests/components/drafts has those.
    """
    return f"""
import itertools, os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
real, calls = os.{at}, itertools.count(1)
def interrupted(*args):
    if "pnp-drafts" not in str(args) and next(calls) == {call}:
        signal.raise_signal({int(number)})
    return real(*args)
os.{at} = interrupted
"""


@pytest.mark.parametrize("name", COMMANDS)
def test_a_write_that_runs_out_of_room(process, earlier, name):
    command, before = earlier(name)
    small = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))"
    done = process(*command, first=small, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 2 and b"[unwritable]" in done.stderr
    assert contents() == before


@pytest.mark.parametrize("fitting", [0, 1, 2])
def test_a_disk_that_fills_at_any_of_the_files(pnp, earlier, monkeypatch, fitting):
    command, before = earlier("build")
    room = iter(range(fitting))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    run = pnp(*command, "--json")
    assert (run.code, run.codes) == (2, ["unwritable"])
    assert contents() == before


@pytest.mark.parametrize("name", COMMANDS)
def test_a_read_only_folder(process, earlier, tool, name):
    command, before = earlier(name)
    # Root is bound by permissions only once it has given up the right to override them.
    through = [] if os.geteuid() else [tool("setpriv"), "--bounding-set", "-dac_override"]
    folders = [OUT, *(path for path in OUT.rglob("*") if path.is_dir())]
    for folder in folders:
        folder.chmod(0o555)
    done = process(*command, through=through)
    for folder in folders:
        folder.chmod(0o755)
    assert done.returncode == 2 and b"[unwritable]" in done.stderr
    assert contents() == before


@pytest.mark.parametrize(("held", "new"), [("game.pdf", []), ("game-rules.pdf", ["game.pdf"])])
def test_a_pdf_held_open_by_a_viewer(pnp, earlier, monkeypatch, held, new):
    command, before = earlier("build")
    real = os.replace

    def replace(source, target):
        if Path(target).name == held:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        run = pnp(*command)
    assert run.code == 2 and held in run.err and "Close any program" in run.err
    after = contents()
    assert after.keys() == before.keys()
    assert [Path(name).name for name in after if after[name] != before[name]] == new
    assert all("Goodbye" in pdfs.text(OUT / name) for name in new)
    assert pnp(*command, "--changed", "--json").json["cards"] == 1


@pytest.mark.parametrize(
    ("name", "at", "call"), [("build", "fsync", 3), ("folder", "replace", 3), ("zip", "fsync", 1)]
)
def test_ctrl_c(process, earlier, name, at, call):
    command, before = earlier(name)
    assert process(*command, first=signalled(signal.SIGINT, at, call)).returncode != 0
    assert contents() == before


@pytest.mark.parametrize("name", COMMANDS)
def test_the_next_run_clears_away_what_a_kill_leaves(pnp, process, earlier, name):
    command, before = earlier(name)
    assert process(*command, first=signalled(signal.SIGKILL)).returncode == -signal.SIGKILL
    assert contents().items() > before.items()
    assert pnp(*command).code == 0
    assert not list(OUT.rglob("*.part"))


def test_a_killed_copy_leaves_no_game_and_can_be_made_again(pnp, process):
    assert process("new", "mine", first=signalled(signal.SIGKILL, "rename")).returncode < 0
    assert not Path("mine").exists() and list(Path().glob(".*.part"))
    assert pnp("new", "mine").code == 0
    assert not list(Path().glob(".*.part"))


def test_a_running_builds_drafts_and_other_programs_files_stay(pnp, game):
    with staged(OUT / "other.pdf", b"other"):
        (theirs := OUT / ".film.0123abcd.part").touch()
        assert pnp("build", "--game", game).code == 0
    assert (OUT / "other.pdf").read_bytes() == b"other" and theirs.exists()


def test_without_locks_only_old_drafts_go(pnp, game, monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", flock)
    OUT.mkdir()
    old, fresh = (OUT / f".game.pdf.pnp-0000000{n}.part" for n in (1, 2))
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    assert pnp("build", "--game", game).code == 0
    assert list(OUT.glob(".*.part")) == [fresh]


@pytest.mark.parametrize("call", [2, 5])
def test_a_kill_among_an_exports_moves_leaves_a_notice(pnp, process, earlier, call):
    command, before = earlier("folder")
    assert process(*command, first=signalled(signal.SIGKILL, call=call)).returncode < 0
    assert len(list(OUT.glob("*/INCOMPLETE*"))) == 1
    assert pnp(*command).code == 0
    assert contents().keys() == before.keys()
