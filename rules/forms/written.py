"""A game's scoring as it is written, with what it leaves unsaid spelt out."""

from collections.abc import Iterator
from typing import Any

from components.files.yaml_reader import KeyPath
from components.messages import MESSAGE_LANGS, tr
from components.problems import InputError
from rules.declared.declaration import points_column
from rules.formulas.columns import Columns
from rules.formulas.spelling import name_key
from rules.game import Game
from rules.model.winning import teams_in_full

Data = dict[str, Any]

STAGES: tuple[KeyPath, ...] = (("rounds",), ("rounds", "teams"), (), ("teams",))
CONDITIONS = ("wins_if", "out_if")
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
    """Yield the rounds and the end, each with its teams, as far as the game has them."""
    for path in STAGES:
        if (stage := mapping(at_path(scoring, path))) or not path:
            yield path, stage


def at_path(data: object, path: KeyPath) -> object:
    for step in path:
        data = mapping(data).get(str(step))
    return data


def has_aims(scoring: Data) -> bool:
    """Return whether a goal or a condition can decide the game, so that it needs no points."""
    keys = ("goal", *CONDITIONS)
    return any(stage.get(key) for _, stage in stages(scoring) for key in keys)


def has_steps(scoring: Data) -> bool:
    return any(stage.get("steps") for _, stage in stages(scoring))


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
    data = _in_full(mapping(scoring))
    if game.decks and not every_hold(data):
        label = {lang: tr("Cards").of(lang) for lang in MESSAGE_LANGS}
        data["holds"] = {"cards": {"decks": [deck.id for deck in game.decks], "label": label}}
    if data.get("steps") == NO_STEPS_YET:
        data["steps"] = []
    elif adds_up_a_column(data) and (column := summed_column(game)):
        data["steps"] = [{"sum": column}]
        data["blanks"] = {column: "0"} | mapping(data.get("blanks"))
    if "ties" in data:
        ties = as_list(data["ties"])
        data["ties"] = [{"highest": tie} if isinstance(tie, str) else tie for tie in ties]
    return data


def adds_up_a_column(scoring: Data) -> bool:
    """Return whether it has no steps, and so scores each card's points if there are any."""
    if has_steps(scoring) or "rounds" in scoring:
        return False
    return not has_aims(scoring) or bool(own_lists(scoring)) or not every_hold(scoring)


def _in_full(stage: Data) -> Data:
    """Spell out the short ways to write teams and conditions."""
    data = dict(stage)
    for key in ("rounds", "teams"):
        inner = teams_in_full(data.get(key)) if key == "teams" else data.get(key)
        if isinstance(inner, dict):
            data[key] = _in_full(inner)
    for key in data.keys() & set(CONDITIONS):
        data[key] = [{"if": one} if isinstance(one, str) else one for one in as_list(data[key])]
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
