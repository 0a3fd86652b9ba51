"""Put a build into words: what it holds, why a card is reprinted, and how to print and fold it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from components.drafts.changes import FieldChange, around_change
from components.drafts.keeping import Kept
from components.language import Text
from components.messages import COMMA, join, tr, tr_in, tr_n
from output.kit.build import BuiltKit
from output.kit.writing import WrittenFile

if TYPE_CHECKING:  # a full build doesn't load it
    from output.kit.reasons import Reprinted

BOOKLETS = {
    "rules": tr("the rules and player aids"),
    "booklet": tr("the rules as a booklet"),
    "scorepad": tr("the score pad"),
    "checklist": tr("the checklist for sorting the box"),
}
PIECES: dict[str, Callable[[int], Text]] = {
    "card": lambda count: tr_n("{count} card", "{count} cards", count),
    "token": lambda count: tr_n("{count} token", "{count} tokens", count),
    "standee": lambda count: tr_n("{count} standee", "{count} standees", count),
    "board": lambda count: tr_n("{count} board", "{count} boards", count),
}
_ASSEMBLY = {
    "standee": tr("Fold a standee in half, fold its two ends under it, and glue one on the other."),
    "board": tr(
        "If a board is in parts, glue each on the grey flap that names it, cross on cross."
    ),
}
REMOVALS = {"changed": tr("changed"), "removed": tr("removed"), "fewer": tr("too many")}
_REASONS = {
    "new": tr("new"),
    "more": tr("more copies"),
    "look": tr("only its look"),
    "changed": tr("changed"),
}
_MOST_FIELDS, _LONGEST_VALUE = 3, 24


def counted(pieces: Mapping[str, int]) -> Text:
    """Write "54 cards, 12 tokens and 1 board"."""
    kinds = [kind for kind in PIECES if pieces.get(kind)] or ["card"]
    *others, last = (PIECES[kind](pieces.get(kind, 0)) for kind in kinds)
    if not others:
        return last
    return tr_in("kinds of piece", "{others} and {last}", others=join(others, COMMA), last=last)


def kept_as(kept: Kept) -> Text:
    if kept.is_new:
        return tr("Kept as {draft}.", draft=kept.draft.name)
    return tr("This is {draft}.", draft=kept.draft.name)


def assembling(built: BuiltKit) -> list[Text]:
    pieces = [assembly for kind, assembly in _ASSEMBLY.items() if built.printed[kind]]
    return pieces + [_folding(file, built) for file in built.files if file.kind == "booklet"]


def _folding(booklet: WrittenFile, built: BuiltKit) -> Text:
    steps = tr_n(
        "Print the booklet two-sided, flipping on the short edge, with the printer's own booklet setting off. Fold its {count} sheet in half, with the cover outside.",
        "Print the booklet two-sided, flipping on the short edge, with the printer's own booklet setting off. Stack its {count} sheets in order, cover face up on top. Fold both ends away from you, and staple the fold.",
        booklet.pages // 2,
    )
    if not built.game.manifest.aids:
        return steps
    return tr("{steps} The player aids are on the last pages of the rules' PDF.", steps=steps)


def is_in_parts(file: WrittenFile, built: BuiltKit) -> bool:
    return any(other.kind == file.kind and other != file for other in built.files)


def sides(built: BuiltKit) -> Text:
    """Say how the cards' sheets go through the printer."""
    paper, cards_pdf = built.paper, built.files[0]
    edge = tr("short") if paper.short_edge else tr("long")
    if paper.backs.startswith("duplex"):
        return tr("two-sided, flipping on the {edge} edge", edge=edge)
    if paper.backs == "manual" and is_in_parts(cards_pdf, built):
        return tr(
            "each file's first half; then turn those sheets over on the {edge} edge, and print its second half on them",
            edge=edge,
        )
    if paper.backs == "manual":
        sheets = cards_pdf.pages // 2
        return tr(
            "pages 1–{last_front} first; then turn the sheets over on the {edge} edge, and print pages {first_back}–{last_back} on them, with sheet {sheet} feeding first",
            last_front=sheets,
            edge=edge,
            first_back=sheets + 1,
            last_back=cards_pdf.pages,
            sheet=sheets if paper.reversed_backs else 1,
        )
    return tr("single-sided")


def why_reprinted(card: "Reprinted") -> Text:
    if not card.fields:
        return _REASONS[card.reason]
    changes = join(map(_change, card.fields[:_MOST_FIELDS]), COMMA)
    if (others := len(card.fields) - _MOST_FIELDS) > 0:
        return tr("{changes}, and {count} more", changes=changes, count=others)
    return changes


def _change(change: FieldChange) -> Text:
    before, after = around_change(change.before, change.after, _LONGEST_VALUE)
    return tr("{field}: {before} → {after}", field=change.label, before=before, after=after)
