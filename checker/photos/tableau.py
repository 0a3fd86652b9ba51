"""Make a tableau from the photographs of each player's cards."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from checker.carried import as_photographed
from checker.photos import assignment
from checker.photos.assignment import Assigned, is_seen, labels
from checker.photos.sighting import Sighting
from checker.played import naming
from checker.tableau.common_parts import VERSION
from components.messages import tr
from components.problems import Place, Problem
from rules.game import Game
from rules.holds import GAP, Hold


class Owner(NamedTuple):
    """Whose cards a photograph shows."""

    player: str
    """Blank for the table's."""
    hold: str = ""


class Scanned(NamedTuple):
    data: dict[str, Any]
    assigned: list[list[Assigned]]
    """For each photograph."""
    problems: list[Problem]


def scanned_tableau(
    game: Game, holds: Sequence[Hold], photos: Sequence[tuple[Sighting, Owner]]
) -> Scanned:
    every = []
    for seen, owner in photos:
        offered = [hold for hold in holds if owner.player or hold.shared]
        every.append(assignment.assign(seen, offered, owner.hold))
    problems = list(assignment.beyond_the_box(game, holds, [seen for seen, _ in photos]))
    for (seen, owner), assigned in zip(photos, every, strict=True):
        problems += assignment.lying_problems(seen.name, assigned, holds)
        if not owner.hold:
            problems += _unsure(seen.name, assigned)

    data = _tableau(game, holds, photos, every, problems)
    if unseen := [hold for hold in holds if not is_seen(hold)]:
        problems.append(_by_hand(unseen, Place()))
    return Scanned(data, every, problems)


def _tableau(
    game: Game,
    holds: Sequence[Hold],
    photos: Sequence[tuple[Sighting, Owner]],
    every: Sequence[Sequence[Assigned]],
    problems: list[Problem],
) -> dict[str, Any]:
    data: dict[str, Any] = {"version": VERSION, "game": game.id, **naming(game.draft, game)}
    if game.variant:
        data["variant"] = game.variant
    # The table's cards may show in anybody's photograph.
    data |= _values([hold for hold in holds if hold.shared], every, Place(), problems)
    data["players"] = []
    players_holds = [hold for hold in holds if not hold.shared]
    for name in dict.fromkeys(owner.player for _, owner in photos if owner.player):
        own = [at for at, (_, owner) in enumerate(photos) if owner.player == name]
        place = Place(", ".join(photos[at][0].name for at in own), player=name)
        values = _values(players_holds, [every[at] for at in own], place, problems)
        data["players"].append({"name": name, **values})
    return data


def _values(
    holds: Sequence[Hold],
    photos: Sequence[Sequence[Assigned]],
    place: Place,
    problems: list[Problem],
) -> dict[str, Any]:
    """Return what these photographs show of each hold, and add to `problems`."""
    values = {}
    for hold in holds:
        parts = [assignment.keys_in(hold, assigned) for assigned in photos]
        parts = [part for part in parts if part != []]
        keys: list[str] = []
        for part in parts:
            keys += part or ()

        # Fixed places can't be pieced together from several photographs.
        fits = None not in parts and len(parts) <= 1
        if not fits and (misplaced := hold.misplaced(place)):
            problems.append(misplaced)
        elif is_seen(hold):
            problems += _wrong_count(hold, keys, place)
        if keys and (doubt := hold.doubt_about_places(keys, place)):
            problems.append(doubt)

        if keys:
            values[hold.key] = hold.value_of(as_photographed(hold, keys, place, problems))
        elif hold.required or not is_seen(hold):
            values[hold.key] = None  # a blank to fill in by hand
    return values


def _wrong_count(hold: Hold, keys: Sequence[str], place: Place) -> Iterator[Problem]:
    if hold.is_single and hold.required and not keys:
        yield _by_hand([hold], place)
    else:
        yield from assignment.wrong_count(hold, len(keys) - keys.count(GAP), place)


def _unsure(name: str, assigned: Sequence[Assigned]) -> Iterator[Problem]:
    if rivals := assignment.rivals(assigned):
        first, others = rivals[0].label, labels(rivals[1:])
        message = tr("These cards could be {first}, or else: {others}.", first=first, others=others)
        example = f"--as NAME:{rivals[0].key}"
        fix = tr("Say which, as in {example}.", example=example)
        yield Problem("which-hold", message, fix, Place(name))


def _by_hand(holds: Sequence[Hold], place: Place) -> Problem:
    listed, keys = labels(holds), ", ".join(hold.key for hold in holds)
    message = tr("No photograph shows: {holds}.", holds=listed)
    fix = tr("Fill in the tableau's: {keys}.", keys=keys)
    return Problem("not-in-photo", message, fix, place, "warning")
