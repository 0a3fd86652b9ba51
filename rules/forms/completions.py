"""What can be written in a game's formulas, with a word on each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.language import Text, same
from components.messages import tr
from rules.forms.game_words import GameWords
from rules.forms.written import stages
from rules.formulas.functions import FUNCTIONS
from rules.formulas.names import BUILT_IN

_MOST_VALUES = 2000


class Completion(NamedTuple):
    kind: Literal["name", "column", "value", "function", "built-in"]
    text: str
    about: Text
    detail: str = ""
    """How a function is called, or the column that a value is of."""


def _of_sides(words: GameWords) -> dict[str, Text]:
    names = {"score": tr("the score, in a goal or a condition")}
    if any("teams" in stage for _, stage in stages(words.scoring)):
        names |= {
            "team": tr("team members"),
            "partner": tr("your partner"),
            "opponents": tr("opponents"),
            "teams": tr("teams"),
            "other_teams": tr("other teams"),
        }
    return names


def completions_of(words: GameWords) -> Iterator[Completion]:
    for name, label, _ in (*words.holds, *words.named):
        yield Completion("name", name, label)
    for column in words.columns:
        yield Completion("column", column.name, tr("the column {name}", name=column.heading))
        values = [value for value in column.values if value.startswith('"')]
        for value in values[:_MOST_VALUES]:
            yield Completion("value", value, same(column.heading), column.name)
    for name, label, entry in words.card_lists:
        if not entry:
            yield Completion("name", name, label)
    for name, label in words.card_marks.items():
        yield Completion("column", name, label)
    of_a_loop = {"card": tr("the card that is being scored"), "group": tr("the cards of one group")}
    for name, about in (of_a_loop | BUILT_IN | _of_sides(words)).items():
        yield Completion("built-in", name, about)
    for name, function in FUNCTIONS.items():
        arguments = function.example.partition("(")[2].removesuffix(")").split(", ")
        about = function.about or function.worded([same(argument) for argument in arguments])
        yield Completion("function", name, about, function.example)
