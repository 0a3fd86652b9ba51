"""Faces in; their pixels out. Each is painted into a PDF and rasterised, so it is what prints."""

import io
import math
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import pypdfium2
from PIL import Image, ImageDraw

from components.model.sizes import Size
from layout.cards.bleed import with_bleed
from layout.marks import Face, Page, Placed, Rect
from output.pdf import painter

_BATCH_PIXELS, _BATCH_PAGES = 60_000_000, 200
_WAITING_PIXELS = 24_000_000
PAINTING = threading.RLock()
"""PDFium is not thread-safe, even across documents; nor are reportlab's font subsets.
Re-entrant, since an abandoned `images` may be collected, and close its document, at any time."""

T = TypeVar("T")


class FaceImage(NamedTuple):
    """A face as an image: turned clockwise by `angle`, with `bleed` mm beyond every cut."""

    face: Face
    dpi: float
    bleed: float = 0
    angle: int = 0
    round: bool = False
    """Makes what lies outside the inscribed ellipse transparent."""

    @property
    def size(self) -> Size:
        width, height = self.face.size.turned() if self.angle % 180 else self.face.size
        return Size(width + 2 * self.bleed, height + 2 * self.bleed)

    @property
    def pixels(self) -> tuple[int, int]:
        return pixels(self.size, self.dpi)


def pixels(size: Size, dpi: float) -> tuple[int, int]:
    return max(round(size.width / 25.4 * dpi), 1), max(round(size.height / 25.4 * dpi), 1)


def images(views: Iterable[FaceImage]) -> Iterator[Image.Image]:
    """One image for each view, in order, made as they are asked for. Any thread may call this."""
    for batch in _batches(views):
        settings = painter.Settings("", dpi=max(view.dpi for view in batch))
        with PAINTING:
            document = pypdfium2.PdfDocument(painter.render(map(_page, batch), settings))
        try:
            for index, view in enumerate(batch):
                with PAINTING:
                    image = _rasterise(document, index, view.pixels)
                yield _rounded(image) if view.round else image
        finally:
            with PAINTING:
                document.close()


def png(image: Image.Image, dpi: float) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=3, dpi=(dpi, dpi))  # higher levels save little
    return data.getvalue()


def pngs(views: Iterable[FaceImage]) -> Iterator[bytes]:
    """The same as PNG files, each of which states its dpi."""
    listed = list(views)
    return encoded(zip(images(listed), (view.dpi for view in listed), strict=True), png)


def encoded(
    work: Iterable[tuple[Image.Image, float]], encode: Callable[[Image.Image, float], T]
) -> Iterator[T]:
    """Encodes each (image, dpi) on other threads while the next is made. Few wait at a time."""
    workers = min(os.cpu_count() or 1, 4)
    waiting: deque[tuple[Future[T], int]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for image, dpi in work:
            waiting.append((pool.submit(encode, image, dpi), image.width * image.height))
            while len(waiting) > 2 * workers or sum(n for _, n in waiting) > _WAITING_PIXELS:
                yield waiting.popleft()[0].result()
        while waiting:
            yield waiting.popleft()[0].result()


def _batches(views: Iterable[FaceImage]) -> Iterator[list[FaceImage]]:
    """Enough faces to share the cost of embedding a font, and few enough to keep their art small."""
    batch: list[FaceImage] = []
    area = 0
    for view in views:
        batch.append(view)
        area += math.prod(view.pixels)
        if area >= _BATCH_PIXELS or len(batch) >= _BATCH_PAGES:
            yield batch
            batch, area = [], 0
    if batch:
        yield batch


def _page(view: FaceImage) -> Page:
    # The ground runs on past the page's edge, so that the outermost pixels are fully covered.
    whole = Rect(0, 0, *view.size)
    face = with_bleed(view.face, view.bleed and view.bleed + 0.1)
    return Page(view.size, (Placed(face, whole.grown(-view.bleed), view.angle, whole.grown(1)),))


def _rasterise(document: Any, index: int, size: tuple[int, int]) -> Image.Image:
    """`PdfPage.render` rounds sizes up; the call beneath it fills exactly the size given."""
    raw, page = pypdfium2.raw, document[index]
    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)
    try:
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0xFFFFFFFF)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        return Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX", bitmap.stride)
    finally:
        bitmap.close()
        page.close()


def _rounded(image: Image.Image) -> Image.Image:
    fine = 4 if max(image.size) <= 1500 else 1  # drawn larger and reduced, for a smooth edge
    mask = Image.new("L", (image.width * fine, image.height * fine))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    image.putalpha(mask.reduce(fine))
    return image
