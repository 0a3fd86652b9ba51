"""A sample tableau, as a designer taps it out or has it dealt, to try a scoring on."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from components import limits
from components.files.yaml_reader import Document, parse_document
from rules.holds import GAP, Hold, Holds

Holding = dict[str, bool | int | Annotated[list[str], Field(max_length=limits.HELD_CARDS)]]
"""For each hold, its number, its yes or no, or the keys of its items."""

_HAND = 5
_LARGEST_NUMBER = 10


def tableau_of(holds: Holds, table: Holding, hands: Mapping[str, Holding]) -> Document:
    """`hands` are by the players' names. What the game no longer has is left out."""
    players = [{"name": name} | _written(holds.player, hand) for name, hand in hands.items()]
    data = _written(holds.table, table) | {"players": players}
    return parse_document(json.dumps(data, ensure_ascii=False), "")


def _written(holds: Iterable[Hold], holding: Holding) -> dict[str, object]:
    written: dict[str, object] = {}
    for hold in holds:
        held = holding.get(hold.key)
        if hold.template == "number":
            written[hold.key] = held if type(held) is int else _least(hold)
        elif hold.template == "yes_no":
            written[hold.key] = held is True
        elif isinstance(held, list) and (keys := _still_there(hold, held)):
            written[hold.key] = hold.value_of(keys)
    return written


def _least(hold: Hold) -> int:
    """Return the number nearest to 0 that it can be."""
    least, most = hold.span or (0, 0)
    return min(max(least, 0), most)


def _still_there(hold: Hold, keys: list[str]) -> list[str]:
    if hold.places:
        return [key if key in hold.by_key else GAP for key in keys[: hold.places]]
    return [key for key in keys if key in hold.by_key]


def dealt(
    holds: Holds, table: Holding, hands: Sequence[Holding], rng: Random
) -> tuple[Holding, list[Holding]]:
    """Fill every hold that has no value yet at random, with no more than the box has left."""
    table, hands = dict(table), [dict(hand) for hand in hands]
    owners = [(table, hold, 1) for hold in holds.table]
    for seat, hand in enumerate(hands):
        owners += [(hand, hold, len(hands) - seat) for hold in holds.player]

    taken = Counter[tuple[str, str]]()
    for holding, hold, _ in owners:
        held = holding.get(hold.key, [])
        counts = Counter(held) if isinstance(held, list) else {hold.key: int(held)}
        taken.update({(hold.supply_name, key): count for key, count in counts.items()})
    # Single cards come first, so that no hand has taken them all.
    for holding, hold, sharers in sorted(owners, key=lambda owner: not owner[1].is_single):
        if hold.key not in holding:
            holding[hold.key] = _deal(hold, sharers, taken, rng)
    return table, hands


def _deal(
    hold: Hold, sharers: int, taken: Counter[tuple[str, str]], rng: Random
) -> bool | int | list[str]:
    left: list[str] = []
    for item in hold.items:
        used = taken[hold.supply_name, item.key]
        copies = _LARGEST_NUMBER if item.supply is None else item.supply - used
        left += [item.key] * min(copies, item.most or _LARGEST_NUMBER)

    if hold.template in ("number", "yes_no"):
        least, most = _least(hold), (hold.span or (0, 1))[1]
        number = min(least + rng.randint(0, min(len(left), most - least)), most)
        taken[hold.supply_name, hold.key] += number
        return number if hold.template == "number" else bool(number)

    fewest, limit = hold.capacity
    wanted = hold.places or min(_HAND, max(len(left) // sharers, 1))
    count = min(max(wanted, fewest), limit or limits.HELD_CARDS, len(left))
    keys = rng.sample(left, count)
    taken.update((hold.supply_name, key) for key in keys)
    return keys
