"""Rumble Seed's `Engine`: its rules and bots behind the interface that every game shares."""

from collections.abc import Callable, Iterator

from components.language import Text
from components.model.effects import FreeText
from playtest.games.rumble_seed.bots.greedy import Greedy
from playtest.games.rumble_seed.bots.look_ahead import LookAhead
from playtest.games.rumble_seed.result import COUNTS
from playtest.games.rumble_seed.state import GameState
from playtest.simulation.engine import Bot, Engine, Omission, not_simulated, random_bot
from rules.rumble_seed.box import Box


def _holdable(box: Box) -> dict[str, Text]:
    if box.settings.workers:
        return {key: master.name for key, master in box.masters.items()}
    return {key: treasure.name for key, treasure in box.treasures.items()}


def _unsimulated(box: Box) -> Iterator[Omission]:
    cards = [(t.name, t.card, (t.skill, t.bonus)) for t in box.treasures.values()]
    cards += [(m.name, m.card, (m.effect, m.bonus)) for m in box.masters.values()]
    for name, card, effects in cards:
        if any(isinstance(effect, FreeText) for effect in effects):
            yield not_simulated(card, name)


BOTS: dict[str, Callable[[Box], Bot]] = {
    "random": random_bot,
    "greedy": Greedy,
    "look-ahead": LookAhead,
}
ENGINE = Engine(GameState, BOTS, _unsimulated, _holdable, COUNTS)
