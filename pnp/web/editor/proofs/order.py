"""What the user has chosen to make, and how. frontend/src/printing/order.ts has the same keys."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from components.language import Lang, fold
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError, Problem
from layout.cards.ink import Ink
from layout.sheets.paper import STOCKS, Backs
from output.box import BoxOptions
from output.export.formats import FOLDER_URL, ExportOptions, Format
from output.kit.choices import PrintChoices
from output.kit.pdfs import BuildOptions

Size = Annotated[str, Field(max_length=40)]
Preset = Literal["game-crafter", "makeplayingcards", "makeplayingcards-63x88"]


class Order(Model):
    paper: Size = "a4"
    card_size: Size | None = None
    backs: Backs | Literal["auto"] = "auto"
    stack: Literal["same", "reversed"] | None = None
    printer: str | None = None
    ink: Ink = "color"
    bleed: float = Field(0, ge=0, le=20)
    gap: float = Field(0, ge=0, le=50)
    margin: float = Field(6.35, ge=0, le=100)
    cut_lines: bool = False
    registration: bool = False
    no_ids: bool = False
    scan_marks: bool = False
    dpi: int | None = Field(None, ge=50, le=1200)
    max_size: float | None = Field(None, ge=0.05, le=100_000)
    """In megabytes."""

    draft: int | None = Field(None, ge=1)
    decks: list[str] = Field([])
    cards: list[str] = Field([])
    players: int | None = Field(None, ge=1)
    blanks: dict[str, Annotated[int, Field(ge=1, le=500)]] = Field({})
    booklet: bool = False
    checklist: bool = False
    note: str | None = Field(None, max_length=500)

    changed: bool = False
    since: int | None = Field(None, ge=1)
    play_only: bool = False
    again: bool = False
    with_earlier: bool = False

    boxed: list[str] = Field([])
    box_count: int | None = Field(None, ge=1, le=20_000)
    thickness: float | None = Field(None, ge=0.01, le=10)
    sleeves: bool | None = None
    cut_files: bool = False

    to: Format = "png"
    preset: Preset | None = None
    base_url: str | None = None
    corner_radius: float | None = Field(None, ge=0, le=100)
    ground: str = Field("", pattern="^(#[0-9a-f]{6})?$")

    def build_options(self, lang: Lang) -> BuildOptions:
        """Raise `PnpError` for what can't be made. The pages offer none of it."""
        if self._has_clash():
            raise InputError(Problem("clashing-options", tr("These choices can't go together.")))
        choices = PrintChoices(**self.model_dump(include=set(PrintChoices._fields)))
        return replace(
            choices.build_options(lang),
            dpi=self.dpi or BuildOptions.dpi,
            max_bytes=int(self.max_size * 1e6) if self.max_size else None,
            booklet=self.booklet,
            checklist=self.checklist,
            note=self.note,
        )

    def _has_clash(self) -> bool:
        is_folded = self.backs == "fold"
        needs_room = bool(self.bleed or self.gap or is_folded or self.registration)
        return (
            (fold(self.paper) in STOCKS and needs_room)
            or (self.registration and is_folded)
            or (bool(self.since) and (self.again or self.with_earlier))
        )

    def box_options(self) -> BoxOptions:
        given = {"decks": self.boxed or None, "thickness": self.thickness, "sleeves": self.sleeves}
        keys = {key: value for key, value in given.items() if value is not None}
        return BoxOptions(keys, self.box_count, self.cut_files)

    def export_options(self, lang: Lang) -> ExportOptions:
        if self.base_url and not FOLDER_URL.fullmatch(self.base_url):
            message = tr("This is not the web address of a folder.")
            fix = tr("Give one such as https://example.com/cards/, without spaces, ? or #.")
            raise InputError(Problem("bad-address", message, fix))
        build = self.build_options(lang)
        return ExportOptions(
            self.to, build, self.dpi, self.preset, self.base_url, self.corner_radius, self.ground
        )
