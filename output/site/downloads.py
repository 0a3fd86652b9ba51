"""Make a site's PDFs, each for both papers and both inks. No build record is read or written."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from components.language import Lang, Text
from components.messages import tr, tr_in
from components.model.sizes import PAPER_SIZES
from components.problems import InputError, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.faces import Piece
from layout.cards.ink import Ink, InkConverter
from layout.marks import Page
from layout.rulebook.blocks import ExampleScorer
from layout.sheets.imposition import impose
from layout.sheets.pages import page_count
from layout.sheets.paper import Paper
from output.box import BoxOptions, draw_box
from output.kit.drawing import DrawnKit
from output.kit.pdfs import BuildOptions, prepared, render_booklet, render_sheets, with_needed_backs
from output.kit.revising import with_marks


class Form(NamedTuple):
    paper: str
    ink: Ink

    @property
    def paper_name(self) -> Text:
        return tr_in("a paper", "A4") if self.paper == "a4" else tr_in("a paper", "Letter")


FORMS = (Form("a4", "color"), Form("letter", "color"), Form("a4", "low"), Form("letter", "low"))
_BOOKLETS = {
    "rules": tr("Rulebook"),
    "booklet": tr("Rulebook, to fold"),
    "scorepad": tr("Score pad"),
}
_TWO_SIDED = tr("Print on both sides, and flip on the long edge.")
_LONGEST_STEM = 60


class Pdf(NamedTuple):
    form: Form
    path: str
    data: bytes
    pages: int


class Download(NamedTuple):
    name: Text
    hint: Text | None
    pdfs: list[Pdf]


Maker = Callable[[BuildOptions], tuple[bytes, int]]
"""Returns a PDF and its number of pages."""


class Press:
    """Prints one language of a game."""

    def __init__(self, kit: DrawnKit, examples: ExampleScorer, progress: Progress) -> None:
        self._kit, self._examples, self._progress = kit, examples, progress
        self._lang: Lang = kit.drawer.lang
        self._books = {PAPER_SIZES["a4"]: kit.booklets}
        self.warnings: list[Problem] = []

    def ways_to_print(self) -> list[BuildOptions]:
        """Return the options of a plain build. If that leaves the backs out, also some with them."""
        plain = BuildOptions(lang=self._lang, auto_backs=True)
        usual = with_needed_backs(plain, self._kit.game, self._kit.pieces)
        if usual.paper.backs == "none" and self._kit.game.has_backs:
            return [usual, replace(usual, paper=Paper(backs="duplex"))]
        return [usual]

    def whole_game(self) -> Iterator[Download]:
        kit = self._kit
        if kit.pieces:
            for options in self.ways_to_print():
                yield self.cards(kit.pieces, options, "cards")
        plain = BuildOptions(lang=self._lang)
        for kind in kit.booklets:
            hint = tr("Print on both sides, and flip on the short edge.")
            pdfs = self._in_each_form(kind, plain, partial(self._booklet, kind))
            yield Download(_BOOKLETS[kind], hint if kind == "booklet" else None, pdfs)
        if "box" in kit.game.manifest.model_fields_set:
            pdfs = self._in_each_form("box", plain, self._box)
            yield Download(tr_in("a tuck box", "Box"), None, pdfs)

    def cards(self, pieces: Sequence[Piece], options: BuildOptions, kind: str) -> Download:
        marked = list(with_marks(pieces, self._kit.drawer))
        has_backs = options.paper.backs != "none"
        kind += "-with-backs" if has_backs else ""
        pdfs = self._in_each_form(kind, options, partial(self._sheets, marked))
        if has_backs:
            return Download(tr("Cards, with their backs"), _TWO_SIDED, pdfs)
        return Download(tr("Cards"), None, pdfs)

    def _in_each_form(self, kind: str, options: BuildOptions, make: Maker) -> list[Pdf]:
        """What fits only one of the papers is offered on that one."""
        pdfs = []
        refusals: list[Problem] = []
        for form in self._progress(FORMS, len(FORMS), tr("Downloads")):
            paper = replace(options.paper, size=PAPER_SIZES[form.paper])
            try:
                data, pages = make(replace(options, paper=paper, ink=form.ink))
            except InputError as error:
                if any(problem.code != "does-not-fit" for problem in error.problems):
                    raise
                refusals += error.problems
            else:
                pdfs.append(Pdf(form, self._path(kind, form), data, pages))
        if not pdfs:
            raise InputError(*dict.fromkeys(refusals))
        self.warnings += (replace(problem, severity="warning") for problem in refusals)
        return pdfs

    def _path(self, kind: str, form: Form) -> str:
        """Keep to ASCII, which every host and every zip tool takes."""
        game = self._kit.game
        name = "-".join(re.findall("[a-z0-9]+", f"{game.id} {game.variant or ''}".lower()))
        parts = [name[:_LONGEST_STEM] or "game", f"draft{self._kit.draft_number}", self._lang, kind]
        parts += [form.paper, "low-ink"] if form.ink == "low" else [form.paper]
        return f"downloads/{'-'.join(parts)}.pdf"

    def _sheets(self, pieces: list[Piece], options: BuildOptions) -> tuple[bytes, int]:
        paper = options.paper
        sheets = impose(list(prepared(pieces, paper, InkConverter(options.ink))), paper)
        return render_sheets(sheets, self._kit.drawer, options, unwatched), page_count(
            sheets, paper
        )

    def _booklet(self, kind: str, options: BuildOptions) -> tuple[bytes, int]:
        kit, size = self._kit, options.paper.size
        if size not in self._books:
            self._books[size] = booklets(kit.drawer, kit.pieces, options.paper, self._examples)
            stop_on_error(kit.drawer.problems)
        return self._pdf(kind, self._books[size][kind], options)

    def _box(self, options: BuildOptions) -> tuple[bytes, int]:
        box = draw_box(self._kit.game, options, BoxOptions({}))
        stop_on_error(box.problems)
        self.warnings += box.problems
        return self._pdf("box", box.pages, replace(options, ink="color"))  # it is inked already

    def _pdf(self, kind: str, pages: list[Page], options: BuildOptions) -> tuple[bytes, int]:
        return render_booklet(kind, pages, self._kit.game, options), len(pages)
