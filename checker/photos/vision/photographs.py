"""Open a photograph the way up that it was taken, and draw on a copy of it."""

import io
import warnings
from typing import Any

import cv2
import numpy as np
import pi_heif
import PIL.Image
import PIL.ImageOps
from numpy.typing import NDArray

from checker.photos.sighting import Sighting
from components import limits
from components.language import Text
from components.problems import FileError, Place, Problem

Pixels = NDArray[Any]

_LONGEST = 4200
"""A larger photograph is reduced. Marks are read long before that."""
_FOUND, _SUSPECT, _WHITE = (0, 150, 80), (225, 40, 30), (255, 255, 255)

pi_heif.register_heif_opener()


def open_photograph(data: bytes, name: str) -> PIL.Image.Image:
    pixels = Text("pixels in a photograph", "写真の画素数")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "HEIF", "WEBP"))
            if image.width * image.height > limits.PHOTO_PIXELS:
                raise PIL.Image.DecompressionBombError
            image.draft(
                "RGB", (image.width // 2, image.height // 2) if max(image.size) > 7000 else None
            )
            upright = PIL.ImageOps.exif_transpose(image)
            if upright.mode.startswith("I"):
                upright = upright.point(lambda value: value / 257)
            upright = upright.convert("RGB")
    except PIL.Image.DecompressionBombError:
        raise limits.refuse(pixels, limits.PHOTO_PIXELS, Place(name)) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        message = Text("This is no whole photograph.", "写真として読めません。")
        fix = Text(
            "Give a JPEG, PNG or HEIC file.", "JPEG、PNG、HEIC のファイルを指定してください。"
        )
        raise FileError(Problem("bad-image", message, fix, Place(name))) from None
    upright.thumbnail((_LONGEST, _LONGEST), PIL.Image.Resampling.BILINEAR)
    return upright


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
    PIL.Image.fromarray(canvas).save(encoded := io.BytesIO(), "JPEG", quality=85)
    return encoded.getvalue()
