"""Each picture as the PDF holds it: once, cropped to what shows, at print resolution."""

import io
import math
from dataclasses import dataclass

from components.pictures import Image
from layout.marks import Picture, Rect

PRINT_DPI = 300


@dataclass
class Use:
    """All that the pages need of one image. The crop is in fractions of the whole."""

    name: str
    left: float = 1
    top: float = 1
    right: float = 0
    bottom: float = 0
    width: float = 0
    """The widest that the whole image is drawn, in millimetres."""

    def add(self, picture: Picture) -> None:
        box, window = picture.box, picture.window
        self.left = max(min(self.left, (window.x - box.x) / box.width), 0)
        self.top = max(min(self.top, (window.y - box.y) / box.height), 0)
        self.right = min(max(self.right, (window.right - box.x) / box.width), 1)
        self.bottom = min(max(self.bottom, (window.bottom - box.y) / box.height), 1)
        self.width = max(self.width, box.width)

    @property
    def crop(self) -> Rect:
        return Rect(self.left, self.top, self.right - self.left, self.bottom - self.top)


def prepare(image: Image, use: Use, dpi: float) -> io.BytesIO:
    import PIL.Image

    scale = min(use.width / 25.4 * dpi / image.width, 1)
    crop = use.crop
    size = (
        math.ceil(image.width * scale * crop.width),
        math.ceil(image.height * scale * crop.height),
    )
    with PIL.Image.open(image.path) as opened:
        box = (
            use.left * opened.width,
            use.top * opened.height,
            use.right * opened.width,
            use.bottom * opened.height,
        )
        pixels = opened.convert("RGBA").resize(size, PIL.Image.Resampling.LANCZOS, box)
    data = io.BytesIO()
    pixels.save(data, "PNG", compress_level=1)
    return data
