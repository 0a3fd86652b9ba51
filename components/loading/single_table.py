"""Read the decks of a single table, which has no manifest to declare them."""

from collections.abc import Container, Iterator
from pathlib import Path

from components.art.picture_index import PictureIndex
from components.files.access import as_text
from components.guessing.columns import Guess, guess_columns
from components.guessing.sheets import (
    HEADER_FIX,
    alike_sheets,
    hidden_sheet,
    holds_cards,
    is_aside,
    lacks_header,
    lone_titles,
    not_cards,
    older_versions,
    side_sheet,
    stub_rows,
)
from components.language import fold, same
from components.loading.translating import with_translations
from components.messages import tr
from components.model.manifest import DeckEntry
from components.model.parts import CARD_ROLES
from components.model.source import Source
from components.problems import FileError, InputError, Place, Problem, unknown
from components.tables.assigned import find_column, unknown_column
from components.tables.body import Body, read_body
from components.tables.grids import column_letters
from components.tables.headings import Column, read_heading
from components.tables.left_out_rows import rows_left_out
from components.tables.reader import Worksheet, read_sheets, read_table
from components.tables.table import Row, Table

_FACE = {"title", "text", "image"}


def single_table_decks(
    path: Path, source: Source, problems: list[Problem]
) -> list[tuple[DeckEntry, Table]]:
    """Return a deck for each sheet of cards, and report every other sheet that is not empty."""
    sheets = read_sheets(
        path, source.encoding, source.delimiter, problems, source.data, source.table.header
    )
    place = Place(str(path))
    asked = _asked_for(sheets, source, place)
    alone = bool(asked) or len(sheets) == 1
    # A sheet's problems are held back until it is known to be a deck.
    found: dict[str, list[Problem]] = {sheet.grid.sheet: [] for sheet in sheets}
    bodies = _read_bodies(sheets, asked, source, found)
    _check_columns(bodies, source)
    index = PictureIndex(path.parent, source.art)
    guesses = [(body, guess_columns(body, source, index, False)) for body in bodies]

    hidden = [] if asked else [sheet.grid.sheet for sheet in sheets if sheet.grid.hidden]
    left_out = {name: hidden_sheet(name, place) for name in hidden}
    left_out |= _sheets_of_no_cards(guesses, source, alone, place)
    problems += [left_out[name] for name in found if name in left_out]
    guesses = _without(guesses, left_out)
    if not guesses:
        explained = alone and left_out and not sheets[0].grid.hidden
        if not explained:
            message = tr("This file holds no cards.")
            problems.append(Problem("no-cards", message, HEADER_FIX, place))
        raise InputError(*problems)

    if _ids_clash(guesses):
        guesses = [(body, guess_columns(body, source, index, True)) for body, _ in guesses]
    alike = alike_sheets(guesses)
    decks = []
    for body, guess in guesses:
        problems += [problem for problem in found[body.grid.sheet] if _matters(problem, guess)]
        problems += guess.problems
        name = body.grid.sheet or as_text(path.stem)
        table = _table(body, guess, problems)
        table = table._replace(encoding=sheets[0].encoding, shows_name=name in alike)
        decks.append((_entry(name, body, guess, source), table))
    return decks


def _read_bodies(
    sheets: list[Worksheet], asked: list[Worksheet], source: Source, found: dict[str, list[Problem]]
) -> list[Body]:
    """Read the sheets that were asked for, or else the visible ones."""
    wanted = asked or [sheet for sheet in sheets if not sheet.grid.hidden]
    return [
        read_body(sheet.grid, sheet.name, source.table.header, None, found[sheet.grid.sheet])
        for sheet in wanted
    ]


def _sheets_of_no_cards(
    guesses: list[tuple[Body, Guess]], source: Source, alone: bool, place: Place
) -> dict[str, Problem]:
    """Return why each sheet is no deck. `alone` is whether it is the only one, or was asked for."""
    left_out = {}
    for body, guess in guesses:
        headless = source.table.header and not guess.known and lacks_header(body)
        if headless or not holds_cards(body, guess, alone):
            left_out[body.grid.sheet] = not_cards(body, "error" if alone else "warning")
    if not alone:
        left_out |= _side_sheets(_without(guesses, left_out), place)
    return left_out


def _without(guesses: list[tuple[Body, Guess]], names: Container[str]) -> list[tuple[Body, Guess]]:
    return [(body, guess) for body, guess in guesses if body.grid.sheet not in names]


def has_guessed_pictures(entry: DeckEntry, table: Table, source: Source) -> bool:
    """Return whether a column prints pictures though neither its heading nor the user asks for it."""
    guessed = set(entry.columns) - {fold(field) for field, _ in source.table.columns}
    return not guessed.isdisjoint(("image", "back")) or any(p.role == "icon" for p in table.parts)


def _asked_for(sheets: list[Worksheet], source: Source, place: Place) -> list[Worksheet]:
    names = {fold(sheet.grid.sheet): sheet.grid.sheet for sheet in sheets if sheet.grid.sheet}
    names |= {
        fold(s.whole.grid.sheet): s.whole.grid.sheet
        for s in sheets
        if s.whole and s.whole.grid.sheet
    }
    if lost := [name for name in source.table.sheets if fold(name) not in names]:
        kind, place = tr("sheet"), place._replace(key="--sheet")
        raise FileError(*(unknown("unknown-sheet", kind, n, names.values(), place) for n in lost))
    wanted = set(map(fold, source.table.sheets))
    return [sheet for sheet in sheets if sheet.is_among(wanted)]


def _check_columns(bodies: list[Body], source: Source) -> None:
    """Refuse an option that names a column which no sheet has."""
    named = [("--column", name) for _, name in source.table.columns]
    named += [("--hide", name) for name in source.table.hide]
    columns = [column for body in bodies for column in body.columns]
    if lost := [(option, name) for option, name in named if not find_column(columns, name)]:
        raise FileError(
            *(unknown_column(name, columns, Place(key=option)) for option, name in lost)
        )


def _side_sheets(guesses: list[tuple[Body, Guess]], place: Place) -> dict[str, Problem]:
    aside = {body.grid.sheet for body, guess in guesses if is_aside(body.grid.sheet, guess)}
    if len(aside) == len(guesses):  # then their names tell nothing
        aside = set()
    older = older_versions(_without(guesses, aside))
    return {name: side_sheet(name, name in older, place) for name in aside | older}


def _ids_clash(guesses: list[tuple[Body, Guess]]) -> bool:
    """Return whether sheets share ids, as when each is numbered from 1."""
    if len(guesses) < 2:
        return False
    seen: set[str] = set()
    for body, guess in guesses:
        positions = [column.position for column in guess.columns if column.fields[0] == "id"]
        ids = {cells[position] for position in positions for _, cells in body.lines} - {""}
        if ids & seen:
            return True
        seen |= ids
    return False


def _matters(problem: Problem, guess: Guess) -> bool:
    """Two columns of one kind both print, so only two titles are worth a warning."""
    if problem.code != "duplicate-column":
        return True
    is_stat = any(part.heading == problem.value and part.role == "stat" for part in guess.parts)
    return read_heading(problem.value).field == "title" and not is_stat


def _entry(name: str, body: Body, guess: Guess, source: Source) -> DeckEntry:
    """Return the entry that makes a game folder read the sheet in the same way."""

    def named(column: Column) -> str:
        headed = body.header[column.position]
        return column.heading if headed else column_letters(column.position)

    # Skip validation: a sheet or a file may have a name that is not a valid id.
    return DeckEntry.model_construct(
        id=name,
        name=same(name),
        header=source.table.header,
        columns={field: named(column) for field, column in guess.fields.items()},
        hide=list(map(named, guess.hidden)),
    )


def _table(body: Body, guess: Guess, problems: list[Problem]) -> Table:
    table = read_table(body._replace(columns=guess.columns), None, guess.hidden, problems)
    table = table._replace(parts=guess.parts)
    blank: list[int] = []
    table = table._replace(rows=list(_cards(table, blank)))
    if blank:
        why = tr("nothing to print")
        fix = tr("For a blank card, give it a count.")
        problems.append(rows_left_out("empty-row", blank, why, fix, body.place))
    problems += lone_titles(body.lines, guess, body.place)
    problems += stub_rows(body.lines, guess, body.place)
    return table


def _cards(table: Table, blank: list[int]) -> Iterator[Row]:
    """Yield the rows that are cards. Those with only an id or a remark are added to `blank`."""
    names = [fields[0] for fields in table.columns.values()]
    paired = {name for name in names if names.count(name) > 1}
    only_translations = _FACE.isdisjoint(names)
    printed = [
        (table.columns[part.heading][0], set(map(fold, part.blanks)))
        for part in table.parts
        if part.role in CARD_ROLES
    ]
    for row in table.rows:
        cells = row.cells
        for name in paired:
            if not any(cells[name].values()):
                cells[name] = ""
        if not any(
            cells[name] and (not blanks or fold(str(cells[name])) not in blanks)
            for name, blanks in printed
        ):
            blank.append(row.place.line)
        elif only_translations and row.translated:
            # Generated ids then have to come from the translations.
            yield Row(with_translations(cells, row.translated), row.place, values=row.values)
        else:
            yield row
