"""Read a header of two rows, even one that has lost its merged cells, as in a CSV export."""

from components.tables.grids import Grid
from components.tables.vocabulary import meaning_of

_LONGEST = 24


def with_merged_header(grid: Grid, index: int) -> Grid:
    """Merge the cells of `Name,Cost,,VP` over `,Wood,Stone,`. `index` is the upper row's."""
    if grid.merged or grid.header_first or len(grid.lines) < index + 3:
        return grid
    (top, upper), (below, lower) = grid.lines[index : index + 2]
    width = max(len(upper), len(lower))
    upper, lower = (cells + [""] * (width - len(cells)) for cells in (upper, lower))
    if not _are_subheadings(upper, lower):
        return grid
    merged, first = {}, 0
    for n in range(width):
        first = n if upper[n] else first
        if upper[n] and not lower[n]:
            merged[below, n], lower[n] = (top, n), upper[n]
        elif lower[n] and not upper[n]:
            merged[top, n] = (top, first)
    lines = [*grid.lines[:index], (top, upper), (below, lower), *grid.lines[index + 2 :]]
    return grid._replace(lines=lines, merged=merged)


def _are_subheadings(upper: list[str], lower: list[str]) -> bool:
    """They are words, in runs of two or more that each start under a heading, and no title."""
    filled = [n for n, cell in enumerate(lower) if cell]
    titles = [n for n, cell in enumerate(upper) if meaning_of(cell) == "title"]
    if not titles or not filled or titles[0] in filled:
        return False
    for n in filled:
        is_word = lower[n][0].isalpha() and len(lower[n]) <= _LONGEST
        starts_a_run = n + 1 in filled and not upper[n + 1]
        in_a_run = starts_a_run if upper[n] else n - 1 in filled
        if not (is_word and in_a_run):
            return False
    return True


def grouped_headings(above: list[str], header: list[str]) -> dict[int, str]:
    """Tell repeated headings apart by the row above: `Gives: Wood` and `Needs: Wood`.

    Return the new headings by their positions, or nothing if that row doesn't settle it.
    """
    filled = [heading for heading in header if heading]
    repeated = {heading for heading in filled if filled.count(heading) > 1} if any(above) else set()
    if not repeated:
        return {}
    grouped, group = {}, ""
    for position, heading in enumerate(header):
        over = "".join(above[position : position + 1])
        group = over or (group if heading else "")  # an empty column ends a group
        if (
            heading
            and 0 < len(group) <= _LONGEST
            and (heading in repeated or not meaning_of(heading))
        ):
            grouped[position] = " ".join(f"{group.rstrip(':')}: {heading}".split())
    named = [grouped.get(position, heading) for position, heading in enumerate(header) if heading]
    return grouped if len(set(named)) == len(named) else {}
