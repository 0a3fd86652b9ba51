"""A sample tableau, as a designer taps it out or has it dealt, to try a scoring on."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from checker.check import check
from checker.report import Report
from components import limits
from components.files.yaml_reader import Document, parse_document
from components.problems import Problem
from rules.game import Game
from rules.holds import GAP, Hold, Holds
from rules.rulesets import holds_of

Holding = dict[str, bool | int | Annotated[list[str], Field(max_length=limits.HELD_CARDS)]]
"""For each hold, its number, its yes or no, or the keys of its items."""

_DEALS = 16
_SCORING_DEALS = 40
_HAND = 5
_LARGEST_NUMBER = 10


def tableau_of(holds: Holds, table: Holding, hands: Mapping[str, Holding]) -> Document:
    """`hands` are by the players' names. What the game no longer has is left out."""
    players = [{"name": name} | _written(holds.player, hand) for name, hand in hands.items()]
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
        elif isinstance(held, list) and (keys := _still_there(hold, held)):
            written[hold.key] = hold.value_of(keys)
    return written


def _least(hold: Hold) -> int:
    """Return the number nearest to 0 that it can be."""
    least, most = hold.span or (0, 0)
    return min(max(least, 0), most)


def _still_there(hold: Hold, keys: list[str]) -> list[str]:
    if hold.places:
        return [key if key in hold.by_key else GAP for key in keys[: hold.places]]
    return [key for key in keys if key in hold.by_key]


def fair_deal(
    game: Game, table: Holding, hands: Sequence[Holding], rng: Random
) -> tuple[Holding, list[Holding]]:
    """Deal until the checker has nothing against it. Failing that, return the least faulty deal."""
    holds, deals = holds_of(game, len(hands)), []
    for attempt in range(_DEALS):
        # Full hands come first. If the rules refuse those, some players go without.
        deal = _dealt(holds, table, hands, rng, is_thin=attempt >= _DEALS // 4)
        named = {str(seat): hand for seat, hand in enumerate(deal[1], 1)}
        faults = faults_of(check(tableau_of(holds, deal[0], named), game), game)
        if not faults:
            return deal
        deals.append((len(faults), deal))
    return min(deals, key=lambda tried: tried[0])[1]


def scoring_deal(
    game: Game, table: Holding, hands: Sequence[Holding], rng: Random
) -> tuple[Holding, list[Holding]]:
    """Deal fairly until something scores, since a hand of no points shows nothing of the rules."""
    holds, last = holds_of(game, len(hands)), None
    for _ in range(_SCORING_DEALS):
        deal = fair_deal(game, table, hands, rng)
        named = {str(seat): hand for seat, hand in enumerate(deal[1], 1)}
        report = check(tableau_of(holds, deal[0], named), game)
        scores = any(line.points for player in report.players for line in player.lines)
        if scores or deal == last or faults_of(report, game):
            break
        last = deal
    return deal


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

    taken = Counter[tuple[str, str]]()
    for holding, hold, _ in owners:
        held = holding.get(hold.key, [])
        counts = Counter(held) if isinstance(held, list) else {hold.key: int(held)}
        taken.update({(hold.supply_name, key): count for key, count in counts.items()})
    # Single cards come first, so that no hand has taken them all.
    for holding, hold, sharers in sorted(owners, key=lambda owner: not owner[1].is_single):
        if hold.key in holding:
            continue
        is_spare = hold.is_collection and not hold.required and hold is not holds.player[0]
        if is_thin and is_spare and rng.random() < 0.5:
            holding[hold.key] = []
        else:
            holding[hold.key] = _deal(hold, sharers, taken, rng)
    return table, hands


def _deal(
    hold: Hold, sharers: int, taken: Counter[tuple[str, str]], rng: Random
) -> bool | int | list[str]:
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
    count = min(max(wanted, fewest), limit or limits.HELD_CARDS, len(left))
    keys = rng.sample(left, count)
    taken.update((hold.supply_name, key) for key in keys)
    return keys
