"""The one guessing step: from a table's sheets to ordinary deck entries, asking where in doubt."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from components.guessing.deck_guess import DeckGuess, Setting
from components.guessing.doubts import as_problem
from components.guessing.evidence import margin
from components.guessing.given import named_column, named_columns, summed_columns
from components.guessing.header import header_score
from components.guessing.memory import SheetMemory, memory_path, recall, remember, sheet_memory
from components.guessing.questions import column_doubts, header_doubt, merged
from components.guessing.sheet_choice import SheetChoice, need_their_names
from components.language import fold
from components.messages import tr
from components.model.manifest import DeckEntry
from components.model.source import Doubt, Source, TableOptions
from components.problems import FileError, InputError, Place, Problem
from components.tables.assigned import unknown_column
from components.tables.body import Body, read_body
from components.tables.profiles import Profile
from components.tables.sheets import Worksheet
from components.tables.written_lists import with_plain_lists


class Candidate(NamedTuple):
    """A sheet that may be a deck."""

    sheet: Worksheet
    declared: DeckEntry
    """What a manifest says of it. For a single table, that is only its name."""


class Guessed(NamedTuple):
    entry: DeckEntry
    guess: DeckGuess
    problems: list[Problem]
    """Those of parting its header from its rows."""


def guess_decks(
    path: Path,
    candidates: Mapping[str, Candidate],
    source: Source,
    setting: Setting,
    problems: list[Problem],
) -> tuple[list[Guessed], TableOptions]:
    """Return the decks, and the options with the user's answers. Raises if a doubt is left."""
    sheets = {name: _Sheet(candidate, setting) for name, candidate in candidates.items()}
    memory, options = recall(path), source.table
    reading = _Reading(path, sheets, options, memory, setting)
    reading.refuse_unknown_columns()
    while reading.doubts and source.ask and (answer := source.ask(reading.doubts[0])):
        options = options.with_answer(answer)
        reading = _Reading(path, sheets, options, memory, setting)
    has_answers = options != TableOptions(hide=options.hide, look=options.look)
    is_worth_keeping = has_answers or not (reading.doubts or reading.needs_no_memory())
    if source.settles and is_worth_keeping:
        is_kept = remember(path, reading.learnt(), memory, source.takes_memory)
        if not is_kept and options != source.table:
            problems.append(_not_remembered(path))
    if reading.doubts:
        raise InputError(*(as_problem(doubt, bool(setting.folder)) for doubt in reading.doubts))
    problems += reading.choice.left_out() if reading.choice else ()
    return reading.decks(), options


class _Sheet:
    """A candidate, which is parted into header and rows at most once each way."""

    def __init__(self, candidate: Candidate, setting: Setting) -> None:
        self.worksheet, self.declared = candidate
        grid, folder = self.worksheet.grid, setting.folder
        if grid.over_limit:
            raise FileError(grid.over_limit)
        self._reserved = self.declared.fields if folder else None
        self._is_automatic = not (folder and folder.has_template)
        self._bodies: dict[bool, tuple[Body, list[Problem]]] = {}
        self.said_header: bool | None = None
        if "header" in self.declared.model_fields_set or (folder and folder.has_template):
            self.said_header = self.declared.header

    @cached_property
    def header_score(self) -> float:
        grid = self.worksheet.grid
        return margin() if grid.header_first else header_score(grid)

    def body(self, has_header: bool) -> tuple[Body, list[Problem]]:
        if has_header not in self._bodies:
            problems: list[Problem] = []
            grid = self.worksheet.grid
            grid = grid._replace(lines=[(number, cells.copy()) for number, cells in grid.lines])
            body = read_body(grid, self.worksheet.name, has_header, self._reserved, problems)
            body = with_plain_lists(body) if self._is_automatic else body
            self._bodies[has_header] = body, problems
        return self._bodies[has_header]

    def is_sure_of(self, has_header: bool) -> bool:
        return (self.header_score if has_header else -self.header_score) >= margin()


class _Reading:
    """All that is guessed of a table, given the answers so far."""

    def __init__(
        self,
        path: Path,
        sheets: Mapping[str, _Sheet],
        options: TableOptions,
        memory: Mapping[str, SheetMemory],
        setting: Setting,
    ) -> None:
        self._sheets, self._options, self._memory, self._setting = sheets, options, memory, setting
        self._headers = {name: self._has_header(name) for name in sheets}
        self._guesses = {name: self._guess(name) for name in sheets}
        self.choice: SheetChoice | None = None
        self._decks = list(sheets)
        if not setting.folder:
            asked = [name for name in sheets if fold(name) in map(fold, options.sheets)]
            self.choice = SheetChoice(self._guesses, asked, Place(str(path)))
            self._decks = self.choice.decks
        if self._have_shared_ids():
            self._guesses |= {name: self._guess(name, shares_ids=True) for name in self._decks}
        self._share_doubts_of_rows()
        self._unsettled: list[Profile | None] = []
        self.doubts = self._doubts()

    def _has_header(self, name: str) -> bool | None:
        """Return whether the sheet's first row is its header, or None if that is in doubt."""
        sheet, said = self._sheets[name], self._options.header
        if sheet.said_header is not None:
            return sheet.said_header
        if said is not None:
            # In a workbook, the option is meant for the sheets that it could be true of.
            suits_none = all(other.is_sure_of(not said) for other in self._sheets.values())
            if suits_none or not sheet.is_sure_of(not said):
                return said
        known = self._memory.get(name)
        if known and known.header is False and not sheet.is_sure_of(True):
            return False
        if known and known.header is not False and known.parts:
            headings = {column.heading for column in sheet.body(True)[0].columns}
            if 2 * len(headings & known.parts.keys()) >= len(known.parts):
                return True
        return sheet.header_score > 0 if abs(sheet.header_score) >= margin() else None

    def _guess(self, name: str, header: bool | None = None, shares_ids: bool = False) -> DeckGuess:
        sheet = self._sheets[name]
        if header is None:
            header = sheet.header_score > 0 if self._headers[name] is None else self._headers[name]
        body, memory = sheet.body(bool(header))[0], self._memory.get(name)
        return DeckGuess(body, sheet.declared, self._options, memory, self._setting, shares_ids)

    def _have_shared_ids(self) -> bool:
        """Return whether a new sheet repeats another's ids, as when each is numbered from 1."""
        guesses = [self._guesses[name] for name in self._decks]
        holders = [guess.weighing.holder("id") for guess in guesses]
        ids = [value for holder in holders if holder for value in holder.contents.values]
        return len(set(ids)) < len(ids) and not all(guess.memory.parts for guess in guesses)

    def _share_doubts_of_rows(self) -> None:
        guesses = [self._guesses[name] for name in self._decks]
        thins = (guess.thin for guess in guesses if not guess.in_folder)
        is_open = any(thin.continued or (thin.stubs and not thin.are_settled) for thin in thins)
        for guess in guesses:
            guess.asks_of_rows = is_open

    def _doubts(self) -> list[Doubt]:
        by_sheet = [
            (doubt, self._guesses[name].cards)
            for name in self._decks
            for doubt in self._doubts_of(name)
        ]
        of_sheets = self.choice.doubt() if self.choice else None
        return [*filter(None, [of_sheets]), *merged(by_sheet, self._cards() if by_sheet else 0)]

    def _cards(self) -> int:
        return sum(self._guesses[name].cards for name in self._decks)

    def _doubts_of(self, name: str) -> Iterator[Doubt]:
        if self._headers[name] is None:  # all else waits for this answer
            worksheet = self._sheets[name].worksheet
            both = self._guess(name, header=True), self._guess(name, header=False)
            yield header_doubt(worksheet.grid, worksheet.name, *both)
            return
        for doubt, columns in column_doubts(self._guesses[name], len(self._sheets) > 1):
            self._unsettled += columns
            yield doubt

    def refuse_unknown_columns(self) -> None:
        """Refuse an option that names a column which no sheet has."""
        bodies = [guess.body for guess in self._guesses.values()]
        lost = [
            ("--column", name)
            for typed, name in self._options.columns
            if not any(named_column(b, name) or summed_columns(b, typed, name) for b in bodies)
        ]
        for name in self._options.hide:
            if not any(named_columns(body, name) for body in bodies):
                lost.append(("--hide", name))
        if lost:
            columns = [column for body in bodies for column in body.columns]
            raise FileError(*(unknown_column(name, columns, Place(key=key)) for key, name in lost))

    def needs_no_memory(self) -> bool:
        """Return whether a game folder's own files already say all that matters."""
        folder = self._setting.folder
        guesses = self._guesses.values()
        return bool(folder and (folder.has_template or all(g.is_as_headed() for g in guesses)))

    def learnt(self) -> dict[str, SheetMemory]:
        """Return the memory with today's reading in it."""
        learnt = dict(self._memory)
        answers = self.choice.answers if self.choice and len(self._sheets) > 1 else {}
        for name, guess in self._guesses.items():
            if name in self._decks and self._headers[name] is not None:
                learnt[name] = guess.to_remember(self._unsettled)
            if name in answers:
                known = learnt.get(name, sheet_memory())
                learnt[name] = known.model_copy(update={"deck": answers[name]})
        return learnt

    def decks(self) -> list[Guessed]:
        guesses = {name: self._guesses[name] for name in self._decks}
        named = need_their_names(guesses)
        decks = []
        for name, guess in guesses.items():
            entry = guess.entry()
            if name in named:
                entry = entry.model_copy(update={"print_name": True})
            decks.append(Guessed(entry, guess, self._sheets[name].body(entry.header)[1]))
        return decks


def _not_remembered(path: Path) -> Problem:
    message = tr("pnp can't save your answers here, so it will ask again.")
    fix = tr("Copy the table to a folder that you can write to.")
    return Problem("not-remembered", message, fix, Place(str(memory_path(path))), "warning")
