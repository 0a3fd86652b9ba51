"""Paint the picture of a card that a page asks for by its name."""

import io
from contextlib import suppress

from PIL import Image

from components.problems import PnpError
from layout.marks import Face
from output.raster.image_cache import ImageCache
from output.raster.rasteriser import FaceImage, png

SIZES = {"small": 130, "large": 300}
"""In dots to the inch."""
_MOST_PIXELS = 2400


def first_painted(faces: list[tuple[str, Face]], size: str, images: ImageCache) -> bytes | None:
    """Return the PNG of the first face whose art is whole. The check says what is wrong with others."""
    for digest, face in faces:
        dpi = min(SIZES[size], _MOST_PIXELS / max(face.size) * 25.4)
        with suppress(PnpError):
            return images.painted(f"{digest}-{size}", FaceImage(face, dpi, cut_out=True))
    return None


def quickly_encoded(image: Image.Image, dpi: float) -> tuple[bytes, str]:
    """Return a picture that is seen for a moment, and its media type. A JPEG is far quicker to make."""
    if image.mode != "RGB":
        return png(image, dpi), "image/png"
    data = io.BytesIO()
    image.save(data, "JPEG", quality=97, subsampling=0)
    return data.getvalue(), "image/jpeg"
