"""Cards with counters, tokens, tucked cards or a turn, as a page knows them.

A page can't write a tableau's entry, such as `robin (2 eggs)`, and must work while Python is out of
reach. So its key for such a card is JSON: [card, carried, degrees, face down, unknown].
frontend/src/scorer/game/laid.ts writes the very same text.
"""

import json
from collections.abc import Iterator

from pydantic import TypeAdapter

from pnp.scorer.context import Answer
from rules.holds import GAP, Hold, Item
from rules.shapes.carrier import Carrier
from rules.shapes.carrying.extras import A_FACE_DOWN_CARD, Extras
from rules.shapes.carrying.laid import UNNAMED, Laid
from rules.shapes.carrying.things import Carried, Marker, Stack, Token

_Parts = tuple[str, dict[str, int | tuple[str, ...]], int, bool, list[str]]
_KINDS = {Marker: "marker", Token: "token", Stack: "stack"}


def _extras_of(hold: Hold) -> Extras | None:
    return hold.extras if isinstance(hold, Carrier) else None


def for_page(hold: Hold, entry: str) -> str:
    if not (isinstance(hold, Carrier) and hold.extras and entry in hold.by_key):
        return entry
    laid = hold.laid(entry)
    known = [key for key in hold.extras.carried if key not in laid.unknown]
    carried = {key: laid.carried[key] for key in known if laid.carried.get(key)}
    is_face_down = laid.face_down and laid.card != UNNAMED
    parts = [laid.turned or 0, is_face_down, sorted(laid.unknown)]
    if not any(parts) and carried == hold.extras.plain(laid.card).carried:
        return laid.card
    return json.dumps([laid.card, carried, *parts], ensure_ascii=False, separators=(",", ":"))


def from_page(hold: Hold, key: str) -> str:
    """Return the entry that a page's key stands for. Raise `ValueError` if it can be none."""
    if key == GAP or key in hold.by_key or not key.startswith("["):
        return key
    card, carried, degrees, face_down, unknown = TypeAdapter(_Parts).validate_json(key)
    if not (isinstance(hold, Carrier) and hold.extras):  # an edit has taken its extras away
        return card
    for name, load in carried.items():
        thing = hold.extras.carried.get(name)
        if thing and thing.is_named != isinstance(load, tuple):
            raise ValueError
    return hold.entry_of(Laid(card, carried, degrees or None, face_down, frozenset(unknown)))


def items_of(hold: Hold) -> list[Item]:
    """Return what a palette offers."""
    extras = _extras_of(hold)
    unnamed = [Item(UNNAMED, A_FACE_DOWN_CARD)] if extras and extras.face_down else []
    return [*hold.items, *unnamed]


def described(hold: Hold) -> Answer | None:
    extras = _extras_of(hold)
    if not extras:
        return None
    return {
        "things": [_thing(key, thing) for key, thing in extras.carried.items()],
        "turnStep": extras.turn_step,
        "faceDown": extras.face_down,
    }


def _thing(key: str, thing: Carried) -> Answer:
    assert thing.span
    return {
        "key": key,
        "label": thing.label,
        "kind": _KINDS.get(type(thing), "counters"),
        "most": thing.span[1],
        "usual": thing.usual,
        "room": thing.room,
        "allowed": {card: sorted(keys) for card, keys in thing.allowed.items()},
        "options": list(_options(thing)),
    }


def _options(thing: Carried) -> Iterator[Answer]:
    for item in thing.items if thing.is_named else ():
        yield {"id": item.key, "name": item.name}
