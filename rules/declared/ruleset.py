"""The `Ruleset` of every game that declares its scoring."""

import re
from collections.abc import Collection
from functools import lru_cache, partial

from components.problems import InputError
from rules.declared import pad
from rules.declared.box import read_box
from rules.declared.compiled import Box
from rules.declared.holds import holds
from rules.formulas.values import NAME
from rules.holds import Holds
from rules.pads import Pad, Reminder
from rules.ruleset import BearsOnPlay, Ruleset

_BOXES_KEPT = 4
_WORDING = ("label", "says", "say", "question", "unit", "examples", "names", "grades")
_KEYED_BY_THE_DESIGNER = ("holds", "table", "numbers", "blanks", "rulings", "carry")


class DeclaredRules(Ruleset[Box]):
    def read_box(self) -> Box:
        return read_box(self.game)

    def holds(self, players: int, year_end: bool) -> Holds:
        return holds(self.box, players)

    def holds_of_rounds(self, players: int, rounds: int) -> Holds:
        return holds(self.box_of_rounds(rounds), players)

    def box_of_rounds(self, rounds: int) -> Box:
        """Return the scoring with at least so many rounds, or with as many as there can be."""
        declared = self.box.scoring.rounds
        rounds = min(rounds, declared.most) if declared else 0
        if rounds <= len(self.box.round_ends):
            return self.box
        if "longer boxes" not in self.game.memo:
            self.game.memo["longer boxes"] = lru_cache(_BOXES_KEPT)(partial(read_box, self.game))
        box: Box = self.game.memo["longer boxes"](rounds)
        return box

    def pads(self) -> list[Pad]:
        return pad.pads(self.box)

    def scoring_rules(self) -> list[Reminder]:
        return pad.rules(self.box)

    def bears_on_play(self) -> BearsOnPlay:
        box = self.box
        scoring = box.scoring.model_dump(exclude={"play"}, exclude_defaults=True, warnings=False)
        return BearsOnPlay({*self.fields_read(), "text"}, _without_wording(scoring))

    def fields_read(self) -> Collection[str]:
        used = self.box.columns.used
        return used | {"id", "title"} if NAME in used else used

    def unprinted_columns(self) -> Collection[str] | None:
        try:
            return self.box.columns.formulas
        except InputError:
            return None


def _without_wording(data: object, key: str = "") -> object:
    """Return the value of the scoring's `key`, without its spaces and its words for people."""
    if isinstance(data, str):
        return re.sub(r"\s+", "", data)
    if isinstance(data, list | tuple):
        return [_without_wording(item) for item in data]
    if not isinstance(data, dict):
        return data
    if key == "readings":
        return list(data)
    if key in _KEYED_BY_THE_DESIGNER:  # a hold may well be called "label"
        return {name: _without_wording(value) for name, value in data.items()}
    return {
        name: _without_wording(value, name) for name, value in data.items() if name not in _WORDING
    }
