"""The `Engine` of every game that declares its scoring."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType

from components.language import Text
from components.messages import tr
from components.problems import InputError, Place, Problem
from playtest.engine import AGAINST_CHECKS, Bot, Engine, Log, Omission, Valuation, random_bot
from playtest.games.declared.bots import Greedy, LookAhead
from playtest.games.declared.candidates import candidates
from playtest.games.declared.card_values import card_values
from playtest.games.declared.omissions import omissions
from playtest.games.declared.setting_up import assumptions, set_up
from playtest.games.declared.state import GameState
from rules.declared.compiled import Box
from rules.declared.ruleset import DeclaredRules
from rules.game import Game


def _refuse_what_bots_cannot_play(box: Box) -> None:
    """Bots play each for their own points, through a fixed number of rounds."""
    rounds = box.scoring.rounds
    is_a_match = rounds and (rounds.has_ending or rounds.most > len(box.round_ends))
    if box.lineups or box.aims or is_a_match:
        message = tr(
            "Bots can't play a game with teams, a goal, a condition or an open-ended match."
        )
        raise InputError(Problem("not-simulated", message, place=Place(box.game.place.file)))


class DeclaredEngine(Engine):
    counts = MappingProxyType({AGAINST_CHECKS: tr("Games that break one of the game's checks")})

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.box = DeclaredRules(game).box

    def deal(self, players: int, rng: Random, log: Log | None) -> GameState:
        _refuse_what_bots_cannot_play(self.box)
        return GameState(self.box, set_up(self.box, players), players, rng, log)

    @property
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return {
            "random": random_bot,
            "greedy": partial(Greedy, self.box),
            "look-ahead": partial(LookAhead, self.box),
        }

    def unsimulated(self) -> Iterable[Omission]:
        _refuse_what_bots_cannot_play(self.box)
        return omissions(self.box)

    def holdable(self) -> Mapping[str, Text]:
        return {card.id: self.box.columns.name_of(card) for card in self.game.cards() if card.count}

    def assumptions(self, players: int) -> list[Text]:
        return assumptions(self.box, players)

    @property
    def valuation(self) -> Valuation:
        return Valuation(
            measure=partial(card_values, self.box),
            peers=partial(candidates, self.box),
            highest_wins=self.box.scoring.wins == "highest",
        )
