"""Check that a Rumble Seed tableau is possible with the cards in the box."""

from collections import Counter
from collections.abc import Iterator

from checker.games.rumble_seed import grotto_legality
from checker.games.rumble_seed.shared_scoring import mana_held
from checker.games.rumble_seed.tableau import Player, Tableau
from checker.legality import (
    Holding,
    Seats,
    Supply,
    beyond_supply,
    distinct_names,
    free_text,
    player_count,
)
from components.files.yaml_reader import Document
from components.language import Text
from components.model.effects import FreeText
from components.problems import Problem
from components.rulesets.rumble_seed.box import Box, PileCard, Treasure
from components.rulesets.rumble_seed.effects import AnyPayment, Discount


def problems(box: Box, tableau: Tableau, document: Document | None = None) -> Iterator[Problem]:
    seats = Seats([player.name for player in tableau.players], document)
    yield from player_count(box.game, seats)
    yield from distinct_names(seats)
    for rule in (_disciples, _treasures, _pile_cards, _costs, _free_text, grotto_legality.problems):
        yield from rule(box, tableau, seats)


def _disciples(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that no disciple is played by more players than the box has cards for."""

    def supply(element: str) -> Supply:
        cards = [c for c in box.game.cards("disciple") if c.text("element").of("en") == element]
        name = box.names.name("element", element)
        title = Text(f"{name.of('en')} disciple", f"{name.of('ja')}の弟子カード")
        return Supply(box.disciples[element].card.id, title, sum(card.count for card in cards))

    players = enumerate(tableau.players)
    held = (Holding(p.disciple, seat, ("disciple",)) for seat, p in players if p.disciple)
    return beyond_supply("duplicate-disciple", seats, held, supply)


def _treasures(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that no treasure is held more often than it is printed."""

    def supply(key: str) -> Supply:
        return Supply(key, box.treasures[key].name, box.treasures[key].card.count)

    players = enumerate(tableau.players)
    held = (Holding(key, seat, ("treasures",)) for seat, p in players for key in p.treasures)
    return beyond_supply("duplicate-treasure", seats, held, supply)


def _pile_cards(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that the box holds enough of each number, and of each element's 1s and mana."""

    def supply(card: PileCard) -> Supply:
        return Supply(box.card_ids[card], _card_name(box, card), box.supply[card])

    held: list[Holding[PileCard]] = []
    for seat, player in enumerate(tableau.players):
        held += [Holding(card, seat, ("ki",)) for card in player.ki]
        held += [Holding(PileCard(0, key), seat, ("mana", key), n) for key, n in player.mana]
    return beyond_supply("over-supply", seats, held, supply)


def _card_name(box: Box, card: PileCard) -> Text:
    element = box.names.name("element", card.element)
    if box.settings.workers:
        if not card.value:
            return Text(f"{element.of('en')} seed", f"{element.of('ja')}のシードカード")
        return Text(f"Beast {card}", f"仙獣カード「{card._replace(element=element.of('ja'))}」")
    if not card.value:
        return Text(f"{element.of('en')} mana", f"{element.of('ja')}のマナカード")
    return Text(f"Ki {card}", f"竜気カード「{card._replace(element=element.of('ja'))}」")


def _costs(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if the treasures held cost more than the mana cards and 1s that nobody holds."""
    missing: Counter[str] = Counter()
    for card, count in box.supply.items():
        missing[card.element] += count
    for player in tableau.players:
        missing.subtract(mana_held(player, player.ki))
    groups = [box.elements, *((element,) for element in box.elements)]
    for elements in groups:
        owed = [_least_paid(box, player, elements) for player in tableau.players]
        spare = sum(max(missing[element], 0) for element in elements)
        if sum(owed) <= spare:
            continue
        name = box.names.name("element", elements[0])
        mana = Text(f"{name.of('en').lower()} mana", f"{name.of('ja')}のマナ")
        mana = Text("mana", "マナ") if elements == box.elements else mana
        message = Text(
            f"The treasures held cost at least {sum(owed)} {mana.en}, but only {spare} such cards, "
            "1s included, are missing from the table.",
            f"宝貝の作成には{mana.ja}が{sum(owed)}枚以上必要ですが、場にないのは「1」を含めて{spare}枚です。",
        )
        fix = Text(
            "Leave out the cards that were paid.", "支払ったカードは記録に含めないでください。"
        )
        payers = [player for player, paid in zip(tableau.players, owed, strict=True) if paid]
        cards = tuple(key for player in payers for key in player.treasures)
        names = tuple(player.name for player in payers)
        yield Problem("treasures-unpaid", message, fix, seats.place(), "warning", "", cards, names)
        return


def _least_paid(box: Box, player: Player, elements: tuple[str, ...]) -> int:
    """Return the least mana of `elements` that the player's treasures can have cost.

    This assumes that every other treasure's skill was in force at each crafting.
    """
    treasures = [box.treasures[key] for key in player.treasures]
    paid = 0
    for index, treasure in enumerate(treasures):
        skills = [other.skill for n, other in enumerate(treasures) if n != index]
        kinds = set(map(type, skills))
        if FreeText in kinds or (AnyPayment in kinds and elements != box.elements):
            continue
        discount = sum(skill.mana for skill in skills if isinstance(skill, Discount))
        paid += max(sum(treasure.cost.get(element, 0) for element in elements) - discount, 0)
    return paid


def unapplied(box: Box, player: Player) -> list[tuple[Treasure, Text]]:
    """Return the player's free-text effects, unless an adjustment allows for them."""
    treasures = (box.treasures[key] for key in player.treasures if not player.adjustments)
    effects = ((t, effect) for t in treasures for effect in (t.skill, t.bonus))
    return [(t, effect.text) for t, effect in effects if isinstance(effect, FreeText)]


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn of each free-text skill or bonus that the score leaves out."""
    for seat, player in enumerate(tableau.players):
        for treasure, words in unapplied(box, player):
            yield free_text(treasure.id, treasure.name, words, seats.at(seat, "treasures"))
