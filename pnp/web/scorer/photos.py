"""The route that reads a photograph of a player's cards. It stores nothing: the page enters what is confirmed."""

import base64
import threading
from collections.abc import Mapping

from flask import Blueprint, Response, abort, request

from checker.photos import assignment
from checker.photos.assignment import Assigned
from checker.photos.sighting import can_see
from components.language import Text
from components.problems import FileError
from pnp.scorer import photos
from pnp.scorer.calls import answered
from pnp.scorer.context import Answer, Count, Scorer, refuse
from pnp.scorer.lookup import entered_game
from pnp.web.scorer.pictures import pictures_of
from pnp.web.scorer.served import as_response, scorer
from rules.holds import Hold

routes = Blueprint("photos", __name__)
_SHOWN_PIXELS = 1200
_ONE_AT_A_TIME = threading.Lock()
"""A decoded photograph takes a few hundred MB."""


@routes.post("/scorer/photo")
def read() -> Response:
    if not can_see():
        abort(404)
    return as_response(answered(scorer(), request.args.to_dict(), _read))


def _read(
    scorer: Scorer, *, key: str, stage: Count = 0, played: Count = 0, seat: Count = 0
) -> Answer:
    # These need the extra.
    from checker.photos.vision import photographs  # noqa: PLC0415

    screen, place = photos.screen_at(scorer, key, stage, seat)
    data = request.get_data(cache=False)
    with _ONE_AT_A_TIME:
        try:
            photograph = photographs.open_photograph(data, "")
        except FileError as error:
            refuse(400, photos.words_of(error.problems[0]))
        reader = pictures_of(entered_game(scorer, key)[1]).photo_reader(scorer.lang)
        seen = reader.read(photograph, "")
        picture = photographs.outlined(photograph, seen, _SHOWN_PIXELS)

    by_key = photos.seen_holds(screen, played)
    keys, holds = {hold: key for key, hold in by_key.items()}, list(by_key.values())
    assigned = assignment.assign(seen, holds)
    problems = [*seen.problems, *assignment.lying_problems("", assigned, holds)]
    rivals, names = assignment.rivals(assigned), assignment.card_names(screen.game, holds)
    cards = []
    for each in assigned:
        counted = each
        if each.chosen and photos.is_another_role(screen, place, each.chosen):
            problems.append(photos.another_role(screen, place, each.chosen))
            counted = each._replace(chosen=None)
        cards.append(_card(counted, keys, names[each.card.id]))
    return {
        "picture": base64.b64encode(picture).decode(),
        "cards": cards,
        "problems": [photos.said(problem) for problem in problems],
        "zones": [_zone(key, hold, hold in rivals) for key, hold in by_key.items()],
    }


def _zone(key: str, hold: Hold, is_rival: bool) -> Answer:
    least, most = hold.capacity
    return {
        "key": key,
        "label": hold.label,
        "shared": hold.shared,
        "lies": hold.lies,
        "rival": is_rival,
        "least": least,
        "most": most,
    }


def _card(own: Assigned, keys: Mapping[Hold, str], name: Text) -> Answer:
    card = own.card
    return {
        "name": name,
        "card": own.choices[0].item.card if own.choices else None,
        "turned": card.turned,
        "spot": [list(map(float, card.centre)), list(map(float, card.extent))],
        "choices": [{"zone": keys[hold], "item": item.key} for hold, item in own.choices],
        "chosen": own.choices.index(own.chosen) if own.chosen else -1,
    }
