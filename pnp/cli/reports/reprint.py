"""Report why each card of a reprint is in it, and which cards to take out of the deck."""

from typing import TYPE_CHECKING

from components.drafts.changes import card_namer
from components.language import Lang, Text
from components.messages import tr, tr_in, tr_n
from components.model.game import json_value
from components.problems import excerpt
from output.kit.build import BuiltKit
from output.kit.wording import REMOVALS, why_reprinted
from pnp.cli.terminal import say, say_table

if TYPE_CHECKING:  # a full build doesn't load it
    from output.kit.reasons import Reprinted

_COPIES, _WHY = tr("Copies"), tr("Why")
_CARD = tr_in("heading of a list of cards", "Card")


def reprinted_json(card: "Reprinted") -> dict[str, object]:
    fields = [
        {"field": f.field, "before": json_value(f.before), "after": json_value(f.after)}
        for f in card.fields
    ]
    return card._asdict() | {"fields": fields}


def say_reprint(built: BuiltKit, lang: Lang) -> None:
    name = card_namer(built.game, lang)
    if built.reprinted:
        rows = [
            (card.copies, name(card.id, card.title), why_reprinted(card))
            for card in built.reprinted
        ]
        say_cards(tr("These are in the reprint:"), rows, lang)
    if built.take_out:
        rows = [
            (card.copies, name(card.id, card.title), REMOVALS[card.reason])
            for card in built.take_out
        ]
        say_cards(tr("Take these out of the deck:"), rows, lang)
    if built.spared:
        spared = tr_n(
            "{count} card was left out, since only its look has changed.",
            "{count} cards were left out, since only their look has changed.",
            built.spared,
        )
        say(spared.of(lang))
    if built.dropped:
        say(_replaces_earlier(built, lang).of(lang), color="yellow")


def say_cards(heading: Text, rows: list[tuple[int, str, Text]], lang: Lang) -> None:
    say(heading.of(lang))
    headings = [text.of(lang) for text in (_COPIES, _CARD, _WHY)]
    cells = [(copies, card, why.of(lang)) for copies, card, why in rows]
    say_table([headings, *cells], right=(0,))


def _replaces_earlier(built: BuiltKit, lang: Lang) -> Text:
    titles = {card.id: card.text("title").of(lang) for card in built.game.cards()}
    cards = excerpt(", ".join(titles.get(key) or key for key in built.dropped), 200)
    return tr(
        "This replaces the earlier reprint, of {cards}. If you haven't printed that, run this again with --with-earlier.",
        cards=cards,
    )
