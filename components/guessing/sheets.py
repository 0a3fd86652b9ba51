"""Choose the sheets of a workbook that are decks, and tell when a sheet has no header."""

import shlex
from collections.abc import Sequence
from typing import get_args

from components.guessing.columns import Guess
from components.guessing.contents import Contents, length
from components.language import Text, fold
from components.messages import tr
from components.model.parts import CARD_ROLES, Printed
from components.patterns import lazy_pattern
from components.problems import Place, Problem, Severity, excerpt
from components.tables.body import Body
from components.tables.grids import Line
from components.tables.left_out_rows import row_ranges
from components.tables.vocabulary import hints_in, meaning_of, means, mentions, says, words_of

_VERSION = lazy_pattern(
    r"(?i)(?<![a-z])(?:v|ver|version)\.? ?(\d{1,9}(?:\.\d{1,9})*)|(\d{1,9}(?:\.\d{1,9})+)"
)
_FEWEST_ROWS = 3
"""With fewer, there is too little to tell cards from other things by their contents."""

HEADER_FIX = tr(
    "Put a row of headings above the cards, such as title, text and count. Or give --no-header, and name columns by their letters: --column title=A --column text=B --column count=C."
)


def lacks_header(body: Body) -> bool:
    """Return whether the row taken for the header looks like a card."""
    headed = [(n, heading) for n, heading in enumerate(body.header) if heading]
    if (
        body.grid.header_first
        or sum(len(h) < 30 and bool(hints_in(h)) for _, h in headed) > len(headed) / 2
    ):
        return False
    like_cells = 0
    for position, heading in headed:
        below = Contents(cells[position] for _, cells in body.lines)
        own = Contents([heading])
        like_cells += (
            heading in below.values
            or (own.is_whole_numbers and below.is_numbers)
            or (own.is_files and below.is_files)
            or length(heading) > 60
            or (heading[-1] in ".。!?？" and length(heading) > 12 and not meaning_of(heading))
        )
    return 3 * like_cells >= len(headed)


def holds_cards(body: Body, guess: Guess, alone: bool) -> bool:
    """`alone` is whether the sheet is the only one, or was asked for."""
    printed = [part for part in guess.parts if part.role in get_args(Printed)]
    if guess.known:
        return True
    if alone:
        return any(p.role != "stat" or meaning_of(p.heading) for p in printed) or (
            bool(printed) and len(body.lines) >= _FEWEST_ROWS
        )
    headed = sum(bool(body.header[column.position]) for column in body.columns)
    return (
        any(part.role == "title" for part in printed)
        and len(printed) > 1
        and len(body.lines) >= _FEWEST_ROWS
        and headed >= 0.75 * len(body.columns)
        and not lacks_header(body)
    )


def is_aside(name: str, guess: Guess) -> bool:
    """Return whether a sheet's name says that it is no deck."""
    words = words_of(name)
    if means(name, "aside") or any(says(word, "aside") for word in (*words[:1], *words[-1:])):
        return True
    roles = {part.role for part in guess.parts}
    playable = guess.known and "title" in roles and not roles.isdisjoint(("count", "text"))
    return mentions(name, "maybe_aside") and not playable


def older_versions(sheets: Sequence[tuple[Body, Guess]]) -> set[str]:
    """Return the sheets that a sheet with a higher version and some of the same cards replaces."""
    versions = {
        body.grid.sheet: (tuple(map(int, (found[1] or found[2]).split("."))), _titles(body, guess))
        for body, guess in sheets
        if (found := _VERSION.search(body.grid.sheet))
    }
    return {
        name
        for name, (version, titles) in versions.items()
        if any(
            later > version and 5 * len(titles & others) >= len(titles) > 0
            for later, others in versions.values()
        )
    }


def _titles(body: Body, guess: Guess) -> set[str]:
    positions = [column.position for column in guess.columns if column.fields[0] == "title"]
    return {fold(cells[n]) for _, cells in body.lines for n in positions} - {""}


def lone_titles(lines: list[Line], guess: Guess, header: Place) -> list[Problem]:
    """Warn of rows with one cell and no count among rows that all have one. They may head sections."""
    count = next((c.position for c in guess.columns if c.fields[0] == "count"), None)
    if count is None or len(guess.columns) < 3:
        return []
    uncounted = [(number, cells) for number, cells in lines if not cells[count]]
    lone = [number for number, cells in uncounted if cells[0] and not any(cells[1:])]
    if not lone or len(lone) < len(uncounted) or 3 * len(lone) > len(lines):
        return []
    listed = excerpt(", ".join(map(str, lone)))
    message = tr(
        "These rows have one cell and no count, and each prints as a card: {rows}.", rows=listed
    )
    fix = tr("Give a heading of a section the count 0, and a card the count 1.")
    return [
        Problem("count-in-doubt", message, fix, header._replace(line=lone[0]), "warning", listed)
    ]


def stub_rows(lines: list[Line], guess: Guess, header: Place) -> list[Problem]:
    """Warn of rows that have a kind and nothing else, where the cards have titles."""
    positions = {column.heading: column.position for column in guess.columns}
    roles = {positions[p.heading]: p.role for p in guess.parts if p.heading in positions}
    if "title" not in roles.values():
        return []
    kinds = [n for n, role in roles.items() if role in ("type", "color", "tag")]
    rest = [n for n, role in roles.items() if role in CARD_ROLES and n not in kinds]
    bare = (line for line in lines if not any(line[1][n] for n in rest))
    stubs = [number for number, cells in bare if any(cells[n] for n in kinds)]
    if not stubs:
        return []
    listed = ", ".join(row_ranges(stubs))
    message = tr(
        "These rows have a kind but no title or text, and print nearly blank: {rows}.", rows=listed
    )
    fix = tr("Delete those that are no cards, and give the others a title or a count.")
    return [Problem("stub-row", message, fix, header._replace(line=stubs[0]), "warning", listed)]


def alike_sheets(guesses: Sequence[tuple[Body, Guess]]) -> set[str]:
    """Return the sheets that have a kind of card in common, so that no colour tells them apart."""
    sheets: dict[tuple[str, ...], set[str]] = {}
    for body, guess in guesses if guesses[1:] else ():
        headings = {part.heading for part in guess.parts if part.role == "type" or part.colors}
        kinds = [column.position for column in guess.columns if column.heading in headings]
        for _, cells in body.lines:
            if kind := tuple(sorted(fold(cells[n]) for n in kinds if cells[n])):
                sheets.setdefault(kind, set()).add(body.grid.sheet)
    return {name for names in sheets.values() if len(names) > 1 for name in names}


def hidden_sheet(sheet: str, place: Place) -> Problem:
    message = tr("The sheet '{sheet}' is hidden, so it is left out.", sheet=sheet)
    return Problem("hidden-sheet", message, _to_print(sheet), place, "warning", sheet)


def side_sheet(sheet: str, older: bool, place: Place) -> Problem:
    why = tr("its name says that it is no deck")
    if older:
        why = tr("another sheet has a later version")
    message = tr("The sheet '{sheet}' is left out: {why}.", sheet=sheet, why=why)
    return Problem("side-sheet", message, _to_print(sheet), place, "warning", sheet)


def not_cards(body: Body, severity: Severity) -> Problem:
    shown, sheet = excerpt(", ".join(filter(None, body.header)), 80), body.grid.sheet
    if severity == "warning":
        message = tr("The sheet '{sheet}' is left out: it doesn't look like cards.", sheet=sheet)
        return Problem("no-card-columns", message, _to_print(sheet), body.place, severity, shown)
    message = tr(
        "This row doesn't look like the headings of a table of cards: '{cells}'.", cells=shown
    )
    return Problem("no-card-columns", message, HEADER_FIX, body.place, severity, shown)


def _to_print(sheet: str) -> Text:
    option = f"--sheet {shlex.quote(sheet)}"
    return tr("{option} prints it.", option=option)
