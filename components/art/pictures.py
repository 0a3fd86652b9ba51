"""Read a picture's size, and a simple SVG's outlines."""

from pathlib import Path
from typing import NamedTuple

from components import limits
from components.art.vectors import Vector
from components.files.access import check_size
from components.files.watch import FileState, file_state
from components.model.design.colors import BLACK, parse_color
from components.problems import file_error

BUILT_IN_ICONS = Path(__file__).parent / "icons"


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
    data: bytes | None = None
    """The content of a picture that lies inside a workbook. Its `path` is then only a name."""
    undrawn: tuple[str, ...] = ()
    """The features of an SVG that can't be drawn."""

    def state(self) -> FileState:
        """Return what changes when the picture does, without reading its file."""
        return file_state(self.path) if self.data is None else (len(self.data), hash(self.data))


Art = Image | Vector


def read_art(path: Path, data: bytes | None = None) -> Art:
    """Read the file, or `data` in its stead."""
    if path.suffix.lower() == ".svg":
        return _read_svg(path, data)
    return _read_raster(path, data)


def _read_svg(path: Path, data: bytes | None) -> Art:
    """Return its outlines if it is only shapes in flat colours, or else an image to be rendered."""
    # XML and fontTools are slow to load, and many games have no SVG.
    from components.art.svg.outlines import to_vector  # noqa: PLC0415
    from components.art.svg.parser import local, read_drawing  # noqa: PLC0415
    from components.art.svg.styles import undrawn  # noqa: PLC0415

    drawing = read_drawing(path, data)
    color = parse_color(drawing.root.get("color", "")) or BLACK
    if vector := to_vector(drawing, color):
        return vector
    _, _, width, height = drawing.view
    return Image(
        path,
        width,
        height,
        svg=True,
        color=color,
        has_text=any(local(element.tag) == "text" for element in drawing.root.iter()),
        data=data,
        undrawn=undrawn(drawing.root),
    )


def _read_raster(path: Path, data: bytes | None) -> Image:
    # Pillow is slow to load, and many games have no pictures.
    from components.art.rasters import open_raster, orientation  # noqa: PLC0415

    try:
        size = path.stat().st_size if data is None else len(data)
    except OSError as error:
        raise file_error(path, error) from None
    check_size(size, limits.IMAGE_BYTES, str(path))
    with open_raster(path, data) as opened:
        width, height = opened.size
        if orientation(opened) > 4:  # it is stored on its side
            width, height = height, width
        return Image(path, width, height, data=data)
