"""Form fields, which parse an answer into a tableau's plain data and format it for display."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from checker.tableau.names import Vocabulary
from checker.tableau.nodes import Node
from checker.tableau.typed_lists import NOTHING
from components.language import Text, fold, join, same
from components.rulesets.questions import Question

ADJUSTMENTS = Question(
    "adjustments",
    Text("Adjustments", "調整"),
    Text(
        "points and why, such as +2 house rule; -1 misdeal",
        "点数と理由（例: +2 特別賞; -1 配り間違い）",
    ),
)

_NEXT_ADJUSTMENT = re.compile(r"[;；]\s*(?=[-+−－ー＋]?\d)")
_ADJUSTMENT = re.compile(r"([-+−－ー＋]?\d+)点?[\s:：,、]*([^\d\s.].*|(?<=\s)\S.*)")


class Field(NamedTuple):
    read: Callable[[Node], Any]
    """Parse an answer, adding any problems to the node."""
    show: Callable[[Any], Text]
    choices: Mapping[str, Text] = {}


class Form(NamedTuple):
    """The questions about the whole game and about each player, and a field for each key."""

    general: Sequence[Question]
    player: Sequence[Question]
    fields: Mapping[str, Field]


def _plain(value: object) -> Text:
    return same(str(value))


def one_of(words: Vocabulary[str], names: Mapping[str, Text]) -> Field:
    return Field(lambda node: node.one(words), names.__getitem__, names)


def some_of(words: Vocabulary[str], names: Mapping[str, Text]) -> Field:
    return Field(
        lambda node: list(node.many(words)), lambda keys: join(map(names.__getitem__, keys)), names
    )


def number_in(allowed: Sequence[int]) -> Field:
    def read(node: Node) -> int | None:
        if (number := node.number()) is not None and number not in allowed:
            listed = join(map(_plain, allowed))
            node.refuse(Text(f"one of {listed.en}", f"{listed.ja}のどれか"))
        return number

    return Field(read, _plain, {str(number): _plain(number) for number in allowed})


def _read_claim(node: Node) -> int | None:
    return None if fold(node.text()) in NOTHING else node.number()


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
    "claimed": Field(_read_claim, _plain),
    "adjustments": Field(_read_adjustments, _show_adjustments),
}


Kind = Literal["final", "year"]
