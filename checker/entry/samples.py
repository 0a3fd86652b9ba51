"""A sample tableau, as a designer taps it out or has it dealt, to try a scoring on."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from checker.carried import with_supplies
from checker.check import check
from checker.report import Report
from components import limits
from components.files.yaml_reader import Document, parse_document
from components.problems import Problem
from rules.game import Game
from rules.holds import GAP, Hold, Holds
from rules.rulesets import holds_of
from rules.shapes.carrier import Carrier
from rules.shapes.carrying.chance import Taken, loaded
from rules.shapes.items import vocabulary

Holding = dict[
    str,
    bool
    | int
    | Annotated[list[str], Field(max_length=limits.HELD_CARDS)]
    | Annotated[str, Field(max_length=20_000)],
]
"""For each hold, its number, its yes or no, the keys of its items, or a map as it is typed."""

_DEALS = 16
_SCORING_DEALS = 40
_HAND = 5
_MAP = 12
_LARGEST_NUMBER = 10


def is_a_match(holds: Holds) -> bool:
    """Return whether a sample should begin with one round, and be given more."""
    return holds.has_ending or holds.most_rounds > holds.rounds


def sample_holds(game: Game, players: int, rounds: int = 0) -> Holds:
    """Return a match's holds as far as `rounds`, and all of any other game's."""
    holds = holds_of(game, players)
    if not is_a_match(holds):
        return holds
    rounds = max(rounds, 1)
    holds = holds_of(game, players, rounds=rounds)
    return holds._replace(every=[hold for hold in holds.every if hold.round <= rounds])


def check_sample(game: Game, holds: Holds, table: Holding, hands: Mapping[str, Holding]) -> Report:
    """A team's holds are its first player's. A player who is out has none in later rounds."""
    left_out: set[tuple[str, str]] = set()
    while True:
        report = check(tableau_of(holds, table, hands, left_out), game)
        more = set(_not_theirs(report, holds, list(hands))) - left_out
        if not more:
            return report
        left_out |= more


def _not_theirs(report: Report, holds: Holds, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    for seats in holds.teams or [team.seats for team in report.result.teams]:
        for seat in seats[1:]:
            yield from ((names[seat], hold.key) for hold in holds.player if hold.team)
    for problem in report.problems:
        if problem.code in ("after-being-out", "given-twice"):
            yield problem.place.player, problem.place.key.rpartition(".")[2]


def tableau_of(
    holds: Holds,
    table: Holding,
    hands: Mapping[str, Holding],
    left_out: Collection[tuple[str, str]] = (),
) -> Document:
    """`hands` are by the players' names. What the game no longer has is left out."""
    players = []
    for name, hand in hands.items():
        own = [hold for hold in holds.player if (name, hold.key) not in left_out]
        players.append({"name": name} | _written(own, hand))
    data = _written(holds.table, table) | {"players": players}
    return parse_document(json.dumps(data, ensure_ascii=False), "")


def _written(holds: Iterable[Hold], holding: Holding) -> dict[str, object]:
    written: dict[str, object] = {}
    for hold in holds:
        held = holding.get(hold.key)
        if hold.template == "number":
            written[hold.key] = held if type(held) is int else _least(hold)
        elif hold.template == "yes_no":
            written[hold.key] = held is True
        elif isinstance(held, str) and hold.geometry:
            written[hold.key] = held.strip()
        elif isinstance(held, list) and (keys := _still_there(hold, held)):
            written[hold.key] = hold.value_of(keys)
    return written


def _least(hold: Hold) -> int:
    """Return the number nearest to 0 that it can be."""
    least, most = hold.span or (0, 0)
    return min(max(least, 0), most)


def _still_there(hold: Hold, keys: list[str]) -> list[str]:
    if hold.places:
        return [key if _card_in(hold, key) else GAP for key in keys[: hold.places]]
    return [key for key in keys if _card_in(hold, key)]


def _card_in(hold: Hold, key: str) -> str:
    """Return a card's key without the extras that the designer has typed, or blank if it is gone."""
    bare = [key, *(key[: found.start()] for found in re.finditer(r" \(", key))]
    return next((hold.by_key[name].key for name in bare if name in hold.by_key), "")


def fair_deal(
    game: Game, table: Holding, hands: Sequence[Holding], rng: Random, rounds: int = 0
) -> tuple[Holding, list[Holding]]:
    """Deal until the checker has nothing against it. Failing that, return the least faulty deal."""
    holds, deals = sample_holds(game, len(hands), rounds), []
    for attempt in range(_DEALS):
        # Full hands come first. If the rules refuse those, some players go without.
        deal = _dealt(holds, table, hands, rng, is_thin=attempt >= _DEALS // 4)
        named = {str(seat): hand for seat, hand in enumerate(deal[1], 1)}
        faults = faults_of(check_sample(game, holds, deal[0], named), game)
        if not faults:
            return deal
        deals.append((len(faults), deal))
    return min(deals, key=lambda tried: tried[0])[1]


def scoring_deal(
    game: Game, table: Holding, hands: Sequence[Holding], rng: Random, rounds: int = 0
) -> tuple[Holding, list[Holding]]:
    """Deal fairly until something scores, since a hand of no points shows nothing of the rules."""
    holds, last = sample_holds(game, len(hands), rounds), None
    for _ in range(_SCORING_DEALS):
        deal = fair_deal(game, table, hands, rng, rounds)
        named = {str(seat): hand for seat, hand in enumerate(deal[1], 1)}
        report = check_sample(game, holds, deal[0], named)
        scores = any(line.points for player in report.players for line in player.lines)
        has_no_points = report.result.outcome and not any(p.lines for p in report.players)
        if scores or has_no_points or deal == last or faults_of(report, game):
            break
        last = deal
    return deal


def with_maps_typed(holds: Holds, holding: Holding) -> Holding:
    """Write each dealt map as a tableau has it, for the designer to change."""
    typed = dict(holding)
    for hold in holds.every:
        if hold.geometry and isinstance(keys := holding.get(hold.key), list):
            rows = hold.value_of(_still_there(hold, keys))
            typed[hold.key] = "\n".join(", ".join(row).replace(">, ", "> ") for row in rows)
    return typed


def faults_of(report: Report, game: Game) -> list[Problem]:
    """Leave out the game's own warnings. A sample may also have any number of players."""
    return [p for p in report.problems if p not in game.warnings and p.code != "player-count"]


def _dealt(
    holds: Holds, table: Holding, hands: Sequence[Holding], rng: Random, is_thin: bool
) -> tuple[Holding, list[Holding]]:
    """Fill every hold that has no value yet at random, with no more than the box has left."""
    table, hands = dict(table), [dict(hand) for hand in hands]
    owners = [(table, hold, 1) for hold in holds.table]
    for seat, hand in enumerate(hands):
        owners += [(hand, hold, len(hands) - seat) for hold in holds.player]

    taken = Taken()
    for holding, hold, _ in owners:
        held = holding.get(hold.key, [])
        if isinstance(held, list):
            counts = Counter(_card_in(hold, key) for key in held)
        else:
            counts = Counter({hold.key: 0 if isinstance(held, str) else int(held)})
        taken.update({(hold.supply_name, key): count for key, count in counts.items()})
    fresh = [(holding, hold) for holding, hold, _ in owners if hold.key not in holding]
    # Single cards come first, so that no hand has taken them all.
    for holding, hold, sharers in sorted(owners, key=lambda owner: not owner[1].is_single):
        if hold.key in holding:
            continue
        is_spare = hold.is_collection and not hold.required and hold is not holds.player[0]
        if is_thin and is_spare and rng.random() < 0.5:
            holding[hold.key] = []
        else:
            holding[hold.key] = _deal(hold, sharers, taken, rng)
    for holding, hold in fresh:
        if isinstance(keys := holding[hold.key], list) and not is_thin:
            holding[hold.key] = [_with_a_load(key, hold, holds, taken, rng) for key in keys]
    return table, hands


def _with_a_load(key: str, hold: Hold, holds: Holds, taken: Taken, rng: Random) -> str:
    """What it carries is named by title, since the designer reads and changes it."""
    if not (isinstance(hold, Carrier) and hold.extras and key in hold.by_key):
        return key
    things = with_supplies(hold, tuple(holds.every))
    laid = loaded(hold.laid(key), hold.extras, things, {}, taken, rng)
    titles = {}
    for thing in (thing for thing in things.values() if thing.decks):
        for card, _, _ in thing.copies(laid.carried.get(thing.key, ())):
            title = thing.by_key[card].name.of("en")
            titles[card] = title if vocabulary(thing).find(title) == card else card
    extras = hold.extras.entry(laid._replace(card=""), lambda card: titles.get(card, card))
    return laid.card + extras


def _deal(hold: Hold, sharers: int, taken: Taken, rng: Random) -> bool | int | list[str]:
    left: list[str] = []
    for item in hold.items:
        used = taken[hold.supply_name, item.key]
        copies = _LARGEST_NUMBER if item.supply is None else item.supply - used
        left += [item.key] * min(copies, item.most or _LARGEST_NUMBER)

    if hold.template in ("number", "yes_no"):
        least, most = _least(hold), (hold.span or (0, 1))[1]
        number = min(least + rng.randint(0, min(len(left), most - least)), most)
        taken[hold.supply_name, hold.key] += number
        return number if hold.template == "number" else bool(number)

    fewest, limit = hold.capacity
    wanted = hold.places or min(_HAND, max(len(left) // sharers, 1))
    if hold.geometry:  # a free map has far more places than tiles
        wanted = min(wanted, limit or _MAP, max(len(left) // sharers, 1))
    count = min(max(wanted, fewest), limit or limits.HELD_CARDS, len(left))
    keys = hold.arranged(rng.sample(left, count))
    taken.update((hold.supply_name, hold.by_key[key].key) for key in keys if key != GAP)
    return keys
