"""From a game's name to its PDFs: every card is checked before a byte is written."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.build_record import Removal, record_bytes, record_path
from components.files import staged
from components.game import Game
from components.language import Lang, Text
from components.loading import read_game
from components.printers import Printer
from components.problems import InputError, Problem, stop_on_error
from components.progress import Progress, unwatched
from components.sizes import Size
from components.source import Source
from layout.backs import DRIFT, telltale_edges
from layout.bleed import with_bleed
from layout.calibration import corrected
from layout.faces import Piece, Studio
from layout.imposition import Sheet, impose
from layout.ink import Ink, Inker
from layout.marks import Face, Page
from layout.paper import Paper
from layout.sheets import page_count, pages
from output import pdf
from pnp.booklets import booklets
from pnp.choosing import Choice, with_card_size
from pnp.reprinting import Mode, plan_print


@dataclass(frozen=True)
class Request:
    paper: Paper = field(default_factory=Paper)
    lang: Lang = "en"
    ink: Ink = "color"
    choice: Choice = field(default_factory=Choice)
    card_size: Size | None = None
    printer: Printer | None = None
    mode: Mode = "all"
    dpi: int = 300
    max_bytes: int | None = None
    """Cards that would make a larger file are split over several."""


class Written(NamedTuple):
    kind: str
    """`cards`, `changed`, `rules` or `scorepad`."""
    path: Path
    pages: int


@dataclass(frozen=True)
class Built:
    game: Game
    files: tuple[Written, ...]
    cards: int
    tokens: int
    take_out: tuple[Removal, ...]
    warnings: tuple[Problem, ...]


def build_kit(source: Source, out: Path, request: Request, progress: Progress = unwatched) -> Built:
    game, problems = read_game(source)
    paper, choice, lang = request.paper, request.choice, request.lang
    studio = Studio(with_card_size(game, request.card_size) if request.card_size else game, lang)
    plain_backs = paper.backs != "none" and not game.has_backs
    drawn = studio.pieces(every_back=plain_backs)
    everything = list(
        progress(drawn, sum(len(deck.cards) for deck in game.decks), Text("Cards", "カード"))
    )
    whole = request.mode == "all" and not choice.named
    extras = booklets(studio, everything, paper) if whole else {}
    problems += studio.problems
    stop_on_error(problems)
    choice.check(game)

    chosen = [piece for piece in everything if choice.takes(piece.deck, piece.card.id)]
    record = record_path(out, game.stem, lang)
    plan = plan_print(
        everything, chosen, request.mode, choice.named, paper.backs != "none", record, lang
    )
    inker = Inker(request.ink)
    pieces = list(prepared([*plan.pieces, *choice.blank_pieces(everything)], paper, inker))
    if not pieces and request.mode == "all":
        raise InputError(*problems, _NOTHING_CHOSEN)
    sheets = impose(pieces, paper)
    problems += [*plan.warnings, *telltale_edges(sheets, paper)]

    kind, stem = (
        ("cards", game.stem) if request.mode == "all" else ("changed", f"{game.stem}-changed")
    )
    parts = _parts(sheets, range(len(sheets)), studio, request, progress) if sheets else []
    files: dict[Written, bytes] = {}
    for number, (count, data) in enumerate(parts, start=1):
        name = f"{stem}-part{number}.pdf" if len(parts) > 1 else f"{stem}.pdf"
        files[Written(kind, out / name, count)] = data
    for name, booklet in extras.items():
        files[Written(name, out / f"{game.stem}-{name}.pdf", len(booklet))] = _render_booklet(
            booklet, game, request
        )
    # All are written before any is replaced, and the record is replaced last.
    with ExitStack() as stack:
        if sheets or plan.take_out:
            stack.enter_context(staged(record, record_bytes(plan.record)))
        for written, data in reversed(files.items()):
            stack.enter_context(staged(written.path, data))
    if parts:
        _remove_superseded(out, stem, {written.path for written in files})
    cards, tokens = (
        sum(p.card.count for p in pieces if p.deck.entry.kind == k) for k in ("card", "token")
    )
    return Built(
        game, tuple(files), cards, tokens, tuple(plan.take_out), tuple(dict.fromkeys(problems))
    )


def kit_pdf(source: Source, request: Request, kind: str) -> tuple[str, bytes] | None:
    """The name and bytes of one PDF of a whole build, if the game has that kind. Writes nothing."""
    game, problems = read_game(source)
    paper, studio = request.paper, Studio(game, request.lang)
    pieces = list(studio.pieces(every_back=paper.backs != "none" and not game.has_backs))
    extras = booklets(studio, pieces, paper)
    stop_on_error(problems + studio.problems)
    if kind == "cards":
        sheets = impose(prepared(pieces, paper, Inker(request.ink)), paper)
        return f"{game.stem}.pdf", _render_sheets(sheets, studio, request, unwatched)
    if kind in extras:
        return f"{game.stem}-{kind}.pdf", _render_booklet(extras[kind], game, request)
    return None


_NOTHING_CHOSEN = Problem(
    "no-cards",
    Text("The options leave nothing to print.", "この指定では、印刷するカードがありません。"),
    Text("Check --deck, --card and --players.", "--deck、--card、--players を確かめてください。"),
)


def prepared(pieces: Iterable[Piece], paper: Paper, inker: Inker) -> Iterator[Piece]:
    """Inked, and with the bleed that they need on this paper."""

    @cache
    def back(face: Face) -> Face:
        return with_bleed(inker.face(face), max(DRIFT, paper.spacing / 2))

    for piece in pieces:
        front = with_bleed(inker.face(piece.front), paper.bleed)
        yield Piece(
            piece.card,
            piece.deck,
            front,
            back(piece.back) if piece.back and paper.backs != "none" else None,
        )


def _parts(
    sheets: Sequence[Sheet], span: range, studio: Studio, request: Request, progress: Progress
) -> list[tuple[int, bytes]]:
    """The page count and bytes of each file. A sheet's front and back stay in one."""
    part = slice(span.start, span.stop)
    data = _render_sheets(sheets, studio, request, progress, part)
    if request.max_bytes is None or len(data) <= request.max_bytes:
        return [(page_count(sheets[part], request.paper), data)]
    if len(span) == 1:
        size, most = len(data) / 1e6, request.max_bytes / 1e6
        message = Text(
            f"Sheet {span.stop} alone makes a file of {size:.2f} MB, over the {most:g} MB asked for.",
            f"{span.stop}枚目だけで {size:.2f} MB になり、指定の {most:g} MB を超えます。",
        )
        raise InputError(
            Problem("too-large", message, Text("Lower --dpi.", "--dpi を下げてください。"))
        )
    step = max(int(len(span) * 0.9 * request.max_bytes / len(data)), 1)
    shorter = (span[start : start + step] for start in range(0, len(span), step))
    return [found for each in shorter for found in _parts(sheets, each, studio, request, progress)]


def _remove_superseded(out: Path, stem: str, current: set[Path]) -> None:
    """Older cards under the whole file's name, or under a part's, could be printed by mistake."""
    numbered = (out / f"{stem}-part{number}.pdf" for number in itertools.count(1))
    for path in {out / f"{stem}.pdf", *itertools.takewhile(Path.exists, numbered)} - current:
        with suppress(OSError):
            path.unlink()


def _for_printer(laid_out: Iterable[Page], printer: Printer | None) -> Iterable[Page]:
    return (corrected(page, printer) for page in laid_out) if printer else laid_out


def _render_booklet(booklet: Iterable[Page], game: Game, request: Request) -> bytes:
    inker, lang = Inker(request.ink), request.lang
    inked = (page._replace(marks=inker.marks(page.marks)) for page in booklet)
    return pdf.render(
        _for_printer(inked, request.printer), pdf.Settings(game.title.of(lang), lang, request.dpi)
    )


def _render_sheets(
    sheets: Sequence[Sheet],
    studio: Studio,
    request: Request,
    progress: Progress,
    part: slice = slice(None),
) -> bytes:
    paper, lang = request.paper, request.lang
    faces = Counter(
        face
        for sheet in sheets[part]
        for slot in sheet.slots
        for face in (slot.piece.front, slot.piece.back)
        if face
    )
    flip = "short" if paper.short_edge else "long"
    settings = pdf.Settings(
        studio.game.title.of(lang),
        lang,
        request.dpi,
        flip if paper.backs.startswith("duplex") else "",
    )
    laid_out = progress(
        pages(sheets, paper, studio, part), page_count(sheets[part], paper), Text("Pages", "ページ")
    )
    repeated = (face for face, count in faces.items() if count > 1)
    return pdf.render(_for_printer(laid_out, request.printer), settings, repeated, progress)
