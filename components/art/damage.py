"""Find the damage in a raster's pixels that Pillow would decode without a word."""

import io
import re
from typing import Any

import PIL.Image

_END = b"\xff\xd9"
_BROKEN_PIXELS = re.compile(r"premature end|bad \w+ code|instead of RST|progression", re.IGNORECASE)
_LEFT_OVER = re.compile(r"(\d+) extraneous bytes before marker 0x(d[0-79])")
_COLOR_SPACES = {"L": ("GRAY", "L"), "RGB": ("RGB", "RGB"), "CMYK": ("CMYK", "CMYK;I")}
"""For each of Pillow's modes, the decoder's name for it and how its bytes are to be read."""


def sound_pixels(opened: PIL.Image.Image) -> PIL.Image.Image:
    """Return the pixels of a raster that was just opened, or raise one of `DAMAGED`."""
    if opened.format in ("JPEG", "MPO"):
        return _jpeg_pixels(opened)
    if opened.format == "PNG":
        PIL.Image.open(io.BytesIO(_bytes_of(opened)), formats=("PNG",)).verify()  # its checksums
    return opened


def _bytes_of(opened: Any) -> bytes:
    opened.fp.seek(0)
    return bytes(opened.fp.read())


def _jpeg_pixels(opened: PIL.Image.Image) -> PIL.Image.Image:
    # It loads numpy, which is slow, and many games have no JPEG.
    import simplejpeg  # noqa: PLC0415

    data = _bytes_of(opened)
    color_space, layout = _COLOR_SPACES[opened.mode]
    try:
        # A file that lacks only its end marker is whole.
        rows = simplejpeg.decode_jpeg(
            data + _END, color_space, min_width=opened.width, min_height=opened.height
        )
    except ValueError as error:
        if _spoils_pixels(str(error), data):
            raise
        return opened  # many cameras write an odd header, which Pillow reads rightly
    height, width, _ = rows.shape
    return PIL.Image.frombuffer(opened.mode, (width, height), rows, "raw", layout, 0, 1)


def _spoils_pixels(complaint: str, data: bytes) -> bool:
    """Bytes that are left over mean that the decoder lost its place, unless they are padding."""
    if left_over := _LEFT_OVER.search(complaint):
        padding = bytes(int(left_over[1])) + bytes.fromhex(f"ff{left_over[2]}")
        return padding not in data
    return bool(_BROKEN_PIXELS.search(complaint))
