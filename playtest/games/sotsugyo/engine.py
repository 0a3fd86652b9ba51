"""Sotsugyo's `Engine`: its rules and bots behind the interface that every game shares."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from types import MappingProxyType

from components.language import Text, same
from components.messages import join, tr
from components.model.effects import FreeText
from playtest.engine import Bot, Engine, Log, Omission, not_simulated, random_bot
from playtest.games.sotsugyo.bots.greedy import Greedy
from playtest.games.sotsugyo.bots.look_ahead import LookAhead
from playtest.games.sotsugyo.state import GameState
from playtest.games.sotsugyo.tap_form import YearsTapForm
from rules.game import Game
from rules.sotsugyo.ruleset import SotsugyoRules


class SotsugyoEngine(Engine):
    counts = MappingProxyType(
        {
            "lesson-private": tr("Private lessons"),
            "lesson-group": tr("Group lessons"),
            "reschedules": tr("Reschedules"),
            "breaks": tr("Breaks"),
        }
    )
    trials = MappingProxyType(
        {
            "private-only": tr("Greedy, with private lessons only"),
            "group-only": tr("Greedy, with group lessons only"),
        }
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.box = SotsugyoRules(game).box

    def deal(self, players: int, rng: Random, log: Log | None) -> GameState:
        return GameState(self.box, players, rng, log)

    @property
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return {
            "random": random_bot,
            "greedy": partial(Greedy, self.box),
            "look-ahead": partial(LookAhead, self.box),
            "private-only": partial(Greedy, self.box, kinds="private"),
            "group-only": partial(Greedy, self.box, kinds="group"),
        }

    def unsimulated(self) -> Iterator[Omission]:
        for item in (*self.box.rules.values(), *self.box.skills.values()):
            if isinstance(item.effect, FreeText):
                yield not_simulated(item.card, item.name)

    def holdable(self) -> Mapping[str, Text]:
        return {
            skill.card.id: join((same(key), skill.name), " ")
            for key, skill in self.box.skills.items()
        }

    def break_rules(self) -> Mapping[str, Text]:
        return {key: rule.name for key, rule in self.box.rules.items()}

    def tap_form(self) -> YearsTapForm:
        return YearsTapForm(self.box)
