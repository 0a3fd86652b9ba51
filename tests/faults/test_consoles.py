"""Paths with spaces and Japanese, consoles that aren't UTF-8, and output that goes nowhere."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests import ROOT

EXAMPLES = ROOT / "examples"
GAME, OUT = "私の ゲーム/卒業 é", "出力 先"
TABLE, FINAL, YEAR = "表 ソ.csv", "最終 得点.yaml", "一年 目.yaml"
COMMANDS = [
    ["new", "新しい ゲーム", "--from", TABLE],
    ["lint", "--game", "新しい ゲーム"],
    ["build", "--game", TABLE, "--out", OUT],
    ["build", "--game", TABLE, "--out", OUT, "--changed"],
    *(["export", "--game", TABLE, "--out", OUT, "--to", to] for to in ("png", "tts", "udonarium")),
    ["list", "--game", GAME],
    ["rulings", "--game", GAME],
    ["blank", "--game", GAME],
    ["check", FINAL, "--game", GAME, "--save"],
    ["settle", YEAR, "--next", f"{OUT}/二年 目.yaml"],
    ["records", "list"],
    ["records", "show", "1"],
    ["records", "export", "--to", "csv", "--out", f"{OUT}/記録 一.csv"],
    ["stats", "--html", f"{OUT}/統計 一.html"],
    [
        "simulate",
        "--game",
        GAME,
        "--games",
        "2",
        "--bot",
        "random",
        "--tableaux",
        OUT,
        "--jobs",
        "1",
    ],
    ["calibrate", "--out", OUT],
    ["calibrate", "--save", "家の プリンタ", "--right", "1", "--down", "1"],
    ["calibrate", "--list"],
]


@pytest.fixture
def files(edited, tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_HOME", str(tmp_path / "データ 置場"))
    Path(GAME).parent.mkdir()
    edited("sotsugyo").rename(GAME)
    Path(TABLE).write_text("名前,効果,画像\n火の玉,café 𠮟る,絵 一.svg\n", encoding="utf-8")
    Path("絵 一.svg").write_text('<svg viewBox="0 0 9 9"><circle r="5"/></svg>')
    shutil.copy(EXAMPLES / "sotsugyo-final.yaml", FINAL)
    shutil.copy(EXAMPLES / "sotsugyo-year-1.yaml", YEAR)


def each(commands):
    """Statements that run all the commands but the process's own, to save starting one for each."""
    return f"""
import sys
from pnp.cli import main
own = sys.argv
for command in {commands!a}:
    sys.argv = ["pnp", *command]
    try:
        main()
    except SystemExit as end:
        assert not end.code, command
sys.argv = own
"""


@pytest.mark.parametrize(("encoding", "lang"), [("cp932", "ja"), ("cp1252", "ja"), ("ascii", "en")])
def test_every_command_with_japanese_paths_on_any_console(process, files, encoding, lang):
    commands = [[*command, "--lang", lang] for command in COMMANDS]
    commands += [["schema", "game"], ["--help"], *([c[0], "--help"] for c in COMMANDS)]
    done = process("list", first=each(commands), env={"PYTHONIOENCODING": encoding})
    assert done.returncode == 0
    assert ("千絵" if encoding == "cp932" else "Aki").encode(encoding) in done.stdout
    assert {"表 ソ.pdf", "二年 目.yaml", "記録 一.csv", "統計 一.html"} <= set(os.listdir(OUT))


@pytest.mark.parametrize("encoding", ["cp932", "cp1252", "ascii"])
def test_json_loses_nothing_on_any_console(process, files, encoding):
    done = process("list", "--game", TABLE, "--json", env={"PYTHONIOENCODING": encoding})
    assert json.loads(done.stdout.decode("ascii"))["components"][0]["text"] == "café 𠮟る"


def test_a_name_that_is_not_utf_8(pnp):
    """As when a zip made on Japanese Windows is unpacked elsewhere."""
    try:
        table = Path(os.fsdecode("表.csv".encode("cp932")))
        table.write_text("title\nA\n")
    except (OSError, UnicodeError):
        pytest.skip("this file system has no such names")
    for command in (["build"], ["list"], ["lint"], ["export", "--to", "tts"]):
        assert pnp(*command, "--game", table).code == 0
    assert pnp("export", "--to", "udonarium", "--game", table).code == 0
    assert pnp("new", "copy", "--from", table).code == 0


@pytest.mark.parametrize("command", [["list", "--game", "sotsugyo"], ["list", "--json"], ["-h"]])
def test_a_closed_pipe_is_quiet(process, command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        assert process(*command, stdout=pipe).stderr == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("command", [["list"], ["list", "--json"], ["schema", "game"]])
def test_output_sent_to_a_full_disk(process, command):
    with open("/dev/full", "wb") as full:
        done = process(*command, stdout=full)
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1 and b"unwritable" in done.stderr
