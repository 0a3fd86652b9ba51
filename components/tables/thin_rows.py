"""Find the rows that may be no cards: those with too little in them, and those not ticked."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from components.language import fold
from components.messages import tr
from components.model.parts import CARD_ROLES, Part, Role, Skip
from components.problems import Problem
from components.tables.body import Body
from components.tables.left_out_rows import rows_left_out
from components.tables.vocabulary import is_just

_SUBSTANCE = {"title", "text", "flavor", "image", "face", "translation"}
_KINDS = {"type", "color", "tag", "value", "icon"}
_FEW_BLANK_CARDS = 2


class ThinRows(NamedTuple):
    blank: list[int]
    """The rows with nothing to print, or only an id or a remark."""
    stubs: list[int]
    """The rows with far less than the other cards: just a kind, say, or just a name."""
    unticked: list[int]
    """The rows that a column with the part `include` says no to."""

    def skipped(self, skip: Skip) -> set[int]:
        blank = self.blank if skip != "none" else ()
        stubs = self.stubs if skip == "stubs" else ()
        return {*blank, *stubs, *self.unticked}


def thin_rows(body: Body, parts: Mapping[int, Part]) -> ThinRows:
    """`parts` has each column's part, by its position."""
    switches = [position for position, part in parts.items() if part.role == "include"]
    unticked = {number for position in switches for number in unticked_rows(body, position)}
    filled = {
        number: roles for number, roles in _filled_roles(body, parts) if number not in unticked
    }
    blank = [number for number, roles in filled.items() if not roles]
    cards = [roles for roles in filled.values() if len(roles) > 1 and _has_substance(roles)]
    if not cards:
        return ThinRows(blank, [], sorted(unticked))
    sizes = sorted(map(len, cards))
    usual = (sizes[len(sizes) // 2] + sizes[(len(sizes) - 1) // 2]) / 2  # the median
    always_counted = all("count" in roles for roles in cards)
    stubs = [
        number
        for number, roles in filled.items()
        if 0 < 2 * len(roles) <= usual + 1 and _is_stub(roles, usual, always_counted)
    ]
    # A row or two with only a count is how designers ask for blank cards.
    if len(stubs) <= _FEW_BLANK_CARDS:
        stubs = [number for number in stubs if filled[number] != ["count"]]
    return ThinRows(blank, stubs, sorted(unticked))


def unticked_rows(body: Body, position: int) -> list[int]:
    """A blank is a no beside ticks, and a yes in a column that only marks the noes."""
    cells = {number: cells[position] for number, cells in body.lines}
    noes = {cell for cell in set(cells.values()) if cell == "0" or is_just(cell, "no")}
    if set(cells.values()) - noes - {""}:
        noes.add("")
    return [number for number, cell in cells.items() if cell in noes]


def _filled_roles(body: Body, parts: Mapping[int, Part]) -> Iterator[tuple[int, list[Role]]]:
    """Yield each row's number, and the part of each of its cells that would print."""
    columns = [
        (position, part.role, set(map(fold, part.blanks)))
        for position, part in parts.items()
        if part.role in CARD_ROLES and part.role != "note"
    ]
    for number, cells in body.lines:
        roles: list[Role] = []
        for position, role, blanks in columns:
            if (cell := cells[position]) and not (blanks and fold(cell) in blanks):
                roles.append(role)
        yield number, roles


def _has_substance(roles: list[Role]) -> bool:
    return not _SUBSTANCE.isdisjoint(roles)


def _is_stub(roles: list[Role], usual: float, always_counted: bool) -> bool:
    if roles == ["title"]:  # it may head a section
        return usual >= 4 or (usual >= 3 and always_counted)
    is_counted_kind = "count" in roles and not _KINDS.isdisjoint(roles)  # such as ten of "Gold"
    return not (_has_substance(roles) or is_counted_kind) and 2 * len(roles) <= usual


def skipped_rows_warnings(thin: ThinRows, skip: Skip, body: Body) -> Iterator[Problem]:
    if thin.blank and skip != "none":
        why = tr("nothing to print")
        fix = tr("For a blank card, give it a count.")
        yield rows_left_out("empty-row", thin.blank, why, fix, body.place)
    if thin.stubs and skip == "stubs":
        why = tr("nearly empty")
        fix = tr("To print such a row, fill it in, or give --stubs keep.")
        yield rows_left_out("stub-row", thin.stubs, why, fix, body.place)
    if thin.unticked:
        why = tr("not marked for printing")
        fix = tr("To print such a row, mark it as the others are.")
        yield rows_left_out("unticked-row", thin.unticked, why, fix, body.place)
