"""Freeze the release that is checked out: `python -m tests.released.record`.

It writes a new folder named after `pnp.__version__`, which the tests then find. First add a line to
`documents.LINES` for each JSON document that is new in the release.
"""

import json
import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pnp
from tests.released import api, commands, documents, routes
from tests.released.running import environment

HERE = Path(__file__).resolve().parent
INPUTS = HERE / "inputs"
SUBJECTS = {"api": api, "commands": commands, "documents": documents, "routes": routes}


def main():
    target = HERE / pnp.__version__
    if target.exists():
        sys.exit(f"{pnp.__version__} is already frozen in {target}.")
    with TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(INPUTS, folder, dirs_exist_ok=True)
        os.environ.update(environment(Path(folder)))
        recorded = {name: subject.record() for name, subject in SUBJECTS.items()}
    target.mkdir()
    for name, data in recorded.items():
        (target / f"{name}.json").write_bytes(f"{_as_json(data)}\n".encode())
    print(f"Recorded {Path(pnp.__file__).parent} in {target}.")


def _as_json(value, indent=""):
    """Format JSON with each short object or list on one line."""
    line = json.dumps(value, ensure_ascii=False)
    if len(line) <= 100 or not isinstance(value, dict | list):
        return line
    inner = indent + "  "
    if isinstance(value, list):
        items, ends = [_as_json(item, inner) for item in value], "[]"
    else:
        items, ends = [f"{json.dumps(k)}: {_as_json(v, inner)}" for k, v in value.items()], "{}"
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"


if __name__ == "__main__":
    main()
