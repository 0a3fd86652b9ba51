"""Report what a build wrote, which cards to take out of the deck, and how to print."""

from components.language import Lang, Text
from components.messages import tr, tr_n
from layout.sheets.paper import Paper
from output.kit.build import BuiltKit
from output.kit.pdfs import BuildOptions
from output.kit.wording import BOOKLETS, PIECES, assembling, counted, is_in_parts, kept_as, sides
from output.kit.writing import WrittenFile
from pnp.cli.reports.reprint import reprinted_json, say_reprint
from pnp.cli.terminal import say


def to_json(built: BuiltKit, lang: Lang) -> dict[str, object]:
    return {
        "ok": True,
        "game": built.game.id,
        "files": [
            {"kind": kind, "path": str(path), "pages": pages} for kind, path, pages in built.files
        ],
        **{f"{kind}s": built.printed[kind] for kind in PIECES},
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
            sides=sides(built),
            finish=_finish(built.paper),
        )
        say(steps.of(lang))
    for advice in assembling(built):
        say(advice.of(lang))


def _finish(paper: Paper) -> Text:
    if paper.stock:
        return tr("part the cards")
    if paper.registration:
        return tr("cut with the paths from 'pnp export --to cut' and the same options")
    if paper.backs == "fold":
        return tr("fold on the dashed line, glue, and cut along the marks")
    return tr("cut along the marks")


def _wrote(file: WrittenFile, built: BuiltKit) -> Text:
    what = BOOKLETS.get(file.kind) or counted(built.printed)
    if is_in_parts(file, built):
        what = tr("part of the {what}", what=what)
    return tr_n(
        "Wrote {path}: {what}, {count} page.",
        "Wrote {path}: {what}, {count} pages.",
        file.pages,
        path=file.path,
        what=what,
    )
