"""Check what cards carry: the room on each card, and the cards that nobody has named."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from components.language import Text, same
from components.messages import join, tr
from components.problems import Place, Problem
from rules.holds import Hold
from rules.shapes.carrier import Carrier
from rules.shapes.carrying.laid import UNNAMED, Laid, Load, amount
from rules.shapes.carrying.things import Carried, Counters, so_many
from rules.shapes.items import CARD_POOL, as_noun

CANT_CARRY = "cant-carry"
NOT_IN_PHOTO = "not-in-photo"
RECOUNT = tr("Look at the cards again.")


def laid_cards(hold: Hold, value: Any) -> list[Laid]:
    """Return the cards of a hold that has extras."""
    if not (isinstance(hold, Carrier) and hold.extras):
        return []
    return [hold.laid(entry) for entry in hold.entries(value)]


@lru_cache(maxsize=256)
def things_on(hold: Hold) -> Mapping[str, Carried]:
    """Return what a hold's cards can carry. Where each round has the whole box, so has this."""
    if not (isinstance(hold, Carrier) and hold.extras):
        return {}
    of_its_round = hold.supply_name.removeprefix(CARD_POOL) if hold.round else ""
    carried = hold.extras.carried.items()
    return {key: replace(thing, pool=thing.supply_name + of_its_round) for key, thing in carried}


@lru_cache(maxsize=256)
def with_supplies(hold: Hold, holds: tuple[Hold, ...]) -> Mapping[str, Carried]:
    """Return what a hold's cards can carry, each with the supply that any of `holds` gives it.

    A hold of the same cards knows how many there are for this many players.
    """
    every = [*holds]
    for other in holds:
        every += things_on(other).values()
    things = {}
    for key, thing in things_on(hold).items():
        known: dict[str, int | None] = {}
        for other in reversed(every):
            if other.supply_name == thing.supply_name:
                known |= {i.key: i.supply for i in other.items if i.supply is not None}
        items = [item._replace(supply=known.get(item.key)) for item in thing.items]
        things[key] = replace(thing, items=items)
    return things


def loads_in(hold: Hold, value: Any) -> Iterator[tuple[Carried, Load]]:
    for laid in laid_cards(hold, value):
        yield from ((things_on(hold)[key], load) for key, load in laid.carried.items())


def as_photographed(
    hold: Hold, keys: Sequence[str], place: Place, problems: list[Problem]
) -> list[str]:
    """Return a photograph's cards with a `?` for all that a camera can't see, and say so."""
    if not (isinstance(hold, Carrier) and hold.extras):
        return list(keys)
    entries = hold.with_unknown_extras(keys)
    if entries != list(keys):
        labels = [as_noun(thing.label) for thing in hold.extras.carried.values()]
        labels += [tr("turned")] if hold.extras.is_simply_turned else []
        message = tr(
            "{label}: a photograph doesn't show what each card has as {things}.",
            label=hold.label,
            things=join(labels),
        )
        fix = tr("Replace each ? in the tableau, with 0 where there is none.")
        problems.append(Problem(NOT_IN_PHOTO, message, fix, place, "warning"))
    if hold.extras.face_down:
        message = tr("{label}: a photograph doesn't show face-down cards.", label=hold.label)
        fix = tr("Add 'face down' to the tableau for each of them.")
        problems.append(Problem(NOT_IN_PHOTO, message, fix, place, "warning"))
    return entries


def beyond_room(hold: Hold, value: Any, place: Place) -> Iterator[Problem]:
    """Check that each card carries only what it may, and no more than it has room for."""
    for laid in laid_cards(hold, value):
        # A face-down card shows no limit of its own.
        card = UNNAMED if laid.face_down else laid.card
        for key, thing in things_on(hold).items():
            if key in laid.unknown:
                continue
            name, load = hold.by_key[laid.card].name, laid.carried.get(key, 0)
            message = _wrong_amount(thing, load, card, name) or _not_allowed(
                thing, load, card, name
            )
            if message:
                cards = () if laid.card == UNNAMED else (laid.card,)
                fix = _if_left_out(thing) if not load and isinstance(thing, Counters) else RECOUNT
                yield Problem(CANT_CARRY, message, fix, place, value=key, cards=cards)


def _if_left_out(thing: Counters) -> Text:
    if thing.usual:
        return RECOUNT
    return tr(
        "Enter it in brackets. If leaving it out means {least}, give it 'default: {least}'.",
        least=thing.span_on("")[0],
    )


def _wrong_amount(thing: Carried, load: Load, card: str, name: Text) -> Text | None:
    least, most = thing.span_on(card)
    fields = {"card": name, "things": so_many(amount(load), thing.label)}
    if amount(load) > most:
        return tr("{card} has {things}, with room for {most}.", most=most, **fields)
    if amount(load) < least:
        return tr("{card} has {things}, and needs at least {least}.", least=least, **fields)
    return None


def _not_allowed(thing: Carried, load: Load, card: str, name: Text) -> Text | None:
    allowed = thing.items_on(card) if thing.allowed else thing.by_key
    for key in load if isinstance(load, tuple) else ():
        if key != UNNAMED and key not in allowed:
            listed = join(thing.by_key[other].name for other in allowed)
            return tr(
                "{card} can't carry {what}. It takes: {allowed}.",
                card=name,
                what=thing.by_key[key].name,
                allowed=listed if allowed else tr("none"),
            )
    return None


def too_many_unnamed(
    values: Sequence[tuple[Hold, Any]], named: Mapping[tuple[str, str], int], place: Place
) -> Iterator[Problem]:
    """A card that is only counted, or face down, is still one of those that the box has left.

    `named` has the number of each known card on the table, by its supply and its key.
    """
    unnamed = Counter[Hold]()
    for hold, value in values:
        unnamed[hold] += sum(laid.card == UNNAMED for laid in laid_cards(hold, value))
        for thing, load in loads_in(hold, value):
            unnamed[thing] += load.count(UNNAMED) if isinstance(load, tuple) else 0
    unnamed = +unnamed
    for hold in unnamed:
        if any(item.supply is None for item in hold.items):
            continue
        total = sum(named.get((hold.supply_name, item.key), 0) for item in hold.items)
        total += sum(count for other, count in unnamed.items() if _is_within(other, hold))
        supply = sum(item.supply or 0 for item in hold.items)
        if total > supply:
            message = tr(
                "With those that are counted or face down, {total} cards of {decks} are on the table, but the box has {supply}.",
                total=total,
                decks=join(map(same, sorted(getattr(hold, "decks", ())))),
                supply=supply,
            )
            yield Problem(hold.excess, message, RECOUNT, place, value=hold.key)
            return


def _is_within(hold: Hold, wider: Hold) -> bool:
    return hold.supply_name == wider.supply_name and hold.by_key.keys() <= wider.by_key.keys()
