"""The `Engine` of every game that declares its scoring."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from random import Random
from types import MappingProxyType

from components.language import Text
from components.messages import tr
from playtest.engine import AGAINST_CHECKS, Bot, Engine, Log, Omission, Valuation, random_bot
from playtest.games.declared.bots import Greedy, LookAhead
from playtest.games.declared.candidates import candidates
from playtest.games.declared.card_values import card_values
from playtest.games.declared.endings import has_points
from playtest.games.declared.matches import box_to_play
from playtest.games.declared.omissions import omissions
from playtest.games.declared.setting_up import assumptions, set_up
from playtest.games.declared.state import GameState
from rules.declared.compiled import Box
from rules.game import Game
from rules.rulesets import require_scorable


class DeclaredEngine(Engine):
    counts = MappingProxyType({AGAINST_CHECKS: tr("Games that break one of the game's checks")})

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        require_scorable(game)

    @cached_property
    def box(self) -> Box:
        """A long match is slow to compile, and a phone's form doesn't need it."""
        return box_to_play(self.game)

    def deal(self, players: int, rng: Random, log: Log | None) -> GameState:
        return GameState(self.box, set_up(self.box, players), players, rng, log)

    @property
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return {
            "random": random_bot,
            "greedy": partial(Greedy, self.box),
            "look-ahead": partial(LookAhead, self.box),
        }

    def unsimulated(self) -> Iterable[Omission]:
        return omissions(self.box)

    def holdable(self) -> Mapping[str, Text]:
        return {card.id: self.box.columns.name_of(card) for card in self.game.cards() if card.count}

    def assumptions(self, players: int) -> list[Text]:
        return assumptions(self.box, players)

    def grades(self) -> Sequence[Text]:
        return [name for _, name in self.box.grades]

    @property
    def valuation(self) -> Valuation | None:
        if not has_points(self.box):
            return None
        return Valuation(
            measure=partial(card_values, self.box),
            peers=partial(candidates, self.box),
            highest_wins=self.box.scoring.wins != "lowest",
        )
