"""What the rules of Rumble Seed need to know of a game's cards, read from its decks."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from components.effects import Effect, Names
from components.game import Card, Game
from components.language import Text, same
from components.problems import Place
from components.rulesets import Ruleset, cards_of, effect_of, effect_reader, number, word
from components.rulesets.rumble_seed.effects import Bonus, Cost, Skill
from components.rulesets.rumble_seed.rulings import RULINGS
from components.validation import Model

Count = Annotated[int, Field(ge=1, le=99)]
PILE_DECKS = ("ki", "mana")


class Settings(Model):
    piles: int = Field(6, ge=2, le=12)
    treasures_shown: int = Field(3, ge=0, le=99)
    off_mana_per_strength: Count = 2
    discards: list[Count] = Field([6, 5], description="Lost below first place, below second, …")


class Piece(NamedTuple):
    """A card of the piles. Mana has the value 0; a ki card may carry an element."""

    value: int
    element: str = ""

    def __str__(self) -> str:
        return "-".join(str(part) for part in self if part)


class Disciple(NamedTuple):
    element: str
    name: Text
    card: Card


class Treasure(NamedTuple):
    id: str
    name: Text
    cost: dict[str, int]
    skill: Effect
    bonus: Effect
    card: Card


@dataclass(frozen=True, eq=False)
class Box:
    game: Game
    settings: Settings
    names: Names
    elements: tuple[str, ...]
    supply: Counter[Piece]
    card_ids: dict[Piece, str]
    disciples: dict[str, Disciple]
    treasures: dict[str, Treasure]


def read_box(game: Game) -> Box:
    assert isinstance(game.settings, Settings)
    elements = tuple(dict.fromkeys(word(card, "element") for card in cards_of(game, "mana")))
    cards_of(game, "ki")
    supply: Counter[Piece] = Counter()
    card_ids: dict[Piece, str] = {}
    for card in game.cards(*PILE_DECKS):
        if card.count:
            piece = _piece(card)
            supply[piece] += card.count
            card_ids.setdefault(piece, card.id)
    disciples = {
        word(card, "element"): Disciple(word(card, "element"), card.text("title"), card)
        for card in cards_of(game, "disciple")
    }
    treasures = {card.id: _treasure(card) for card in game.cards("treasure") if card.count}
    names = Names(game.sets)
    return Box(game, game.settings, names, elements, supply, card_ids, disciples, treasures)


def _piece(card: Card) -> Piece:
    if card.deck == "mana":
        return Piece(0, word(card, "element"))
    return Piece(number(card, "value"), card.text("element").of("en"))


def _treasure(card: Card) -> Treasure:
    cost = effect_of(card, "cost")
    assert isinstance(cost, Cost)
    skill, bonus = effect_of(card, "skill"), effect_of(card, "bonus")
    name = card.text("title") if any(card.text("title")) else same(card.id)
    return Treasure(card.id, name, cost.mana, skill, bonus, card)


_read_mana = effect_reader(Cost)


def _read_cost(cell: Any, place: Place) -> Effect:
    return _read_mana({"mana": cell}, place)


_TREASURE = {"cost": _read_cost, "skill": effect_reader(Skill), "bonus": effect_reader(Bonus)}
RULESET = Ruleset("rumble-seed", Settings, {"treasure": _TREASURE}, read_box, RULINGS)
