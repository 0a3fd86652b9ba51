"""Rulings: the points that a game's rules leave open, and the readings that settle them."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from components.language import Text, fold
from components.messages import SPACE, join, tr
from components.model.validation import Model
from components.problems import Place, Problem, unknown

Rulings = Mapping[str, str]
"""Each ruling's id with the reading in force."""


class Ruling(NamedTuple):
    id: str
    question: Text
    readings: dict[str, Text]
    """The possible readings by id. The first is the default."""
    arises: Callable[[Model | None], bool] = lambda settings: True
    """Whether the question comes up in a game with the given settings."""

    @property
    def default(self) -> str:
        return next(iter(self.readings))

    def answered(self, reading: str) -> Text:
        """Return the question, followed by the answer of one reading."""
        return join((self.question, self.readings[reading]), SPACE)


def choose(
    known: Iterable[Ruling],
    typed: Mapping[str, str],
    locate: Callable[[str], Place],
    problems: list[Problem],
) -> dict[str, str]:
    """Return the typed readings by their canonical ids. Add unknown ones to `problems`."""
    rulings = {ruling.id: ruling for ruling in known}
    chosen = {}
    for key, value in typed.items():
        name = _as_id(key)
        reading = _as_id(value)
        if name not in rulings:
            problems.append(unknown("unknown-ruling", tr("ruling"), key, rulings, locate(key)))
        elif reading not in rulings[name].readings:
            kind = tr("reading of {ruling}", ruling=name)
            problems.append(
                unknown("unknown-reading", kind, value, rulings[name].readings, locate(key))
            )
        else:
            chosen[name] = reading
    return chosen


def _as_id(typed: str) -> str:
    return fold(typed).replace("_", "-").replace(" ", "-")


def other_readings(known: Iterable[Ruling], in_force: Rulings) -> list[tuple[Ruling, str]]:
    others = []
    for ruling in known:
        others += [(ruling, key) for key in ruling.readings if key != in_force[ruling.id]]
    return others
