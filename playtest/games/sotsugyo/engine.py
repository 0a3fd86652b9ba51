"""Sotsugyo's `Engine`: its rules and bots behind the interface that every game shares."""

from collections.abc import Iterator
from functools import partial

from components.language import Text
from components.messages import tr
from components.model.effects import FreeText
from playtest.games.sotsugyo.bots.greedy import Greedy
from playtest.games.sotsugyo.bots.look_ahead import LookAhead
from playtest.games.sotsugyo.state import GameState
from playtest.simulation.engine import Engine, Omission, not_simulated, random_bot
from rules.sotsugyo.box import Box


def _unsimulated(box: Box) -> Iterator[Omission]:
    for item in (*box.rules.values(), *box.skills.values()):
        if isinstance(item.effect, FreeText):
            yield not_simulated(item.card, item.name)


def _skills(box: Box) -> dict[str, Text]:
    return {
        skill.card.id: tr("{key} {name}", ja="{key} {name}", key=key, name=skill.name)
        for key, skill in box.skills.items()
    }


ENGINE = Engine(
    GameState,
    {
        "random": random_bot,
        "greedy": Greedy,
        "look-ahead": LookAhead,
        "private-only": partial(Greedy, kinds="private"),
        "group-only": partial(Greedy, kinds="group"),
    },
    _unsimulated,
    _skills,
    {
        "lesson-private": tr("Private lessons", ja="個人授業"),
        "lesson-group": tr("Group lessons", ja="グループ授業"),
        "reschedules": tr("Reschedules", ja="リスケ"),
        "breaks": tr("Breaks", ja="ブレイク"),
    },
    {
        "private-only": tr("Greedy, with private lessons only", ja="個人授業だけの greedy"),
        "group-only": tr("Greedy, with group lessons only", ja="グループ授業だけの greedy"),
    },
)
