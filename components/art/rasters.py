"""Open a PNG, JPEG, WebP or GIF, refusing one that is too large before its pixels are read."""

import io
import warnings
from pathlib import Path
from typing import Any

import PIL.Image

from components import limits
from components.art.bad_picture import not_a_picture
from components.files.lfs import refuse_lfs_pointer
from components.messages import tr
from components.problems import Place

DAMAGED = (OSError, ValueError, SyntaxError, EOFError)
"""The exceptions that Pillow raises for a damaged file."""
_PIXELS = tr("pixels in an image")


def open_raster(path: Path, data: bytes | None = None) -> PIL.Image.Image:
    """Open the file, or `data` in its stead. An animation is opened at its first frame."""
    source = path if data is None else io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = PIL.Image.open(source, formats=("PNG", "JPEG", "GIF", "WEBP"))
    except PIL.Image.DecompressionBombError:
        raise limits.refuse(_PIXELS, limits.IMAGE_PIXELS, Place(str(path))) from None
    except PIL.UnidentifiedImageError:
        refuse_lfs_pointer(_head(path) if data is None else data, str(path))
        raise not_a_picture(path, "PNG/JPEG/WebP/GIF?") from None
    except DAMAGED as error:
        raise not_a_picture(path, error) from None
    if opened.width * opened.height > limits.IMAGE_PIXELS:
        opened.close()
        raise limits.refuse(_PIXELS, limits.IMAGE_PIXELS, Place(str(path)))
    return opened


def _head(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(1024)


def orientation(opened: PIL.Image.Image) -> int:
    """Return the EXIF orientation, 1 to 8, without decoding the pixels."""
    try:
        if opened.format == "PNG" and "exif" not in opened.info:
            late = _late_exif(opened)
            if late:
                opened.info["exif"] = late
        with warnings.catch_warnings(action="ignore"):
            found = opened.getexif().get(0x0112) if "exif" in opened.info else 1
    except DAMAGED:
        return 1
    return found if isinstance(found, int) and 1 <= found <= 8 else 1


def _late_exif(png: Any) -> bytes:
    """Find EXIF that comes after a PNG's pixels, by stepping from chunk to chunk."""
    stream = png.fp
    start = stream.tell()
    found = b""
    stream.seek(8)  # past the signature
    while not found:
        head = stream.read(8)  # a chunk's length and its kind
        if len(head) < 8:
            break
        length = int.from_bytes(head[:4])
        if head[4:] == b"eXIf":
            found = stream.read(min(length, 1 << 16))
        stream.seek(length + 4, io.SEEK_CUR)
    stream.seek(start)
    return found
