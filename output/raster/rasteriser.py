"""Render faces as pixels. Each is painted into a PDF and rasterised, so it matches the print."""

import io
import math
import os
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import pypdfium2
from PIL import Image, ImageChops, ImageDraw
from PIL.PngImagePlugin import PngInfo

from components.model.sizes import Size
from components.shapes.paths import flattened
from layout.cards.bleed import with_bleed
from layout.credits import credit_of
from layout.marks import Face, Page, Placed, Rect, outline_of
from output.pdf import painter
from output.pdf.pixels import PAINTING, page_image

_BATCH_PIXELS, _BATCH_PAGES = 60_000_000, 200
_WAITING_PIXELS = 24_000_000

CREDIT = "Copyright"
"""The key of an image's `info`, and of its PNG file, that holds the credit for its icons."""

T = TypeVar("T")


class FaceImage(NamedTuple):
    """A face as an image: turned clockwise by `angle`, with `bleed` mm beyond every cut."""

    face: Face
    dpi: float
    bleed: float = 0
    angle: int = 0
    cut_out: bool = False
    """Whether to make everything transparent that lies outside a cut which is no rectangle."""
    clear: bool = False
    """Whether what is not painted stays transparent, in place of white."""

    @property
    def is_shaped(self) -> bool:
        return self.cut_out and self.face.die.kind != "rect"

    @property
    def size(self) -> Size:
        width, height = self.face.size.turned() if self.angle % 180 else self.face.size
        return Size(width + 2 * self.bleed, height + 2 * self.bleed)

    @property
    def pixels(self) -> tuple[int, int]:
        return pixels(self.size, self.dpi)


def pixels(size: Size, dpi: float) -> tuple[int, int]:
    return max(round(size.width / 25.4 * dpi), 1), max(round(size.height / 25.4 * dpi), 1)


def images(face_images: Iterable[FaceImage]) -> Iterator[Image.Image]:
    """Render each face image lazily, in order. Any thread may call this."""
    for batch in _batches(face_images):
        settings = painter.Settings("", dpi=max(face_image.dpi for face_image in batch))
        with PAINTING:
            document = pypdfium2.PdfDocument(painter.render(map(_page, batch), settings))
        try:
            for index, face_image in enumerate(batch):
                with PAINTING:
                    image = page_image(document, index, face_image.pixels, face_image.clear)
                image.info[CREDIT] = credit_of(face_image.face.marks)
                yield _cut_out(image, face_image) if face_image.is_shaped else image
        finally:
            with PAINTING:
                document.close()


def png(image: Image.Image, dpi: float) -> bytes:
    data, texts = io.BytesIO(), PngInfo()
    if credit := image.info.get(CREDIT):
        texts.add_text(CREDIT, credit)
    # On filtered rows, run lengths alone give smaller files than zlib's quick levels, and sooner.
    image.save(data, "PNG", compress_type=zlib.Z_RLE, dpi=(dpi, dpi), pnginfo=texts)
    return data.getvalue()


def pngs(face_images: Iterable[FaceImage]) -> Iterator[bytes]:
    """Render each face image as a PNG file that states its dpi."""
    listed = list(face_images)
    return encoded(zip(images(listed), (face_image.dpi for face_image in listed), strict=True), png)


def encoded(
    work: Iterable[tuple[Image.Image, float]], encode: Callable[[Image.Image, float], T]
) -> Iterator[T]:
    """Encode each (image, dpi) on other threads while the next is made, queueing only a few."""
    workers = min(os.cpu_count() or 1, 4)
    waiting: deque[tuple[Future[T], int]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for image, dpi in work:
            waiting.append((pool.submit(encode, image, dpi), image.width * image.height))
            while len(waiting) > 2 * workers or sum(n for _, n in waiting) > _WAITING_PIXELS:
                yield waiting.popleft()[0].result()
        while waiting:
            yield waiting.popleft()[0].result()


def _batches(face_images: Iterable[FaceImage]) -> Iterator[list[FaceImage]]:
    """Yield batches large enough to share the cost of embedding a font.

    Each has few enough faces to keep its art small.
    """
    batch: list[FaceImage] = []
    area = 0
    for face_image in face_images:
        batch.append(face_image)
        area += math.prod(face_image.pixels)
        if area >= _BATCH_PIXELS or len(batch) >= _BATCH_PAGES:
            yield batch
            batch, area = [], 0
    if batch:
        yield batch


def _page(face_image: FaceImage) -> Page:
    # The background extends past the page's edge, so that the outermost pixels are fully covered.
    whole = Rect(0, 0, *face_image.size)
    bleed = 0.0
    if face_image.bleed:
        bleed = face_image.bleed + 0.1
    elif face_image.is_shaped:
        bleed = 0.2
    face = with_bleed(face_image.face, bleed)
    return Page(
        face_image.size,
        (Placed(face, whole.grown(-face_image.bleed), face_image.angle, whole.grown(1)),),
    )


def _cut_out(image: Image.Image, face_image: FaceImage) -> Image.Image:
    fine = 4 if max(image.size) <= 1500 else 1  # drawn larger and reduced, for a smooth edge
    mask = Image.new("L", (image.width * fine, image.height * fine))
    box = Rect(-0.5, -0.5, *mask.size)
    for contour in outline_of(Placed(face_image.face, box, face_image.angle, box)).contours:
        part = Image.new("L", mask.size)
        ImageDraw.Draw(part).polygon(flattened(contour), fill=255)
        mask = ImageChops.difference(mask, part)  # a contour inside another is a hole
    image.putalpha(mask.reduce(fine))
    return image
