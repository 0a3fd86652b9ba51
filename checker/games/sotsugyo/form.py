"""Build the form for entering a Sotsugyo tableau: its questions and their fields."""

from collections.abc import Mapping
from typing import Any

from checker.games.sotsugyo import tableau
from checker.tableau.form_fields import COMMON, Field, Form, Kind, number_in, one_of, some_of
from checker.tableau.names import Vocabulary
from checker.tableau.nodes import Node
from checker.tableau.shorthand import read_cards
from components.language import Text, join, same
from components.rulesets.sotsugyo import questions
from components.rulesets.sotsugyo.box import Box, Break


def form(box: Box, kind: Kind) -> Form:
    words = tableau.Vocabularies(box)
    colors = {color: box.names.name("color", color) for color in box.colors}

    def show_cards(rows: dict[str, list[int]]) -> Text:
        shown = ([colors[color], *(same(str(n)) for n in row)] for color, row in rows.items())
        return join(join(row, " ", " ") for row in shown)

    def read(node: Node) -> dict[str, list[int]]:
        return tableau.by_color(box, read_cards(node, words.colors, words.cards))

    subjects = {subject: box.names.name("subject", subject) for subject in box.subjects}
    fields = COMMON | {
        "subject": one_of(words.subjects, subjects),
        "scored": Field(read, show_cards, colors),
        "upright": Field(read, show_cards, colors),
        "markers": some_of(words.colors, colors),
        "skills": some_of(words.skills, _titled(box.skills)),
        "year": number_in(range(1, box.settings.years + 1)),
        "rules": _rules(box, words.rules),
    }
    if kind == "final":
        return Form((), questions.FINAL, fields)
    general = (questions.YEAR, questions.RULES)
    return Form(general, questions.YEAR_END, fields)


def _titled(breaks: Mapping[str, Break]) -> dict[str, Text]:
    return {key: join((same(key), item.name), " ", " ") for key, item in breaks.items()}


def _rules(box: Box, words: Vocabulary[str]) -> Field:
    field = some_of(words, _titled(box.rules))

    def read(node: Node) -> Any:
        keys = field.read(node)
        if len({box.rules[key].color for key in keys}) < len(keys):
            node.refuse(Text("at most one rule of each colour", "各色1枚までのルール"))
        return keys

    return field._replace(read=read)
