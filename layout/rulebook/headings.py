"""Set a rulebook's headings as strips, with the ornament that the book's styles name."""

from layout.book_styles.ornaments import underline
from layout.marks import Mark, Rect, Shape
from layout.rulebook.blocks import Heading
from layout.rulebook.strips import Column, Ground, Strip, on_ground, spaced, together


def heading_strips(heading: Heading, column: Column) -> list[Strip]:
    rank = heading.level - column.top_level
    strips = _main(heading, column) if rank <= 0 else _lesser(heading, column, rank)
    if heading.level < 3:
        strips[0] = strips[0]._replace(bookmark=column.plain(heading.text, heading.place))
    return together(spaced(strips, column.em * (1.7 if rank <= 0 else 1.1)), with_next=True)


def _lesser(heading: Heading, column: Column, rank: int) -> list[Strip]:
    style = column.look.lettered(column.style, column.look.styles.subheading, column.zoom)
    # Each level down is smaller, until it is the size of the text.
    size = max(round(style.size * 0.9 ** (rank - 1), 1), min(column.style.size, style.size))
    return column.styled(style._replace(size=size)).text(heading.text, heading.place)


def _main(heading: Heading, column: Column) -> list[Strip]:
    look, lettering = column.look, column.look.styles.heading
    large = column.styled(look.lettered(column.style, lettering, column.zoom))
    if lettering.ornament == "band":
        return _on_band(heading, large)
    strips = large.text(heading.text, heading.place)
    box = Rect(column.x, 0, column.width, 2.8 * column.zoom)
    marks = underline(look, box, lettering.align == "center")
    return [*strips, Strip(0.8 * box.height, marks)] if marks else strips


def _on_band(heading: Heading, large: Column) -> list[Strip]:
    """Set the heading on a pale band with round ends, after the emblem."""
    look, em = large.look, large.em
    tint = look.color("trim 22%")

    def band(box: Rect) -> list[Mark]:
        radius = min(box.height / 2, 0.8 * em)
        edge = Shape("rect", box, tint, look.color("trim 70%"), 0.2, radius=radius)
        return [edge, look.emblem(box.x + 0.85 * em, box.center[1], 0.95 * em, "accent")]

    lines = large.inset(1.65 * em, 0.6 * em).text(heading.text, heading.place)
    padded = [Strip(0.14 * em, []), *lines, Strip(0.14 * em, [])]
    return [*on_ground(padded, Ground(large.x, large.width, band)), Strip(0.1 * em, [])]
