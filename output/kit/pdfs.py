"""Render a build's sheets and booklets as PDF bytes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING

from components.language import Lang
from components.loading.assets import Assets
from components.loading.templates import DEFAULT_BACK
from components.messages import tr
from components.model.game import Deck
from components.model.sizes import Size
from components.problems import InputError, Problem
from components.progress import Progress
from components.slots.content.backs import backs_differ
from layout.cards.bleed import with_bleed
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.ink import Ink, InkConverter
from layout.cards.selection import Selection, with_card_size
from layout.cards.standees import flat
from layout.marks import Face, Page
from layout.sheets.backs import DRIFT
from layout.sheets.pages import page_count, pages
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet
from output.kit.changed import Mode
from rules.game import Game

if TYPE_CHECKING:  # its model is slow to load, and most builds name no printer
    from layout.printers.profiles import Printer


@dataclass(frozen=True)
class BuildOptions:
    paper: Paper = field(default_factory=Paper)
    lang: Lang = "en"
    ink: Ink = "color"
    selection: Selection = field(default_factory=Selection)
    card_size: Size | None = None
    printer: "Printer | None" = None
    mode: Mode = "all"
    since: int | None = None
    """The draft that a reprint starts from, in place of the build record."""
    play_only: bool = False
    """Whether a reprint leaves out the cards whose look alone has changed."""
    note: str | None = None
    """What to note on the draft."""
    dpi: int = 300
    max_bytes: int | None = None
    """The size limit of a file. Cards that would exceed it are split over several files."""
    ids: bool = True
    scan_marks: bool = False
    booklet: bool = False
    """Whether the rules are also written as sheets to fold."""
    checklist: bool = False
    """Whether the cards and their marks are also listed, for sorting a box."""
    auto_backs: bool = False
    """Whether it is left to the game to say if its backs are printed."""


def with_needed_backs(options: BuildOptions, game: Game, pieces: Sequence[Piece]) -> BuildOptions:
    """Settle `auto_backs`. Duplex sheets are cut as one-sided ones are, so no other option changes."""
    continued = next((piece.card for piece in pieces if piece.continues_on_back), None)
    if continued and options.paper.backs == "none" and not options.auto_backs:
        message = tr("This card's text continues on its back, but no backs are being printed.")
        fix = tr("Give --backs duplex, or continue it on a second card with --long-text card.")
        raise InputError(Problem("unprinted-back", message, fix, continued.place))
    if options.auto_backs and (continued or any(_needs_backs(deck, game) for deck in game.decks)):
        return replace(options, paper=replace(options.paper, backs="duplex"), auto_backs=False)
    return options


def _needs_backs(deck: Deck, game: Game) -> bool:
    if deck.entry.two_sided or deck.has_second_face:
        return True
    if deck.entry.kind == "standee" or deck.entry.back or not backs_differ(deck):
        return False
    # Somebody who has written templates says what their backs are for.
    return all(map(Assets(game).templates.is_generated, (deck.entry.template, DEFAULT_BACK)))


def as_printed(game: Game, options: BuildOptions) -> Game:
    """Apply the options that change what is on a card."""
    keys = {}
    if not options.ids:
        keys["print_ids"] = False
    if options.scan_marks:
        keys["scan_marks"] = True
    if keys:
        game = replace(game, manifest=game.manifest.model_copy(update=keys))
    return with_card_size(game, options.card_size) if options.card_size else game


def prepared(pieces: Iterable[Piece], paper: Paper, ink_converter: InkConverter) -> Iterator[Piece]:
    """Convert the pieces to the chosen ink, and add the bleed that they need on this paper."""

    @cache
    def back(face: Face) -> Face:
        return with_bleed(ink_converter.face(face), max(DRIFT, paper.spacing / 2))

    for given in pieces:
        piece = flat(given, paper.bleed)
        front = with_bleed(ink_converter.face(piece.front), paper.bleed)
        yield Piece(
            piece.card,
            piece.deck,
            front,
            back(piece.back) if piece.back and paper.backs != "none" else None,
        )


def render_parts(
    sheets: Sequence[Sheet],
    span: range,
    drawer: FaceDrawer,
    options: BuildOptions,
    progress: Progress,
) -> list[tuple[int, bytes]]:
    """Return the page count and bytes of each file. A sheet's front and back stay in one file."""
    part = slice(span.start, span.stop)
    data = render_sheets(sheets, drawer, options, progress, part)
    if options.max_bytes is None or len(data) <= options.max_bytes:
        return [(page_count(sheets[part], options.paper), data)]
    if len(span) == 1:
        size, most = len(data) / 1e6, options.max_bytes / 1e6
        message = tr(
            "Sheet {stop} alone makes a file of {size:.2f} MB, over the {most:g} MB asked for.",
            stop=span.stop,
            size=size,
            most=most,
        )
        raise InputError(Problem("too-large", message, tr("Lower --dpi.")))
    step = max(int(len(span) * 0.9 * options.max_bytes / len(data)), 1)
    shorter = (span[start : start + step] for start in range(0, len(span), step))
    return [
        found for each in shorter for found in render_parts(sheets, each, drawer, options, progress)
    ]


def render_sheets(
    sheets: Sequence[Sheet],
    drawer: FaceDrawer,
    options: BuildOptions,
    progress: Progress,
    part: slice = slice(None),
) -> bytes:
    # reportlab is slow to load, and a build that is refused never needs it.
    from output.pdf import painter  # noqa: PLC0415

    paper, lang = options.paper, options.lang
    faces = Counter(
        face
        for sheet in sheets[part]
        for slot in sheet.slots
        for face in (slot.piece.front, slot.piece.back)
        if face
    )
    flip = "short" if paper.short_edge else "long"
    settings = painter.Settings(
        drawer.game.title.of(lang),
        lang,
        options.dpi,
        flip if paper.backs.startswith("duplex") else "",
    )
    laid_out = progress(
        pages(sheets, paper, drawer, part), page_count(sheets[part], paper), tr("Pages")
    )
    repeated = (face for face, count in faces.items() if count > 1)
    return painter.render(_for_printer(laid_out, options.printer), settings, repeated, progress)


def render_booklet(kind: str, booklet: Iterable[Page], game: Game, options: BuildOptions) -> bytes:
    from output.pdf import painter  # noqa: PLC0415 (slow to load, as above)

    ink_converter = InkConverter(options.ink)
    lang = options.lang
    inked = (page._replace(marks=ink_converter.marks(page.marks)) for page in booklet)
    settings = painter.Settings(game.title.of(lang), lang, options.dpi)
    if kind == "booklet":
        # A printer's profile is for upright sheets, and nothing here is cut to size.
        return painter.render(inked, settings._replace(duplex="short"))
    return painter.render(_for_printer(inked, options.printer), settings)


def _for_printer(laid_out: Iterable[Page], printer: "Printer | None") -> Iterable[Page]:
    if printer is None:
        return laid_out
    # Most builds name no printer.
    from layout.printers.calibration import corrected  # noqa: PLC0415

    return (corrected(page, printer) for page in laid_out)
