"""Describe a deck's columns, and match them with those that it had in another draft."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from components.drafts.changes import name_of_column
from components.model.game import Deck
from components.model.parts import LeftOff
from output.changes.sides import Side
from rules.rulesets import bundled_ruleset

_PICTURE_ROLES = ("image", "face", "icon")


class Column(NamedTuple):
    name: str
    label: str
    field: str
    """Its key among a card's fields, which may be another than `name`: Points fills `value`."""
    is_printed: bool = True
    role: str = ""

    @property
    def has_pictures(self) -> bool:
        return self.role in _PICTURE_ROLES or self.field == "image"


class Pair(NamedTuple):
    """One column before and after. It is None in a draft that doesn't have it."""

    old: Column | None
    new: Column | None

    @property
    def latest(self) -> Column:
        found = self.new or self.old
        assert found
        return found


def columns_of(deck: Deck, side: Side) -> list[Column]:
    """List each column once, though it may fill several fields, or several may fill its field."""
    fields = dict.fromkeys(name for card in deck.cards for name in card.fields)
    if bundled := bundled_ruleset(side.game.rules):
        others = bundled.unused_fields.get(deck.id, ())
        fields = dict.fromkeys(name for name in fields if name not in others)
    named = side.printed_fields(deck)
    roles = {part.field: part.role for part in deck.parts}
    found = []
    for field, (headings, filled) in _headed(deck, fields).items():
        role = roles.get(field, "")
        is_printed = named is None or not named.isdisjoint(filled) or field == "back"
        if field in deck.unprinted.values():
            is_printed = named is not None and is_printed
        elif named is None and role in (*get_args(LeftOff), "include"):
            is_printed = False
        # A text in two languages has two headings, and neither names it.
        label = headings[0] if len(headings) == 1 else field
        found.append(Column(name_of_column(label, field), label, field, is_printed, role))
    return found


def _headed(deck: Deck, fields: dict[str, None]) -> dict[str, tuple[list[str], set[str]]]:
    """For each column's first field, return its headings, and all the fields that it fills."""
    found: dict[str, tuple[list[str], set[str]]] = {}
    for heading, filled in deck.columns.items():
        if filled and filled[0] in fields:
            headings, names = found.setdefault(filled[0], ([], set()))
            headings.append(heading)
            names.update(filled)
    for heading, field in deck.unprinted.items():
        if field in fields:
            found.setdefault(field, ([heading], {field}))
    covered = {name for _, names in found.values() for name in names}
    return found | {field: ([], {field}) for field in fields if field not in covered}


def paired(before: list[Column], after: list[Column]) -> Iterator[Pair]:
    """Match columns by their headings, and then a renamed one by the field that it fills."""
    names = {column.name for column in after}
    left = list(before)
    for new in after:
        alike = [old for old in left if old.name == new.name]
        alike += [old for old in left if old.field == new.field and old.name not in names]
        if alike:
            left.remove(alike[0])
        yield Pair(alike[0] if alike else None, new)
    yield from (Pair(old, None) for old in left)
