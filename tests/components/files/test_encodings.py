"""Test how text that is not Unicode is read."""

import subprocess
import sys
from pathlib import Path

import pytest

from components.files.encodings import decode
from components.problems import FileError
from components.tables.reader import read_sheets
from tests import ROOT

ROWS = {
    "cp1250": ["Łąka", "Weź kartę i połóż ją na stole"],
    "cp1251": ["Лес", "Возьмите карту из колоды"],
    "cp1252": ["Cœur", "Piochez une carte, c’est déjà gagné"],
    "cp1253": ["Δάσος", "Τραβήξτε μια κάρτα από την τράπουλα"],
    "cp932": ["髙い塔", "山札からカードを①枚引く。"],
    "cp949": ["숲", "덱에서 카드를 한 장 뽑습니다"],
    "gb18030": ["森林", "从牌堆里抽一张牌，然后弃掉一张手牌"],
}


def read(row, written, stated=None):
    Path("t.csv").write_bytes(f"title;text\r\n{';'.join(row)}\r\n".encode(written))
    (sheet,) = read_sheets(Path("t.csv"), stated, None, [])
    return sheet.grid.lines[-1][1], sheet.encoding


@pytest.mark.parametrize("encoding", ROWS)
def test_a_table_is_read_and_its_encoding_named(encoding):
    assert read(ROWS[encoding], encoding) == (ROWS[encoding], encoding)


@pytest.mark.parametrize(
    ("written", "stated"),
    [("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("koi8-r", "koi8-r")],
)
def test_no_encoding_is_named_unless_it_was_detected(written, stated):
    assert read(ROWS["cp1251"], written, stated) == (ROWS["cp1251"], "")


def test_a_document_that_reads_both_ways_is_refused():
    with pytest.raises(FileError) as raised:
        decode("- 輸\n".encode("cp932"), "game.yaml")
    assert raised.value.problems[0].code == "ambiguous-encoding"


def test_a_unicode_table_does_not_load_the_detector():
    Path("t.csv").write_text("title\nŁąka\n", encoding="utf-8")
    script = "import sys, pnp; pnp.load(sys.argv[1]); sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", script, Path("t.csv").resolve()], cwd=ROOT, check=True)
