"""The guide to tables shows what pnp really says of its examples."""

import re
import shlex
from pathlib import Path

import yaml

from tests.docs.refresh import DOCS

GUIDE = (DOCS / "tables.md").read_text(encoding="utf-8")


def test_each_command_prints_the_lines_that_are_shown(pnp):
    tables = re.findall(r"as `(\w+\.csv)`:\n\n```csv\n(.*?)```", GUIDE, re.DOTALL)
    for name, table in tables:
        Path(name).write_text(table, encoding="utf-8")
    consoles = "".join(re.findall(r"```console\n(.*?)```", GUIDE, re.DOTALL))
    commands = consoles.split("$ pnp ")[1:]
    assert len(tables) == 6 and len(commands) > len(tables)
    for command, *shown in map(str.splitlines, commands):
        said = pnp(*shlex.split(command)).err
        assert [line for line in shown if line not in said] == [], said
    (remembered,) = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
    assert yaml.safe_load(remembered) == yaml.safe_load(Path("loans.csv.pnp.yaml").read_text())
