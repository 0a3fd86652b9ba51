"""Rumble Seed's `Engine`: its rules and bots behind the interface that every game shares."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random

from components.language import Text
from components.model.effects import FreeText
from playtest.engine import Bot, Engine, Log, Omission, not_simulated, random_bot
from playtest.games.rumble_seed.bots.greedy import Greedy
from playtest.games.rumble_seed.bots.look_ahead import LookAhead
from playtest.games.rumble_seed.result import COUNTS
from playtest.games.rumble_seed.state import GameState
from rules.game import Game
from rules.rumble_seed.ruleset import RumbleSeedRules


class RumbleSeedEngine(Engine):
    counts = COUNTS

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.box = RumbleSeedRules(game).box

    def deal(self, players: int, rng: Random, log: Log | None) -> GameState:
        return GameState(self.box, players, rng, log)

    @property
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return {
            "random": random_bot,
            "greedy": partial(Greedy, self.box),
            "look-ahead": partial(LookAhead, self.box),
        }

    def unsimulated(self) -> Iterator[Omission]:
        for treasure in self.box.treasures.values():
            if isinstance(treasure.skill, FreeText) or isinstance(treasure.bonus, FreeText):
                yield not_simulated(treasure.card, treasure.name)
        for master in self.box.masters.values():
            if isinstance(master.effect, FreeText) or isinstance(master.bonus, FreeText):
                yield not_simulated(master.card, master.name)

    def holdable(self) -> Mapping[str, Text]:
        if self.box.settings.workers:
            return {key: master.name for key, master in self.box.masters.items()}
        return {key: treasure.name for key, treasure in self.box.treasures.items()}
