"""Recognise the TRUE and FALSE of a spreadsheet or a data file, in any of the listed languages."""

from components.tables.vocabulary import says

_LONGEST = 10


def truth_of(cell: str) -> bool | None:
    """Return None for any other cell. "True!" is something that a designer wrote."""
    if len(cell) > _LONGEST or not cell.isalpha():
        return None
    if says(cell, "cell_true"):
        return True
    return False if says(cell, "cell_false") else None


def ticked(cell: str) -> str:
    """Return a tick for TRUE and a cross for FALSE, as markup. Any other cell stays as it is."""
    truth = truth_of(cell)
    if truth is None:
        return cell
    return "{icon:check}" if truth else "{icon:cross}"
