"""A picture file in; its upright size out, from the header alone."""

from pathlib import Path
from typing import NamedTuple

from components.language import Text
from components.problems import InputError, Place, Problem


class Image(NamedTuple):
    path: Path
    width: float
    height: float


def read_image(path: Path) -> Image:
    import PIL.Image

    try:
        with PIL.Image.open(path, formats=("PNG", "JPEG")) as opened:
            return Image(path, *opened.size)
    except OSError:
        message = Text("This is not a picture.", "画像として読めません。")
        raise InputError(Problem("bad-image", message, place=Place(str(path)))) from None
