"""Decide which hold each card of a photograph goes into, and say where that is in doubt."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from checker.photos.sighting import SeenCard, Sighting, where
from components.language import Text
from components.messages import join, tr, tr_n
from components.problems import Place, Problem
from rules.formulas.columns import Columns
from rules.game import Game
from rules.holds import GAP, Hold, Item

_ASKEW = 15
"""A card within this many degrees of the diagonal is neither upright nor sideways."""


class Choice(NamedTuple):
    hold: Hold
    item: Item


class Assigned(NamedTuple):
    card: SeenCard
    choices: list[Choice]
    """Every hold that can take it, however it lies."""
    chosen: Choice | None


def is_seen(hold: Hold) -> bool:
    """Return whether a photograph can show what is in a hold."""
    return hold.lies != "unseen" and any(item.card for item in hold.items)


def card_names(game: Game, holds: Sequence[Hold]) -> dict[str, Text]:
    """Name each card as the scorer does, or else by its title."""
    columns = Columns(game)
    names = {key: columns.name_of(card) for key, card in columns.cards.items()}
    for hold in filter(is_seen, holds):
        for item in hold.items:
            names |= dict.fromkeys((item.card, *item.alike), item.card_name or item.name)
    return names


def assign(sighting: Sighting, holds: Sequence[Hold], named: str = "") -> list[Assigned]:
    """Give each card the `named` hold if it can, or else the first that can: a player's own first."""
    index: dict[str, list[Choice]] = {}
    for hold in sorted(filter(is_seen, holds), key=lambda h: (h.key != named, h.shared)):
        for item in hold.items:
            for key in dict.fromkeys((item.card, *item.alike)):
                index.setdefault(key, []).append(Choice(hold, item))
    assigned = []
    for card in sighting.cards:
        choices = index.get(card.id, [])
        suiting = _suiting(card, choices)
        assigned.append(Assigned(card, choices, suiting[0] if suiting else None))
    return assigned


def _suiting(card: SeenCard, choices: Iterable[Choice]) -> list[Choice]:
    lying = "sideways" if card.turned else "upright"
    return [choice for choice in choices if choice.hold.lies in ("anyhow", lying)]


def rivals(assigned: Sequence[Assigned]) -> list[Hold]:
    """Return the holds between which only the player can choose."""
    holds: list[Hold] = []
    for each in assigned:
        suiting = _suiting(each.card, each.choices)
        if len(suiting) > 1:
            holds += (choice.hold for choice in suiting)
    return list(dict.fromkeys(holds))


def lying_problems(
    name: str, assigned: Sequence[Assigned], holds: Sequence[Hold]
) -> Iterator[Problem]:
    """Where it matters how cards lie, object to one on the diagonal, or to a turned photograph."""
    if not any(hold.lies in ("upright", "sideways") for hold in holds):
        return
    picky = [each for each in assigned if any(c.hold.lies != "anyhow" for c in each.choices)]
    if picky and not any(each.chosen for each in picky):
        label = picky[0].choices[0].hold.label
        message = tr("Nothing is counted as {label}, since those cards lie upright.", label=label)
        fix = tr("Lay the cards that score sideways.")
        yield Problem("none-sideways", message, fix, Place(name), "warning")
    for card, choices, _ in assigned:
        if not choices:
            continue
        hold, item = choices[0]
        if hold.role and card.turned:
            card_name = item.card_name or item.name
            message = tr(
                "The {card_name} lies sideways, so the whole photograph may be turned.",
                card_name=card_name,
            )
            fix = tr(
                "Lay it upright, and take another from the player's seat with the phone tilted a little."
            )
            yield Problem("photo-turned", message, fix, Place(name), cards=(card.id,))
        elif hold.lies != "anyhow" and abs(card.angle - 45) < _ASKEW:
            at = where(card.mark)
            message = tr(
                "{name}, at the {part}, is neither upright nor sideways.", name=item.name, part=at
            )
            fix = tr("Straighten it, and take another.")
            yield Problem("card-askew", message, fix, Place(name), cards=(card.id,))


def beyond_the_box(
    game: Game, holds: Sequence[Hold], seen: Sequence[Sighting]
) -> Iterator[Problem]:
    """Object to more copies of a card than there can be."""
    columns = Columns(game)
    counts: Counter[str] = Counter()
    for sighting in seen:
        counts.update(card.id for card in sighting.cards)
    supplies: dict[str, int | None] = {}
    for hold in filter(is_seen, holds):
        supplies |= {item.card: item.supply for item in hold.items if not item.alike}
    for key, count in counts.items():
        card = columns.cards[key]
        supply = supplies.get(key, card.count)
        pools = {hold.pool for hold in holds if key in hold.by_key}  # each round has the whole box
        deals = min(len(pools) or 1, len(seen))
        most = max(supply or 0, card.count)
        if supply is not None and count > most * deals:
            name = columns.name_of(card)
            files = [s.name for s in seen if key in (c.id for c in s.cards)]
            message = tr_n(
                "{name} shows {count} time, but the game has {most}.",
                "{name} shows {count} times, but the game has {most}.",
                count,
                name=name,
                most=most,
            )
            fix = tr("Take out old prints, and keep other players' cards out of the picture.")
            yield Problem("over-supply", message, fix, Place(", ".join(files)), cards=(key,))


def wrong_count(hold: Hold, count: int, place: Place) -> Iterator[Problem]:
    if wanted := hold.wanted_instead(count):
        message = tr_n(
            "{label}: {count} card found, where there must be {wanted}.",
            "{label}: {count} cards found, where there must be {wanted}.",
            count,
            label=hold.label,
            wanted=wanted,
        )
        fix = tr(
            "Take another picture, with a mark of each of those cards showing and no other cards."
        )
        yield Problem("wrong-size", message, fix, place, value=str(count))


def keys_in(hold: Hold, assigned: Sequence[Assigned]) -> list[str] | None:
    """Return a hold's items in order, with any gaps, or None if they don't fit its places."""
    own = [each for each in assigned if each.chosen and each.chosen.hold is hold]
    keys = [each.chosen.item.key for each in own if each.chosen]
    if not (hold.places and own):
        return keys
    places = hold.places_of([each.card for each in own])
    if -1 in places:
        return None
    placed = dict(zip(places, keys, strict=True))
    return [placed.get(at, GAP) for at in range(max(placed) + 1)]


def labels(holds: Iterable[Hold]) -> Text:
    return join(hold.label for hold in holds)
