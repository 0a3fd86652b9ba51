"""The effects of break-rule cards ("you" is everyone) and skill cards ("you" is the owner)."""

from typing import Annotated, Literal

from pydantic import Field

from components.language import Text
from components.messages import tr, tr_n
from components.model.effects import Effect, FreeText, SetNames

Amount = Annotated[int, Field(ge=1, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]


# During the year


class HandLimit(Effect):
    kind: Literal["hand-limit"] = "hand-limit"
    change: Change

    def wording(self, names: SetNames) -> Text:
        if self.change > 0:
            return tr(
                "Your hand limit is **{amount} higher**. Draw to it at once.", amount=self.change
            )
        return tr(
            "Your hand limit is **{amount} lower**. Discard to it at once.", amount=-self.change
        )


class KeepHand(Effect):
    kind: Literal["keep-hand"] = "keep-hand"

    def wording(self, names: SetNames) -> Text:
        return tr("At the year's end, **keep your hand** for the next year.")


class LongerSchedule(Effect):
    kind: Literal["longer-schedule"] = "longer-schedule"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "On your turn, refill the schedule with **{count} extra card**.",
            "On your turn, refill the schedule with **{count} extra cards**.",
            self.cards,
        )


class ExtraReschedule(Effect):
    kind: Literal["extra-reschedule"] = "extra-reschedule"
    times: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "You may reschedule **{count} more time** each year.",
            "You may reschedule **{count} more times** each year.",
            self.times,
        )


class FreeReschedule(Effect):
    kind: Literal["free-reschedule"] = "free-reschedule"
    events: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "A reschedule is free while the schedule shows **{events} or more events**.",
            events=self.events,
        )


class ExtraGuidance(Effect):
    kind: Literal["extra-guidance"] = "extra-guidance"
    times: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "You may give guidance **{count} more time** each turn.",
            "You may give guidance **{count} more times** each turn.",
            self.times,
        )


class GroupHighest(Effect):
    kind: Literal["group-highest"] = "group-highest"

    def wording(self, names: SetNames) -> Text:
        return tr("In a group lesson, take the **highest** card of each colour, not the lowest.")


class PrivateExtra(Effect):
    kind: Literal["private-extra"] = "private-extra"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "After a private lesson, you may add **up to {count} school card** from your hand to your results.",
            "After a private lesson, you may add **up to {count} school cards** from your hand to your results.",
            self.cards,
        )


class ShortLesson(Effect):
    kind: Literal["short-lesson"] = "short-lesson"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "After a lesson of **{count} card or fewer**, you may add 1 hand card to your results.",
            "After a lesson of **{count} cards or fewer**, you may add 1 hand card to your results.",
            self.cards,
        )


class EventDraw(Effect):
    kind: Literal["event-draw"] = "event-draw"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "For each event you take in a lesson, **draw {count} card**, even above your hand limit.",
            "For each event you take in a lesson, **draw {count} cards**, even above your hand limit.",
            self.cards,
        )


class EventStudy(Effect):
    kind: Literal["event-study"] = "event-study"
    up_to: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "After a lesson with an event in it, you may add **a school card of {up_to} or less** from your hand to your results.",
            up_to=self.up_to,
        )


# At the settlement: cutoffs


class CutoffChange(Effect):
    kind: Literal["cutoff"] = "cutoff"
    change: Change
    color: str | None = None

    def wording(self, names: SetNames) -> Text:
        color = tr("every colour")
        if self.color:
            color = names.shown("color", self.color)
        if self.change < 0:
            return tr(
                "Your cutoff in {color} is **{amount} lower**.", amount=-self.change, color=color
            )
        return tr("Your cutoff in {color} is **{amount} higher**.", amount=self.change, color=color)


class CutoffFixed(Effect):
    kind: Literal["cutoff-fixed"] = "cutoff-fixed"
    to: Amount
    color: str

    def wording(self, names: SetNames) -> Text:
        return tr(
            "Your cutoff in {color} **becomes {to}**, with or without a marker.",
            color=names.shown("color", self.color),
            to=self.to,
        )


class MarkerCutoff(Effect):
    kind: Literal["marker-cutoff"] = "marker-cutoff"
    change: Change

    def wording(self, names: SetNames) -> Text:
        if self.change < 0:
            return tr(
                "Where you have a marker, your cutoff is another **{amount} lower**.",
                amount=-self.change,
            )
        return tr(
            "Where you have a marker, your cutoff is another **{amount} higher**.",
            amount=self.change,
        )


class ReluctantCutoff(Effect):
    kind: Literal["reluctant-cutoff"] = "reluctant-cutoff"
    motivation: Amount
    change: Change

    def wording(self, names: SetNames) -> Text:
        if self.change < 0:
            return tr(
                "Where your subject's motivation is {motivation} or less, your cutoff is **{amount} lower**.",
                amount=-self.change,
                motivation=self.motivation,
            )
        return tr(
            "Where your subject's motivation is {motivation} or less, your cutoff is **{amount} higher**.",
            amount=self.change,
            motivation=self.motivation,
        )


# At the settlement: totals


class NumberBonus(Effect):
    kind: Literal["number-bonus"] = "number-bonus"
    value: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "Each of your upright **{value}s** adds **+{bonus}** to its colour's total.",
            value=self.value,
            bonus=self.bonus,
        )


class ScoredBonus(Effect):
    kind: Literal["scored-bonus"] = "scored-bonus"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "In a colour where you have any **sideways** card, add another **+{bonus}** to your total.",
            bonus=self.bonus,
        )


class ManyCards(Effect):
    kind: Literal["many-cards"] = "many-cards"
    cards: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "With **{cards} or more** upright cards in a colour, add **+{bonus}** to its total.",
            cards=self.cards,
            bonus=self.bonus,
        )


class PairBonus(Effect):
    kind: Literal["pair-bonus"] = "pair-bonus"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "With an upright **pair** of one number in a colour, add **+{bonus}** to its total.",
            bonus=self.bonus,
        )


class Variety(Effect):
    kind: Literal["variety"] = "variety"
    colors: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "With upright cards in **{colors} or more students' colours**, add **+{bonus}** to each of those totals.",
            colors=self.colors,
            bonus=self.bonus,
        )


# At the settlement: what is scored and kept


class HighTotal(Effect):
    kind: Literal["high-total"] = "high-total"
    total: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "Pass a colour with a total of **{total} or more** to score **1 more card** in it.",
            total=self.total,
        )


class KeepUpright(Effect):
    kind: Literal["keep-upright"] = "keep-upright"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "In a colour where you miss the cutoff, keep **{count} more upright card**.",
            "In a colour where you miss the cutoff, keep **{count} more upright cards**.",
            self.cards,
        )


class MeritEdge(Effect):
    kind: Literal["merit-edge"] = "merit-edge"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "In a colour that you pass, your total counts **+{bonus}** for the merit.",
            bonus=self.bonus,
        )


class MeritReversed(Effect):
    kind: Literal["merit-reversed"] = "merit-reversed"

    def wording(self, names: SetNames) -> Text:
        return tr("A tie for the merit goes to the **lower** motivation.")


ON_CUTOFFS = frozenset({CutoffChange, CutoffFixed, MarkerCutoff, ReluctantCutoff})
ON_TOTALS = frozenset({NumberBonus, ScoredBonus, ManyCards, PairBonus, Variety})
ON_VERDICTS = frozenset({HighTotal, KeepUpright, MeritEdge})
ON_FIGURES = ON_CUTOFFS | ON_TOTALS | ON_VERDICTS
"""The effects that change one player's figures at a settlement."""

_Either = (
    HandLimit
    | KeepHand
    | LongerSchedule
    | ExtraReschedule
    | FreeReschedule
    | ExtraGuidance
    | GroupHighest
    | PrivateExtra
    | ShortLesson
    | EventDraw
    | EventStudy
    | CutoffChange
    | CutoffFixed
    | MarkerCutoff
    | ReluctantCutoff
    | NumberBonus
    | ScoredBonus
    | ManyCards
    | PairBonus
    | Variety
    | HighTotal
    | KeepUpright
    | MeritEdge
    | FreeText
)
Rule = Annotated[_Either | MeritReversed, Field(discriminator="kind")]
Skill = Annotated[_Either, Field(discriminator="kind")]
