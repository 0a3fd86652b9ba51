"""A PDF file under construction. This is the only module that uses reportlab's private names.

It changes nothing in reportlab itself, since a user's script may use that too.
"""

import hashlib
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFImageXObject,
    PDFObjectReference,
    PDFStream,
)
from reportlab.pdfgen.canvas import Canvas

from output.pdf.operators import numbers

_ENTRIES_A_LINE = 6


class FontFile(NamedTuple):
    data: bytes
    glyph_order: bytes | None
    """For TrueType, the glyph of each code. In a CFF font they are the same."""


class _Deflate:
    """A stream filter. Level 3 takes half the time of zlib's usual 6, for a tenth more bytes."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(data: str | bytes) -> bytes:
        return zlib.compress(data.encode() if isinstance(data, str) else data, 3)


def _written(value: Any) -> Any:
    """Make a dictionary of a mapping.

    Nearly every card has a form, so a short one of text is written here, as reportlab slowly would.
    """
    if not isinstance(value, dict):
        return value
    parts = {key: _written(part) for key, part in value.items()}
    if len(parts) <= _ENTRIES_A_LINE and all(isinstance(part, str) for part in parts.values()):
        return "<<\n" + " ".join([f"/{key} {parts[key]}" for key in sorted(parts)]) + "\n>>"
    return PDFDictionary(parts)


class Document(Canvas):
    """A canvas with binary streams and no default font, whose bytes depend on its content alone."""

    _doc: Any
    _code: list[str]
    _formsinuse: list[str]

    def __init__(self, lang: str) -> None:
        super().__init__(
            io.BytesIO(), invariant=True, pageCompression=0, pdfVersion=(1, 7), lang=lang
        )
        # reportlab's own page compression adds ASCII85, which makes a stream a quarter larger.
        self._doc.compression, self._doc.defaultStreamFilters = 1, [_Deflate]

    def _make_preamble(self) -> None:
        """Select no font, or the file would list a Helvetica that it doesn't embed."""
        self._preamble = "1 0 0 1 0 0 cm "

    def put(self, operators: str) -> None:
        self._code.append(operators)

    def put_form(self, name: str, state: str = "") -> None:
        """Paint a form or an image, after the operators in `state`, which last only for it."""
        self._code.append(f"q {state} /FormXob.{name} Do Q")
        self._formsinuse.append(name)

    @contextmanager
    def form(
        self, name: str, *bounds: float, group: bool = False, isolated: bool = False
    ) -> Iterator[None]:
        """Collect what is painted into a form XObject. `bounds` is left, bottom, right and top.

        The marks of a `group` fade as one, so that none shows through another. Those of an
        `isolated` one blend only with each other.
        """
        self.beginForm(name, *bounds)  # type: ignore[arg-type]
        yield
        self.endForm()
        if group:
            form = self._doc.idToObject[self._doc.getXObjectName(name)]
            kind = "<< /S /Transparency /I true >>" if isolated else "<< /S /Transparency >>"
            form.Contents = PDFStream(PDFDictionary({"Group": kind}), form.stream)

    def add_form(self, name: str, operators: str, bounds: Sequence[float], **entries: Any) -> None:
        """Store a form that brings its own resources. In `entries`, a mapping is a dictionary."""
        data = _Deflate.encode(operators)
        entries |= {"Type": "/XObject", "Subtype": "/Form", "BBox": f"[{numbers(*bounds)}]"}
        header = _written(entries | {"Filter": "[ /FlateDecode ]", "Length": str(len(data))})
        form: bytes | PDFStream
        if isinstance(header, str):
            form = b"%s\nstream\n%sendstream\n" % (header.encode(), data)
        else:
            form = PDFStream(header, data)
        self._doc.Reference(form, self._doc.getXObjectName(name))

    def reference(self, form: str) -> Any:
        return PDFObjectReference(self._doc.getXObjectName(form))

    def add_font(
        self, name: str, base: str, file: FontFile, widths: list[float], cmap: str, ascent: int
    ) -> None:
        """Make a Type 0 font available to every page as `name`. Its codes start at 1."""
        stored = self._doc.Reference

        def stream(data: bytes | str, **entries: object) -> Any:
            return stored(PDFStream(PDFDictionary(entries), data))

        def dictionary(**entries: object) -> Any:
            return PDFDictionary(entries)

        if file.glyph_order:
            program = {"FontFile2": stream(file.data, Length1=len(file.data))}
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": stream(file.glyph_order)}
        else:
            program = {"FontFile3": stream(file.data, Subtype="/CIDFontType0C")}
            kind = {"Subtype": "/CIDFontType0"}
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=f"/{base}",
            Flags=4,
            FontBBox=f"[0 {ascent - 1000} 1000 {ascent}]",
            ItalicAngle=0,
            Ascent=ascent,
            Descent=ascent - 1000,
            CapHeight=700,
            StemV=80,
            **program,
        )
        descendant = dictionary(
            Type="/Font",
            BaseFont=f"/{base}",
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=stored(descriptor),
            W=f"[1 [{numbers(*widths)}]]",
            **kind,
        )
        font = dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=f"/{base}",
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([stored(descendant)]),
            ToUnicode=stream(cmap),
        )
        self._doc.idToObject["BasicFonts"].dict[name] = stored(font)

    def add_image(
        self,
        name: str,
        width: int,
        height: int,
        gray: bool,
        kind: str,
        data: bytes,
        alpha: bytes | None,
    ) -> Any:
        """Store compressed pixels as they are. `drawImage` would decode them only to name them."""
        image: Any = PDFImageXObject(name)
        image.width, image.height, image.bitsPerComponent = width, height, 8
        image.colorSpace = "DeviceGray" if gray else "DeviceRGB"
        image._filters, image.streamContent, image.mask = (kind,), data, None
        if alpha:
            image.smask = self.add_image(
                f"{name}-alpha", width, height, True, "FlateDecode", alpha, None
            )
        return self._doc.Reference(image, self._doc.getXObjectName(name))

    def finish(self) -> bytes:
        """reportlab gives every invariant document one id, so put a digest of the file there."""
        data = bytes(self._doc.GetPDFData(self))
        body, key, trailer = data.rpartition(b"/ID")
        digest = hashlib.blake2b(body, digest_size=16).hexdigest().encode()
        return body + key + re.sub(b"<[0-9a-fA-F]{32}>", b"<%s>" % digest, trailer)
