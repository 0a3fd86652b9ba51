"""Read a picture's size, and a simple SVG's outlines."""

from pathlib import Path
from typing import NamedTuple

from components import limits
from components.art.rasters import open_raster, orientation
from components.art.svg import local, read_drawing
from components.art.svg_outlines import Vector, to_vector
from components.files.access import FILE_SIZE
from components.model.colors import BLACK, parse_color
from components.problems import Place, file_error

BUILT_IN_ICONS = Path(__file__).parent / "icons"
SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")


class Image(NamedTuple):
    path: Path
    width: float
    height: float
    svg: bool = False
    color: str = ""
    """The colour of an SVG's `currentColor`."""
    has_text: bool = False
    gray: bool = False
    strength: float = 1
    """The ink strength. Below 1, the image is printed paler."""


Art = Image | Vector


def read_art(path: Path) -> Art:
    if path.suffix.lower() == ".svg":
        drawing = read_drawing(path)
        color = parse_color(drawing.root.get("color", "")) or BLACK
        has_text = any(local(element.tag) == "text" for element in drawing.root.iter())
        return to_vector(drawing, color) or Image(
            path, drawing.view[2], drawing.view[3], True, color, has_text
        )
    try:
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise limits.refuse(
                FILE_SIZE, f"{limits.IMAGE_BYTES // limits.MIB} MiB", Place(str(path))
            )
    except OSError as error:
        raise file_error(path, error) from None
    with open_raster(path, path) as opened:
        width, height = opened.size
        return Image(path, height, width) if orientation(opened) > 4 else Image(path, width, height)
