"""Find the drafts that a designer keeps among the cards, and marks only by giving them no count."""

from collections.abc import Collection, Mapping

from components.model.parts import Part
from components.tables.body import Body

_FEWEST = 3
_USUAL = 0.8
"""The share of the counted cards that must fill a column, for a blank in it to tell."""
_MAY_LACK = ("count", "text", "flavor", "note")


def uncounted_rows(body: Body, parts: Mapping[int, Part], among: Collection[int]) -> list[int]:
    """Return the rows with a blank count, if that may mean none and not one.

    It may where the designer writes 1 for one copy, and those rows lack something else as well.
    """
    count = next((at for at, part in parts.items() if part.role == "count"), None)
    if count is None:
        return []
    blank = {number: cells for number, cells in body.lines if not cells[count] and number in among}
    if len(blank) < _FEWEST:
        return []
    counted = [cells for _, cells in body.lines if cells[count]]
    if len(counted) < _FEWEST or not any(cells[count] == "1" for cells in counted):
        return []
    usual = [
        at
        for at, part in parts.items()
        if part.role not in _MAY_LACK
        and sum(bool(cells[at]) for cells in counted) >= _USUAL * len(counted)
    ]

    def unfinished(rows: Collection[list[str]]) -> float:
        return sum(not all(cells[at] for at in usual) for cells in rows) / len(rows)

    return list(blank) if unfinished(blank.values()) > unfinished(counted) + 0.3 else []
