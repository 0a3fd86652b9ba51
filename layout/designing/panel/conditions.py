"""Count the cards that a condition holds for, and list the values that it could test for."""

from collections import Counter
from typing import NamedTuple

from components.model.design.elements.placing import Conditional
from components.problems import NOWHERE, InputError
from components.slots.names import ITEM_FIELDS, slot_of
from layout.designing.panel.sample import Sample
from layout.elements.fields import Scope
from layout.elements.text_parts import applies

_MOST_VALUES = 300


class Tally(NamedTuple):
    holds: int | None
    """None if it depends on more than the card."""
    total: int
    values: dict[str, list[tuple[str, int]]]
    """For each field that it tests, the commonest values, each with its number of cards."""


def tally(sample: Sample, condition: Conditional, also: list[str]) -> Tally:
    """`also` names further fields whose values are wanted."""
    tested = [name for name, _ in condition.tests]
    fields = list(dict.fromkeys([*tested, *also]))
    scopes = list(sample.of_every_card(with_slots=any(map(slot_of, fields))))
    values = {field: _values(scopes, field) for field in fields}
    if any(field in (*ITEM_FIELDS, "slot.crowded", "slot.continued") for field in tested):
        return Tally(None, len(scopes), values)
    try:
        holds = sum(applies(condition, scope, NOWHERE) for scope in scopes)
    except InputError:  # the element shows that as its problem
        return Tally(None, len(scopes), values)
    return Tally(holds, len(scopes), values)


def _values(scopes: list[Scope], field: str) -> list[tuple[str, int]]:
    try:
        counts = Counter(scope.value(field, NOWHERE).strip() for scope in scopes)
    except InputError:
        return []
    del counts[""]
    return counts.most_common(_MOST_VALUES)
