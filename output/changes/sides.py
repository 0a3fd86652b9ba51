"""Read the two states of a game that are to be compared. Nothing is written in its folder."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from components.drafts.contents import Contents
from components.drafts.digests import FileDigests
from components.drafts.draft import Draft, is_kept_elsewhere
from components.drafts.history import history_of
from components.drafts.unpacking import unpacked
from components.files.watch import FileWatcher
from components.guessing.memory import memory_path
from components.language import Lang, fold
from components.loading.games import find_source, is_single_table
from components.messages import tr
from components.model.game import Deck
from components.model.source import Source, TableOptions
from components.problems import PnpError, Problem
from layout.cards.faces import FaceDrawer
from rules.game import Game
from rules.loading import load_game, read_aids


class Side:
    """One state of a game: a kept draft, or today's files."""

    def __init__(self, source: Source, lang: Lang, draft: Draft | None = None) -> None:
        self.lang, self.draft = lang, draft
        self._watcher = FileWatcher()
        with self._watcher.tracking():
            self.game: Game = load_game(source)
            self.aids = read_aids(self.game, [])
        self.source = self.game.source or source
        self._printed: dict[int, set[str]] = {}

    @cached_property
    def drawer(self) -> FaceDrawer:
        return FaceDrawer(self.game, self.lang)

    @cached_property
    def contents(self) -> Contents:
        return Contents(self.source)

    def printed_fields(self, deck: Deck) -> set[str] | None:
        """Return the fields that a deck's own templates name, or None if it prints them all."""
        if self.drawer.assets.templates.is_generated(deck.entry.template):
            return None
        if id(deck) not in self._printed:
            with self._watcher.tracking():
                self._printed[id(deck)] = self.drawer.fields_named(deck)
        return self._printed[id(deck)]

    def files(self, also: set[str]) -> dict[str, Path]:
        """Return its files by their names in a draft. `also` are names that it may have."""
        if self.draft:
            return self.contents.still_there(self.draft.files)
        for deck in (*self.game.decks, *self.aids):
            self.printed_fields(deck)  # which reads its templates
        return self.contents.named(self._watcher.states) | self.contents.still_there(also)

    def digest(self, name: str, path: Path) -> str:
        return self.draft.files.get(name, "") if self.draft else self._digests.of(name, path)

    @cached_property
    def _digests(self) -> FileDigests:
        return FileDigests(history_of(self.source))


def draft_side(source: Source, draft: Draft, lang: Lang) -> Side:
    """Read a draft as it was built, whatever options `source` has."""
    as_built = _unpacked(source, draft)
    try:
        return Side(as_built, lang, draft)
    except PnpError as error:
        message = tr("Draft {number} can't be read in this way.", number=draft.number)
        fix = tr("Compare another draft or variant.")
        unreadable = Problem("unreadable-draft", message, fix, value=str(draft.number))
        raise type(error)(unreadable, *error.problems) from None


def _unpacked(source: Source, draft: Draft) -> Source:
    bare = Source(source.name, variant=source.variant, data=source.data, draft=draft.number)
    return unpacked(bare)


def todays_side(source: Source, latest: Draft, lang: Lang, warnings: list[Problem]) -> Side:
    """Each option that isn't given is as in the latest draft, so that forgetting it changes nothing."""
    source = source._replace(settles=False, draft=None)
    kept = _unpacked(source, latest)
    inherited = source._replace(
        encoding=source.encoding or kept.encoding,
        delimiter=source.delimiter or kept.delimiter,
        font=source.font or kept.font,
        placeholders=source.placeholders or kept.placeholders,
        table=_table_options(source, kept.table),
        art=source.art or kept.art,
        theme=source.theme or kept.theme,
        long_text=source.long_text or kept.long_text,
    )
    warnings += map(_taken_from_draft, _kept_copies(source, latest.options))
    try:
        return Side(inherited, lang)
    except PnpError as error:
        # The table may have lost a column or a sheet that an option named.
        table = _without(inherited.table, {fold(problem.value) for problem in error.problems})
        for options in (inherited._replace(table=table), _as_guessed(inherited, source, table)):
            if options != inherited:
                with suppress(PnpError):
                    return Side(options._replace(table=_given_again(options, source)), lang)
        raise


def _table_options(source: Source, kept: TableOptions) -> TableOptions:
    given = source.table
    if is_single_table(source) and os.path.isfile(memory_path(find_source(source))):
        # That file has the answers, and the user may have corrected them since.
        kept = TableOptions(hide=kept.hide, sheets=kept.sheets, look=kept.look)
    return TableOptions(
        columns=given.columns or kept.columns,
        header=kept.header if given.header is None else given.header,
        hide=tuple(dict.fromkeys((*kept.hide, *given.hide))),
        sheets=given.sheets or kept.sheets,
        look=given.look or kept.look,
        stubs=given.stubs or kept.stubs,
    )


def _without(table: TableOptions, lost: set[str]) -> TableOptions:
    return table._replace(
        columns=tuple(pair for pair in table.columns if fold(pair[1]) not in lost),
        hide=tuple(name for name in table.hide if fold(name) not in lost),
        sheets=tuple(name for name in table.sheets if fold(name) not in lost),
    )


def _as_guessed(inherited: Source, given: Source, table: TableOptions) -> Source:
    """Keep the design and what is hidden, but none of the draft's ways of reading the table."""
    own = given.table._replace(hide=table.hide, look=table.look)
    return inherited._replace(encoding=given.encoding, delimiter=given.delimiter, table=own)


def _given_again(options: Source, given: Source) -> TableOptions:
    """A mistake in an option that the user has just typed must still be reported."""
    return options.table._replace(
        columns=given.table.columns or options.table.columns,
        hide=tuple(dict.fromkeys((*options.table.hide, *given.table.hide))),
        sheets=given.table.sheets or options.table.sheets,
    )


def _kept_copies(source: Source, options: Source) -> list[str]:
    """Return the options whose files lay outside the game. A draft doesn't keep where."""
    found = []
    if options.art and not source.art:
        found.append("--art")
    if not source.theme and is_kept_elsewhere(str(options.theme)):
        found.append("--theme")
    return found


def _taken_from_draft(option: str) -> Problem:
    message = tr(
        "The last build had {option}, so its copy of that folder stands in for today's.",
        option=option,
    )
    fix = tr("Give {option} again to see what has changed there.", option=option)
    return Problem("option-from-draft", message, fix, severity="warning", value=option)
