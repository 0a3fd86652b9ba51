"""Lay out pictures and their captions as strips, in centred rows."""

import math

from components.art.pictures import Image
from components.model.sizes import Size
from components.problems import Place
from layout.marks import Face, Mark, Picture, Rect
from layout.moving import moved
from layout.rulebook.blocks import Figure, FigureGroup, Illustration
from layout.rulebook.strips import Column, Strip, side_by_side, together

_FULL_WIDTH = 170
"""The width of the column on an A4 page, for which scales are given."""
_TALLEST = 0.6
_PHOTO_DPI, _DRAWING_DPI = 150, 96
_LEAST_CELL = 24


def illustration_strips(block: Illustration, column: Column) -> list[Strip]:
    image = block.image
    dpi = _PHOTO_DPI if isinstance(image, Image) and not image.svg else _DRAWING_DPI
    box = Rect(0, 0, image.width * 25.4 / dpi, image.height * 25.4 / dpi)
    face = Face(Size(box.width, box.height), (Picture(box, box, image),))
    return figure_strips(FigureGroup([Figure(face, 1, block.caption)], block.place), column)


def figure_strips(group: FigureGroup, column: Column) -> list[Strip]:
    """Lay out figures in rows of nearly equal length, so that no card is left alone on a row."""
    if not group.figures:
        return []
    zoom = column.width / _FULL_WIDTH
    shown = [figure._replace(scale=_scale(figure, zoom, column)) for figure in group.figures]
    widest = max(figure.face.size.width * figure.scale for figure in shown)
    most = max(int(column.width / (max(widest, _LEAST_CELL * zoom) + 2 * zoom)), 1)
    rows = math.ceil(len(shown) / most)
    across = math.ceil(len(shown) / rows)
    cell = column.width / across
    if across > 1:
        cell = min(cell, max(widest * 1.7, 40 * zoom))
    strips = []
    for start in range(0, len(shown), across):
        strips += _row(shown[start : start + across], cell, column, group.place)
    return strips


def _scale(figure: Figure, zoom: float, column: Column) -> float:
    width, height = figure.face.size
    return min(figure.scale * zoom, column.width / width, column.height * _TALLEST / height)


def _row(figures: list[Figure], cell: float, column: Column, place: Place) -> list[Strip]:
    small = column.styled(column.style._replace(align="center", leading=1.35)).sized(0.8)
    height = max(figure.face.size.height * figure.scale for figure in figures)
    x = column.x + (column.width - cell * len(figures)) / 2
    marks: list[Mark] = []
    captions: list[list[Strip]] = []
    for face, scale, caption in figures:
        left = x + (cell - face.size.width * scale) / 2
        top = height - face.size.height * scale
        marks += moved(face.marks, left, top, scale)
        under = small._replace(x=x + 0.04 * cell, width=0.92 * cell)
        captions.append(under.lines(under.measure(caption, place)) if caption else [])
        x += cell
    pictures = Strip(height + 0.35 * column.em, marks, column.em)
    return together([pictures, *side_by_side(captions)])
