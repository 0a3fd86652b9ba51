"""Draw all of a game, and keep it as a draft."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.drafts.draft import Draft
from components.drafts.history import History, history_of_game
from components.drafts.keeping import Kept, keep_draft
from components.drafts.printings import edition_name, note_printing
from components.drafts.revisions import Revisions
from components.files.watch import FileState, FileWatcher
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, PnpError, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.digest import FaceDigests
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.selection import Selection
from layout.marks import Page
from layout.sheets.paper import Paper
from output.kit.build_record import PrintedBooklets
from output.kit.pdfs import BuildOptions, as_printed
from output.kit.printed_cards import Printing, booklet_digests
from output.kit.revising import revised
from rules.game import Game
from rules.loading import read_game

if TYPE_CHECKING:  # a game without a rulebook need not load its blocks
    from layout.rulebook.blocks import ExampleScorer


class DrawnKit(NamedTuple):
    """A game with every face and booklet drawn, and no error found."""

    game: Game
    drawer: FaceDrawer
    pieces: list[Piece]
    selection: Selection
    booklets: dict[str, list[Page]]
    warnings: list[Problem]
    digests: FaceDigests
    used: dict[Path, FileState]
    """The files that were read for it, as they were then."""
    kept: Kept | None = None
    """Its draft, once `drafted` has kept that."""
    foreseen: int = 0
    """The number that its draft would get, if it is only being looked at."""

    @property
    def chosen(self) -> list[Piece]:
        """The pieces that --deck, --card and --players leave."""
        return list(filter(self.selection.takes, self.pieces))

    @property
    def draft_number(self) -> int:
        return self.kept.draft.number if self.kept else self.foreseen

    def printing(self, options: BuildOptions) -> Printing:
        backs = options.paper.backs != "none"
        return Printing(options.lang, backs, self.digests, self.draft_number)

    def printed_booklets(self, paper: Paper) -> PrintedBooklets:
        return PrintedBooklets(*paper.size, booklet_digests(self.booklets))


Reviser = Callable[[DrawnKit], DrawnKit]
"""Gives each piece its revision."""


def draw_kit(
    source: Source,
    options: BuildOptions,
    examples: "ExampleScorer",
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
    always_backs: bool = False,
) -> DrawnKit:
    """Read the game and draw all of it, whatever is chosen. Raise every error that is found."""
    watcher, selection = FileWatcher(), options.selection
    with watcher.tracking():
        game, problems = read_game(source)
        on_read(game)
        drawer = FaceDrawer(as_printed(game, options), options.lang)
        pieces = _draw_pieces(drawer, always_backs or options.paper.backs != "none", progress)
        drawn_booklets = {}
        if options.mode in ("all", "changed") and not selection.named:
            drawn_booklets = booklets(drawer, pieces, options.paper, examples, options.booklet)

    problems += drawer.problems
    stop_on_error(problems)
    selection.check(game)
    return DrawnKit(
        game, drawer, pieces, selection, drawn_booklets, problems, FaceDigests(), watcher.states
    )


def _draw_pieces(drawer: FaceDrawer, backs: bool, progress: Progress) -> list[Piece]:
    """Draw every design. If backs are wanted and the game has none, each deck gets a plain one."""
    game = drawer.game
    pieces = drawer.pieces(every_back=backs and not game.has_backs)
    total = sum(len(deck.cards) for deck in game.decks)
    return list(progress(pieces, total, tr("Cards")))


def drafted(kit: DrawnKit, note: str | None = None) -> DrawnKit:
    """Keep the game as a draft, and give each piece its revision.

    If the drafts can't be written, the game is still printed. It then has no revision marks, since
    a later draft would use the same ones for other cards.
    """
    try:
        kept = keep_draft(kit.game, kit.used, note)
        revisions = Revisions(history_of_game(kit.game))
        pieces = revised(kit.pieces, kit.drawer, kit.digests, revisions, kept.draft.number)
        revisions.save()
    except FileError as error:
        if error.problems[0].code == "version":
            raise
        return kit._replace(warnings=[*kit.warnings, _not_kept(error.problems[0])])
    return kit._replace(pieces=pieces, kept=kept)


def as_if_drafted(history: History) -> Reviser:
    """Return a stand-in for `drafted` that writes nothing, for showing a build beforehand."""
    revisions = Revisions(history)

    def revise(kit: DrawnKit) -> DrawnKit:
        number = kit.game.draft or history.next_number()
        pieces = revised(kit.pieces, kit.drawer, kit.digests, revisions, number)
        return kit._replace(pieces=pieces, foreseen=number)

    return revise


def _not_kept(cause: Problem) -> Problem:
    message = tr(
        "This draft could not be kept, so its cards have no revision marks. {cause}",
        cause=cause.message,
    )
    return replace(cause, code="draft-not-kept", message=message, severity="warning")


def note_as_printed(kit: DrawnKit, options: BuildOptions) -> None:
    if not kit.kept:
        return
    is_whole = options.mode in ("all", "changed") and not (kit.selection.named or options.since)
    is_todays = not kit.game.draft
    edition = edition_name(kit.game.variant, options.lang) if is_whole and is_todays else None
    with suppress(PnpError):  # the PDFs are written, and are good
        note_printing(history_of_game(kit.game), kit.draft_number, edition)


def draft_of_today(source: Source, edit: Callable[[Game], Game] = lambda game: game) -> Draft:
    """Return the draft that a game's files are now, keeping a new one if they have changed.

    A saved game needs its draft, even if that was never built, or can't be printed.
    `edit` changes the cards that the draft lists.
    """
    watcher = FileWatcher()
    with watcher.tracking():
        game, problems = read_game(source)
        stop_on_error(problems)
        with suppress(PnpError):  # drawing only shows which pictures and fonts it uses
            _draw_pieces(FaceDrawer(game, "en"), False, unwatched)
    return keep_draft(edit(game), watcher.states).draft
