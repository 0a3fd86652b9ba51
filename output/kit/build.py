"""Build a game's PDFs, checking every card before writing anything."""

import itertools
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from components.files.access import staged
from components.files.outputs import PDF, remove_output
from components.messages import tr
from components.model.sizes import Size
from components.model.source import Source
from components.problems import InputError, Place, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.ink import InkConverter
from layout.cards.standees import flat
from layout.rulebook.blocks import ExampleScorer
from layout.sheets.backs import touching_backs_warnings
from layout.sheets.cut_paths import layout_digest
from layout.sheets.imposition import impose, plain_paper_warnings
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet
from output.kit.build_record import PrintedBooklets, latest_layouts, record_bytes, record_path
from output.kit.changed import (
    Removal,
    booklet_digests,
    earlier_record,
    other_languages_reprint,
    plan_print,
)
from output.kit.matching_reprint import mismatches
from output.kit.pdfs import (
    BuildOptions,
    as_printed,
    prepared,
    render_booklet,
    render_parts,
    render_sheets,
)
from output.kit.stale_cuts import cut_folder, retire_stale_cuts
from rules.game import Game
from rules.loading import read_game


class WrittenFile(NamedTuple):
    kind: str
    """The kind of PDF: `cards`, `changed`, `rules` or `scorepad`."""
    path: Path
    pages: int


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


def build_kit(
    source: Source,
    out: Path,
    options: BuildOptions,
    examples: ExampleScorer,
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
) -> BuiltKit:
    """`on_read` is given the game before any card is drawn, and so before any is refused."""
    game, problems = read_game(source)
    on_read(game)
    paper, selection, lang = options.paper, options.selection, options.lang
    drawer = FaceDrawer(as_printed(game, options), lang)
    plain_backs = paper.backs != "none" and not game.has_backs
    drawn = drawer.pieces(every_back=plain_backs)
    everything = list(
        progress(drawn, sum(len(deck.cards) for deck in game.decks), tr("Cards", ja="カード"))
    )
    whole = options.mode in ("all", "changed") and not selection.named
    extras = booklets(drawer, everything, paper, examples) if whole else {}
    problems += drawer.problems
    stop_on_error(problems)
    selection.check(game)

    chosen = [piece for piece in everything if selection.takes(piece.deck, piece.card.id)]
    record = record_path(out, game.stem, lang)
    earlier, warnings = earlier_record(record, options.mode)
    plan = plan_print(
        everything, chosen, options.mode, selection.named, paper.backs != "none", earlier, lang
    )
    if options.mode != "all":
        stop_on_error(
            list(mismatches(earlier, options.ink, paper.backs != "none", bool(plan.pieces)))
        )
    is_new_deck = not earlier.cards or (options.mode == "all" and not selection.named)
    plan = plan._replace(
        record=plan.record._replace(ink=options.ink if is_new_deck else earlier.ink)
    )
    if extras:
        last, now = plan.record.booklets, PrintedBooklets(*paper.size, booklet_digests(extras))
        plan = plan._replace(record=plan.record._replace(booklets=now))
        if options.mode == "changed":
            extras = {
                kind: extras[kind] for kind in _outdated(last, now, drawer, everything, examples)
            }
    ink_converter = InkConverter(options.ink)
    pieces = list(
        prepared([*plan.pieces, *selection.blank_pieces(everything)], paper, ink_converter)
    )
    if not pieces and game.decks and options.mode == "all":
        raise InputError(*problems, _NOTHING_CHOSEN)
    sheets = impose(pieces, paper)
    problems += [*warnings, *touching_backs_warnings(sheets, paper)]
    problems += plain_paper_warnings(sheets, paper)

    kind, stem = kind_and_stem(game, options)
    layouts, cut_for = dict(latest_layouts(record, earlier)), {}
    if sheets:
        layouts[kind] = cut_for[cut_folder(out, stem)] = layout_digest(sheets, paper)
    drops_reprint = options.mode == "all" and not plan.record.last_reprint
    if drops_reprint:
        cut_for[cut_folder(out, f"{game.stem}-changed")] = ""
    plan = plan._replace(record=plan.record._replace(layouts=layouts))
    problems += other_languages_reprint(record, out / f"{game.stem}-changed.pdf") if sheets else ()
    parts = render_parts(sheets, range(len(sheets)), drawer, options, progress) if sheets else []
    files: dict[WrittenFile, bytes] = {}
    for number, (count, data) in enumerate(parts, start=1):
        name = f"{stem}-part{number}.pdf" if len(parts) > 1 else f"{stem}.pdf"
        files[WrittenFile(kind, out / name, count)] = data
    for name, booklet in extras.items():
        files[WrittenFile(name, out / f"{game.stem}-{name}.pdf", len(booklet))] = render_booklet(
            booklet, game, options
        )
    new_record = (record, record_bytes(plan.record)) if files or plan.take_out else None
    problems += _write(files, new_record, cut_for)
    if parts:
        _remove_superseded(out, stem, {written.path for written in files})
    if drops_reprint:
        _remove_superseded(out, f"{game.stem}-changed", set())
    printed = Counter[str](
        piece.deck.entry.kind for piece in pieces for _ in range(piece.card.count)
    )
    credits = tuple(found.credit for found in drawer.assets.icon_sets.used.values())
    return BuiltKit(
        game,
        tuple(files),
        printed,
        tuple(plan.take_out),
        tuple(dict.fromkeys(problems)),
        credits,
        plan.dropped,
    )


def sheets_of(
    source: Source, out: Path, options: BuildOptions, on_read: Callable[[Game], None]
) -> tuple[Game, list[Sheet], list[Problem]]:
    """Return the sheets of a build with these options, or of the last reprint in `out`."""
    game, problems = read_game(source)
    on_read(game)
    drawer, selection = FaceDrawer(as_printed(game, options), options.lang), options.selection
    everything = list(drawer.pieces())
    stop_on_error(problems := problems + drawer.problems)
    selection.check(game)
    chosen = [piece for piece in everything if selection.takes(piece.deck, piece.card.id)]
    record = record_path(out, game.stem, options.lang)
    earlier = earlier_record(record, "all" if options.mode == "all" else "again")[0]
    if options.mode != "all":
        counts = earlier.last_reprint
        reprinted = (piece for piece in everything if piece.card.id in counts)
        chosen = [p._replace(card=p.card._replace(count=counts[p.card.id])) for p in reprinted]
    pieces = [flat(piece, 0) for piece in (*chosen, *selection.blank_pieces(everything))]
    if not pieces:
        raise InputError(*problems, _NOTHING_CHOSEN)
    sheets, (kind, stem) = impose(pieces, options.paper), kind_and_stem(game, options)
    pdfs = [path for path in (out / f"{stem}.pdf", out / f"{stem}-part1.pdf") if path.exists()]
    built = latest_layouts(record, earlier).get(kind, "")  # pnp 1.1 stored only its first half
    if pdfs and not layout_digest(sheets, options.paper).startswith(built):
        raise InputError(*problems, replace(_OTHER_LAYOUT, place=Place(str(pdfs[0]))))
    return game, sheets, problems


def kind_and_stem(game: Game, options: BuildOptions) -> tuple[str, str]:
    return ("cards", game.stem) if options.mode == "all" else ("changed", f"{game.stem}-changed")


def kit_pdf(
    source: Source, options: BuildOptions, examples: ExampleScorer, kind: str
) -> tuple[str, bytes] | None:
    """Return the name and bytes of one PDF of a full build, without writing anything.

    Return None if the game has no PDF of that kind.
    """
    game, problems = read_game(source)
    paper, drawer = options.paper, FaceDrawer(game, options.lang)
    pieces = list(drawer.pieces(every_back=paper.backs != "none" and not game.has_backs))
    extras = booklets(drawer, pieces, paper, examples)
    stop_on_error(problems + drawer.problems)
    if kind == "cards":
        sheets = impose(prepared(pieces, paper, InkConverter(options.ink)), paper)
        return f"{game.stem}.pdf", render_sheets(sheets, drawer, options, unwatched)
    if kind in extras:
        return f"{game.stem}-{kind}.pdf", render_booklet(extras[kind], game, options)
    return None


_OTHER_LAYOUT = Problem(
    "other-layout",
    tr(
        "The cut paths would not fit this PDF, whose pieces lie elsewhere.",
        ja="この PDF とは部品の位置が違うため、カットパスが合いません。",
    ),
    tr(
        "Give export the options that this PDF was built with, or first build it again with these.",
        ja="この PDF を作ったときと同じオプションを付けるか、先に今回のオプションで build し直してください。",
    ),
)
_NOTHING_CHOSEN = Problem(
    "no-cards",
    tr("The options leave nothing to print.", ja="この指定では、印刷するカードがありません。"),
    tr("Check --deck, --card and --players.", ja="--deck、--card、--players を確かめてください。"),
)


def _outdated(
    last: PrintedBooklets | None,
    now: PrintedBooklets,
    drawer: FaceDrawer,
    pieces: list[Piece],
    examples: ExampleScorer,
) -> list[str]:
    """Return the booklets that have changed, compared on the paper they were last printed on."""
    if last is None:
        return []
    digests = now.digests
    if last[:2] != now[:2]:
        digests = booklet_digests(
            booklets(drawer, pieces, Paper(Size(last.width, last.height)), examples)
        )
    return [kind for kind in now.digests if last.digests.get(kind) != digests.get(kind)]


def _write(
    files: dict[WrittenFile, bytes], record: tuple[Path, bytes] | None, cut_for: dict[Path, str]
) -> list[Problem]:
    """Write every file before replacing any, and replace the build record last.

    `cut_for` is the layout that each folder of cut files must have in order to stay.
    """
    notices = []
    with ExitStack() as stack:
        if record:
            stack.enter_context(staged(*record))
        for written, data in reversed(files.items()):
            stack.enter_context(staged(written.path, data))
        for folder, layout in cut_for.items():
            notices += retire_stale_cuts(folder, layout)
    return notices


def _remove_superseded(out: Path, stem: str, current: set[Path]) -> None:
    """Remove older card PDFs, whole or in parts, which could be printed by mistake."""
    numbered = (out / f"{stem}-part{number}.pdf" for number in itertools.count(1))
    for path in {out / f"{stem}.pdf", *itertools.takewhile(Path.exists, numbered)} - current:
        remove_output(path, PDF)
