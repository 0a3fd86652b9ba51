"""Bytes to text, in the encodings that editors and spreadsheets really write."""

import codecs
import unicodedata

from components.language import Text
from components.problems import FileError, Place, Problem

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, name: str) -> str:
    """The text of a file, composed (NFC) and with `\\n` line ends."""
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    message = Text("This is not text in a known encoding.", "文字コードを判別できません。")
    fix = Text("Save it as UTF-8.", "UTF-8 で保存してください。")
    raise FileError(Problem("encoding", message, fix, Place(name)))


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if 0 in data:
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp932", "cp1252"]
