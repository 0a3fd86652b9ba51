"""Freeze the release that is checked out: `python -m tests.released.record`.

It writes a new folder named after `pnp.__version__`, which the tests then find. First add a line to
`documents.LINES` for each JSON document that is new in the release.
"""

import json
import os
import re
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pnp
from tests.released import documents, names
from tests.released.running import environment

HERE = Path(__file__).resolve().parent
INPUTS = HERE / "inputs"
ROOT = Path(pnp.__file__).parents[1]
_WORD = re.compile(r"[\w-]+")


def main():
    target = HERE / pnp.__version__
    if target.exists():
        sys.exit(f"{pnp.__version__} is already frozen in {target}.")
    with TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(INPUTS, folder, dirs_exist_ok=True)
        os.environ.update(environment(Path(folder)))
        printed = documents.record()
    freeze(target, printed)
    print(f"Recorded {ROOT} in {target}.")


def freeze(target, printed):
    """Write the names, and the keys of the `printed` documents, that the user docs mention."""
    words = _words_of_the_docs()

    def documented(line):
        return words.issuperset(_WORD.findall(line))

    target.mkdir(exist_ok=True)
    lines = filter(documented, [*names.commands(), *names.api()])
    (target / "names.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())
    for document in printed:
        if "keys" in document:
            document["keys"] = {k: types for k, types in document["keys"].items() if documented(k)}
    (target / "documents.json").write_bytes(f"{_as_json(printed)}\n".encode())


def _words_of_the_docs():
    words = set()
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        if page.name != "architecture.md":  # it is for developers
            words.update(_WORD.findall(page.read_text(encoding="utf-8")))
    return words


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
