"""Read the settings and card data that Rumble Seed's rules need from a game's decks."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from components.language import Text, same
from components.messages import tr
from components.model.effects import Effect, SetNames
from components.model.game import Card
from components.model.validation import Model
from rules.card_reading import cards_of, effect_of, number, word
from rules.game import Game
from rules.model.blanks import Blank
from rules.rumble_seed.effects import Cost

Count = Annotated[int, Field(ge=1, le=99)]
Handicap = Annotated[int, Field(ge=0, le=9)]
PILE_DECKS = ("ki", "mana", "add-on")


class Settings(Model):
    piles: Annotated[int, Blank("short", tr("Piles"))] = Field(6, ge=2, le=12)
    treasures_shown: Annotated[int, Blank("short", tr("Treasures shown"))] = Field(3, ge=0, le=99)
    off_mana_per_strength: Annotated[Count, Blank("short", tr("Other mana for each strength"))] = 2
    discards: Annotated[
        list[Count], Blank("short", tr("Cards lost below first place, below second…"))
    ] = Field([6, 5], description="Lost below first place, below second, …")
    equal_turns: bool = False
    starting_mana: dict[int, list[Handicap]] = Field({})
    """The mana cards of the favoured element that each seat starts with, by player count."""
    starting_other_mana: dict[int, list[Handicap]] = Field({})
    """The same for the element after the favoured one (after the last comes the first)."""
    starting_ki: dict[int, list[Annotated[int, Field(ge=0, le=99)]]] = Field({})
    """The number on the one ki card that each seat starts with, by player count; 0 for none."""
    starting_ki_draw: list[Count] = Field([])
    """The player counts with which the last two seats shuffle those cards and draw one each."""
    workers: int = Field(0, ge=0, le=99)
    """Workers per player. With any, it is the grotto game: masters and shelter, no ranking."""
    shelter: Count = 2
    favoured_shelter: Count = 4


class PileCard(NamedTuple):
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


class Master(NamedTuple):
    id: str
    name: Text
    fee: int
    """The number of seeds, of any element, discarded to place a worker here."""
    effect: Effect
    bonus: Effect
    card: Card


@dataclass(frozen=True, eq=False)
class Box:
    game: Game
    settings: Settings
    names: SetNames
    elements: tuple[str, ...]
    supply: Counter[PileCard]
    card_ids: dict[PileCard, str]
    """The first card of each kind."""
    every_id: dict[PileCard, list[str]]
    disciples: dict[str, Disciple]
    treasures: dict[str, Treasure]
    masters: dict[str, Master]


def read_box(game: Game) -> Box:
    assert isinstance(game.settings, Settings)
    elements = tuple(dict.fromkeys(word(card, "element") for card in cards_of(game, "mana")))
    cards_of(game, "ki")  # a required deck
    supply: Counter[PileCard] = Counter()
    every_id: dict[PileCard, list[str]] = {}
    for card in game.cards(*PILE_DECKS):
        if card.count:
            kind = _pile_card(card)
            supply[kind] += card.count
            every_id.setdefault(kind, []).append(card.id)
    card_ids = {kind: ids[0] for kind, ids in every_id.items()}
    disciples = {
        word(card, "element"): Disciple(word(card, "element"), card.text("title"), card)
        for card in cards_of(game, "disciple")
    }
    treasures = {card.id: _treasure(card) for card in game.cards("treasure") if card.count}
    masters = {}
    if game.settings.workers:
        masters = {card.id: _master(card) for card in cards_of(game, "master")}
    names = SetNames(game.sets)
    return Box(
        game,
        game.settings,
        names,
        elements,
        supply,
        card_ids,
        every_id,
        disciples,
        treasures,
        masters,
    )


def _pile_card(card: Card) -> PileCard:
    if card.deck == "mana" or (card.deck == "add-on" and not any(card.text("value"))):
        return PileCard(0, word(card, "element"))
    return PileCard(number(card, "value"), card.text("element").of("en"))


def _treasure(card: Card) -> Treasure:
    cost = effect_of(card, "cost")
    assert isinstance(cost, Cost)
    skill, bonus = effect_of(card, "skill"), effect_of(card, "bonus")
    return Treasure(card.id, _name(card), cost.mana, skill, bonus, card)


def _master(card: Card) -> Master:
    effect, bonus = effect_of(card, "effect"), effect_of(card, "bonus")
    return Master(card.id, _name(card), number(card, "fee"), effect, bonus, card)


def _name(card: Card) -> Text:
    return card.text("title") if any(card.text("title")) else same(card.id)
