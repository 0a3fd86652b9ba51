"""An RGB or RGBA image in; the bytes of a PNG file out."""

import io
import struct
import zlib

from PIL import Image

_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_FLAT = 0.15
"""An image whose sampled rows pack to less than this share of their size is flat art."""


def png(image: Image.Image, dpi: float) -> bytes:
    """Pillow tries several filters on every row. That pays for photographs, but flat art packs
    smaller, and in under half the time, with none."""
    pixels, stride = memoryview(image.tobytes()), image.width * len(image.mode)
    rows = [pixels[start : start + stride] for start in range(0, len(pixels), stride)]
    sample = b"".join(rows[::32])
    if len(zlib.compress(sample, 1)) > _FLAT * len(sample):
        data = io.BytesIO()
        image.save(data, "PNG", compress_level=3, dpi=(dpi, dpi))
        return data.getvalue()
    per_metre = round(dpi / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">IIBB3x", *image.size, 8, _COLOR_TYPES[image.mode])),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", zlib.compress(b"\0".join([b"", *rows]), 1)),  # 0 before a row: no filter
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, body) for kind, body in chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
