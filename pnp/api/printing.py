"""The `pnp.build` function."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from components.language import Lang, fold
from components.loading.links import fetched
from components.model.parts import LongText
from components.model.source import Source
from layout.cards.ink import Ink
from layout.cards.selection import Selection
from layout.sheets.paper import STOCKS, Backs, Paper, paper_size
from output.kit.build import BuiltKit, build_kit
from output.kit.pdfs import BuildOptions
from pnp.api.arguments import (
    Name,
    card_language,
    draft_number,
    folders,
    fonts,
    listed,
    named,
    require,
    table_options,
)
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import Kit, KitFile, Reprinted
from pnp.worked_examples import worked_example

if TYPE_CHECKING:  # a full build doesn't load it
    from output.kit import reasons


def build(
    game: Name,
    out: Name = "pnp-out",
    *,
    variant: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    columns: Mapping[str, str] | None = None,
    header: bool | None = None,
    stubs: Literal["keep", "skip", "join"] | None = None,
    hide: str | Sequence[str] = (),
    sheets: str | Sequence[str] = (),
    look: Literal["art", "text", "number"] | None = None,
    theme: Name | None = None,
    long_text: Literal["back", "card"] | None = None,
    art: Name | Sequence[Name] = (),
    placeholders: bool = False,
    font: Name | Sequence[Name] = (),
    paper: str = "a4",
    backs: Literal["auto", "none", "duplex", "duplex-short", "manual", "fold"] = "auto",
    ink: Literal["color", "low", "gray"] = "color",
    decks: str | Sequence[str] = (),
    cards: str | Sequence[str] = (),
    draft: int | None = None,
    note: str | None = None,
    changed: bool = False,
    since: int | None = None,
    play_only: bool = False,
    checklist: bool = False,
    scan_marks: bool = False,
    booklet: bool = False,
    dpi: int = 300,
    max_bytes: int | None = None,
    lang: str = "en",
) -> Kit:
    """Write a game's PDFs into the folder `out`. If a card can't be printed, none is written."""
    lang = card_language(lang)
    require("backs", backs, ("auto", *get_args(Backs)))
    require("ink", ink, get_args(Ink))
    if long_text is not None:
        require("long_text", long_text, get_args(LongText))
    if not 50 <= dpi <= 1200:
        raise ValueError(f"dpi must be from 50 to 1200, not {dpi!r}")
    table = table_options(columns, header, hide, sheets, stubs, look)
    stock = STOCKS.get(fold(paper))
    if stock and backs == "fold":
        raise ValueError("pre-cut stock has no room for backs='fold'")
    with public_errors(lang):
        short_edge = backs == "duplex-short"
        chosen: Backs = "none" if backs == "auto" else backs
        options = BuildOptions(
            paper=Paper(paper_size(paper), stock=stock, backs=chosen, short_edge=short_edge),
            lang=lang,
            ink=ink,
            selection=Selection(listed(decks), listed(cards)),
            mode="changed" if changed or since or play_only else "all",
            since=draft_number("since", since),
            play_only=play_only,
            note=None if note is None else str(note),
            checklist=checklist,
            scan_marks=scan_marks,
            booklet=booklet,
            dpi=dpi,
            max_bytes=max_bytes,
            auto_backs=backs == "auto",
        )
        source = Source(named(game), encoding, delimiter, variant, fonts(font), placeholders, table)
        source = source._replace(art=folders(art), theme=named(theme or ""), settles=True)
        source, _ = fetched(
            source._replace(long_text=long_text, draft=draft_number("draft", draft))
        )
        return _kit(build_kit(source, Path(out), options, worked_example), lang)


def _kit(built: BuiltKit, lang: Lang) -> Kit:
    files = (KitFile(kind=f.kind, path=f.path, pages=f.pages) for f in built.files)
    return Kit(
        files=tuple(files),
        cards=built.printed["card"],
        tokens=built.printed["token"],
        take_out={removal.id: removal.copies for removal in built.take_out},
        problems=public_problems(built.warnings, lang),
        draft=built.kept.draft.number if built.kept else None,
        reprinted=tuple(map(_reprinted, built.reprinted)),
    )


def _reprinted(card: "reasons.Reprinted") -> Reprinted:
    return Reprinted(
        id=card.id,
        title=card.title,
        copies=card.copies,
        reason=card.reason,
        revision=card.revision,
        fields={change.field: (change.before, change.after) for change in card.fields},
    )
