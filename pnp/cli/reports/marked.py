"""Report what `pnp build --mark-printed` recorded, and how to undo it."""

from components.language import Lang
from components.messages import fill, tr
from output.kit.mark_printed import MarkedKit
from pnp.cli.reports.build import BOOKLETS, CARD_HEADINGS
from pnp.cli.terminal import say, say_table

_REASONS = {"changed": tr("changed"), "new": tr("new"), "more": tr("more copies")}
_NOTHING = tr("Everything is on record as printed already.")
_CARDS = tr("These count as printed, so --changed will leave them out:")
_BOOKLET = tr("Marked as printed: {booklet}.")
_PRINT_ONE = tr("If you have edited one since you printed it, build it with --card ID.")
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
        say(_CARDS.of(lang))
        headings = [heading.of(lang) for heading in CARD_HEADINGS]
        rows = [
            (card.copies, card.id, card.title, _REASONS[card.reason].of(lang))
            for card in marked.cards
        ]
        say_table([headings, *rows], right=(0,))
        say(_PRINT_ONE.of(lang))
    for kind in marked.booklets:
        say(fill(_BOOKLET, booklet=BOOKLETS[kind]).of(lang))

    if marked.backup:
        say(fill(_UNDO, backup=marked.backup, record=marked.record).of(lang))
    elif marked.cards or marked.booklets:
        say(fill(_UNDO_FIRST, record=marked.record).of(lang))
    else:
        say(_NOTHING.of(lang))
