"""Write a text file back as it was saved: in its encoding, with its line ends and its byte order mark."""

import codecs
from typing import NamedTuple

from components.files.encodings import decode

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # it starts as UTF-16's does
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class TextFormat(NamedTuple):
    codec: str = "utf-8"
    mark: bytes = b""
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        """Raise `UnicodeError` if the encoding lacks one of the characters."""
        return self.mark + text.replace("\n", self.line_end).encode(self.codec)

    def as_unicode(self) -> "TextFormat":
        """The mark tells Excel, and pnp whatever the manifest says, that the file is UTF-8."""
        return self._replace(codec="utf-8", mark=codecs.BOM_UTF8)


def split_format(data: bytes, name: str, encoding: str | None = None) -> tuple[str, TextFormat]:
    """Return a file's text and how it is stored. Encoding that text gives the same bytes again.

    So the text is not normalised, and its lines end in `\\n` only if they all ended alike.
    """
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    codec = _MARKS.get(mark, decode(data, name, encoding).codec)
    text = data.removeprefix(mark).decode(codec)
    for line_end in ("\r\n", "\r"):
        plain = text.replace(line_end, "\n")
        if plain != text and plain.replace("\n", line_end) == text:
            return plain, TextFormat(codec, mark, line_end)
    return text, TextFormat(codec, mark)
