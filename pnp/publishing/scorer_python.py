"""The Python that a site's scorer runs: Pyodide, the libraries, and those of pnp's modules it needs."""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from components.messages import tr
from components.problems import FileError, Problem

ROOT = Path(__file__).parents[2]
RUNTIME = Path(__file__).with_name("runtime")
"""hatch_build.py fills it."""
_RUNTIME_FILES = (
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
    "libraries.zip",
)
_ENTRY = "pnp.scorer.in_browser"
_DATA = ("components/locale/*.mo", "components/tables/vocabulary.toml")
_IMPORT = re.compile(r"^ *from ([\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)
_NEVER_REACHED = (
    "components.art.die_lines",
    "components.drafts.identity",
    "components.drafts.unpacking",
    "components.loading.table_decks",
    "pnp.api",
)
"""These are imported only when they are used, and only a game's own files need them."""


def installed(path: Path) -> bytes:
    """Read a file that is made when pnp is installed."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        message = tr("This copy of pnp lacks the files of a site's scorer.")
        raise FileError(Problem("no-runtime", message, tr("Install pnp again."))) from None


def runtime_files() -> dict[str, bytes]:
    return {name: installed(RUNTIME / name) for name in _RUNTIME_FILES}


def own_code() -> bytes:
    """Zip the modules, compiled. One that has been edited since pnp was installed goes as source."""
    files = {}
    with zipfile.ZipFile(io.BytesIO(installed(RUNTIME / "own.zip"))) as compiled:
        known = set(compiled.namelist())
        for name, source in _modules().items():
            filed_as = f"{name}/{hashlib.sha256(source).hexdigest()}"
            if filed_as in known:
                files[f"{name}c"] = compiled.read(filed_as)
            else:
                files[name] = source
    for pattern in _DATA:
        files |= {p.relative_to(ROOT).as_posix(): p.read_bytes() for p in ROOT.glob(pattern)}

    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name in sorted(files):  # with no dates, so that the same code has the same name
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


def _modules() -> dict[str, bytes]:
    """Return the source of each module that the scorer may import, by its path."""
    found: dict[str, bytes] = {}
    waiting, seen = [_ENTRY], {""}
    while waiting:
        module = waiting.pop()
        if module in seen:
            continue
        seen.add(module)
        if path := _path_of(module):
            found[path] = (ROOT / path).read_bytes()
            waiting += [module.rpartition(".")[0], *_imported_by(found[path].decode())]
    return found


def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    if stem.partition("/")[0] not in ("checker", "components", "playtest", "pnp", "rules"):
        return None
    paths = (f"{stem}/__init__.py", f"{stem}.py")
    # A class is named with capitals, and some file systems would take it for its module.
    return next((path for path in paths if stem.islower() and (ROOT / path).is_file()), None)


def _imported_by(source: str) -> Iterator[str]:
    """Yield what may be modules. Parsing every file would take ten times as long."""
    for module, names in _IMPORT.findall(source):
        if not module.startswith(_NEVER_REACHED):
            yield module
            yield from (f"{module}.{name}" for name in re.findall(r"\w+", names))
