"""Turn the pages of a PDF into pixels, with PDFium."""

import threading
from typing import Any

import pypdfium2
from PIL import Image

PAINTING = threading.RLock()
"""The lock held while painting or rasterising.

PDFium is not thread-safe, even across documents; nor are reportlab's font subsets. The lock is re-
entrant, since an abandoned `images` generator may be collected, and close its document, at any
time.
"""


def page_image(document: Any, index: int, size: tuple[int, int], clear: bool) -> Image.Image:
    """Render a page on white, or on nothing if `clear`.

    The raw API gives exactly `size`, where `PdfPage.render` rounds sizes up.
    """
    raw, page = pypdfium2.raw, document[index]
    kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGRx
    mode, order, paper = ("RGBA", "BGRA", 0) if clear else ("RGB", "BGRX", 0xFFFFFFFF)
    bitmap = pypdfium2.PdfBitmap.new_native(*size, kind)
    try:
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, paper)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        return Image.frombytes(mode, size, bitmap.buffer, "raw", order, bitmap.stride)
    finally:
        bitmap.close()
        page.close()
