"""The route that reads a photograph of a player's cards. It stores nothing: the page enters what is confirmed."""

import base64
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from flask import Blueprint, Response, abort, jsonify, request

from checker.photos import assignment
from checker.photos.assignment import Assigned, Choice, is_seen
from checker.photos.sighting import SeenCard, Sighting, can_see
from components import limits
from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem
from playtest.scorer.entries import TABLE
from pnp.web.scorer.lookup import entered_game
from pnp.web.scorer.screen import Screen, screen_for
from pnp.web.site import language, t
from rules.holds import Hold

routes = Blueprint("photos", __name__)
_SHOWN_PIXELS = 1200
_ONE_AT_A_TIME = threading.Lock()
"""A decoded photograph takes a few hundred MB."""


def most_bytes(screen: Screen) -> int:
    """Return the size limit of a photograph, or 0 if the page should offer no camera."""
    if can_see() and any(map(is_seen, screen.zones)):
        return limits.PHOTO_BYTES
    return 0


@routes.post("/games/<key>/photo")
def read(key: str) -> Response:
    if not can_see():
        abort(404)
    # These need the extra.
    from checker.photos.vision import photographs  # noqa: PLC0415

    entered, cached = entered_game(key)
    screen, data = screen_for(entered, cached), request.get_data(cache=False)
    with _ONE_AT_A_TIME:
        try:
            photograph = photographs.open_photograph(data, "")
        except FileError as error:
            abort(400, error.problems[0].describe(language()))
        seen = cached.photo_reader(language()).read(photograph, "")
        picture = photographs.outlined(photograph, seen, _SHOWN_PIXELS)
    holds = [hold for hold in (*screen.zones, screen.tap_form.role) if hold and is_seen(hold)]
    assigned = assignment.assign(seen, holds)
    problems = [*seen.problems, *_problems(screen, seen, assigned, holds)]
    rivals, names = assignment.rivals(assigned), assignment.card_names(screen.game, holds)
    cells = {hold.key: _cells(hold, assigned) for hold in holds if hold.places}
    return jsonify(
        picture=base64.b64encode(picture).decode(),
        cards=[_card(screen, each, cells, names[each.card.id]) for each in assigned],
        problems=[{"text": p.describe(language()), "severity": p.severity} for p in problems],
        zones=[_zone(hold, hold in rivals) for hold in holds],
    )


def _zone(hold: Hold, is_rival: bool) -> dict[str, object]:
    least, most = hold.capacity
    return {
        "key": "role" if hold.role else hold.key,
        "label": t(hold.label),
        "shared": hold.shared,
        "lies": hold.lies,
        "rival": is_rival,
        "least": least,
        "most": most,
    }


def _cells(hold: Hold, assigned: Sequence[Assigned]) -> dict[SeenCard, int]:
    """Return where in a grid each card that it can take would go."""
    cards = [each.card for each in assigned if any(c.hold is hold for c in each.choices)]
    return dict(zip(cards, hold.places_of(cards), strict=True))


def _card(
    screen: Screen, own: Assigned, cells: Mapping[str, Mapping[SeenCard, int]], name: Text
) -> dict[str, object]:
    def choice(hold: Hold, key: str) -> dict[str, object]:
        cell = cells[hold.key][own.card] if hold.key in cells else -1
        return {"zone": "role" if hold.role else hold.key, "item": key, "cell": cell}

    item = own.choices[0].item if own.choices else None
    chosen = own.chosen and not _is_another_role(screen, own.chosen)
    return {
        "name": t(name),
        "picture": item and screen.picture(item.card),
        "turned": own.card.turned,
        "choices": [choice(hold, item.key) for hold, item in own.choices],
        "chosen": own.choices.index(own.chosen) if own.chosen and chosen else -1,
    }


def _is_another_role(screen: Screen, choice: Choice) -> bool:
    return choice.hold.role and screen.setup.players[screen.seat][1] not in ("", choice.item.key)


def _problems(
    screen: Screen, seen: Sighting, assigned: Sequence[Assigned], holds: Sequence[Hold]
) -> Iterator[Problem]:
    """The page itself checks each zone's size, since the player can still change it."""
    yield from assignment.beyond_the_box(screen.game, holds, [seen])
    yield from assignment.lying_problems("", assigned, holds)
    for hold in holds:
        if assignment.keys_in(hold, assigned) is None and (misplaced := hold.misplaced(Place())):
            yield misplaced
    chosen, name = [each.chosen for each in assigned if each.chosen], screen.names[screen.seat]
    for _, item in (choice for choice in chosen if _is_another_role(screen, choice)):
        card_name = item.card_name or item.name
        message = tr(
            "This shows the {card_name}, which is not {name}'s.", card_name=card_name, name=name
        )
        fix = tr("Are these another player's cards?")
        yield Problem("another-role", message, fix, severity="warning")
    yield from _beyond_the_table(screen, chosen)


def _beyond_the_table(screen: Screen, chosen: Sequence[Choice]) -> Iterator[Problem]:
    """Object to a card of which the other players have already entered all that is left."""
    pools = {zone.key: zone.supply_name for zone in screen.zones}
    elsewhere: Counter[tuple[str, str]] = Counter()
    for (seat, zone), keys in screen.entry.held.items():
        if zone in pools and seat not in (TABLE, screen.seat):
            elsewhere.update((pools[zone], key) for key in keys)
    own = [((pools[hold.key], item.key), item) for hold, item in chosen if not hold.role]
    counts = Counter(key for key, _ in own)
    for key, item in dict(own).items():
        total, card_name = elsewhere[key] + counts[key], item.card_name or item.name
        if item.supply is not None and elsewhere[key] and total > item.supply:
            message = tr(
                "With the other players', that makes {total} of {card_name}, and the game has {supply}.",
                total=total,
                card_name=card_name,
                supply=item.supply,
            )
            fix = tr("Leave out a neighbour's card, or correct theirs.")
            yield Problem("over-supply", message, fix)
