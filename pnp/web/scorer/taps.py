"""Read a tap from a request's JSON, and check that it is valid for its game."""

import re
from typing import Any, Literal

from flask import abort
from pydantic import Field, ValidationError

from components.model.validation import Model
from playtest.scorer.entered_games import EnteredGame, Tap
from playtest.scorer.tap_form import ADJUSTMENTS, TapForm
from pnp.web.site import t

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
        value = None if sent.op == "undo" else _value(sent, entered, tap_form)
    except (ValidationError, ValueError, KeyError):
        abort(
            400,
            t(
                "That entry isn't valid, and was not stored.",
                "入力が正しくないため、保存しませんでした。",
            ),
        )
    stage = 0 if sent.zone in ("name", "role") else sent.stage
    return Tap(sent.id, sent.device, sent.op, stage, sent.seat, sent.zone, value), sent.seen


def _value(sent: SentTap, entered: EnteredGame, tap_form: TapForm) -> Any:
    value = sent.value
    if sent.op == "set":
        if sent.zone == "claimed" and not sent.stage:
            return None if value in ("", None) else _number(value)
        if sent.zone == "name" and clean_name(value):
            return clean_name(value)
        if sent.zone == "role" and isinstance(value, str) and value in tap_form.roles:
            return value
    elif sent.zone == ADJUSTMENTS and isinstance(value, dict):
        return value if sent.op == "remove" else _adjustment(value, sent.stage, entered, tap_form)
    elif isinstance(value, str):
        items = {
            zone.key: zone.items for zone in tap_form.zones(sent.stage, len(entered.setup.players))
        }[sent.zone]
        if sent.op == "remove" or any(item.key == value for item in items):
            return value
    raise ValueError


def _adjustment(
    given: dict[str, str | int], stage: int, entered: EnteredGame, tap_form: TapForm
) -> dict[str, Any]:
    note, amount = clean_name(given["note"], 200), _number(given["amount"])
    if not note:
        raise ValueError
    if not stage:
        return {"points": amount, "note": note}
    colors = (
        item.key
        for zone in tap_form.zones(stage, len(entered.setup.players))
        if zone.key == "markers"
        for item in zone.items
    )
    if given["figure"] not in _FIGURES or str(given["color"]) not in colors:
        raise ValueError
    return {"color": given["color"], str(given["figure"]): amount, "note": note}


def _number(value: object) -> int:
    if not re.fullmatch(r"[+-]?\d{1,4}", str(value).strip()):
        raise ValueError
    return int(str(value))
