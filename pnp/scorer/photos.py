"""Check the cards of a photograph as the player has corrected them. It stores nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from checker.photos.assignment import Choice, is_seen
from components.language import Text
from components.messages import SPACE, join, tr, tr_n
from components.problems import Place, Problem
from playtest.scorer.entries import TABLE
from pnp.scorer.context import Answer, Count, Scorer, refuse
from pnp.scorer.lookup import entered_game
from pnp.scorer.screen import Screen
from rules.holds import Hold

ROLE = "role"
"""What a page calls the hold of the roles."""
_Position = Annotated[float, Field(ge=-1e5, le=1e5)]
_Length = Annotated[float, Field(ge=1, le=1e5)]


class Spot(NamedTuple):
    centre: tuple[_Position, _Position]
    extent: tuple[_Length, _Length]


class Counted(NamedTuple):
    zone: str
    item: str
    spot: Spot | None = None
    """Where it lies in the photograph, or None if the player added it."""


def screen_at(scorer: Scorer, key: str, stage: int, seat: int) -> tuple[Screen, int]:
    """Return the screen, and the player's place in the turn order."""
    entered, cached = entered_game(scorer, key)
    screen = Screen(cached, entered, min(stage, cached.tap_form.years))
    if seat not in screen.order:
        refuse(400, tr("That player is not in this game, so the entry was not stored."))
    return screen, screen.order.index(seat)


def is_photographed(hold: Hold) -> bool:
    """A camera can't see how the tiles of a map are turned."""
    misplaced = hold.misplaced(Place())
    return is_seen(hold) and not (misplaced and misplaced.code == "not-in-photo")


def seen_holds(screen: Screen, played: int) -> dict[str, Hold]:
    """Return the holds that a photograph of one round can show, by the keys that a page uses."""
    holds = {z.key: z for z in screen.zones if z.round == played and is_photographed(z)}
    if (role := screen.tap_form.role) and is_seen(role):
        holds[ROLE] = role
    return holds


def check(
    scorer: Scorer, *, key: str, stage: Count, played: Count, seat: Count, cards: list[Counted]
) -> Answer:
    """Give each card's cell in its grid, or -1, and what is wrong with these cards."""
    screen, place = screen_at(scorer, key, stage, seat)
    holds = seen_holds(screen, played)
    if not all(card.zone in holds and card.item in holds[card.zone].by_key for card in cards):
        refuse(400, tr("That entry isn't valid, and was not stored."))
    chosen = [Choice(holds[card.zone], holds[card.zone].by_key[card.item]) for card in cards]
    problems = [*_other_roles(screen, place, chosen), *_beyond_the_supply(screen, place, chosen)]

    cells = [-1] * len(cards)
    for zone, hold in holds.items():
        spots = {n: card.spot for n, card in enumerate(cards) if card.zone == zone and card.spot}
        if hold.places and spots:
            places = hold.places_of(list(spots.values()))
            for index, cell in zip(spots, places, strict=True):
                cells[index] = cell
            if -1 in places and (misplaced := hold.misplaced(Place())):
                problems.append(misplaced)
    return {"cells": cells, "problems": [said(problem) for problem in problems]}


def words_of(problem: Problem) -> Text:
    return join((problem.message, problem.fix), SPACE)


def said(problem: Problem) -> Answer:
    return {"words": words_of(problem), "severity": problem.severity}


def is_another_role(screen: Screen, place: int, choice: Choice) -> bool:
    return choice.hold.role and screen.setup.players[place][1] not in ("", choice.item.key)


def _other_roles(screen: Screen, place: int, chosen: Sequence[Choice]) -> Iterator[Problem]:
    for choice in chosen:
        if is_another_role(screen, place, choice):
            yield another_role(screen, place, choice)


def another_role(screen: Screen, place: int, choice: Choice) -> Problem:
    message = tr(
        "This shows the {card_name}, which is not {name}'s.",
        card_name=choice.item.card_name or choice.item.name,
        name=screen.names[place],
    )
    fix = tr("Are these another player's cards?")
    return Problem("another-role", message, fix, severity="warning")


def _beyond_the_supply(screen: Screen, place: int, chosen: Sequence[Choice]) -> Iterator[Problem]:
    """Object to more of a card than the game has, with those that the others have entered."""
    zones = {zone.key: zone for zone in screen.zones}
    elsewhere: Counter[tuple[str, str]] = Counter()
    for (owner, zone), keys in screen.entry.held.items():
        if zone in zones and owner not in (TABLE, place):
            pool, items = zones[zone].supply_name, zones[zone].by_key
            elsewhere.update((pool, items[key].key) for key in keys if key in items)
    own = [((hold.supply_name, item.key), item) for hold, item in chosen]
    counts = Counter(key for key, _ in own)
    for key, item in dict(own).items():
        total, name = elsewhere[key] + counts[key], item.card_name or item.name
        if item.supply is None or total <= item.supply:
            continue
        if elsewhere[key]:
            message = tr(
                "With the other players', that makes {total} of {card_name}, and the game has {supply}.",
                total=total,
                card_name=name,
                supply=item.supply,
            )
            fix = tr("Leave out a neighbour's card, or correct theirs.")
        else:
            message = tr_n(
                "{name} shows {count} time, but the game has {most}.",
                "{name} shows {count} times, but the game has {most}.",
                total,
                name=name,
                most=item.supply,
            )
            fix = tr("Take out old prints, and keep other players' cards out of the picture.")
        yield Problem("over-supply", message, fix)
