"""Start the editor from a launcher, start it twice, and quit it."""

import configparser
import json
import plistlib
import shlex
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import urlopen

import pytest

from components.problems import FileError
from pnp.cli import shortcut
from pnp.web.editor import running
from tests.drafting import edit, write_folder
from tests.pnp.web.editor.starting import RIVER


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(shortcut.platformdirs, "user_desktop_path", lambda: tmp_path / "Desktop")
    monkeypatch.setattr(shortcut.platformdirs, "user_data_path", lambda: tmp_path / "share")
    (tmp_path / "Desktop").mkdir()
    return tmp_path / "Desktop"


def status(port, method, path, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    body = "{}" if method == "POST" else None
    connection.request(method, path, body, {"Content-Type": "application/json"} | headers)
    found = connection.getresponse().status
    connection.close()
    return found


def test_a_linux_launcher_runs_this_python_and_replaces_only_its_like(desktop):
    assert shortcut.make_shortcut("linux") == shortcut.make_shortcut("linux")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(desktop / "pnp.desktop")
    keys = entry["Desktop Entry"]
    assert shlex.split(keys["Exec"]) == [sys.executable, "-m", "pnp", "edit"]
    assert Path(keys["Icon"]).read_bytes().startswith(b"\x89PNG") and Path(keys["Path"]).is_dir()
    (desktop / "pnp.desktop").write_text("mine")
    with pytest.raises(FileError):
        shortcut.make_shortcut("linux")
    assert (desktop / "pnp.desktop").read_text() == "mine"


def test_a_mac_launcher_is_an_app_whose_script_starts_python(desktop, monkeypatch):
    python = desktop / "Tom's python"
    python.write_text('#!/bin/sh\necho "$@" > started\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    (app,) = shortcut.make_shortcut("darwin")
    about = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    assert (app / "Contents/Resources" / about["CFBundleIconFile"]).read_bytes()[:4] == b"icns"
    script = app / "Contents/MacOS" / about["CFBundleExecutable"]
    subprocess.run(["sh", "-c", '. "$0"; wait', script], check=True)
    assert Path("home/started").read_text() == "-m pnp edit\n"


def test_without_powershell_a_windows_launcher_is_a_clear_error(desktop, monkeypatch):
    monkeypatch.setenv("PATH", str(desktop))
    with pytest.raises(FileError, match="PowerShell"):
        shortcut.make_shortcut("win32")


def test_a_second_start_opens_the_first_editor_which_its_own_page_can_quit(serve, pnp):
    first = serve("--no-browser", command="edit")
    Path("river.csv").write_text(RIVER)
    second = pnp("edit", "--port", first.port, "--no-browser", "--game", "river.csv")
    key = second.out.partition(f"{first.url}/#/")[2].partition("/")[0]
    assert second.code == 0 and status(first.port, "GET", f"/api/games/{key}/state") == 200
    assert status(first.port, "POST", "/api/quit", Origin="http://other.example") == 403
    assert status(first.port, "POST", "/api/quit") == 204
    assert first.process.wait(60) == 0


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "Quit"])
def test_a_stopped_editor_leaves_no_scratch_folder(serve, pnp, ending):
    assert pnp("build", "--game", write_folder()).code == 0
    edit("g/cards.csv", "Bear,7", "Bear,4")
    server = serve("--no-browser", "--game", "g", command="edit")
    with urlopen(f"{server.url}/api/session") as session:
        key = json.load(session)["game"]
    assert status(server.port, "GET", f"/api/games/{key}/changes?from=1") == 200
    assert list(server.scratch.glob("pnp-draft-1-*"))
    if ending == "Quit":
        status(server.port, "POST", "/api/quit")
    else:
        server.process.send_signal(signal.Signals[ending])
    server.process.wait(60)
    assert list(server.scratch.iterdir()) == []


def test_another_program_on_the_port_is_not_taken_for_the_editor(pnp, monkeypatch):
    monkeypatch.setattr(running, "_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as other:
        refused = pnp("edit", "--port", other.getsockname()[1], "--no-browser")
    assert refused.code == 2 and "already in use" in refused.err
