"""Find white line art, which was drawn for a dark ground and would vanish on paper."""

from components.art.pictures import Art
from components.art.vectors import CURRENT, Vector
from components.model.design.colors import BLACK, lightness

BACKING = "#3a4150"
"""The dark ground that such a picture is given."""
_WHITE_ENOUGH = 0.85


def is_white_art(art: Art) -> bool:
    if isinstance(art, Vector):
        paints = {paint for each in art.outlines for paint in (each.fill, each.stroke) if paint}
        colors = [art.color or BLACK if paint == CURRENT else paint for paint in paints]
        return min(map(lightness, colors), default=0) >= _WHITE_ENOUGH
    # Pillow is slow to load, and many games have no pictures.
    from components.art.pixels import cutout_lightness  # noqa: PLC0415

    return (cutout_lightness(art) or 0) >= _WHITE_ENOUGH
