"""Decode text in the encodings that editors and spreadsheets write."""

import codecs
import unicodedata

from components.files.legacy_encodings import readings
from components.language import Text
from components.problems import FileError, Place, Problem, excerpt

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = Text("Save it as UTF-8.", "UTF-8 で保存してください。")
_SUPERSETS = {"shift_jis": "cp932", "iso8859-1": "cp1252"}
"""The Windows superset of each encoding, which files said to be in that encoding really use."""


def decode(data: bytes, name: str, encoding: str | None = None, fix: Text = _SAVE_AS_UTF8) -> str:
    """Decode a file to NFC text with `\\n` line ends. A byte order mark overrides `encoding`."""
    marked = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    stated = marked or (encoding and _codec(encoding, name, fix))
    try:
        text = data.decode(stated or _unmarked(data))
    except UnicodeError as error:
        if stated:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            message = Text(f"This is not {stated} text.", f"{stated} の文字列として読めません。")
            raise FileError(Problem("encoding", message, fix, Place(name, line))) from None
        text = "\0" if 0 in data else _legacy(data, name, fix)
    if "\0" in text:
        if data.count(0) == 1:
            message = Text("There is a NUL character here.", "ここに NUL 文字があります。")
            place = Place(name, data.count(b"\n", 0, data.index(0)) + 1)
            raise FileError(
                Problem("encoding", message, Text("Delete it.", "削除してください。"), place)
            )
        message = Text("This is not text in a known encoding.", "文字コードを判別できません。")
        raise FileError(Problem("encoding", message, fix, Place(name)))
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _unmarked(data: bytes) -> str:
    if data.count(0) < 2:  # a single NUL means damage, not UTF-16
        return "utf-8"
    return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"


def _codec(encoding: str, name: str, fix: Text) -> str:
    try:
        codec = codecs.lookup(encoding.lower().replace("windows-31j", "cp932")).name
        if "escape" in codec or codec in ("idna", "punycode", "utf-7"):
            raise LookupError(codec)
        "a".encode(codec)  # refuses the codecs that are not for text, such as zlib
    except (LookupError, ValueError):
        shown = excerpt(encoding)
        message = Text(f"Unknown encoding '{shown}'.", f"文字コード「{shown}」はありません。")
        raise FileError(Problem("encoding", message, fix, Place(name), value=shown)) from None
    return _SUPERSETS.get(codec, codec)


def _legacy(data: bytes, name: str, fix: Text) -> str:
    found = readings(data)
    if len(found) < 2:
        return next(iter(found.values()), "\0")
    pairs = zip(found["cp932"].split("\n"), found["cp1252"].split("\n"), strict=True)
    line, pair = next((n, pair) for n, pair in enumerate(pairs, 1) if pair[0] != pair[1])
    japanese, western = map(excerpt, pair)
    message = Text(
        f"This reads as '{japanese}' in Japanese (cp932) and as '{western}' in Western (cp1252) text.",
        f"日本語（cp932）では「{japanese}」、欧文（cp1252）では「{western}」と読め、どちらか決められません。",
    )
    raise FileError(Problem("ambiguous-encoding", message, fix, Place(name, line)))
