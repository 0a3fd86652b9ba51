"""Say what a build holds, and how to print it, in words that need no command line."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from components.drafts.changes import card_namer
from components.language import Lang, Text
from components.messages import tr, tr_in, tr_n
from layout.box.contents import Contents
from layout.sheets.paper import Paper
from output.kit.build import BuiltKit
from output.kit.changed import Removal
from output.kit.wording import REMOVALS, assembling, sides, why_reprinted
from rules.game import Game

if TYPE_CHECKING:
    from output.kit.reasons import Reprinted

KINDS = {
    "cards": tr("Cards"),
    "changed": tr("Cards"),
    "rules": tr("Rules and aids"),
    "booklet": tr("Booklet"),
    "scorepad": tr("Score pad"),
    "checklist": tr("Checklist"),
    "box": tr_in("a tuck box", "Box"),
    "cut": tr("Cutting paths"),
}
BOX_STEPS = (
    tr("Measure your deck against the box's size."),
    tr("Print on card, at actual size (100%, not 'fit to page')."),
    tr("Cut the solid line, fold the dashed ones, and glue the grey tab."),
)

Row = dict[str, object]


def reprint_lists(
    game: Game, lang: Lang, reprinted: Iterable["Reprinted"], take_out: Iterable[Removal]
) -> dict[str, list[Row]]:
    name = card_namer(game, lang)

    def row(card: "Reprinted | Removal", why: Text) -> Row:
        return {"id": card.id, "name": name(card.id, card.title), "copies": card.copies, "why": why}

    return {
        "reprinted": [row(card, why_reprinted(card)) for card in reprinted],
        "takeOut": [row(card, REMOVALS[card.reason]) for card in take_out],
    }


def box_summary(contents: Contents) -> Text:
    return tr_n(
        "A box for {count} card, {size} mm inside",
        "A box for {count} cards, {size} mm inside",
        contents.cards,
        size=" × ".join(f"{side:g}" for side in contents.inside),
    )


def printing_steps(built: BuiltKit) -> Iterator[Text]:
    if built.printed:
        yield tr("Print at actual size (100%, not 'fit to page'), {sides}.", sides=sides(built))
        yield tr("Measure the ruler at the foot of a sheet. It must be 50 mm long.")
        yield _cutting(built.paper)
    yield from assembling(built)


def _cutting(paper: Paper) -> Text:
    if paper.stock:
        return tr("Part the cards.")
    if paper.registration:
        return tr("Cut with your machine. Its paths are under Export, as Cutting machine.")
    if paper.backs == "fold":
        return tr("Fold on the dashed line, glue, and cut along the marks.")
    return tr("Cut from mark to mark, with a knife and a steel ruler or with a trimmer.")
