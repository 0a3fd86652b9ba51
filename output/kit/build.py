"""Build a game's PDFs, checking every card before writing anything."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.drafts.keeping import Kept
from components.messages import tr
from components.model.sizes import Size
from components.model.source import Source
from components.problems import FileError, InputError, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.faces import Piece
from layout.cards.ink import InkConverter
from layout.marks import Page
from layout.sheets.backs import touching_backs_warnings
from layout.sheets.cut_paths import layout_digest
from layout.sheets.imposition import impose, plain_paper_warnings
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet
from output.kit.build_record import (
    BuildRecord,
    latest_layouts,
    record_bytes,
    record_path,
)
from output.kit.changed import PrintPlan, Removal, Wanted, plan_print
from output.kit.drawing import DrawnKit, Reviser, drafted, draw_kit, note_as_printed
from output.kit.earlier_box import earlier_box
from output.kit.earlier_builds import other_languages_reprint, set_differently
from output.kit.matching_reprint import mismatches
from output.kit.pdfs import (
    BuildOptions,
    prepared,
    render_booklet,
    render_parts,
    with_needed_backs,
)
from output.kit.printed_cards import booklet_digests
from output.kit.revising import with_marks
from output.kit.stale_cuts import cut_folder
from output.kit.writing import WrittenFile, remove_superseded, write_files
from rules.game import Game

if TYPE_CHECKING:  # a game without a rulebook need not load its blocks
    from layout.rulebook.blocks import ExampleScorer
    from output.kit.reasons import Reprinted

NOTHING_CHOSEN = Problem(
    "no-cards", tr("The options leave nothing to print."), tr("Check --deck, --card and --players.")
)

_OLD_DRAFT_FOR_BOX = Problem(
    "draft-and-reprint",
    tr("A reprint brings your box up to today's cards, so it can't go with --draft."),
    tr("Add --since with the draft that the box is at, or build all of the old draft."),
)


@dataclass(frozen=True)
class BuiltKit:
    game: Game
    files: tuple[WrittenFile, ...]
    printed: Counter[str]
    """How many pieces of each kind."""
    reprinted: tuple["Reprinted", ...]
    """For `--changed`, each card with the reason why it was printed."""
    take_out: tuple[Removal, ...]
    spared: int
    """How many designs `--play-only` left out."""
    warnings: tuple[Problem, ...]
    credits: tuple[str, ...]
    """Those of the icon sets that were used."""
    dropped: tuple[str, ...]
    """The cards of the reprint whose PDF this one has replaced."""
    paper: Paper
    """With the backs that were printed."""
    kept: Kept | None
    """The draft that was printed, unless it couldn't be kept."""


class PlannedBuild(NamedTuple):
    kit: DrawnKit
    options: BuildOptions
    """With the backs that will be printed."""
    earlier: BuildRecord
    plan: PrintPlan
    pieces: list[Piece]
    sheets: list[Sheet]
    booklets: dict[str, list[Page]]
    warnings: list[Problem]
    reprinted: tuple["Reprinted", ...]


def build_kit(
    source: Source,
    out: Path,
    options: BuildOptions,
    examples: "ExampleScorer",
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
) -> BuiltKit:
    """`on_read` is given the game before any card is drawn, and so before any is refused."""
    if source.draft and options.mode != "all" and not options.since:
        raise FileError(_OLD_DRAFT_FOR_BOX)
    kit = draw_kit(source, options, examples, progress, on_read)

    def keep(drawn: DrawnKit) -> DrawnKit:
        """The note is for the draft that is printed, and not for one that it is compared with."""
        return drafted(drawn, options.note if drawn.game is kit.game else None)

    planned = plan_build(source, kit, out, options, examples, keep)
    kit, options, earlier, plan, pieces, sheets, due_booklets, problems, reprinted = planned
    game, paper = kit.game, options.paper

    files = _render_cards(kit, sheets, out, options, progress)
    files |= _render_booklets(due_booklets, game, out, options)
    problems += _save(files, sheets, plan, earlier, game, out, options)
    note_as_printed(kit, options)

    return BuiltKit(
        game=game,
        files=tuple(files),
        printed=count_by_kind(pieces),
        reprinted=reprinted,
        take_out=tuple(plan.take_out),
        spared=plan.spared,
        warnings=tuple(dict.fromkeys(problems)),
        credits=tuple(found.credit for found in kit.drawer.assets.icon_sets.used.values()),
        dropped=plan.dropped,
        paper=paper,
        kept=kit.kept,
    )


def plan_build(
    source: Source,
    kit: DrawnKit,
    out: Path,
    options: BuildOptions,
    examples: "ExampleScorer",
    revise: Reviser,
) -> PlannedBuild:
    """Decide all that a build prints. Nothing is written, unless `revise` keeps a draft."""
    options = with_needed_backs(options, kit.game, kit.chosen)
    kit = revise(kit)
    game, paper = kit.game, options.paper

    record_file = record_of_build(game, out, options)
    earlier, record_warnings = earlier_box(source, kit, record_file, options, examples, revise)
    plan = _plan(kit, earlier, options)
    due = _booklets_to_print(kit, earlier, plan.record, options, examples)
    due = due | _checklist(kit, options)

    pieces = _pieces_to_print(kit, plan, options)
    sheets = impose(pieces, paper)
    problems = [*kit.warnings, *record_warnings]
    problems += touching_backs_warnings(sheets, paper)
    problems += plain_paper_warnings(sheets, paper)
    if sheets and not options.since:
        problems += other_languages_reprint(record_file, out / f"{_reprint_stem(game)}.pdf")
    if sheets and earlier.version == 1 and not _replaces_whole_deck(options):
        problems.append(set_differently(record_file))  # once, as the record is then rewritten

    reprinted = _reasons(source, kit, plan, earlier, options)
    return PlannedBuild(kit, options, earlier, plan, pieces, sheets, due, problems, reprinted)


def _replaces_whole_deck(options: BuildOptions) -> bool:
    return options.mode == "all" and not options.selection.named


def _plan(kit: DrawnKit, earlier: BuildRecord, options: BuildOptions) -> PrintPlan:
    """Decide what to print and what to record. Refuse a reprint that would not match the deck."""
    printing = kit.printing(options)
    wanted = Wanted(options.mode, options.selection.named, options.play_only)
    plan = plan_print(kit.pieces, kit.chosen, wanted, printing, earlier)
    if options.mode != "all":
        stop_on_error(list(mismatches(earlier, options.ink, printing.backs, bool(plan.pieces))))

    if not earlier.cards or _replaces_whole_deck(options):
        record = plan.record._replace(ink=options.ink, has_backs=printing.backs)
    else:
        all_get_backs = printing.backs and options.mode == "changed" and not wanted.named
        record = plan.record._replace(ink=earlier.ink, has_backs=earlier.has_backs or all_get_backs)
    if kit.booklets:
        record = record._replace(booklets=kit.printed_booklets(options.paper))
    return plan._replace(record=record)


def _reasons(
    source: Source, kit: DrawnKit, plan: PrintPlan, earlier: BuildRecord, options: BuildOptions
) -> tuple["Reprinted", ...]:
    if options.mode != "changed" or not earlier.cards:
        return ()
    from output.kit.reasons import reasons  # noqa: PLC0415 (a full build needs none)

    return tuple(reasons(plan.pieces, earlier.cards, kit.printing(options), source))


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


def _checklist(kit: DrawnKit, options: BuildOptions) -> dict[str, list[Page]]:
    if not options.checklist:
        return {}
    from output.kit.checklist import checklist_of  # noqa: PLC0415 (few builds need it)

    return {"checklist": checklist_of(kit, options.paper.size)}


def _pieces_to_print(kit: DrawnKit, plan: PrintPlan, options: BuildOptions) -> list[Piece]:
    """Return the planned pieces and the spare blanks, in the chosen ink and with their bleed."""
    wanted = [*with_marks(plan.pieces, kit.drawer), *options.selection.blank_pieces(kit.pieces)]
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
    record_file = record_of_build(game, out, options)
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
    # An old record learns its cards' drafts and revisions even if nothing is printed.
    if files or plan.take_out or plan.record.cards != earlier.cards:
        record = (record_file, record_bytes(plan.record._replace(layouts=layouts)))
    notices = write_files(files, record, cut_for)

    if sheets or options.since:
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
    if options.since:
        return "changed", f"{game.stem}-since-{options.since}"
    return "changed", _reprint_stem(game)


def record_of_build(game: Game, out: Path, options: BuildOptions) -> Path:
    """`--since` is for somebody else's box, so it leaves the record of the designer's own alone."""
    stem = kind_and_stem(game, options)[1] if options.since else game.stem
    return record_path(out, stem, options.lang)


def _reprint_stem(game: Game) -> str:
    return f"{game.stem}-changed"
