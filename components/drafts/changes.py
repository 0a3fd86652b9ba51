"""Compare the cards of two states of a game, field by field."""

from collections import Counter
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from components.language import Lang, fold
from components.model.game import Card, Deck, PlainGame


class FieldChange(NamedTuple):
    field: str
    label: str
    """Its column's heading, or else the field's name."""
    before: str
    after: str


def name_of_column(label: str, field: str) -> str:
    """Name a column for programs by its heading, so that Points is `points` though it fills `value`."""
    return field if field == "title" else "_".join(fold(label).split())


def field_changes(before: Card, after: Card, deck: Deck, lang: Lang) -> list[FieldChange]:
    """Return the fields that read differently in `lang`. `deck` is the one that `after` is in."""
    headings: dict[str, str] = {}
    for heading, fields in deck.columns.items():
        for field in fields[:1]:  # a text in two languages has two headings, and neither names it
            headings[field] = field if field in headings else heading
    repeats = {name for fields in deck.columns.values() for name in fields} - headings.keys()
    changes = []
    for field in dict.fromkeys((*after.fields, *before.fields)):
        old, new = before.text(field).of(lang), after.text(field).of(lang)
        if old != new and field not in repeats:
            label = headings.get(field, field)
            changes.append(FieldChange(name_of_column(label, field), label, old, new))
    return changes


def around_change(before: str, after: str, longest: int) -> tuple[str, str]:
    """Shorten two texts to a line each, which starts just before the place where they differ."""
    before, after = " ".join(before.split()), " ".join(after.split())
    start = 0
    if max(len(before), len(after)) > longest:
        alike = len([*takewhile(bool, map(str.__eq__, before, after))])
        start = max(alike - longest // 3, 0)
        if start and " " in before[start - 1 : alike]:  # start with a whole word
            start = before.index(" ", start - 1) + 1

    def shown(text: str) -> str:
        head = "…" if start else ""
        tail = "…" if len(text) > start + longest else ""
        return f"{head}{text[start : start + longest].rstrip()}{tail}" or "—"

    return shown(before), shown(after)


def card_namer(game: PlainGame, lang: Lang) -> Callable[[str, str], str]:
    """Return a function that names a card for people, given its id and its title.

    The id is printed on the card, so it is shown where the title doesn't tell which card is meant.
    """
    uses = Counter(card.text("title").of(lang) for card in game.cards())

    def name(card_id: str, title: str) -> str:
        if not title:
            return card_id
        return f"{title} ({card_id})" if uses[title] > 1 else title

    return name
