"""Lay out pictures and their captions as strips, in centred rows."""

import math

from components.art.pictures import Art, Image
from components.model.sizes import Size
from components.problems import Place
from layout.marks import Face, Mark, Picture, Rect
from layout.moving import moved
from layout.rulebook.blocks import Figure, FigureGroup, Illustration, Width
from layout.rulebook.strips import Column, Strip, side_by_side, together

_TALLEST = 0.6
_PHOTO_DPI, _DRAWING_DPI = 150, 96
_LEAST_CELL = 24
_MOST_SQUEEZED = 0.78


def illustration_needs_page(block: Illustration, narrow: Column) -> bool:
    """A picture with no size of its own spans the columns if it is large and lies on its side."""
    width = _width_on_a4(block, narrow) * narrow.picture_zoom
    if block.width:
        return width > narrow.width + 0.01
    return width > 1.5 * narrow.width and block.image.width > 1.2 * block.image.height


def figures_need_page(group: FigureGroup, narrow: Column) -> bool:
    """Figures span the columns if one is too wide for a column, or they are many."""
    widths = [
        figure.face.size.width * figure.scale * narrow.picture_zoom for figure in group.figures
    ]
    widest = max(widths, default=0)
    return widest > narrow.width or widest * len(widths) > 1.35 * narrow.width


def _width_on_a4(block: Illustration, column: Column) -> float:
    match block.width:
        case Width(amount, "mm"):
            return amount
        case Width(amount, _):
            return column.width / column.picture_zoom * amount / 100
    return natural_width(block.image)


def natural_width(image: Art) -> float:
    is_photo = isinstance(image, Image) and not image.svg
    return image.width * 25.4 / (_PHOTO_DPI if is_photo else _DRAWING_DPI)


def face_of_art(image: Art, width: float) -> Face:
    box = Rect(0, 0, width, width * image.height / image.width)
    return Face(Size(box.width, box.height), (Picture(box, box, image),))


def illustration_strips(block: Illustration, column: Column) -> list[Strip]:
    face = face_of_art(block.image, _width_on_a4(block, column))
    group = FigureGroup([Figure(face, 1, block.caption)], block.place)
    return figure_strips(group, column, is_sized=bool(block.width))


def figure_strips(group: FigureGroup, column: Column, is_sized: bool = False) -> list[Strip]:
    """Lay out figures in rows of nearly equal length, so that no card is left alone on a row."""
    if not group.figures:
        return []
    zoom = column.picture_zoom
    shown = [figure._replace(scale=_scale(figure, zoom, column)) for figure in group.figures]
    shown = _squeezed(shown, column.width - 2.1 * zoom * len(shown))
    widest = max(figure.face.size.width * figure.scale for figure in shown)
    least = _LEAST_CELL * zoom if any(figure.caption for figure in shown) else 0
    most = max(int(column.width / (max(widest, least) + 2 * zoom)), 1)
    rows = math.ceil(len(shown) / most)
    across = math.ceil(len(shown) / rows)
    cell = column.width / across
    if across > 1:
        cell = min(cell, max(widest * 1.7, 40 * zoom))
    may_shrink = len(shown) == 1 and not is_sized and widest > column.width / 2
    strips = []
    for start in range(0, len(shown), across):
        strips += _row(shown[start : start + across], cell, column, group.place, may_shrink)
    return strips


def _squeezed(figures: list[Figure], room: float) -> list[Figure]:
    """Shrink the figures a little, if that keeps them on one row."""
    share = room / len(figures) / max(figure.face.size.width * figure.scale for figure in figures)
    if len(figures) == 1 or not _MOST_SQUEEZED <= share < 1:
        return figures
    return [figure._replace(scale=figure.scale * share) for figure in figures]


def _scale(figure: Figure, zoom: float, column: Column) -> float:
    width, height = figure.face.size
    return min(figure.scale * zoom, column.width / width, column.height * _TALLEST / height)


def _row(
    figures: list[Figure], cell: float, column: Column, place: Place, may_shrink: bool
) -> list[Strip]:
    small = column.styled(
        column.look.lettered(column.style, column.look.styles.caption, column.zoom)
    )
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
    middle = column.x + column.width / 2 if may_shrink else None
    pictures = Strip(height + 0.35 * column.em, marks, column.em, shrinks_to=middle)
    return together([pictures, *side_by_side(captions)])
