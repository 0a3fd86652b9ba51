"""Rumble Seed's `Ruleset`."""

from types import MappingProxyType
from typing import Any

from components.model.effects import Effect
from components.problems import Place
from rules.card_reading import effect_reader
from rules.holds import Holds
from rules.pads import Pad
from rules.ruleset import BundledRuleset
from rules.rumble_seed.box import Box, Settings, read_box
from rules.rumble_seed.effects import Bonus, Cost, Majority, Placement, Skill
from rules.rumble_seed.holds import holds
from rules.rumble_seed.pad import pads
from rules.rumble_seed.rulings import RULINGS

_read_mana = effect_reader(Cost)


def _read_cost(cell: Any, place: Place) -> Effect:
    return _read_mana({"mana": cell}, place)


_TREASURE = {"cost": _read_cost, "skill": effect_reader(Skill), "bonus": effect_reader(Bonus)}
_MASTER = {"effect": effect_reader(Placement), "bonus": effect_reader(Majority)}


class RumbleSeedRules(BundledRuleset[Box]):
    player_counts = (3, 4)
    settings_model = Settings
    rulings = RULINGS
    effects = MappingProxyType({"treasure": _TREASURE, "master": _MASTER})
    played_fields = ("element",)

    def read_box(self) -> Box:
        return read_box(self.game)

    def holds(self, players: int, year_end: bool) -> Holds:
        return holds(self.box)

    def pads(self) -> list[Pad]:
        return pads(self.box)
