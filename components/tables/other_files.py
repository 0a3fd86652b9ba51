"""Refuse the files that are plainly not tables, whose lines would otherwise print as cards."""

import re

from components.language import Text
from components.problems import FileError, Place, Problem

_KINDS = (
    (
        r"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|meta|table)[\s>]",
        Text("a web page", "ウェブページ"),
    ),
    (r"<\?xml\s|<svg\s", Text("an XML file", "XML ファイル")),
    (r"%PDF-\d", Text("a PDF file", "PDF ファイル")),
    (r"\{\\rtf\d", Text("a word processor's document", "ワープロの文書")),
    (
        r'(?s)\[InternetShortcut\]|\{.*"doc_id"\s*:',
        Text("a shortcut to a document online", "オンラインの文書へのショートカット"),
    ),
)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_START = 2000


def refuse_other_file(data: bytes, name: str) -> None:
    if data.startswith(_PICTURES):
        raise _not_a_table(Text("a picture", "画像"), name)
    # Without its zero bytes and its byte order mark, ASCII reads the same in every encoding.
    start = data[:_START].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    for pattern, kind in _KINDS:
        if re.match(pattern, start.decode("latin-1")):
            raise _not_a_table(kind, name)


def _not_a_table(kind: Text, name: str) -> FileError:
    message = Text(
        f"This is {kind.en}, not a table of cards.",
        f"これは{kind.ja}で、カードの表ではありません。",
    )
    fix = Text(
        "Open the table in a spreadsheet program, and save or download it as XLSX, ODS or CSV.",
        "表を表計算ソフトで開き、XLSX、ODS、CSV のどれかで保存またはダウンロードしてください。",
    )
    return FileError(Problem("not-a-table", message, fix, Place(name)))
