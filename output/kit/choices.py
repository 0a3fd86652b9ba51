"""Turn what a user has chosen into a build's options, alike for a command and for the editor."""

from typing import Literal, NamedTuple

from components.language import Lang, fold
from components.model.sizes import CARD_SIZES, size_of
from layout.cards.ink import Ink
from layout.cards.selection import Selection
from layout.sheets.paper import STOCKS, Backs, Paper, paper_size
from output.kit.pdfs import BuildOptions


class PrintChoices(NamedTuple):
    """The options as they were typed or clicked."""

    paper: str = "a4"
    card_size: str | None = None
    backs: Backs | Literal["auto"] = "auto"
    stack: Literal["same", "reversed"] | None = None
    printer: str | None = None
    ink: Ink = "color"
    bleed: float = 0
    gap: float = 0
    margin: float = 6.35
    cut_lines: bool = False
    registration: bool = False
    decks: list[str] = []  # noqa: RUF012
    cards: list[str] = []  # noqa: RUF012
    players: int | None = None
    blanks: dict[str, int] = {}  # noqa: RUF012
    changed: bool = False
    since: int | None = None
    play_only: bool = False
    again: bool = False
    with_earlier: bool = False
    no_ids: bool = False
    scan_marks: bool = False

    def build_options(self, lang: Lang) -> BuildOptions:
        """Raise `PnpError` for an unknown size or printer."""
        stock = STOCKS.get(fold(self.paper))
        profile, flip, stack = None, "long", self.stack
        if self.printer:
            # Its model is slow to load, and most builds name no printer.
            from layout.printers.profiles import printers_folder, read_printer  # noqa: PLC0415

            profile = read_printer(printers_folder(), self.printer)
            flip = profile.flip
            stack = stack or profile.stack
        paper = Paper(
            paper_size(self.paper),
            self.margin,
            self.bleed,
            self.gap,
            self.cut_lines,
            stock,
            "none" if self.backs == "auto" else self.backs,
            self.backs == "duplex-short" or flip == "short",
            stack == "reversed",
            self.registration,
        )
        return BuildOptions(
            paper,
            lang,
            self.ink,
            Selection(self.decks, self.cards, self.players, self.blanks),
            size_of(self.card_size, CARD_SIZES, "--card-size") if self.card_size else None,
            profile,
            self._which(),
            since=self.since,
            play_only=self.play_only,
            ids=not self.no_ids,
            scan_marks=self.scan_marks,
            auto_backs=self.backs == "auto",
        )

    def _which(self) -> Literal["with-earlier", "again", "changed", "all"]:
        if self.with_earlier:
            return "with-earlier"
        if self.again:
            return "again"
        return "changed" if self.changed or self.since or self.play_only else "all"
