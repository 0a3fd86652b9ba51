"""Put things on cards at random, within each card's room and the box: for bots and sample hands."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from rules.holds import Item
from rules.shapes.carrying.extras import Extras
from rules.shapes.carrying.laid import FACE_DOWN, TURNED, UNNAMED, Laid, Load
from rules.shapes.carrying.things import Carried

Taken = Counter[tuple[str, str]]
"""How many of each item are on the table, by its supply's name and its key."""
Wanted = Mapping[str, tuple[int, int]]
"""The least and the most for each card, by the thing's key."""

_FEW = 3
_ROOMY = 12
"""A limit above this is no guide to how many a card usually has."""


def _usual_span(thing: Carried, card: str) -> tuple[int, int]:
    least, most = thing.span_on(card)
    return least, most if most <= _ROOMY else least + _FEW


def loaded(
    laid: Laid,
    extras: Extras,
    things: Mapping[str, Carried],
    wanted: Wanted,
    taken: Taken,
    rng: Random,
) -> Laid:
    """Return a card with some of each of `things`, and add those to `taken`."""
    if extras.face_down and FACE_DOWN in wanted:
        laid = laid._replace(face_down=rng.randint(*wanted[FACE_DOWN]) > 0)
    if extras.is_simply_turned and TURNED in wanted and rng.randint(*wanted[TURNED]):
        laid = laid._replace(turned=extras.turn_step)
    card = UNNAMED if laid.face_down else laid.card
    carried = {}
    for key, thing in things.items():
        least, most = thing.span_on(card)
        count = rng.randint(*wanted.get(key) or _usual_span(thing, card))
        if load := _load(thing, card, min(max(count, least), most), taken, rng):
            carried[key] = load
    return laid._replace(carried=carried)


def _load(thing: Carried, card: str, count: int, taken: Taken, rng: Random) -> Load:
    def is_left(item: Item) -> bool:
        return item.supply is None or taken[thing.supply_name, item.key] < item.supply

    keys: list[str] = []
    options = thing.items_on(card) if count else []
    while options and len(keys) < count:
        key = rng.choice(options)
        if is_left(thing.by_key[key]):
            taken[thing.supply_name, key] += 1
            keys.append(key)
        else:
            options.remove(key)
    return tuple(keys) if thing.is_named else len(keys)
