"""Find the rows that have too little in them to be sure that they are cards."""

from collections.abc import Iterator, Mapping
from statistics import median
from typing import NamedTuple

from components.language import fold
from components.messages import tr
from components.model.parts import CARD_ROLES, Part, Role, Skip
from components.problems import Problem
from components.tables.body import Body
from components.tables.left_out_rows import rows_left_out

_SUBSTANCE = {"title", "text", "flavor", "image", "face", "translation"}
_FEW_BLANK_CARDS = 2


class ThinRows(NamedTuple):
    blank: list[int]
    """The rows with nothing to print, or only an id or a remark."""
    stubs: list[int]
    """The rows with far less than the other cards: just a kind, say, or just a name."""

    def skipped(self, skip: Skip) -> set[int]:
        return {*(self.blank if skip != "none" else ()), *(self.stubs if skip == "stubs" else ())}


def thin_rows(body: Body, parts: Mapping[int, Part]) -> ThinRows:
    """`parts` has each column's part, by its position."""
    filled = dict(_filled_roles(body, parts))
    blank = [number for number, roles in filled.items() if not roles]
    cards = [roles for roles in filled.values() if len(roles) > 1 and _has_substance(roles)]
    if not cards:
        return ThinRows(blank, [])
    usual = median(map(len, cards))
    always_counted = all("count" in roles for roles in cards)
    stubs = [
        number
        for number, roles in filled.items()
        if 0 < 2 * len(roles) <= usual + 1 and _is_stub(roles, usual, always_counted)
    ]
    # A row or two with only a count is how designers ask for blank cards.
    if len(stubs) <= _FEW_BLANK_CARDS:
        stubs = [number for number in stubs if filled[number] != ["count"]]
    return ThinRows(blank, stubs)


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
    is_counted_kind = "count" in roles and len(roles) > 1  # such as ten of "Gold"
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
