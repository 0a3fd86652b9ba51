"""Check that a Rumble Seed tableau is possible with the cards in the box."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from checker.games.rumble_seed import grotto_legality
from checker.games.rumble_seed.shared_scoring import mana_held
from checker.games.rumble_seed.tableau import Player, Tableau, player_data
from checker.legality import Seats, beyond_supply, distinct_names, free_text, player_count
from components.files.yaml_reader import Document
from components.language import Text
from components.messages import tr
from components.model.effects import FreeText
from components.problems import Problem
from rules.rumble_seed.box import Box, Treasure
from rules.rumble_seed.effects import AnyPayment, Discount
from rules.rumble_seed.holds import holds
from rules.wording import in_sentence


def problems(box: Box, tableau: Tableau, document: Document | None = None) -> Iterator[Problem]:
    seats = Seats([player.name for player in tableau.players], document)
    yield from player_count(box.game, seats)
    yield from distinct_names(seats)
    yield from beyond_supply(holds(box).player, seats, list(map(player_data, tableau.players)))
    for rule in (_costs, _free_text, grotto_legality.problems):
        yield from rule(box, tableau, seats)


def _costs(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if the treasures held cost more than the mana cards and 1s that nobody holds."""
    missing: Counter[str] = Counter()
    for card, count in box.supply.items():
        missing[card.element] += count
    for player in tableau.players:
        missing.subtract(mana_held(player, player.ki))
    # Try all the mana together, then each element alone. One warning is enough.
    groups = [box.elements, *((element,) for element in box.elements)]
    for elements in groups:
        owed = [_least_paid(box, player, elements) for player in tableau.players]
        spare = sum(max(missing[element], 0) for element in elements)
        if sum(owed) <= spare:
            continue
        mana = tr("mana")
        if elements != box.elements:
            name = in_sentence(box.names.name("element", elements[0]))
            mana = tr("{element} mana", element=name)
        message = tr(
            "The treasures held cost at least {count} {mana}, but only {spare} such cards, 1s included, are missing from the table.",
            count=sum(owed),
            mana=mana,
            spare=spare,
        )
        fix = tr("Leave out the cards that were paid.")
        payers = [player for player, paid in zip(tableau.players, owed, strict=True) if paid]
        cards = tuple(chain.from_iterable(player.treasures for player in payers))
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
    if player.adjustments:
        return []
    found = []
    for key in player.treasures:
        treasure = box.treasures[key]
        for effect in (treasure.skill, treasure.bonus):
            if isinstance(effect, FreeText):
                found.append((treasure, effect.text))
    return found


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn of each free-text skill or bonus that the score leaves out."""
    for seat, player in enumerate(tableau.players):
        for treasure, words in unapplied(box, player):
            yield free_text(treasure.id, treasure.name, words, seats.at(seat, "treasures"))
