"""Draw small pictures of pieces."""

from components.model.design.colors import WHITE
from components.model.sizes import Size
from layout.marks import (
    Face,
    Placed,
    Rect,
    outline_of,
)
from layout.moving import scaled

EDGE = "#777777"


def miniature(face: Face, scale: float, angle: int) -> Face:
    """Draw the piece as it looks once it is cut out: opaque, outlined, and turned by `angle`."""
    small = scaled(face, scale)
    size = Size(small.size.height, small.size.width) if angle % 180 else small.size
    box = Rect(0, 0, *size)
    placed = Placed(small, box, angle, box, None if face.die.is_plain else 0)
    outline = outline_of(placed)
    edge = outline._replace(stroke=EDGE, line=max(0.4 * scale, 0.15))
    return Face(size, (outline._replace(fill=WHITE), placed, edge))
