"""The `Engine` of every game that declares its scoring."""

from random import Random

from components.language import Text
from components.messages import tr
from playtest.games.declared.bots import Greedy, LookAhead
from playtest.games.declared.candidates import candidates
from playtest.games.declared.card_values import card_values
from playtest.games.declared.omissions import omissions
from playtest.games.declared.setting_up import assumptions, set_up
from playtest.games.declared.state import GameState
from playtest.simulation.engine import AGAINST_CHECKS, Engine, Log, Valuation, random_bot
from rules.declared.compiled import Box


def _deal(box: Box, players: int, rng: Random, log: Log | None) -> GameState:
    return GameState(box, set_up(box, players), players, rng, log)


def _cards(box: Box) -> dict[str, Text]:
    return {card.id: box.columns.name_of(card) for card in box.game.cards() if card.count}


ENGINE = Engine(
    _deal,
    {"random": random_bot, "greedy": Greedy, "look-ahead": LookAhead},
    omissions,
    _cards,
    {AGAINST_CHECKS: tr("Games that break one of the game's checks", ja="checks に反したゲーム")},
    assumptions=assumptions,
    valuation=Valuation(card_values, candidates, lambda box: box.scoring.wins == "highest"),
)
