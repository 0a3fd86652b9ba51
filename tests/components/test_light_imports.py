"""Test that reading and checking load only the libraries that they need."""

import subprocess
import sys
from pathlib import Path

import PIL.Image
import pytest

from tests import ROOT

PRINTING = ["PIL", "reportlab", "numpy", "fontTools", "uharfbuzz", "simplejpeg", "pypdfium2"]


def run_without(modules, script, *paths):
    """Run a script in a fresh process, where importing any of `modules` fails."""
    blocked = f"import sys; sys.modules.update(dict.fromkeys({modules!r}))\n"
    command = [sys.executable, "-c", blocked + script, *(Path(path).resolve() for path in paths)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize(
    "table",
    [
        "title,points\nOtter,2\nHeron,5\n",
        "title,points,image\nOtter,2,otter.png\nHeron,5,otter.png\n",
        "title,points,portrait\nOtter,2,otter.png\nHeron,5,missing.png\n",
    ],
    ids=["no pictures", "pictures", "guessed pictures"],
)
def test_a_lone_table_is_checked_without_the_libraries_of_printing(table):
    Path("cards.csv").write_text(table)
    PIL.Image.new("RGB", (4, 4)).save("otter.png")
    Path("t.yaml").write_text(
        "players:\n- {name: Aki, cards: [Otter]}\n- {name: Ben, cards: [Heron]}"
    )
    script = (
        "import pnp; print([p.score for p in pnp.check(sys.argv[1], game=sys.argv[2]).players])"
    )
    assert run_without(PRINTING, script, "t.yaml", "cards.csv") == "[2, 5]"


def test_a_csv_file_is_read_without_the_readers_of_other_files():
    Path("cards.csv").write_text("title\nŁąka\nOtter\n", encoding="utf-8")
    others = ["yaml", "chardet", "openpyxl", "xlrd", "urllib.request", "components.tables.lists"]
    script = "import pnp; print(len(pnp.load(sys.argv[1]).components))"
    assert run_without(others, script, "cards.csv") == "2"


def test_a_build_says_all_before_it_ends():
    Path("cards.csv").write_text(
        f"title,text\n竜,{'山札からカードを引く。' * 5}\n", encoding="utf-8"
    )
    script = (
        "from pnp.__main__ import run\n"
        "sys.argv[1:] = ['build', '--lang', 'en', '--game', sys.argv[1], '--out', sys.argv[2]]\n"
        "print('first', end=' '); run()"
    )
    said = run_without(["html.parser"], script, "cards.csv", "out")
    assert said.startswith("first Wrote")
    assert Path("out/cards.pdf").read_bytes().endswith(b"%%EOF\n")
