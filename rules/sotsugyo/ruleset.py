"""Sotsugyo's `Ruleset`."""

from types import MappingProxyType

from rules.card_reading import effect_reader
from rules.holds import Holds
from rules.pads import Pad
from rules.ruleset import BundledRuleset
from rules.sotsugyo.box import Box, Settings, read_box
from rules.sotsugyo.effects import Rule, Skill
from rules.sotsugyo.holds import holds
from rules.sotsugyo.pad import pads
from rules.sotsugyo.rulings import RULINGS

_BREAK = {"rule": effect_reader(Rule), "skill": effect_reader(Skill)}


class SotsugyoRules(BundledRuleset[Box]):
    player_counts = (3, 4)
    settings_model = Settings
    rulings = RULINGS
    effects = MappingProxyType({"break-rule": _BREAK, "break-skill": _BREAK})
    played_fields = ("color", "set", "subject")
    unused_fields = MappingProxyType({"break-rule": ("skill",), "break-skill": ("rule",)})

    def read_box(self) -> Box:
        return read_box(self.game)

    def holds(self, players: int, year_end: bool) -> Holds:
        return holds(self.box, players, year_end)

    def pads(self) -> list[Pad]:
        return pads(self.box)
