"""Open a photograph the way up that it was taken, and draw on a copy of it."""

import io
import warnings
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
import pi_heif
import PIL.Image
import PIL.ImageOps
import PIL.JpegImagePlugin
from numpy.typing import NDArray

from checker.photos.sighting import Sighting
from components import limits
from components.messages import tr
from components.problems import FileError, Place, Problem

Pixels = NDArray[Any]

_LONGEST = 4200
"""A larger photograph is reduced. Marks are read long before that."""
_ENOUGH = 3500
"""A JPEG is decoded at a half or a quarter of its size, if its longer side keeps this many."""
_JPEG_START = b"\xff\xd8\xff"
_FOUND, _SUSPECT, _WHITE = (0, 150, 80), (225, 40, 30), (255, 255, 255)

pi_heif.register_heif_opener()


def open_photograph(data: bytes, name: str) -> PIL.Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            is_jpeg = data.startswith(_JPEG_START)
            image = _open_jpeg(data, name) if is_jpeg else _open_whole(data, name)
            if image.mode.startswith("I"):
                image = image.point(lambda value: value / 257)
            if image.mode != "RGB":
                image = image.convert("RGB")
            # Reduce it before turning it, which makes a copy.
            image.thumbnail((_LONGEST, _LONGEST), PIL.Image.Resampling.BILINEAR, reducing_gap=None)
            return PIL.ImageOps.exif_transpose(image)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        message = tr("This is no whole photograph.")
        fix = tr("Give a JPEG, PNG or HEIC file.")
        raise FileError(Problem("bad-image", message, fix, Place(name))) from None


def _open_jpeg(data: bytes, name: str) -> PIL.Image.Image:
    """Open a JPEG at a fraction of its size, so that 200 megapixels take little more memory than 12."""
    # Image.open would refuse that many pixels, although they are never decoded.
    image = PIL.JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    if image.width * image.height > limits.PHOTO_JPEG_PIXELS:
        raise _too_large(limits.PHOTO_JPEG_PIXELS, name)
    fraction = max(max(image.size) // _ENOUGH, 1)
    image.draft("RGB", (max(image.width // fraction, 1), max(image.height // fraction, 1)))
    return image


def _open_whole(data: bytes, name: str) -> PIL.Image.Image:
    """Open a photograph whose format can only be decoded at its full size."""
    try:
        image = PIL.Image.open(io.BytesIO(data), formats=("PNG", "HEIF", "WEBP"))
    except PIL.Image.DecompressionBombError:
        raise _too_large(limits.PHOTO_PIXELS, name) from None
    if image.width * image.height > limits.PHOTO_PIXELS:
        raise _too_large(limits.PHOTO_PIXELS, name)
    return image


def _too_large(limit: int, name: str) -> FileError:
    pixels = tr("pixels in a photograph of this format")
    fix = tr("Set the camera to fewer megapixels, and take another. 12 are plenty.")
    return FileError(replace(limits.over_limit(pixels, limit, Place(name)), fix=fix))


def outlined(photograph: PIL.Image.Image, sighting: Sighting, longest: int) -> bytes:
    """Return a JPEG with each card outlined and numbered, and a question mark on each suspect."""
    scale = min(longest / max(photograph.size), 1)
    size = np.maximum(np.round(np.array(photograph.size) * scale), 1).astype(int)
    canvas = cv2.resize(np.asarray(photograph), size.tolist(), interpolation=cv2.INTER_AREA)
    unit = max(int(max(size)) // 400, 1)
    outlines = [np.array(card.outline) * size for card in sighting.cards]
    for color, width in ((_WHITE, 2 * unit + 1), (_FOUND, unit)):
        cv2.polylines(
            canvas, [o.astype(np.int32) for o in outlines], True, color, width, cv2.LINE_AA
        )
    labels = [(str(n), np.array(c.mark) * size, _FOUND) for n, c in enumerate(sighting.cards, 1)]
    labels += [("?", np.array(point) * size, _SUSPECT) for point in sighting.suspects]
    for text, point, color in labels:
        x, y = np.clip(point, 0, size).astype(int).tolist()
        font = (cv2.FONT_HERSHEY_SIMPLEX, unit * 0.32)
        (width, height), _ = cv2.getTextSize(text, *font, unit)
        cv2.circle(canvas, (x, y), 8 * unit, color, -1, cv2.LINE_AA)
        cv2.putText(
            canvas, text, (x - width // 2, y + height // 2), *font, _WHITE, unit, cv2.LINE_AA
        )
    encoded = io.BytesIO()
    PIL.Image.fromarray(canvas).save(encoded, "JPEG", quality=85)
    return encoded.getvalue()
