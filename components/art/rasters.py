"""Open PNGs and JPEGs, refusing one that is too large before its pixels are read."""

import warnings
from pathlib import Path
from typing import BinaryIO

import PIL.Image

from components import limits
from components.art.bad_picture import not_a_picture
from components.language import Text
from components.problems import Place

DAMAGED = (OSError, ValueError, SyntaxError, EOFError)
"""The exceptions that Pillow raises for a damaged file."""
_PIXELS = Text("pixels in an image", "画像の画素数")


def open_raster(source: Path | BinaryIO, path: Path) -> PIL.Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = PIL.Image.open(source, formats=("PNG", "JPEG"))
    except PIL.Image.DecompressionBombError:
        raise limits.refuse(_PIXELS, limits.IMAGE_PIXELS, Place(str(path))) from None
    except PIL.UnidentifiedImageError:
        raise not_a_picture(path, "PNG/JPEG?") from None
    except DAMAGED as error:
        raise not_a_picture(path, error) from None
    if opened.width * opened.height > limits.IMAGE_PIXELS:
        opened.close()
        raise limits.refuse(_PIXELS, limits.IMAGE_PIXELS, Place(str(path)))
    return opened


def orientation(opened: PIL.Image.Image) -> int:
    """Return the EXIF orientation, 1 to 8, reading only the header."""
    try:
        with warnings.catch_warnings(action="ignore"):
            found = opened.getexif().get(0x0112) if "exif" in opened.info else 1
    except DAMAGED:
        return 1
    return found if isinstance(found, int) and 1 <= found <= 8 else 1
