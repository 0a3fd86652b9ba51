"""Decode text in the encodings that editors and spreadsheets write."""

import codecs
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from components.files.legacy_encodings import readings
from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem, excerpt

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = tr("Save it as UTF-8.", ja="UTF-8 で保存してください。")
_SUPERSETS = {"shift_jis": "cp932", "iso8859-1": "cp1252"}
"""The Windows superset of each encoding, which files said to be in that encoding really use."""


class Decoded(NamedTuple):
    text: str
    guessed: str = ""
    """The encoding, if the text is not Unicode and nobody stated it."""


_UNREADABLE = Decoded("\0")


def decode(data: bytes, name: str) -> str:
    """Decode a document, which may be Unicode, CP932 or CP1252."""
    return _decode(data, name, None, _SAVE_AS_UTF8, lambda: _cp932_or_cp1252(data, name)).text


def decode_table(data: bytes, name: str, encoding: str | None, fix: Text) -> Decoded:
    """Decode a CSV or TSV file, which may be in any encoding that is in use."""
    return _decode(data, name, encoding, fix, lambda: _detected(data))


def _decode(
    data: bytes, name: str, encoding: str | None, fix: Text, guess: Callable[[], Decoded]
) -> Decoded:
    """Decode a file to NFC text with `\\n` line ends. A byte order mark overrides `encoding`."""
    marked = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    stated = marked or (encoding and _codec(encoding, name, fix))
    try:
        text, guessed = data.decode(stated or _unmarked(data)), ""
    except UnicodeError as error:
        if stated:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            message = tr(
                "This is not {stated} text.",
                ja="{stated} の文字列として読めません。",
                stated=stated,
            )
            raise FileError(Problem("encoding", message, fix, Place(name, line))) from None
        text, guessed = _UNREADABLE if 0 in data else guess()
    if "\0" in text:
        if data.count(0) == 1:
            message = tr("There is a NUL character here.", ja="ここに NUL 文字があります。")
            place = Place(name, data.count(b"\n", 0, data.index(0)) + 1)
            raise FileError(
                Problem("encoding", message, tr("Delete it.", ja="削除してください。"), place)
            )
        message = tr("This is not text in a known encoding.", ja="文字コードを判別できません。")
        raise FileError(Problem("encoding", message, fix, Place(name)))
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(unicodedata.normalize("NFC", text), guessed)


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
        message = tr(
            "Unknown encoding '{shown}'.", ja="文字コード「{shown}」はありません。", shown=shown
        )
        raise FileError(Problem("encoding", message, fix, Place(name), value=shown)) from None
    return _SUPERSETS.get(codec, codec)


def _detected(data: bytes) -> Decoded:
    # chardet is slow to load, and most tables are Unicode.
    import chardet  # noqa: PLC0415

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    with suppress(UnicodeError, LookupError):
        if found:
            return Decoded(data.decode(found), found)
    return _UNREADABLE


def _cp932_or_cp1252(data: bytes, name: str) -> Decoded:
    found = readings(data)
    if len(found) < 2:
        return next((Decoded(text, codec) for codec, text in found.items()), _UNREADABLE)
    pairs = zip(found["cp932"].split("\n"), found["cp1252"].split("\n"), strict=True)
    line, pair = next((n, pair) for n, pair in enumerate(pairs, 1) if pair[0] != pair[1])
    japanese, western = map(excerpt, pair)
    message = tr(
        "This reads as '{japanese}' in Japanese (cp932) and as '{western}' in Western (cp1252) text.",
        ja="日本語（cp932）では「{japanese}」、欧文（cp1252）では「{western}」と読め、どちらか決められません。",
        japanese=japanese,
        western=western,
    )
    raise FileError(Problem("ambiguous-encoding", message, _SAVE_AS_UTF8, Place(name, line)))
