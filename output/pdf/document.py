"""A PDF file under construction. This is the only module that uses reportlab's private names.

It changes nothing in reportlab itself, since a user's script may use that too.
"""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFImageXObject, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from layout.fonts import Font


class Document(Canvas):
    """A canvas with binary streams and no default font, whose bytes depend on its content alone."""

    _doc: Any

    def __init__(self, lang: str) -> None:
        super().__init__(
            io.BytesIO(), invariant=True, pageCompression=0, pdfVersion=(1, 7), lang=lang
        )
        # reportlab's own page compression adds ASCII85, which makes a stream a quarter larger.
        self._doc.compression, self._doc.defaultStreamFilters = 1, [PDFZCompress]

    def _make_preamble(self) -> None:
        """Select no font, or the file would list a Helvetica that it doesn't embed."""
        self._preamble = "1 0 0 1 0 0 cm "

    @contextmanager
    def form(self, name: str, *bounds: float) -> Iterator[None]:
        """Collect what is painted into a form XObject. `bounds` is left, bottom, right and top."""
        self.beginForm(name, *bounds)  # type: ignore[arg-type]
        yield
        self.endForm()

    def encode(self, text: str, font: Font) -> list[tuple[str, str]]:
        """Return the text as (font subset, hex codes) pairs."""
        return [
            (font.truetype.getSubsetInternalName(subset, self._doc), codes.hex())
            for subset, codes in font.truetype.splitString(text, self._doc)
        ]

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
        for font in self._doc.delayedFonts:
            font.addObjects(self._doc)
        self._doc.delayedFonts.clear()
        for name, stream in self._doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _with_surrogates(stream.content)
        return bytes(self._doc.GetPDFData(self))


def _with_surrogates(cmap: str) -> str:
    """Rewrite each character beyond U+FFFF as a surrogate pair.

    reportlab writes such a character as its number, which viewers copy as garbage.
    """
    return re.sub(
        "<([0-9A-F]{5,6})>", lambda m: f"<{chr(int(m[1], 16)).encode('utf-16-be').hex()}>", cmap
    )
