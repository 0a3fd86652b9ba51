"""Report what `pnp build --mark-printed` recorded, and how to undo it."""

from components.drafts.changes import card_namer
from components.language import Lang
from components.messages import fill, tr
from output.kit.mark_printed import MarkedKit
from output.kit.wording import BOOKLETS
from pnp.cli.reports.reprint import say_cards
from pnp.cli.terminal import say

_REASONS = {"changed": tr("changed"), "new": tr("new"), "more": tr("more copies")}
_NOTHING = tr("Everything is on record as printed already.")
_CARDS = tr("These count as printed, so --changed will leave them out:")
_BOOKLET = tr("Marked as printed: {booklet}.")
_PRINT_ONE = tr("If you have edited one since you printed it, build it with --card and its title.")
_UNDO = tr("No PDF was written. To undo this, put {backup} in the place of {record}.")
_UNDO_FIRST = tr(
    "No PDF was written. There was no earlier build on record here, so to undo this, delete {record}."
)


def marked_json(marked: MarkedKit, lang: Lang) -> dict[str, object]:
    return {
        "ok": True,
        "game": marked.game.id,
        "files": [],
        "marked": [card._asdict() for card in marked.cards],
        "marked_booklets": marked.booklets,
        "record": str(marked.record),
        "backup": str(marked.backup) if marked.backup else None,
        "problems": [problem.to_json(lang) for problem in marked.warnings],
    }


def say_marked(marked: MarkedKit, lang: Lang) -> None:
    if marked.cards:
        name = card_namer(marked.game, lang)
        rows = [
            (card.copies, name(card.id, card.title), _REASONS[card.reason]) for card in marked.cards
        ]
        say_cards(_CARDS, rows, lang)
        say(_PRINT_ONE.of(lang))
    for kind in marked.booklets:
        say(fill(_BOOKLET, booklet=BOOKLETS[kind]).of(lang))

    if marked.backup:
        say(fill(_UNDO, backup=marked.backup, record=marked.record).of(lang))
    elif marked.cards or marked.booklets:
        say(fill(_UNDO_FIRST, record=marked.record).of(lang))
    else:
        say(_NOTHING.of(lang))
