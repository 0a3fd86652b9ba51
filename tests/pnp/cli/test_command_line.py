"""Test the help, the version and Tab completion."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from pnp import __version__
from pnp.cli.group import cli
from tests import ROOT

ENV = {"PYTHONPATH": str(ROOT)}
HEAVY = {"pydantic", "yaml", "reportlab", "PIL", "rich", "flask", "pypdfium2", "sqlite3"}


def walk(command=cli, path=("pnp",)):
    yield " ".join(path), command
    for name, inner in getattr(command, "commands", {}).items():
        yield from walk(inner, (*path, name))


COMMANDS = dict(walk())


def test_the_version(pnp):
    assert pnp("--version").out == f"pnp {__version__}\n"


@pytest.mark.parametrize("args", ["--help", "--version"])
def test_help_imports_nothing_heavy(args):
    command = [sys.executable, "-X", "importtime", "-m", "pnp", *args.split()]
    run = subprocess.run(command, env=os.environ | ENV, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip().split(".")[0] for line in run.stderr.splitlines()}
    assert "click" in imported and not imported & HEAVY


def test_the_help_lists_every_command_with_edit_first(pnp):
    lines = pnp("--help").out.partition("Printing:\n")[2].splitlines()
    listed = [line.split()[0] for line in lines if line[2:3].islower() and line.startswith("  ")]
    assert listed[0] == "edit" and sorted(listed) == sorted(cli.commands)


def test_the_help_gives_each_commands_own_first_sentence(pnp):
    listing = " ".join(pnp("--help").out.split())
    for name, command in cli.commands.items():
        assert command.name == name
        assert f" {name} {command.get_short_help_str(200)} " in listing


def test_every_command_module_is_listed():
    modules = (ROOT / "pnp/cli/commands").glob("*/[a-z]*.py")
    assert sorted(path.stem for path in modules) == sorted(cli.commands)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example_and_every_example_parses(pnp, name):
    shown = pnp(*name.split()[1:], "--help").out.partition("  Example")[2].partition("\n\n")[0]
    examples = [line.strip() for line in shown.splitlines()[1:]]
    assert any(example.startswith(name) for example in examples)
    for example in examples:
        command, args = cli, shlex.split(example.partition(" >")[0])[1:]
        while isinstance(command, click.Group) and not args[0].startswith("-"):
            command = command.commands[args.pop(0)]
        command.make_context(command.name, args, **cli.context_settings)


def test_every_option_that_names_a_game_completes_it():
    for name, command in COMMANDS.items():
        for option in (param for param in command.params if param.metavar == "GAME"):
            offers = option.shell_complete(click.Context(command), "sot")
            assert [offer.value for offer in offers] == ["sotsugyo"], (name, option.name)


SHELLS = {
    "bash": ("--norc", "PS1='ready> '; eval \"$(pnp completion bash)\""),
    "zsh": (
        "-f",
        "PS1='ready> '; autoload -U compinit; compinit -uD; eval \"$(pnp completion zsh)\"",
    ),
    "fish": (
        "--no-config",
        "function fish_prompt; echo 'ready> '; end; pnp completion fish | source",
    ),
}
TABS = {
    "pnp calib": "calibrate",
    "pnp build --game rum": "rumble-seed",
    "pnp build --game spe": "spells.csv",
    "pnp build --game decks/win": "decks/winter.csv",
    "pnp build --backs man": "manual",
    "pnp check toni": "tonight.yaml",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_in_a_real_shell(shell, tmp_path):
    pexpect = pytest.importorskip("pexpect")
    if not shutil.which(shell):
        (pytest.fail if os.environ.get("PNP_REQUIRE_TOOLS") else pytest.skip)(f"no {shell} on PATH")
    for name in ("spells.csv", "decks/winter.csv", "tonight.yaml", "bin/pnp"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch(0o755)
    # This fake pnp completes as the real one does, but otherwise only echoes its arguments.
    Path("bin/pnp").write_text(
        '#!/bin/sh\nif [ -n "$_PNP_COMPLETE" ] || [ "$1" = completion ]; then\n'
        f'exec {shlex.quote(sys.executable)} -m pnp "$@"\nfi\necho "RAN<$*>"\n'
    )
    path = f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "HOME": str(tmp_path), "TERM": "vt100", "LC_ALL": "C.UTF-8", **ENV}
    option, setup = SHELLS[shell]
    with pexpect.spawn(shell, [option, "-i"], env=env, encoding="utf-8", timeout=120) as child:
        child.send(f"{setup}; pnp\r")
        child.expect("RAN<>")
        for typed, completed in TABS.items():
            child.expect("ready> ")
            child.send(f"{typed}\t\r")
            child.expect("RAN<(.*?)>")
            assert child.match[1].split()[-1] == completed
