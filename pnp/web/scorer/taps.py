"""Read a tap from a request's JSON, and check that it is valid for its game."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from flask import abort
from pydantic import Field, ValidationError

from checker.tableau.common_parts import storable
from checker.tableau.held_values import read_held
from checker.tableau.nodes import Node
from components import limits
from components.files.yaml_reader import Document
from components.model.validation import Model
from components.numbers import parse_number
from components.rulesets import PACKAGES
from components.rulesets.holds import Hold
from playtest.scorer.entered_games import EnteredGame, Tap
from playtest.scorer.tap_form import ADJUSTMENTS, TapForm, is_typed
from pnp.web.site import language, t

MOST_TAPS = 5000
_FIGURES = ("total", "cutoff", "may_score", "keep")


class SentTap(Model):
    id: str = Field(pattern=r"^[\w-]{1,64}$")
    device: str = Field(pattern=r"^[\w-]{1,64}$")
    seen: int = Field(0, ge=0, le=MOST_TAPS)
    op: Literal["add", "remove", "set", "undo"]
    stage: int = Field(0, ge=0)
    seat: int = Field(0, ge=0)
    zone: str = ""
    value: str | int | dict[str, str | int] | None = None


def clean_name(text: object, length: int = 40) -> str:
    printable = "".join(char for char in str(text or "") if char.isprintable() or char.isspace())
    return " ".join(printable.split())[:length]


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
        value = None if sent.op == "undo" else _value(sent, zones, tap_form)
    except (ValidationError, ValueError, KeyError):
        abort(
            400,
            t(
                "That entry isn't valid, and was not stored.",
                "入力が正しくないため、保存しませんでした。",
            ),
        )
    stage = 0 if sent.zone in ("name", "role") else sent.stage
    seat = 0 if sent.op == "set" and zone and zone.shared else sent.seat
    return Tap(sent.id, sent.device, sent.op, stage, seat, sent.zone, value), sent.seen


def _value(sent: SentTap, zones: Mapping[str, Hold], tap_form: TapForm) -> Any:
    value = sent.value
    if sent.zone == ADJUSTMENTS and sent.op != "set" and isinstance(value, dict):
        return value if sent.op == "remove" else _adjustment(value, sent.stage, zones)
    if sent.op != "set":
        return _card(sent, zones[sent.zone])
    if sent.zone == "claimed" and not sent.stage:
        return _claim(value, tap_form)
    if sent.zone == "name" and clean_name(value):
        return clean_name(value)
    if sent.zone == "role" and tap_form.role and (value or not tap_form.role.required):
        return _typed(value, tap_form.role) or ""
    if is_typed(zones[sent.zone]):
        return _typed(value, zones[sent.zone])
    raise ValueError


def _card(sent: SentTap, zone: Hold) -> Any:
    key = sent.value
    if isinstance(sent.value, dict) and zone.ordered and len(sent.value) == 2:
        at, key = sent.value["at"], sent.value["item"]
        if not (isinstance(at, int) and 0 <= at < limits.HELD_CARDS):
            raise ValueError
    if is_typed(zone) or not isinstance(key, str) or (sent.op == "add" and key not in zone.by_key):
        raise ValueError
    return sent.value


def _typed(value: object, zone: Hold) -> Any:
    node = Node(Document("", value), [], value)
    read = None if node.empty else read_held(zone, node)
    if node.problems:
        abort(400, f"{zone.label.of(language())}: {node.problems[0].describe(language())}")
    return read


def _claim(value: object, tap_form: TapForm) -> object:
    if value in ("", None):
        return None
    number = None if tap_form.game.rules in PACKAGES else parse_number(str(value))
    return _number(value) if number is None else storable(number)


def _adjustment(
    given: dict[str, str | int], stage: int, zones: Mapping[str, Hold]
) -> dict[str, Any]:
    note, amount = clean_name(given["note"], 200), _number(given["amount"])
    if not note:
        raise ValueError
    if not stage:
        return {"points": amount, "note": note}
    if given["figure"] not in _FIGURES or given["color"] not in zones["markers"].by_key:
        raise ValueError
    return {"color": given["color"], str(given["figure"]): amount, "note": note}


def _number(value: object) -> int:
    if not re.fullmatch(r"[+-]?\d{1,4}", str(value).strip()):
        raise ValueError
    return int(str(value))
