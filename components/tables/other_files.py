"""Refuse the files that are plainly not tables, whose lines would otherwise print as cards."""

import re

from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem

_KINDS = (
    (
        r"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|meta|table)[\s>]",
        tr("a web page"),
    ),
    (r"<\?xml\s|<svg\s", tr("an XML file")),
    (r"%PDF-\d", tr("a PDF file")),
    (r"\{\\rtf\d", tr("a word processor's document")),
    (r'(?s)\[InternetShortcut\]|\{.*"doc_id"\s*:', tr("a shortcut to a document online")),
)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_START = 2000


def refuse_other_file(data: bytes, name: str) -> None:
    if data.startswith(_PICTURES):
        raise _not_a_table(tr("a picture"), name)
    # Without its zero bytes and its byte order mark, ASCII reads the same in every encoding.
    start = data[:_START].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    for pattern, kind in _KINDS:
        if re.match(pattern, start.decode("latin-1")):
            raise _not_a_table(kind, name)


def _not_a_table(kind: Text, name: str) -> FileError:
    message = tr("This is {kind}, not a table of cards.", kind=kind)
    fix = tr(
        "Open the table in a spreadsheet program, and save or download it as XLSX, ODS or CSV."
    )
    return FileError(Problem("not-a-table", message, fix, Place(name)))
