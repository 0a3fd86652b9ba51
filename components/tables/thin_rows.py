"""Find the rows that may be no cards: those with too little in them, and those not ticked."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from components.language import fold
from components.messages import tr
from components.model.parts import CARD_ROLES, Part, Role, Skip
from components.problems import Problem
from components.tables.body import Body
from components.tables.continued_rows import continued_rows
from components.tables.left_out_rows import rows_left_out
from components.tables.odd_rows import odd_rows
from components.tables.uncounted_rows import uncounted_rows
from components.tables.vocabulary import is_just, mentions, says

_SUBSTANCE = {"title", "text", "flavor", "image", "face", "translation"}
_KINDS = {"type", "color", "tag", "value", "icon"}
_SLOT = {"type", "color", "tag", "flag"}
_WORDED = {"text", "flavor", "type", "image", "face"}
_RULES = ("--", "==", "**", "—", "■")
_MOST_SUMMARIES = 6
_FEW_BLANK_CARDS = 2
_MOST_NAMELESS = 0.15


class ThinRows(NamedTuple):
    blank: list[int]
    """The rows with nothing to print, or only an id or a remark."""
    stubs: list[int]
    """The rows with far less than the other cards: just a kind, say, or just a name."""
    unticked: list[int]
    """The rows that a column with the part `include` says no to."""
    continued: Sequence[int] = ()
    """The rows that may be more of the card above."""
    are_settled: bool = False
    """Whether the stubs are plainly no cards."""
    uncounted: Sequence[int] = ()
    """Those of the stubs that may be drafts, since they have no count."""
    odd: Sequence[int] = ()
    """Those of the stubs that are not thin, but break the pattern of the cards."""

    def skipped(self, skip: Skip) -> set[int]:
        blank = self.blank if skip != "none" else ()
        continued = self.continued if skip in ("stubs", "joined") else ()
        return {*blank, *self.skipped_stubs(skip), *continued, *self.unticked}

    def skipped_stubs(self, skip: Skip) -> set[int]:
        """To join rows is no word on the stubs, so then only the plain ones are left out."""
        if skip == "stubs":
            return {*self.stubs, *self.continued}
        return set(self.stubs) if skip == "joined" and self.are_settled else set()


def thin_rows(body: Body, parts: Mapping[int, Part]) -> ThinRows:
    """`parts` has each column's part, by its position."""
    switches = [position for position, part in parts.items() if part.role == "include"]
    unticked = {number for position in switches for number in unticked_rows(body, position)}
    filled = {
        number: roles for number, roles in _filled_roles(body, parts) if number not in unticked
    }
    blank = [number for number, roles in filled.items() if not roles]
    cards = [roles for roles in filled.values() if len(roles) > 1 and _has_substance(roles)]
    continued = [] if switches else continued_rows(body, parts)
    if not cards:
        return ThinRows(blank, [], sorted(unticked), continued)
    sizes = sorted(map(len, cards))
    usual = (sizes[len(sizes) // 2] + sizes[(len(sizes) - 1) // 2]) / 2  # the median
    always_counted = all("count" in roles for roles in cards)
    unlike = {*_captions(body, parts, filled), *_summaries(body, parts, filled)}
    unlike |= set(_nameless(filled))
    stubs = [
        number
        for number, roles in filled.items()
        if number in unlike
        or (0 < 2 * len(roles) <= usual + 1 and _is_stub(roles, usual, always_counted))
    ]
    # A row or two with only a count is how designers ask for blank cards.
    if len(stubs) <= _FEW_BLANK_CARDS:
        stubs = [number for number in stubs if filled[number] != ["count"]]
    begun = {number - 1 for number in continued}  # a name, with its text in the row below
    stubs = [number for number in stubs if number not in begun]
    others = filled.keys() - {*blank, *stubs, *continued}
    odd = odd_rows(body, parts, others)
    uncounted = uncounted_rows(body, parts, others.difference(odd))
    settled = bool(stubs) and not (uncounted or odd) and _are_no_cards(stubs, filled, body, parts)
    stubs = sorted((*stubs, *uncounted, *odd))
    return ThinRows(blank, stubs, sorted(unticked), continued, settled, uncounted, odd)


def _are_no_cards(
    stubs: list[int], filled: Mapping[int, list[Role]], body: Body, parts: Mapping[int, Part]
) -> bool:
    """Return whether each stub heads a section, or is a slot for a card that is yet to be made."""
    rows, others = dict(body.lines), filled.keys() - set(stubs)
    kinds = [at for at, part in parts.items() if part.role in _SLOT]
    usual = {(at, rows[number][at]) for number in others for at in kinds}
    is_named = all(
        "title" in filled[number] or "text" in filled[number] for number in others if filled[number]
    )

    # Beside cards of four cells or more, one bare figure is a row's number or a stray sum.
    are_full = all(len(filled[number]) > 3 for number in others if filled[number])

    def is_slot(number: int) -> bool:
        if filled[number] == ["stat"]:
            return is_named and are_full
        # A kind of its own, such as "Gold", may be all that a card needs.
        own = {(at, rows[number][at]) for at in kinds if rows[number][at]}
        return is_named and _SLOT.issuperset(filled[number]) and own <= usual

    headings = _captions(body, parts, filled)
    return len(headings) != 1 and all(map(is_slot, set(stubs).difference(headings)))


def _captions(body: Body, parts: Mapping[int, Part], filled: Mapping[int, list[Role]]) -> list[int]:
    """Return the rows with only a name, which a gap or its lettering sets above a group of cards."""
    lone = [number for number, roles in filled.items() if roles == ["title"]]
    if not lone or 3 * len(lone) > len(filled):
        return []
    titles = _titles(body, parts)
    names = [titles[number] for number, roles in filled.items() if len(roles) > 1]
    in_capitals = any(map(str.isupper, names))

    def stands_out(number: int) -> bool:
        title = titles[number]
        is_marked = title.startswith(_RULES) or title.endswith((":", "：", *_RULES))
        return number - 1 not in titles or is_marked or (title.isupper() and not in_capitals)

    return [n for n in lone if len(filled.get(n + 1, ())) > 1 and stands_out(n)]


def _nameless(filled: Mapping[int, list[Role]]) -> list[int]:
    """Return the few rows with neither a name nor a text, where all the others have a name."""
    rows = {number: roles for number, roles in filled.items() if roles}
    untitled = [number for number, roles in rows.items() if "title" not in roles]
    if len(untitled) > _MOST_NAMELESS * len(rows):
        return []
    return [n for n in untitled if not _has_substance(rows[n]) and "count" not in rows[n]]


def _summaries(
    body: Body, parts: Mapping[int, Part], filled: Mapping[int, list[Role]]
) -> Iterator[int]:
    """Yield the rows such as "Spell Total" that have only figures where the cards have words.

    "Max" or "Target" may be a card, and so counts only at the foot.
    """
    bare = [number for number, roles in filled.items() if _WORDED.isdisjoint(roles)]
    if bare and 2 * len(bare) < len(filled):
        titles, last = _titles(body, parts), list(filled)[-_MOST_SUMMARIES:]
        for number in bare:
            title = titles[number]
            is_sum = mentions(title, "total") or mentions(title, "statistics")
            if is_sum or (number in last and says(title, "summary")):
                yield number


def _titles(body: Body, parts: Mapping[int, Part]) -> dict[int, str]:
    at = next((at for at, part in parts.items() if part.role == "title"), None)
    return {number: "" if at is None else cells[at] for number, cells in body.lines}


def unticked_rows(body: Body, position: int) -> list[int]:
    """A blank is a no beside ticks, and a yes in a column that only marks the noes."""
    cells = {number: cells[position] for number, cells in body.lines}
    noes = {cell for cell in set(cells.values()) if cell == "0" or is_just(cell, "no")}
    if set(cells.values()) - noes - {""}:
        noes.add("")
    return [number for number, cell in cells.items() if cell in noes]


def _filled_roles(body: Body, parts: Mapping[int, Part]) -> Iterator[tuple[int, list[Role]]]:
    """Yield each row's number, and the part of each of its cells that would print.

    A named card doesn't become a caption because the user hides its other column.
    """
    hidden = [position for position, part in parts.items() if part.role == "hidden"]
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
        if roles == ["title"]:
            roles += ["hidden" for position in hidden if cells[position]]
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
    stubs = thin.skipped_stubs(skip)
    for rows, why in (
        (stubs.difference(thin.uncounted, thin.odd), tr("nearly empty")),
        (stubs.intersection(thin.uncounted), tr("no count")),
        (stubs.intersection(thin.odd), tr("unlike the cards")),
    ):
        if rows:
            fix = tr("To print such a row, fill it in, or give --stubs keep.")
            yield rows_left_out("stub-row", sorted(rows), why, fix, body.place)
    if thin.unticked:
        why = tr("not marked for printing")
        fix = tr("To print such a row, mark it as the others are.")
        yield rows_left_out("unticked-row", thin.unticked, why, fix, body.place)
