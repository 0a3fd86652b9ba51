"""Report what a build wrote, which cards to take out of the deck, and how to print."""

from collections.abc import Callable, Mapping

from components.drafts.keeping import Kept
from components.language import Lang, Text
from components.messages import COMMA, join, tr, tr_in, tr_n
from layout.sheets.paper import Paper
from output.kit.build import BuiltKit
from output.kit.pdfs import BuildOptions
from output.kit.writing import WrittenFile
from pnp.cli.reports.reprint import reprinted_json, say_reprint
from pnp.cli.terminal import say

BOOKLETS = {
    "rules": tr("the rules and player aids"),
    "booklet": tr("the rules as a booklet"),
    "scorepad": tr("the score pad"),
    "checklist": tr("the checklist for sorting the box"),
}
_PIECES: dict[str, Callable[[int], Text]] = {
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


def counted(pieces: Mapping[str, int]) -> Text:
    """Write "54 cards, 12 tokens and 1 board"."""
    kinds = [kind for kind in _PIECES if pieces.get(kind)] or ["card"]
    *others, last = (_PIECES[kind](pieces.get(kind, 0)) for kind in kinds)
    if not others:
        return last
    return tr_in("kinds of piece", "{others} and {last}", others=join(others, COMMA), last=last)


def to_json(built: BuiltKit, lang: Lang) -> dict[str, object]:
    return {
        "ok": True,
        "game": built.game.id,
        "files": [
            {"kind": kind, "path": str(path), "pages": pages} for kind, path, pages in built.files
        ],
        **{f"{kind}s": built.printed[kind] for kind in _PIECES},
        "replaced_reprint": list(built.dropped),
        "credits": list(built.credits),
        "draft": built.kept.draft.number if built.kept else None,
        "reprinted": [reprinted_json(card) for card in built.reprinted],
        "take_out": [removal._asdict() for removal in built.take_out],
        "problems": [problem.to_json(lang) for problem in built.warnings],
    }


def say_built(built: BuiltKit, options: BuildOptions) -> None:
    lang = options.lang
    for file in built.files:
        say(_wrote(file, built).of(lang))
    if built.kept:
        say(kept_as(built.kept).of(lang))
    if not built.printed:
        say(tr("No card is new or changed.").of(lang))
    if options.mode != "all":
        say_reprint(built, lang)
    for credit in built.credits:
        offer = tr(
            "Icons: {credit}. To credit them in the rulebook, write {{icons.credit}}.",
            credit=credit,
        )
        say(offer.of(lang))
    if built.printed and built.paper.backs != options.paper.backs:
        two_sided = tr(
            "Players read these cards' backs, so each sheet is followed by its back. For a printer that prints one side, add --backs manual or --backs fold."
        )
        say(two_sided.of(lang))
    if built.printed:
        steps = tr(
            "Print at actual size (100%, not 'fit to page'), {sides}. Check the 50 mm ruler, then {finish}.",
            sides=_sides(built.paper, built),
            finish=_finish(built.paper),
        )
        say(steps.of(lang))
    for advice in _assembling(built):
        say(advice.of(lang))


def kept_as(kept: Kept) -> Text:
    if kept.is_new:
        return tr("Kept as {draft}.", draft=kept.draft.name)
    return tr("This is {draft}.", draft=kept.draft.name)


def _assembling(built: BuiltKit) -> list[Text]:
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


def _finish(paper: Paper) -> Text:
    if paper.stock:
        return tr("part the cards")
    if paper.registration:
        return tr("cut with the paths from 'pnp export --to cut' and the same options")
    if paper.backs == "fold":
        return tr("fold on the dashed line, glue, and cut along the marks")
    return tr("cut along the marks")


def _is_in_parts(file: WrittenFile, built: BuiltKit) -> bool:
    return any(other.kind == file.kind and other != file for other in built.files)


def _wrote(file: WrittenFile, built: BuiltKit) -> Text:
    what = BOOKLETS.get(file.kind) or counted(built.printed)
    if _is_in_parts(file, built):
        what = tr("part of the {what}", what=what)
    return tr_n(
        "Wrote {path}: {what}, {count} page.",
        "Wrote {path}: {what}, {count} pages.",
        file.pages,
        path=file.path,
        what=what,
    )


def _sides(paper: Paper, built: BuiltKit) -> Text:
    cards_pdf = built.files[0]
    edge = tr("short") if paper.short_edge else tr("long")
    if paper.backs.startswith("duplex"):
        return tr("two-sided, flipping on the {edge} edge", edge=edge)
    if paper.backs == "manual" and _is_in_parts(cards_pdf, built):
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
