"""Build a game's PDFs, checking every card before writing anything."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.messages import tr
from components.model.sizes import Size
from components.model.source import Source
from components.problems import InputError, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.ink import InkConverter
from layout.marks import Page
from layout.sheets.backs import touching_backs_warnings
from layout.sheets.cut_paths import layout_digest
from layout.sheets.imposition import impose, plain_paper_warnings
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet
from output.kit.build_record import (
    BuildRecord,
    PrintedBooklets,
    latest_layouts,
    record_bytes,
    record_path,
)
from output.kit.changed import PrintPlan, Removal, booklet_digests, plan_print
from output.kit.earlier_builds import earlier_record, other_languages_reprint, set_differently
from output.kit.matching_reprint import mismatches
from output.kit.pdfs import (
    BuildOptions,
    as_printed,
    prepared,
    render_booklet,
    render_parts,
    render_sheets,
    with_needed_backs,
)
from output.kit.stale_cuts import cut_folder
from output.kit.writing import WrittenFile, remove_superseded, write_files
from rules.game import Game
from rules.loading import read_game

if TYPE_CHECKING:  # a game without a rulebook need not load its blocks
    from layout.rulebook.blocks import ExampleScorer

NOTHING_CHOSEN = Problem(
    "no-cards", tr("The options leave nothing to print."), tr("Check --deck, --card and --players.")
)


@dataclass(frozen=True)
class BuiltKit:
    game: Game
    files: tuple[WrittenFile, ...]
    printed: Counter[str]
    """How many pieces of each kind."""
    take_out: tuple[Removal, ...]
    warnings: tuple[Problem, ...]
    credits: tuple[str, ...]
    """Those of the icon sets that were used."""
    dropped: tuple[str, ...]
    """The cards of the reprint whose PDF this one has replaced."""
    paper: Paper
    """With the backs that were printed."""


class DrawnKit(NamedTuple):
    """A game with every face and booklet drawn, and no error found."""

    game: Game
    drawer: FaceDrawer
    pieces: list[Piece]
    chosen: list[Piece]
    """The pieces that --deck, --card and --players leave."""
    booklets: dict[str, list[Page]]
    warnings: list[Problem]


def build_kit(
    source: Source,
    out: Path,
    options: BuildOptions,
    examples: "ExampleScorer",
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
) -> BuiltKit:
    """`on_read` is given the game before any card is drawn, and so before any is refused."""
    kit = draw_kit(source, options, examples, progress, on_read)
    options = with_needed_backs(options, kit.game, kit.chosen)
    game, paper = kit.game, options.paper

    record_file = record_path(out, game.stem, options.lang)
    earlier, record_warnings = earlier_record(record_file, options.mode)
    plan = _plan(kit, earlier, options)
    due_booklets = _booklets_to_print(kit, earlier, plan.record, options, examples)

    pieces = _pieces_to_print(kit, plan, options)
    sheets = impose(pieces, paper)
    problems = [*kit.warnings, *record_warnings]
    problems += touching_backs_warnings(sheets, paper)
    problems += plain_paper_warnings(sheets, paper)
    if sheets:
        problems += other_languages_reprint(record_file, out / f"{_reprint_stem(game)}.pdf")
    if sheets and earlier.version == 1 and not _replaces_whole_deck(options):
        problems.append(set_differently(record_file))  # once, as the record is then rewritten

    files = _render_cards(kit, sheets, out, options, progress)
    files |= _render_booklets(due_booklets, game, out, options)
    problems += _save(files, sheets, plan, earlier, game, out, options)

    return BuiltKit(
        game=game,
        files=tuple(files),
        printed=count_by_kind(pieces),
        take_out=tuple(plan.take_out),
        warnings=tuple(dict.fromkeys(problems)),
        credits=tuple(found.credit for found in kit.drawer.assets.icon_sets.used.values()),
        dropped=plan.dropped,
        paper=paper,
    )


def draw_kit(
    source: Source,
    options: BuildOptions,
    examples: "ExampleScorer",
    progress: Progress,
    on_read: Callable[[Game], None],
    always_backs: bool = False,
) -> DrawnKit:
    """Read the game and draw all of it, whatever is chosen. Raise every error that is found."""
    game, problems = read_game(source)
    on_read(game)
    selection = options.selection
    drawer = FaceDrawer(as_printed(game, options), options.lang)
    pieces = _draw_pieces(drawer, always_backs or options.paper.backs != "none", progress)

    drawn_booklets = {}
    if options.mode in ("all", "changed") and not selection.named:
        drawn_booklets = booklets(drawer, pieces, options.paper, examples, options.booklet)

    problems += drawer.problems
    stop_on_error(problems)
    selection.check(game)
    chosen = [
        piece for piece in pieces if selection.takes(piece.deck, piece.continues or piece.card.id)
    ]
    return DrawnKit(game, drawer, pieces, chosen, drawn_booklets, problems)


def _draw_pieces(drawer: FaceDrawer, backs: bool, progress: Progress) -> list[Piece]:
    """Draw every design. If backs are wanted and the game has none, each deck gets a plain one."""
    game = drawer.game
    pieces = drawer.pieces(every_back=backs and not game.has_backs)
    total = sum(len(deck.cards) for deck in game.decks)
    return list(progress(pieces, total, tr("Cards")))


def _replaces_whole_deck(options: BuildOptions) -> bool:
    return options.mode == "all" and not options.selection.named


def _plan(kit: DrawnKit, earlier: BuildRecord, options: BuildOptions) -> PrintPlan:
    """Decide what to print and what to record. Refuse a reprint that would not match the deck."""
    backs = options.paper.backs != "none"
    named = options.selection.named
    plan = plan_print(kit.pieces, kit.chosen, options.mode, named, backs, earlier, options.lang)
    if options.mode != "all":
        stop_on_error(list(mismatches(earlier, options.ink, backs, bool(plan.pieces))))

    is_new_deck = not earlier.cards or _replaces_whole_deck(options)
    record = plan.record._replace(ink=options.ink if is_new_deck else earlier.ink)
    if kit.booklets:
        record = record._replace(booklets=printed_booklets(kit, options.paper))
    return plan._replace(record=record)


def printed_booklets(kit: DrawnKit, paper: Paper) -> PrintedBooklets:
    return PrintedBooklets(*paper.size, booklet_digests(kit.booklets))


def _booklets_to_print(
    kit: DrawnKit,
    earlier: BuildRecord,
    record: BuildRecord,
    options: BuildOptions,
    examples: "ExampleScorer",
) -> dict[str, list[Page]]:
    """Return all the booklets, or for `--changed` those that read differently."""
    if options.mode != "changed" or not kit.booklets:
        return kit.booklets
    last, now = earlier.booklets, record.booklets
    if last is None or now is None:
        return {}

    digests = now.digests
    last_size = Size(last.width, last.height)
    if last_size != options.paper.size:
        # Another paper is no change, so compare them on the paper they were last printed on.
        again = booklets(kit.drawer, kit.pieces, Paper(last_size), examples, options.booklet)
        digests = booklet_digests(again)
    return {
        kind: pages
        for kind, pages in kit.booklets.items()
        if last.digests.get(kind) != digests.get(kind)
    }


def _pieces_to_print(kit: DrawnKit, plan: PrintPlan, options: BuildOptions) -> list[Piece]:
    """Return the planned pieces and the spare blanks, in the chosen ink and with their bleed."""
    wanted = [*plan.pieces, *options.selection.blank_pieces(kit.pieces)]
    if not wanted and kit.game.decks and options.mode == "all":
        raise InputError(*kit.warnings, NOTHING_CHOSEN)
    return list(prepared(wanted, options.paper, InkConverter(options.ink)))


def _render_cards(
    kit: DrawnKit, sheets: list[Sheet], out: Path, options: BuildOptions, progress: Progress
) -> dict[WrittenFile, bytes]:
    if not sheets:
        return {}
    kind, stem = kind_and_stem(kit.game, options)
    parts = render_parts(sheets, range(len(sheets)), kit.drawer, options, progress)
    files = {}
    for number, (page_count, data) in enumerate(parts, start=1):
        name = f"{stem}-part{number}.pdf" if len(parts) > 1 else f"{stem}.pdf"
        files[WrittenFile(kind, out / name, page_count)] = data
    return files


def _render_booklets(
    due: dict[str, list[Page]], game: Game, out: Path, options: BuildOptions
) -> dict[WrittenFile, bytes]:
    files = {}
    for kind, pages in due.items():
        file = WrittenFile(kind, out / f"{game.stem}-{kind}.pdf", len(pages))
        files[file] = render_booklet(kind, pages, game, options)
    return files


def _save(
    files: dict[WrittenFile, bytes],
    sheets: list[Sheet],
    plan: PrintPlan,
    earlier: BuildRecord,
    game: Game,
    out: Path,
    options: BuildOptions,
) -> list[Problem]:
    """Write the PDFs and the build record, and take away the PDFs and cut files they outdate."""
    record_file = record_path(out, game.stem, options.lang)
    kind, stem = kind_and_stem(game, options)
    drops_reprint = options.mode == "all" and not plan.record.last_reprint

    layouts = dict(latest_layouts(record_file, earlier))
    cut_for = {}
    if sheets:
        layouts[kind] = layout_digest(sheets, options.paper)
        cut_for[cut_folder(out, stem)] = layouts[kind]
    if drops_reprint:
        cut_for[cut_folder(out, _reprint_stem(game))] = ""  # which no cut file fits

    record = None
    if files or plan.take_out:
        record = (record_file, record_bytes(plan.record._replace(layouts=layouts)))
    notices = write_files(files, record, cut_for)

    if sheets:
        remove_superseded(out, stem, {written.path for written in files})
    if drops_reprint:
        remove_superseded(out, _reprint_stem(game), set())
    return notices


def count_by_kind(pieces: list[Piece]) -> Counter[str]:
    copies = Counter[str]()
    for piece in pieces:
        copies[piece.deck.entry.kind] += piece.card.count
    return +copies  # without the kinds that have none


def kind_and_stem(game: Game, options: BuildOptions) -> tuple[str, str]:
    """Return the kind of the cards' PDF, and its name without the suffix."""
    if options.mode == "all":
        return "cards", game.stem
    return "changed", _reprint_stem(game)


def _reprint_stem(game: Game) -> str:
    return f"{game.stem}-changed"


def kit_pdf(
    source: Source, options: BuildOptions, examples: "ExampleScorer", kind: str
) -> tuple[str, bytes] | None:
    """Return the name and bytes of one PDF of a full build, without writing anything.

    Return None if the game has no PDF of that kind.
    """
    game, problems = read_game(source)
    drawer = FaceDrawer(game, options.lang)
    pieces = _draw_pieces(drawer, options.paper.backs != "none", unwatched)
    options = with_needed_backs(options, game, pieces)
    paper = options.paper
    extras = booklets(drawer, pieces, paper, examples)
    stop_on_error(problems + drawer.problems)
    if kind == "cards":
        sheets = impose(prepared(pieces, paper, InkConverter(options.ink)), paper)
        return f"{game.stem}.pdf", render_sheets(sheets, drawer, options, unwatched)
    if kind in extras:
        return f"{game.stem}-{kind}.pdf", render_booklet(kind, extras[kind], game, options)
    return None
