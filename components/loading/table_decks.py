"""Read decks from a table, alone or in a game folder: guess each one's entry, then read by it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.art.picture_index import PictureIndex
from components.files.access import as_text, inside, read_bytes
from components.files.encodings import decode
from components.files.yaml_reader import Document
from components.guessing.deck_guess import Folder, Setting
from components.guessing.project_art import art_taken, project_art
from components.guessing.sheet_choice import HEADER_FIX, hidden_sheet
from components.guessing.table_guess import Candidate, Guessed, guess_decks
from components.language import fold, same
from components.loading.templates import prints_slots
from components.loading.translating import with_translations
from components.messages import tr
from components.model.manifest import DeckEntry
from components.model.source import Source
from components.problems import (
    FileError,
    InputError,
    Place,
    PnpError,
    Problem,
    excerpt,
    has_error,
    suggestion,
    unknown,
)
from components.tables.headings import read_heading
from components.tables.reader import read_deck, read_parts
from components.tables.sheets import Worksheet, read_sheets
from components.tables.table import Row, Table

_FACE = {"title", "text", "image"}


class SingleTable(NamedTuple):
    decks: list[tuple[DeckEntry, Table]]
    source: Source
    """With the user's answers."""


def single_table_decks(path: Path, source: Source, problems: list[Problem]) -> SingleTable:
    """Return a deck for each sheet of cards, and report every other sheet that is not empty."""
    place = Place(str(path))
    may_split = source.table.header is not False
    sheets = read_sheets(path, source.encoding, source.delimiter, problems, source.data, may_split)
    asked = _asked_for(sheets, source, place)
    candidates = {}
    for sheet in sheets:
        name = sheet.grid.sheet or as_text(path.stem)
        if sheet in asked or not sheet.grid.hidden:
            # Skip validation: a sheet or a file may have a name that is not a valid id.
            candidates[name] = Candidate(sheet, DeckEntry.model_construct(id=name, name=same(name)))
        elif not asked:
            problems.append(hidden_sheet(name, place))
    # A draft has its own copy of the art, and a downloaded table is in no project.
    if not (source.art or source.history or source.data):
        art = project_art(path, (candidate.sheet.grid for candidate in candidates.values()))
        problems += [art_taken(folder, place) for folder in art]
        source = source._replace(art=tuple(art))
    setting = Setting(PictureIndex(path.parent, source.art), source.placeholders, source.settles)
    wanted = tuple(sheet.grid.sheet for sheet in asked)
    source = source._replace(table=source.table._replace(sheets=wanted))
    guessed, options = guess_decks(path, candidates, source, setting, problems)
    if not guessed:
        if not has_error(problems):
            problems.append(Problem("no-cards", tr("This file holds no cards."), HEADER_FIX, place))
        raise InputError(*problems)
    decks = []
    for deck in guessed:
        table = _read(deck, None, problems)
        table = table._replace(
            rows=list(_with_ids_of_their_own(table)), encoding=sheets[0].encoding
        )
        decks.append((deck.entry, table))
    return SingleTable(decks, source._replace(table=options))


def folder_deck(
    path: Path,
    entry: DeckEntry,
    manifest: Document,
    source: Source,
    folder: Path,
    place: Place,
    problems: list[Problem],
) -> tuple[DeckEntry, Table]:
    """Read the table that a manifest names for a deck. What the manifest says is never guessed."""
    encoding, delimiter = entry.encoding or source.encoding, entry.delimiter or source.delimiter
    sheets = read_sheets(path, encoding, delimiter, problems, has_header=entry.header)
    if not sheets:
        return entry, Table([], {}, Place(str(path)))
    sheet = sheet_of(entry, sheets, place)
    sets = manifest.data.get("sets") or {}
    # A template that prints slots needs each column's part, as automatic cards do.
    has_template = any(_templates(folder, entry.template))
    has_template = has_template and ("slot" in sets or not prints_slots(folder, entry.template))
    wording = cache(partial(_wording, manifest, folder))  # read once, if a column needs it
    facts = Folder(has_template, lambda name: _is_named(name, wording()), {*entry.fields, *sets})
    setting = Setting(PictureIndex(folder, source.art), source.placeholders, False, facts)
    candidates = {sheet.grid.sheet or as_text(path.stem): Candidate(sheet, entry)}
    (deck,), _ = guess_decks(path, candidates, source, setting, problems)
    table = _read(deck, sets, problems)
    if has_template:
        problems += _guessed_count(deck)
    # A cost and points both fill `value`, and only their parts tell them apart.
    is_labelled = any(part.role in ("cost", "value") and part.label for part in table.parts)
    if deck.guess.is_as_headed() and not is_labelled:
        table = table._replace(parts=())  # nothing that was guessed shows on its cards
    headed = {field for column in deck.guess.body.columns for field in column.fields}
    guessed = tuple(field for field in deck.guess.fields if field not in headed)
    return deck.entry, table._replace(encoding=sheet.encoding, guessed_fields=guessed)


def _read(deck: Guessed, sets: dict[str, object] | None, problems: list[Problem]) -> Table:
    """`sets` are a game folder's, and None for a single table."""
    guess = deck.guess
    is_automatic = not guess.has_template
    problems += [p for p in deck.problems if not is_automatic or _matters(p, deck.entry)]
    problems += [*_pictures_not_found(deck), *_repeated_ids(deck)] if is_automatic else ()
    table = read_deck(guess.body, deck.entry, sets, guess.thin, problems)
    if is_automatic:
        table = table._replace(parts=read_parts(guess.body, deck.entry))
    # A guess is no ground for refusing a deck.
    guessed = not {"image", "back"}.isdisjoint(guess.fields) or "icon" in guess.roles.values()
    return table._replace(stand_ins=is_automatic and guessed)


def _matters(problem: Problem, entry: DeckEntry) -> bool:
    """Two columns of one kind both print, so only two titles are worth a warning."""
    if problem.code != "duplicate-column":
        return True
    if entry.columns.get("title") == problem.value:  # its cells won it the part after all
        return False
    return read_heading(problem.value).field == "title" and entry.parts.get(problem.value) != "stat"


def _pictures_not_found(deck: Guessed) -> Iterator[Problem]:
    weighing = deck.guess.weighing
    for profile, role in weighing.roles.items():
        if role == "no-pictures" and (profile.standard or weighing.clues[profile]("pictures")):
            heading = profile.column.heading
            message = tr(
                "None of the pictures under '{heading}' is in the table's folder or below it, so the cards have none.",
                heading=heading,
            )
            fix = tr("If they lie elsewhere, give --art FOLDER.")
            place = deck.guess.body.place
            yield Problem("no-pictures", message, fix, place, "warning", heading)


def _repeated_ids(deck: Guessed) -> Iterator[Problem]:
    """The cards print rightly all the same, so a table that pnp has never read is not refused."""
    weighing = deck.guess.weighing
    for profile, clues in weighing.clues.items():
        if weighing.is_guessed(profile) and clues("mistaken_ids"):
            (twice, _), heading = profile.contents.values.most_common(1)[0], profile.column.heading
            message = tr(
                "'{id}' is under '{heading}' more than once, so that column prints but gives no ids.",
                id=excerpt(twice, 40),
                heading=heading,
            )
            fix = tr("Give each its own id; for copies of one card, use count.")
            yield Problem("duplicate-id", message, fix, deck.guess.body.place, "warning", twice)


def _guessed_count(deck: Guessed) -> Iterator[Problem]:
    """A deck with its own template has no summary, and its copies must not change unannounced."""
    count = deck.guess.fields.get("count")
    if count and deck.guess.weighing.is_guessed(count):
        heading = count.column.heading
        message = tr("'{heading}' is read as the number of copies.", heading=heading)
        fix = tr(
            "If that is right, give the deck {yes} in game.yaml. If not, give it {no}.",
            yes=f'columns: {{count: "{heading}"}}',
            no=f'parts: {{"{heading}": stat}}',
        )
        yield Problem("guessed-count", message, fix, deck.guess.body.place, "warning", heading)


def _templates(folder: Path, name: str = "*") -> Iterator[Path]:
    return (path for end in ("yaml", "yml") for path in folder.glob(f"templates/{name}.{end}"))


def _is_named(heading: str, wording: list[str]) -> bool:
    """Return whether the game already uses a column, as a number of its own."""
    words = r"[\s_-]*".join(map(re.escape, re.split(r"[\s_-]+", fold(heading))))
    return bool(heading) and any(re.search(rf"(?<!\w){words}(?!\w)", text) for text in wording)


def _wording(manifest: Document, folder: Path) -> list[str]:
    """Return the folded texts of a game's manifest and templates."""
    texts = list(manifest.strings())
    for path in _templates(folder):
        with suppress(PnpError):  # drawing reports a template that can't be read
            path = inside(folder, f"templates/{path.name}", Place())
            texts.append(decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path)).text)
    return list(map(fold, texts))


def _asked_for(sheets: list[Worksheet], source: Source, place: Place) -> list[Worksheet]:
    wholes = [sheet.whole for sheet in sheets if sheet.whole]
    names = {fold(s.grid.sheet): s.grid.sheet for s in (*sheets, *wholes) if s.grid.sheet}
    if lost := [name for name in source.table.sheets if fold(name) not in names]:
        kind, place = tr("sheet"), place._replace(key="--sheet")
        raise FileError(*(unknown("unknown-sheet", kind, n, names.values(), place) for n in lost))
    wanted = set(map(fold, source.table.sheets))
    return [sheet for sheet in sheets if sheet.is_among(wanted)]


def sheet_of(entry: DeckEntry, sheets: list[Worksheet], place: Place) -> Worksheet:
    """Return the sheet that a deck names, or that has its id, or else the only visible one.

    One table of a sheet is read only if `sheet` names it, so that no other is lost unawares.
    """
    parts = {fold(sheet.grid.sheet): sheet for sheet in sheets if sheet.whole}
    if part := parts.get(fold(entry.sheet or "")):
        return part
    known = [sheet.grid.sheet for sheet in sheets if sheet.grid.sheet]
    sheets = list({sheet.name: sheet.whole or sheet for sheet in sheets}.values())
    names = [sheet.grid.sheet for sheet in sheets if sheet.grid.sheet]
    wanted = fold(entry.sheet or entry.id)
    named = [sheet for sheet in sheets if fold(sheet.grid.sheet) == wanted]
    if entry.sheet and names and not named:
        raise InputError(unknown("unknown-sheet", tr("sheet"), entry.sheet, known, place))
    chosen = named or [sheet for sheet in sheets if not sheet.grid.hidden]
    if len(chosen) != 1:
        message = tr("Say with 'sheet' which of the workbook's sheets is this deck.")
        raise InputError(Problem("which-sheet", message, suggestion(entry.id, names), place))
    return chosen[0]


def _with_ids_of_their_own(table: Table) -> Iterator[Row]:
    """Yield a single table's rows, in the form that its generated ids are made from."""
    names = [fields[0] for fields in table.columns.values()]
    paired = {name for name in names if names.count(name) > 1}
    only_translations = _FACE.isdisjoint(names)
    for row in table.rows:
        for name in paired:
            if not any(row.cells[name].values()):
                row.cells[name] = ""
        if only_translations and row.translated:
            yield Row(with_translations(row.cells, row.translated), row.place, values=row.values)
        else:
            yield row
