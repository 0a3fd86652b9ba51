"""A game's scoring as it is written, with what it leaves unsaid spelt out."""

from collections.abc import Iterator
from typing import Any

from components.files.yaml_reader import KeyPath
from components.messages import MESSAGE_LANGS, tr
from components.problems import InputError
from rules.declared.declaration import points_column
from rules.formulas.columns import Columns, name_key
from rules.game import Game

Data = dict[str, Any]

NO_STEPS_YET = [{"points": "0"}]
"""Stands for no rules. With no steps at all, a scoring would add up a column of points."""


def mapping(data: object) -> Data:
    """A scoring that is broken is shown as far as it can be."""
    return data if isinstance(data, dict) else {}


def as_list(data: object) -> list[Any]:
    if isinstance(data, list):
        return data
    return [data] if data else []


def stages(scoring: Data) -> Iterator[tuple[KeyPath, Data]]:
    """Yield the rounds, if there are any, and then the end."""
    if rounds := mapping(scoring.get("rounds")):
        yield ("rounds",), rounds
    yield (), scoring


def every_hold(scoring: Data) -> dict[str, Data]:
    holds: Data = {}
    for _, stage in stages(scoring):
        holds |= mapping(stage.get("holds")) | mapping(stage.get("table"))
    return {key: mapping(entry) for key, entry in holds.items()}


def own_lists(stage: Data) -> list[str]:
    """Return the keys of a player's lists of cards."""
    holds = mapping(stage.get("holds")).items()
    return [key for key, entry in holds if mapping(entry).keys() & {"decks", "map"}]


def spelt_out(scoring: object, game: Game) -> Data:
    """Add the pile of cards and the sum of points that a scoring has by default."""
    data = dict(mapping(scoring))
    if game.decks and not every_hold(data):
        label = {lang: tr("Cards").of(lang) for lang in MESSAGE_LANGS}
        data["holds"] = {"cards": {"decks": [deck.id for deck in game.decks], "label": label}}
    if data.get("steps") == NO_STEPS_YET:
        data["steps"] = []
    elif not (data.get("steps") or data.get("rounds")) and (column := summed_column(game)):
        data["steps"] = [{"sum": column}]
        data["blanks"] = {column: "0"} | mapping(data.get("blanks"))
    if "ties" in data:
        ties = as_list(data["ties"])
        data["ties"] = [{"highest": tie} if isinstance(tie, str) else tie for tie in ties]
    return data


def summed_column(game: Game) -> str | None:
    """Return the column that is added up in a game with no steps."""
    columns = Columns(game)
    try:
        field = points_column(columns)
    except InputError:
        return None
    return name_key(headings_of(game).get(field, field))


def headings_of(game: Game) -> dict[str, str]:
    """Return each field's heading in its table, such as VP for `value`."""
    headings: dict[str, str] = {}
    for deck in game.decks:
        for heading, fields in deck.columns.items():
            headings.setdefault(fields[0], heading)
    return headings
