"""Turn the bytes of any file into text."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem, excerpt

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",  # it starts as UTF-16's does
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAVE_AS_UTF8 = tr("Save it as UTF-8.")
_SUPERSETS = {"shift_jis": "cp932", "iso8859-1": "cp1252"}
"""The Windows superset of each encoding, which files said to be in that encoding really use."""


class Decoded(NamedTuple):
    text: str
    codec: str
    guessed: str = ""
    """The encoding, if neither the user nor the file stated it, and it is not UTF-8."""
    warnings: tuple[Problem, ...] = ()
    """What to tell the user about that guess."""


def decode(
    data: bytes, name: str, encoding: str | None = None, fix: Text = _SAVE_AS_UTF8
) -> Decoded:
    """Decode a file to NFC text with `\\n` line ends. A byte order mark overrides `encoding`."""
    stated = _stated(data, encoding, name, fix)
    codec = stated or _detect(data)
    if codec is None:
        raise _not_text(data, name, fix)
    try:
        text = data.decode(codec)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = tr("This is not {encoding} text.", encoding=codec)
        raise FileError(Problem("encoding", message, fix, Place(name, line))) from None
    if "\0" in text:
        raise _not_text(data, name, fix)

    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS ended a file with that character
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", text)
    if stated or codec == "utf-8":
        return Decoded(text, codec)
    return Decoded(text, codec, codec, (_guess_warning(text, codec, name, fix),))


def _stated(data: bytes, encoding: str | None, name: str, fix: Text) -> str | None:
    """Return the encoding that the file itself states, or else the one that the user gave."""
    for mark, codec in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return codec
    return _codec(encoding, name, fix) if encoding else None


def _detect(data: bytes) -> str | None:
    with suppress(UnicodeError):
        if "\0" not in data.decode("utf-8"):  # no text has a NUL
            return "utf-8"

    # chardet is slow to load, and most files are UTF-8.
    import chardet  # noqa: PLC0415

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data),  # the first accent may be in the last row
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )
    return found["encoding"]


def _codec(encoding: str, name: str, fix: Text) -> str:
    """Return Python's name for the encoding that the user gave."""
    try:
        codec = codecs.lookup(encoding.lower().replace("windows-31j", "cp932")).name
        if "escape" in codec or codec in ("idna", "punycode", "utf-7"):
            raise LookupError(codec)
        "a".encode(codec)  # refuses the codecs that are not for text, such as zlib
    except (LookupError, ValueError):
        shown = excerpt(encoding)
        message = tr("Unknown encoding '{encoding}'.", encoding=shown)
        raise FileError(Problem("encoding", message, fix, Place(name), value=shown)) from None
    return _SUPERSETS.get(codec, codec)


def _not_text(data: bytes, name: str, fix: Text) -> FileError:
    if data.count(0) == 1:
        message = tr("There is a NUL character here.")
        place = Place(name, data.count(b"\n", 0, data.index(0)) + 1)
        return FileError(Problem("encoding", message, tr("Delete it."), place))
    message = tr("This is not text in a known encoding.")
    return FileError(Problem("encoding", message, fix, Place(name)))


def _guess_warning(text: str, codec: str, name: str, fix: Text) -> Problem:
    line, word = _telling_word(text)
    message = tr(
        "This file is not UTF-8, so pnp guessed {encoding} and read '{word}'. Check that this is what you wrote.",
        encoding=codec,
        word=word,
    )
    return Problem("guessed-encoding", message, fix, Place(name, line), "warning", word)


def _telling_word(text: str) -> tuple[int, str]:
    """Return the first word that a wrong guess would garble, and its line."""
    beyond_ascii = re.search(r"[^\0-\x7f\s]", text)
    start = beyond_ascii.start() if beyond_ascii else 0
    word_ends = r'[\s,;|"\[\]{}]'
    before = re.split(word_ends, text[max(start - 15, 0) : start])[-1]
    rest = re.split(word_ends, text[start : start + 40])[0]
    return text.count("\n", 0, start) + 1, excerpt(before + rest, 30)
