"""Install pnp in a fresh environment, as a user would, and run smoke.py there.

    python tests/installed/install.py wheel|sdist|git

`git` installs what is committed; the others, what is in the working tree.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path, PurePosixPath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGES = ("checker", "components", "layout", "output", "playtest", "pnp", "rules")
DATA = {
    "components/fonts": {".ttf", ".txt"},
    "components/games": {".csv", ".md", ".svg", ".yaml"},
    "components/art/icons": {".svg"},
    "components/emblems": {".bin", ".txt"},
    "components/guessing": {".toml"},
    "components/locale": {".mo", ".po"},
    "components/model": {".toml"},
    "components/tables": {".toml"},
    "components/themes": {".svg", ".yaml"},
    "output/changes/templates": {".css", ".html"},
    "output/new_game/starter": {".csv", ".svg", ".yaml"},
    "output/site/templates": {".css", ".html", ".js"},
    "playtest/report/templates": {".css", ".html"},
    "pnp/publishing": {".html"},
    "pnp/web/static": {".css", ".js", ".svg"},
    "pnp/web/static/editor": {".txt"},
    "pnp/web/static/offline": {".txt"},
    "pnp/web/static/scorer": {".txt"},
    "pnp/web/templates": {".html"},
}
BUNDLED = ("{}.js", "{}.css", "licences.txt", "source.txt")
RUNTIME = (
    *("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json"),
    *("python_stdlib.zip", "libraries.zip", "own.zip", "licences.txt", "source.txt"),
)


def belongs(name):
    path = PurePosixPath(name)
    if path.suffix == ".py" or name == "pnp/py.typed":
        return path.parts[0] in PACKAGES
    return any(path.is_relative_to(top) and path.suffix in kinds for top, kinds in DATA.items())


def inspect(wheel):
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    found = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    wanted = set(filter(belongs, (path.relative_to(ROOT).as_posix() for path in found)))
    wanted.add("components/emblems/game-icons.bin")  # the build hook makes it
    for page in ("editor", "offline", "scorer"):  # and these
        wanted |= {f"pnp/web/static/{page}/{name.format(page)}" for name in BUNDLED}
    wanted |= {f"pnp/web/static/offline/{name}.js" for name in ("service", "worker")}
    wanted |= {f"pnp/publishing/runtime/{name}" for name in RUNTIME}
    games = (manifest.parent for manifest in ROOT.glob("examples/*/game.yaml"))
    examples = (path.relative_to(ROOT).as_posix() for game in games for path in game.rglob("*.*"))
    wanted |= {f"pnp/{name}" for name in examples if not re.search(r"/(\.|pnp-)", name)}
    assert not held - wanted, f"stray in the wheel: {sorted(held - wanted)}"
    assert not wanted - held, f"missing from the wheel: {sorted(wanted - held)}"
    assert "components/fonts/OFL.txt" in held, "the font must travel with its licence"


def requirement(origin, folder):
    if origin == "git":
        return f"git+{ROOT.as_uri()}"
    # This makes the wheel from the sdist, so a file that the sdist lacks is missed here too.
    command = [sys.executable, "-m", "build", "--outdir", folder, ROOT]
    built = subprocess.run(command, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    inspect(next(folder.glob("*.whl")))
    return next(folder.glob("*.whl" if origin == "wheel" else "*.tar.gz"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("origin", choices=("wheel", "sdist", "git"))
    origin = parser.parse_args().origin
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as folder:
        wanted = requirement(origin, Path(folder))
        venv.create(Path(folder, "env"), with_pip=True)
        python = Path(folder, "env", "Scripts" if os.name == "nt" else "bin", "python")
        subprocess.run([python, "-m", "pip", "install", "--quiet", wanted], cwd=folder, check=True)
        subprocess.run([python, HERE / "smoke.py"], cwd=folder, check=True)


if __name__ == "__main__":
    main()
