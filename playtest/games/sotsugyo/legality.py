"""List the actions that the rules allow, and name the rule that any other action breaks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from checker.games.sotsugyo.settlement import Verdict
from components.messages import tr
from components.model.effects import Effect
from playtest.engine import IllegalActionError
from playtest.games.sotsugyo.actions import (
    Action,
    AddCard,
    Discard,
    GroupLesson,
    Guidance,
    Numbers,
    PrivateLesson,
    Reschedule,
    Settle,
)
from rules.sotsugyo import effects
from rules.sotsugyo.box import Study

# Actions are made once and shared, since a bot is offered dozens on every turn.
RESCHEDULE = Reschedule()
GROUP = GroupLesson()
guidance = lru_cache(maxsize=4096)(Guidance)
private = lru_cache(maxsize=256)(PrivateLesson)


def group_cards(schedule: Sequence[Study], highest: bool) -> list[Study]:
    """Return the cards that a group lesson takes: the lowest, or highest, of each colour.

    The rules treat equal cards alike, so there is nothing to choose.
    """
    last_of_color = {card.color: card for card in sorted(schedule, reverse=not highest)}
    return list(last_of_color.values())


def extras(
    effect: Effect, hand: Sequence[Study], private: bool, taken: int, events: int
) -> tuple[int, list[Study]]:
    """Return how many hand cards an effect lets a player add after a lesson, and which qualify."""
    if type(effect) is effects.PrivateExtra and private:
        return effect.cards, [card for card in hand if card.value]
    if type(effect) is effects.ShortLesson and taken <= effect.cards:
        return 1, list(hand)
    if type(effect) is effects.EventStudy and events:
        return 1, [card for card in hand if 0 < card.value <= effect.up_to]
    return 0, []


def settle_choices(color: str, verdict: Verdict) -> Sequence[Action]:
    found = verdict.figures
    return _settle_choices(
        color,
        tuple(found.upright),
        verdict.may_score,
        len(verdict.keep),
        found.passed and bool(verdict.keep),
    )


@lru_cache(maxsize=2048)
def _settle_choices(
    color: str, upright: Numbers, may_score: int, keep: int, keep_all: bool
) -> tuple[Action, ...]:
    """List every way to settle one colour. Scoring is optional, so turning fewer cards is legal."""
    choices = []
    for count in range(may_score, -1, -1):
        for turn in dict.fromkeys(combinations(upright, count)):
            rest = list(upright)
            for value in turn:
                rest.remove(value)
            kept = dict.fromkeys(combinations(rest, len(rest) if keep_all else keep))
            choices += [Settle(color, turn, numbers) for numbers in kept]
    return tuple(choices)


def refusal(action: object, legal: Sequence[Action]) -> IllegalActionError:
    """Return an error that states the rule that keeps `action` out of `legal`."""
    if not legal:
        return IllegalActionError(tr("The game is over."))
    due = type(legal[0])
    if due is Settle:
        return IllegalActionError(
            tr(
                "At the settlement, turn no more of this colour's upright cards than you may score, and keep as many as the rules say."
            )
        )
    if due is Discard:
        return IllegalActionError(tr("Discard one of your hand cards, down to your hand limit."))
    if due is AddCard:
        return IllegalActionError(tr("Add one hand card that the effect allows, or decline."))
    match action:
        case Reschedule():
            return IllegalActionError(
                tr(
                    "A reschedule comes before guidance, and only as often as the year allows, unless enough events show."
                )
            )
        case Guidance():
            return IllegalActionError(
                tr(
                    "Guidance swaps one of your hand cards with a schedule card, once a turn unless an effect allows more."
                )
            )
        case PrivateLesson() if private(action.color, False) in legal:
            return IllegalActionError(
                tr("A marker goes only on a student, and at most one of yours on each.")
            )
        case PrivateLesson():
            return IllegalActionError(
                tr("A private lesson names a colour that is on the schedule.")
            )
    return IllegalActionError(
        tr("A turn is an optional reschedule, optional guidance, and then a lesson.")
    )
