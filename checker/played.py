"""Score a tableau by the draft that was played, and notice when it is in doubt which that was."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, TypeVar

from checker.check import check
from checker.report import Report
from checker.same_files import reads_as
from checker.settle import settle_year
from checker.year_end import YearReport
from components.drafts.draft import Draft
from components.drafts.history import History, history_of
from components.drafts.printings import last_printed
from components.files.watch import FileWatcher
from components.files.yaml_reader import Document
from components.language import Text, fold
from components.loading.games import bundled_ids, canonical_id
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, InputError, Place, PnpError, Problem
from rules.game import Game
from rules.loading import load_game
from rules.rulesets import holds_of
from rules.rulings import Rulings
from rules.tableau.nodes import Node

TODAY: Literal["today"] = "today"
DraftName = int | Literal["today"]
"""A kept draft's number, or today's files."""
R = TypeVar("R", Report, YearReport)

TODAYS_FILES = tr("today's files")
_NUMBER = re.compile(r"(?:draft|r|ドラフト)? ?([1-9][0-9]{0,8})")


class Scored(NamedTuple, Generic[R]):
    """A report, and what it was scored by."""

    report: R
    source: Source | None = None
    """The game, as today's files."""
    draft: Draft | None = None
    """The draft that scored it, or that today's files are the same as."""
    has_drafts: bool = False

    @property
    def name(self) -> Text:
        return self.draft.name if self.draft else TODAYS_FILES

    @property
    def number(self) -> int | None:
        return self.draft.number if self.draft else None

    @property
    def choice(self) -> DraftName:
        return self.number or TODAY


class Played(NamedTuple, Generic[R]):
    scored: Scored[R]
    rival: Scored[R] | None = None
    """The printed draft's result, if none was named and it differs. `scored` is then today's."""


def parse_draft_name(typed: object) -> DraftName | None:
    word = fold(str(typed))
    if word in (TODAY, "今日"):
        return TODAY
    number = _NUMBER.fullmatch(word)
    return int(number[1]) if number else None


def check_as_played(
    document: Document,
    source: Source | None,
    draft: DraftName | None = None,
    rulings: Rulings | None = None,
    variant: str | None = None,
    on_the_table: int | datetime.date | None = None,
) -> Played[Report]:
    """Score by `draft`, or else by the tableau's own, or else by the draft that was on the table.

    That is the last to be printed, unless `on_the_table` gives its number or the day of the game.
    """

    def score(tableau: Document, game: Game | None) -> Report:
        return check(tableau, game, rulings, variant)

    return _Scorer(document, source, score, Report).played(draft, on_the_table)


def settle_as_played(
    document: Document,
    source: Source | None,
    draft: DraftName | None = None,
    rulings: Rulings | None = None,
    on_the_table: int | None = None,
) -> Played[YearReport]:
    def score(tableau: Document, game: Game | None) -> YearReport:
        return settle_year(tableau, game, rulings)

    return _Scorer(document, source, score, YearReport).played(draft, on_the_table)


def next_tableau(scored: Scored[YearReport]) -> dict[str, object] | None:
    """Return the table that a year end leaves. It names its draft, which the next year has too."""
    settled = scored.report.settled
    if not (settled and scored.report.ok):
        return None
    return {**naming(scored.number, settled.game), **settled.next_tableau()}


def named_draft(document: Document, source: Source | None) -> tuple[Document, DraftName | None]:
    """Take `draft` out of a tableau, and return the rest and the draft that it names."""
    node = Node(document, [], document.data).peek("draft")
    (key,) = node.path
    if not isinstance(document.data, dict) or key not in document.data or _is_a_hold(source):
        return document, None
    named = parse_draft_name(node.data)
    if named is None and not node.empty:
        node.refuse(tr("a draft's number from 'pnp drafts', or 'today'"))
        raise InputError(*node.problems)
    rest = {other: value for other, value in document.data.items() if other != key}
    return replace(document, data=rest), named


def _is_a_hold(source: Source | None) -> bool:
    with suppress(PnpError):
        return source is not None and has_hold_called_draft(load_game(source))
    return False


def has_hold_called_draft(game: Game) -> bool:
    """In a game whose players draft cards, that may be the name of a row on the table."""
    return any("draft" in map(fold, (hold.key, *hold.aliases)) for hold in holds_of(game).table)


def naming(draft: DraftName | None, game: Game) -> dict[str, DraftName]:
    """Return the key by which a tableau of this game names a draft, if it can."""
    return {"draft": draft} if draft and not has_hold_called_draft(game) else {}


def printed_game(source: Source) -> Game | None:
    """Return the game as it was printed last, if that can be read and scored."""
    if number := last_printed(history_of(source)):
        with suppress(PnpError):
            game = load_game(source._replace(draft=number))
            holds_of(game)
            return game
    return None


class _Scorer(Generic[R]):
    def __init__(
        self,
        document: Document,
        source: Source | None,
        score: Callable[[Document, Game | None], R],
        unread: Callable[[tuple[Problem, ...]], R],
    ) -> None:
        self._document = document
        self._source = source or _bundled_game_of(document)
        self._score: Callable[[Document, Game | None], R] = score
        self._unread: Callable[[tuple[Problem, ...]], R] = unread
        self._watcher = FileWatcher()

    def played(self, draft: DraftName | None, on_table: int | datetime.date | None) -> Played[R]:
        try:
            self._document, own = named_draft(self._document, self._source)
        except InputError as error:
            return Played(Scored(self._unread(error.problems)))
        if self._source is None:  # the report says what is wrong with its `game`
            return Played(Scored(self._score(self._document, None)))

        history, named = history_of(self._source), draft or own
        if isinstance(named, int):
            return Played(self._by_named(history, named, is_option=bool(draft)))
        printed = None if named else _on_the_table(history, on_table)
        return self._compared(history, printed) if printed else Played(self._by_today(history))

    def _by_named(self, history: History, number: int, is_option: bool) -> Scored[R]:
        try:
            draft = history.draft(number)
        except FileError as error:
            if number in history.numbers():  # it is damaged
                raise
            if is_option:
                raise FileError(replace(error.problems[0], place=Place(key="--draft"))) from None
            problem = replace(error.problems[0], place=self._document.place("draft"))
            return Scored(self._unread((problem,)))
        return self._by_draft(draft)

    def _by_today(self, history: History) -> Scored[R]:
        assert self._source
        with self._watcher.tracking():
            report = self._score(self._document, load_game(self._source))
        latest = None
        with suppress(FileError):  # a newer pnp kept it
            latest = history.latest()
        is_same = latest and reads_as(latest, self._source, self._watcher.states)
        return Scored(report, self._source, latest if is_same else None, latest is not None)

    def _by_draft(self, draft: Draft) -> Scored[R]:
        assert self._source
        # Its files' warnings were given when it was built, and can't be acted on now.
        game = replace(load_game(self._source._replace(draft=draft.number)), warnings=())
        return Scored(self._score(self._document, game), self._source, draft, has_drafts=True)

    def _compared(self, history: History, printed: Draft) -> Played[R]:
        today_error = None
        try:
            today = self._by_today(history)
        except PnpError as error:
            today_error = error
            today = Scored(self._unread(error.problems), self._source, has_drafts=True)
        if today.number == printed.number:
            return Played(today)
        try:
            by_printed = self._by_draft(printed)
        except PnpError as error:
            by_printed = Scored(self._unread(error.problems), self._source, printed, True)

        if by_printed.report.outcome != today.report.outcome:
            # It is chosen as today's files, whichever later draft those may be the same as.
            return Played(today._replace(draft=None), by_printed)
        if today_error:
            raise today_error
        is_unread = today.report.standing == "unread"
        return Played(today if is_unread and _errors(today) < _errors(by_printed) else by_printed)


def _errors(scored: Scored[R]) -> int:
    return sum(problem.severity == "error" for problem in scored.report.problems)


def _bundled_game_of(document: Document) -> Source | None:
    name = canonical_id(Node(document, [], document.data).peek("game").text())
    return Source(name) if name in bundled_ids() else None


def _on_the_table(history: History, given: int | datetime.date | None) -> Draft | None:
    if isinstance(given, int):
        return history.draft(given)
    number = last_printed(history)
    if number is None:
        return None
    printed = history.draft(number)
    if given and given < printed.date:  # nobody played it before it was made
        return next((draft for draft in history.newest_first() if draft.date <= given), printed)
    return printed
