"""Read a tap from a request's JSON, and check that it is valid for its game."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from flask import abort
from pydantic import Field, ValidationError

from checker.tableau.common_parts import storable
from components import limits
from components.files.yaml_reader import Document
from components.messages import tr
from components.model.validation import Model
from components.numbers import parse_number
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.rounds import round_count
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import ADJUSTMENTS, CHOICES, LAST_ROUND, NOTE, RULING, Cards, Tap
from playtest.scorer.undoing import to_undo
from pnp.web.site import language, t
from rules.holds import GAP, Hold
from rules.rulesets import ruleset_of
from rules.tableau.nodes import Node

MOST_TAPS = 5000
NOTE_LENGTH = 4000


class SentTap(Model):
    id: str = Field(pattern=r"^[\w-]{1,64}$")
    device: str = Field(pattern=r"^[\w-]{1,64}$")
    seen: int = Field(0, ge=0, le=MOST_TAPS)
    op: Literal["add", "remove", "set", "put", "undo"]
    stage: int = Field(0, ge=0)
    seat: int = Field(0, ge=0)
    zone: str = ""
    value: str | int | dict[str, str | int] | dict[str, list[str]] | None = None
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
    """Return the tap, and the version that its sender had seen. Abort with 400 if it is invalid."""
    try:
        sent = SentTap.model_validate(body)
        if (
            sent.seat >= len(entered.setup.players)
            or sent.stage > tap_form.years
            or entered.version >= MOST_TAPS
        ):
            raise ValueError
        zones = {zone.key: zone for zone in tap_form.zones(sent.stage, len(entered.setup.players))}
        zone = zones.get(sent.zone)
        value = _value(sent, zones, tap_form)
    except (ValidationError, ValueError, KeyError):
        message = tr("That entry isn't valid, and was not stored.")
        abort(400, t(message))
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
        return tap._replace(base=stage.base(tap.seat))
    return tap


def _cards(given: Mapping[str, Any], zones: Mapping[str, Hold]) -> Cards:
    """Keep a player's own zones and the cards that the game has, which an edit may have changed."""
    cards = {}
    for zone in zones.values():
        if zone.shared or zone.is_typed:
            continue
        known = {*zone.by_key, GAP} if zone.ordered else zone.by_key
        kept = [key for key in given.get(zone.key, ()) if key in known]
        cards[zone.key] = kept[: limits.HELD_CARDS]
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


def _card(sent: SentTap, zone: Hold) -> Any:
    key: object = sent.value
    if isinstance(sent.value, dict) and zone.ordered and len(sent.value) == 2:
        at, key = sent.value["at"], sent.value["item"]
        if not (isinstance(at, int) and 0 <= at < limits.HELD_CARDS):
            raise ValueError
    if zone.is_typed or not isinstance(key, str) or (sent.op == "add" and key not in zone.by_key):
        raise ValueError
    return sent.value


def _typed(value: object, zone: Hold) -> Any:
    node = Node(Document("", value), [], value)
    read = None if node.empty else zone.read(node)
    if node.problems:
        abort(400, f"{zone.label.of(language())}: {node.problems[0].describe(language())}")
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
