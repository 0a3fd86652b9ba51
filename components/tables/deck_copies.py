"""Add up a card's copies, where a table has a column of them for each deck."""

from collections.abc import Sequence

from components.model.counts import parse_count


def count_cell(cells: list[str], positions: Sequence[int]) -> str:
    """Return a row's copies as one cell. Among several columns, a blank is none."""
    typed = [cells[at] for at in positions]
    if len(typed) < 2:
        return "".join(typed)
    total = 0
    for cell in filter(None, typed):
        if (count := parse_count(cell)) is None:
            return cell  # which is then reported as no count
        total += count
    return str(total)
