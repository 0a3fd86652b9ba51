"""Read a tap from a call's JSON, and check that it is valid for its game."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, ValidationError

from checker.tableau.common_parts import storable
from components import limits
from components.files.yaml_reader import Document
from components.messages import COLON, SPACE, join, tr
from components.model.validation import Model
from components.numbers import parse_number
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.rounds import round_count
from playtest.scorer.seating import turn_order
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import ADJUSTMENTS, CHOICES, LAST_ROUND, NOTE, ORDER, RULING, Cards, Tap
from playtest.scorer.undoing import to_undo
from pnp.scorer.context import refuse
from pnp.scorer.extras import from_page
from rules.holds import GAP, Hold
from rules.rulesets import ruleset_of
from rules.tableau.nodes import Node

MOST_TAPS = 5000
NOTE_LENGTH = 4000
MOST_SEATS = 100
"""With those of players who have left."""


class SentTap(Model):
    id: str = Field(pattern=r"^[\w-]{1,64}$")
    device: str = Field(pattern=r"^[\w-]{1,64}$")
    seen: int = Field(0, ge=0, le=MOST_TAPS)
    op: Literal["add", "remove", "set", "put", "undo"]
    stage: int = Field(0, ge=0)
    seat: int = Field(0, ge=0, lt=MOST_SEATS)
    zone: str = ""
    value: str | int | dict[str, str | int] | dict[str, list[str]] | list[int] | None = None
    base: dict[str, list[str]] | None = None
    action: str = Field("", max_length=64)


def clean_name(text: object, length: int = 40) -> str:
    printable = "".join(char for char in str(text or "") if char.isprintable() or char.isspace())
    return " ".join(printable.split())[:length]


def clean_note(text: object) -> str:
    return "\n".join(
        clean_name(line, NOTE_LENGTH) for line in str(text or "").splitlines()
    ).strip()[:NOTE_LENGTH]


def read_tap(body: object, entered: EnteredGame, tap_form: TapForm) -> tuple[Tap, int]:
    """Return the tap, and the version that its sender had seen. Refuse it if it is invalid."""
    order = turn_order(entered.setup, entered.standing())
    try:
        sent = SentTap.model_validate(body)
        if sent.stage > tap_form.years or entered.version >= MOST_TAPS:
            raise ValueError
        # A phone that had no connection may be some rounds ahead.
        rounds = tap_form.rounds_for([*entered.taps, Tap("", "", "set", zone=sent.zone)])
        zones = {zone.key: zone for zone in tap_form.zones(sent.stage, len(order), rounds)}
        zone = zones.get(sent.zone)
        value = _value(sent, zones, tap_form)
    except (ValidationError, ValueError, KeyError):
        refuse(400, tr("That entry isn't valid, and was not stored."))
    if sent.seat not in order and sent.op != "undo":
        refuse(400, tr("That player is not in this game, so the entry was not stored."))
    tap = Tap(
        sent.id, sent.device, sent.op, sent.stage, sent.seat, sent.zone, value, action=sent.action
    )
    tap = tap._replace(widths={z.key: z.columns for z in zones.values() if z.places} or None)
    if tap.is_game_wide:
        tap = tap._replace(stage=0, seat=tap.seat if tap.zone in ("name", "role") else 0)
    elif tap.zone == LAST_ROUND or (tap.op == "set" and zone and zone.shared):
        tap = tap._replace(seat=0)
    elif tap_form.years and sent.base is not None:
        tap = tap._replace(base=_cards(sent.base, zones))
    return tap, sent.seen


def completed(tap: Tap, entered: EnteredGame, tap_form: TapForm) -> Tap:
    """Add what only the stored game can say: what an undo takes back, or a tap starts from.

    An undo may name the tap that it is meant for. If that was refused, it takes back no other.
    """
    if tap.op == "undo":
        ids = [each.id for each in to_undo(tap_form, entered.setup, entered.standing(), tap.device)]
        return tap._replace(value=ids if tap.value in (None, *ids) else [], base=None)
    if tap.base is None and tap_form.years and not tap.is_game_wide:
        stage = tap_form.stages(entered.setup, entered.standing())[tap.stage]
        order = turn_order(entered.setup, entered.standing())
        if tap.seat in order:
            return tap._replace(base=stage.base(order.index(tap.seat)))
    return tap


def _cards(given: Mapping[str, Any], zones: Mapping[str, Hold]) -> Cards:
    """Keep a player's own zones and the cards that the game has, which an edit may have changed."""
    cards = {}
    for zone in zones.values():
        if zone.shared or zone.is_typed:
            continue
        entries = [from_page(zone, key) for key in given.get(zone.key, ())[: limits.HELD_CARDS]]
        cards[zone.key] = [e for e in entries if e in zone.by_key or (zone.ordered and e == GAP)]
    return cards


def _value(sent: SentTap, zones: Mapping[str, Hold], tap_form: TapForm) -> Any:
    value = sent.value
    if sent.op == "undo":
        return value if isinstance(value, str) else None
    if sent.op == "put":
        if sent.zone:
            raise ValueError
        return _cards(_lists(value), zones)
    if (sent.op, sent.zone) == ("set", CHOICES) and ruleset_of(tap_form.game).has_choices:
        return _lists(value)
    if (sent.op, sent.zone) == ("set", ORDER):
        return _order(value)
    if isinstance(value, list):
        raise ValueError
    if isinstance(value, dict) and any(isinstance(part, list) for part in value.values()):
        raise ValueError
    if sent.zone == ADJUSTMENTS and sent.op != "set" and isinstance(value, dict):
        return value if sent.op == "remove" else _adjustment(value, sent.stage, tap_form)
    if sent.op != "set":
        return _card(sent, zones[sent.zone])
    return _set_value(sent, zones, tap_form)


def _set_value(sent: SentTap, zones: Mapping[str, Hold], tap_form: TapForm) -> Any:
    value = sent.value
    if sent.zone == "claimed" and not sent.stage:
        return _claim(value, tap_form)
    if sent.zone == LAST_ROUND:
        return _round(value, zones)
    if sent.zone == NOTE:
        return clean_note(value)
    if any(
        sent.zone == RULING + p.id and str(value) in p.readings for p in tap_form.game.open_points
    ):
        return value
    if sent.zone == "name" and clean_name(value):
        return clean_name(value)
    if sent.zone == "role" and tap_form.role and (value or not tap_form.role.required):
        return _typed(value, tap_form.role) or ""
    if zones[sent.zone].is_typed:
        return _typed(value, zones[sent.zone])
    raise ValueError


def _lists(value: object) -> dict[str, list[str]]:
    if not isinstance(value, dict) or not all(isinstance(v, list) for v in value.values()):
        raise ValueError
    return value


def _order(value: object) -> list[int]:
    if not (value and isinstance(value, list)) or len(set(value)) < len(value):
        raise ValueError
    if not all(0 <= seat < MOST_SEATS for seat in value):
        raise ValueError
    return value


def _card(sent: SentTap, zone: Hold) -> Any:
    key: object = sent.value
    if isinstance(sent.value, dict) and zone.ordered and len(sent.value) == 2:
        at, key = sent.value["at"], sent.value["item"]
        if not (isinstance(at, int) and 0 <= at < limits.HELD_CARDS):
            raise ValueError
    if zone.is_typed or not isinstance(key, str):
        raise ValueError
    entry = from_page(zone, key)
    if sent.op == "add" and entry not in zone.by_key:
        raise ValueError
    return sent.value | {"item": entry} if isinstance(sent.value, dict) else entry


def _typed(value: object, zone: Hold) -> Any:
    node = Node(Document("", value), [], value)
    read = None if node.empty else zone.read(node)
    if node.problems:
        problem = node.problems[0]
        refuse(400, join((zone.label, join((problem.message, problem.fix), SPACE)), COLON))
    return read


def _round(value: object, zones: Mapping[str, Hold]) -> int | None:
    if value in ("", None):
        return None
    if not 1 <= _number(value) <= round_count(zones.values()):
        raise ValueError
    return _number(value)


def _claim(value: object, tap_form: TapForm) -> object:
    if value in ("", None):
        return None
    number = parse_number(str(value)) if ruleset_of(tap_form.game).has_fractions else None
    return _number(value) if number is None else storable(number)


def _adjustment(given: Mapping[str, object], stage: int, tap_form: TapForm) -> dict[str, Any]:
    note, amount = clean_name(given["note"], 200), _number(given["amount"])
    if not note:
        raise ValueError
    if not stage:
        return {"points": amount, "note": note}
    if given["figure"] not in tap_form.figures or given["color"] not in tap_form.suits:
        raise ValueError
    return {"color": given["color"], str(given["figure"]): amount, "note": note}


def _number(value: object) -> int:
    if not re.fullmatch(r"[+-]?\d{1,4}", str(value).strip()):
        raise ValueError
    return int(str(value))
