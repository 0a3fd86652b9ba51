"""Form fields, which parse an answer into a tableau's plain data and format it for display."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from checker.tableau.common_parts import storable
from checker.tableau.held_values import read_held, show_held
from checker.tableau.nodes import Node
from checker.tableau.typed_lists import NOTHING
from components.language import Text, fold, join, same
from components.rulesets.holds import Hold

Kind = Literal["final", "year"]

ADJUSTMENTS = Hold(
    "adjustments",
    Text("Adjustments", "調整"),
    Text(
        "points and why, such as +2 house rule; -1 misdeal",
        "点数と理由（例: +2 特別賞; -1 配り間違い）",
    ),
)

_NEXT_ADJUSTMENT = re.compile(r"[;；]\s*(?=[-+−－ー＋]?\d)")
_ADJUSTMENT = re.compile(r"([-+−－ー＋]?\d+)点?[\s:：,、]*([^\d\s.].*|(?<=\s)\S.*)")
_FEW_NUMBERS = 12


class Field(NamedTuple):
    read: Callable[[Node], Any]
    """Parse an answer, adding any problems to the node."""
    show: Callable[[Any], Text]
    choices: Mapping[str, Text] = {}


def _plain(value: object) -> Text:
    return same(str(value))


def field_of(hold: Hold) -> Field:
    choices = {item.key: item.name for item in (hold.suits or hold).items}
    if hold.shape in ("number", "yes-no"):
        numbers = range(hold.span[0], hold.span[1] + 1) if hold.span else ()
        choices = {str(n): _plain(n) for n in numbers} if len(numbers) <= _FEW_NUMBERS else {}

    def read(node: Node) -> Any:
        value = read_held(hold, node)
        order = list(choices).index
        return sorted(value, key=lambda key: order(str(key))) if hold.runs else value

    return Field(read, partial(show_held, hold), choices)


def number_in(allowed: Sequence[int]) -> Field:
    def read(node: Node) -> int | None:
        if (number := node.number()) is not None and number not in allowed:
            listed = join(map(_plain, allowed))
            node.refuse(Text(f"one of {listed.en}", f"{listed.ja}のどれか"))
        return number

    return Field(read, _plain, {str(number): _plain(number) for number in allowed})


def claim_field(fractions: bool) -> Field:
    def read(node: Node) -> object:
        if fold(node.text()) in NOTHING:
            return None
        return storable(node.fraction()) if fractions else node.number()

    return Field(read, _plain)


def _read_adjustments(node: Node) -> list[dict[str, object]]:
    if node.empty or fold(node.text()) in NOTHING:
        return []
    matches = [_ADJUSTMENT.fullmatch(part.strip()) for part in _NEXT_ADJUSTMENT.split(node.text())]
    if not all(matches):
        node.refuse(ADJUSTMENTS.hint)
    return [{"points": replace(node, data=m[1]).number(), "note": m[2]} for m in matches if m]


def _show_adjustments(rows: list[dict[str, Any]]) -> Text:
    return same("; ".join(f"{row['points']:+} {row['note']}" for row in rows))


COMMON = {
    "name": Field(Node.text, _plain),
    "adjustments": Field(_read_adjustments, _show_adjustments),
}
