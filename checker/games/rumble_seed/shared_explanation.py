"""Sentences that explain scores in both the ranked variants and the grotto."""

from collections import Counter
from collections.abc import Iterator

from checker.games.rumble_seed.shared_scoring import Outcome, T
from checker.games.rumble_seed.tableau import Player, Tableau
from checker.result import ScoreLine
from components.language import Text, same
from components.messages import fill, join, tr, tr_in, tr_n
from components.model.effects import Effect, FreeText
from rules.rumble_seed import effects
from rules.rumble_seed.box import Box

VP = same("VP")
UNPROVED = tr(
    "A final tableau can be consistent with the box, but it can't prove that every move, take and payment was legal."
)


def role(box: Box, player: Player) -> Text:
    element = box.names.name("element", player.disciple)
    parts = (box.disciples[player.disciple].name, element)
    return join(
        (part for part in parts if any(part)), tr_in("parts of a name", "{first}, {second}")
    )


def cards(value: int, count: int) -> Text:
    return tr("{value} ×{count}", value=value, count=count)


def number_lines(player: Player, noun: Text) -> Iterator[ScoreLine]:
    for value, count in sorted(Counter(card.value for card in player.ki).items()):
        held = cards(value, count)
        reason = tr_n(
            "{count} card worth {value}", "{count} cards worth {value}", count, value=value
        )
        yield ScoreLine(tr("{kind} {cards}", kind=noun, cards=held), value * count, reason)


def bonus_reason(effect: Effect, count: int) -> Text:
    match effect:
        case effects.FirstPlace() if count:
            return tr("bonus for being first in strength")
        case effects.FirstPlace():
            return tr("bonus when not first in strength")
        case FreeText():
            return tr("free-text bonus, not counted")
        case effects.PerNumber():
            reason = tr(
                "bonus of {points} for each {value} kept: {count} × {points}", value=effect.value
            )
        case effects.PerDifferent():
            reason = tr("bonus of {points} for each different number kept: {count} × {points}")
        case effects.PerElement():
            reason = tr("bonus of {points} for each element held: {count} × {points}")
        case effects.PerTreasure():
            reason = tr("bonus of {points} for each treasure held: {count} × {points}")
        case _:
            return tr("fixed bonus")
    return fill(reason, points=effect.points, count=count)


def tie_break(tableau: Tableau, outcome: Outcome[T]) -> Text | None:
    if len(outcome.leaders) < 2:
        return None
    who = join(
        tr("{name} (seat {seat})", name=tableau.players[seat].name, seat=seat + 1)
        for seat in outcome.leaders
    )
    best = outcome.tallies[outcome.leaders[0]].score
    return tr("Tied on {score}: {players}. The latest in turn order wins.", score=best, players=who)
