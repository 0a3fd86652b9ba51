"""Form fields, which parse an answer into a tableau's plain data and format it for display."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from checker.tableau.common_parts import storable
from components.language import Text, fold, same
from components.messages import SPACE, join, tr
from rules.holds import Hold, Holds, Question
from rules.rulings import Ruling
from rules.shapes.items import vocabulary
from rules.tableau.names import Vocabulary
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

Kind = Literal["final", "year"]

ADJUSTMENTS = Question(
    "adjustments", tr("Adjustments"), tr("points and why, such as +2 house rule; -1 misdeal")
)

CORRECTIONS = Question(
    "adjustments",
    ADJUSTMENTS.label,
    tr("colour, total / cutoff / turn / keep, change and why, such as blue total +1 house rule"),
)
RULINGS = Question("rulings", tr("Rulings"), tr("the numbers of the readings to play by"))

_CORRECTION = re.compile(r"(\S+)\s+(\D+?)\s*([-+−－＋]?\d+)\s+(\S.*)")
_NEXT_ADJUSTMENT = re.compile(r"[;；]\s*(?=[-+−－ー＋]?\d)")
_ADJUSTMENT = re.compile(r"([-+−－ー＋]?\d+)点?[\s:：,、]*([^\d\s.].*|(?<=\s)\S.*)")


class Field(NamedTuple):
    read: Callable[[Node], Any]
    """Parse an answer, adding any problems to the node."""
    show: Callable[[Any], Text]
    choices: Mapping[str, Text] = {}


def _plain(value: object) -> Text:
    return same(str(value))


def field_of(hold: Hold) -> Field:
    return Field(hold.read_answer, hold.show, hold.choices)


def number_in(allowed: Sequence[int]) -> Field:
    def read(node: Node) -> int | None:
        if (number := node.number()) is not None and number not in allowed:
            listed = join(map(_plain, allowed))
            node.refuse(tr("one of {numbers}", numbers=listed))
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


def corrections_field(holds: Holds) -> Field:
    """Read a year end's adjustments, such as `blue total +1 sang a song`."""
    assert holds.suits
    suits, figures = holds.suits, holds.figures
    names = {key: [key, *label] for key, label in figures.items()}
    words = Vocabulary("unknown-key", tr("figure"), names, {"may_score": ["turn", "得点化"]})

    def read(node: Node) -> list[dict[str, object]]:
        if node.empty or fold(node.text()) in NOTHING:
            return []
        matches = [_CORRECTION.fullmatch(part.strip()) for part in re.split("[;；]", node.text())]
        if not all(matches):
            node.refuse(CORRECTIONS.hint)
        rows: list[dict[str, object]] = []
        for match in filter(None, matches):
            color = replace(node, data=match[1]).one(vocabulary(suits))
            figure = replace(node, data=match[2]).one(words)
            change = replace(node, data=match[3]).number()
            rows.append({"color": color, str(figure): change, "note": match[4]})
        return rows

    def show(rows: list[dict[str, Any]]) -> Text:
        said = []
        for row in rows:
            color = suits.by_key[row["color"]].name
            for key, figure in figures.items():
                if key in row:
                    said.append(join((color, figure, same(f"{row[key]:+} {row['note']}")), " "))
        return join(said, "; ")

    return Field(read, show, figures)


def rulings_field(points: Sequence[Ruling]) -> Field:
    """Read other readings, by their numbers in the list of choices or as `ruling=reading`."""
    listed: dict[str, tuple[str, str]] = {}
    choices, names = {}, {}
    for point in points:
        for key, meaning in point.readings.items():
            number = str(len(listed) + 1)
            listed[number] = (point.id, key)
            choices[number] = join((point.question, meaning), SPACE)
            names[number] = [number, f"{point.id}={key}"]
    words = Vocabulary("unknown-reading", tr("reading"), names)
    known = {point.id: point for point in points}

    def read(node: Node) -> dict[str, str]:
        return dict(listed[number] for number in node.many(words))

    def show(chosen: dict[str, str]) -> Text:
        return join((known[name].readings[key] for name, key in chosen.items()), SPACE)

    return Field(read, show, choices)


COMMON = {
    "name": Field(Node.text, _plain),
    "adjustments": Field(_read_adjustments, _show_adjustments),
}
