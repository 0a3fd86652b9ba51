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
                "Your hand limit is **{amount} higher**. Draw to it at once.",
                ja="手札の上限が**{amount}上がる**。すぐにその枚数まで引く。",
                amount=self.change,
            )
        return tr(
            "Your hand limit is **{amount} lower**. Discard to it at once.",
            ja="手札の上限が**{amount}下がる**。すぐにその枚数まで捨てる。",
            amount=-self.change,
        )


class KeepHand(Effect):
    kind: Literal["keep-hand"] = "keep-hand"

    def wording(self, names: SetNames) -> Text:
        return tr(
            "At the year's end, **keep your hand** for the next year.",
            ja="決算で手札を捨てず、**次の年に持ち越す**。",
        )


class LongerSchedule(Effect):
    kind: Literal["longer-schedule"] = "longer-schedule"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "On your turn, refill the schedule with **{count} extra card**.",
            "On your turn, refill the schedule with **{count} extra cards**.",
            self.cards,
            ja="手番で補充するスケジュールの枚数が**{count}枚増える**。",
        )


class ExtraReschedule(Effect):
    kind: Literal["extra-reschedule"] = "extra-reschedule"
    times: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "You may reschedule **{count} more time** each year.",
            "You may reschedule **{count} more times** each year.",
            self.times,
            ja="毎年のリスケの回数が**{count}回増える**。",
        )


class FreeReschedule(Effect):
    kind: Literal["free-reschedule"] = "free-reschedule"
    events: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "A reschedule is free while the schedule shows **{events} or more events**.",
            ja="スケジュールに**イベントが{events}枚以上**あれば、リスケは回数に数えない。",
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
            ja="手番ごとの指導の回数が**{count}回増える**。",
        )


class GroupHighest(Effect):
    kind: Literal["group-highest"] = "group-highest"

    def wording(self, names: SetNames) -> Text:
        return tr(
            "In a group lesson, take the **highest** card of each colour, not the lowest.",
            ja="グループ授業では、各色の**いちばん大きい**カードを取る。",
        )


class PrivateExtra(Effect):
    kind: Literal["private-extra"] = "private-extra"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "After a private lesson, you may add **up to {count} school card** from your hand to your results.",
            "After a private lesson, you may add **up to {count} school cards** from your hand to your results.",
            self.cards,
            ja="個人授業のあと、手札の**スクールカードを{count}枚まで**学習成果に加えてよい。",
        )


class ShortLesson(Effect):
    kind: Literal["short-lesson"] = "short-lesson"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "After a lesson of **{count} card or fewer**, you may add 1 hand card to your results.",
            "After a lesson of **{count} cards or fewer**, you may add 1 hand card to your results.",
            self.cards,
            ja="授業で取ったのが**{count}枚以下**なら、手札1枚を学習成果に加えてよい。",
        )


class EventDraw(Effect):
    kind: Literal["event-draw"] = "event-draw"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "For each event you take in a lesson, **draw {count} card**, even above your hand limit.",
            "For each event you take in a lesson, **draw {count} cards**, even above your hand limit.",
            self.cards,
            ja="授業で取ったイベント1枚につき、**手札を{count}枚引く**。上限を超えてよい。",
        )


class EventStudy(Effect):
    kind: Literal["event-study"] = "event-study"
    up_to: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "After a lesson with an event in it, you may add **a school card of {up_to} or less** from your hand to your results.",
            ja="イベントを取った授業のあと、手札の**{up_to}以下のスクールカード1枚**を学習成果に加えてよい。",
            up_to=self.up_to,
        )


# At the settlement: cutoffs


class CutoffChange(Effect):
    kind: Literal["cutoff"] = "cutoff"
    change: Change
    color: str | None = None

    def wording(self, names: SetNames) -> Text:
        color = tr("every colour", ja="すべての色")
        if self.color:
            color = names.shown("color", self.color)
        if self.change < 0:
            return tr(
                "Your cutoff in {color} is **{amount} lower**.",
                ja="{color}の足切りラインが**{amount}下がる**。",
                amount=-self.change,
                color=color,
            )
        return tr(
            "Your cutoff in {color} is **{amount} higher**.",
            ja="{color}の足切りラインが**{amount}上がる**。",
            amount=self.change,
            color=color,
        )


class CutoffFixed(Effect):
    kind: Literal["cutoff-fixed"] = "cutoff-fixed"
    to: Amount
    color: str

    def wording(self, names: SetNames) -> Text:
        return tr(
            "Your cutoff in {color} **becomes {to}**, with or without a marker.",
            ja="{color}の足切りラインは、マーカーの有無にかかわらず**{to}になる**。",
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
                ja="自分のマーカーがある生徒の足切りラインが、さらに**{amount}下がる**。",
                amount=-self.change,
            )
        return tr(
            "Where you have a marker, your cutoff is another **{amount} higher**.",
            ja="自分のマーカーがある生徒の足切りラインが、さらに**{amount}上がる**。",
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
                ja="自分の教科の学習意欲が{motivation}以下の生徒は、足切りラインが**{amount}下がる**。",
                amount=-self.change,
                motivation=self.motivation,
            )
        return tr(
            "Where your subject's motivation is {motivation} or less, your cutoff is **{amount} higher**.",
            ja="自分の教科の学習意欲が{motivation}以下の生徒は、足切りラインが**{amount}上がる**。",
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
            ja="縦置きの**「{value}」**1枚につき、その色の合計に**+{bonus}**。",
            value=self.value,
            bonus=self.bonus,
        )


class ScoredBonus(Effect):
    kind: Literal["scored-bonus"] = "scored-bonus"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "In a colour where you have any **sideways** card, add another **+{bonus}** to your total.",
            ja="**横倒し**のカードがある色は、合計にさらに**+{bonus}**。",
            bonus=self.bonus,
        )


class ManyCards(Effect):
    kind: Literal["many-cards"] = "many-cards"
    cards: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "With **{cards} or more** upright cards in a colour, add **+{bonus}** to its total.",
            ja="縦置きのカードが**{cards}枚以上**ある色は、合計に**+{bonus}**。",
            cards=self.cards,
            bonus=self.bonus,
        )


class PairBonus(Effect):
    kind: Literal["pair-bonus"] = "pair-bonus"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "With an upright **pair** of one number in a colour, add **+{bonus}** to its total.",
            ja="縦置きに**同じ数字のペア**がある色は、合計に**+{bonus}**。",
            bonus=self.bonus,
        )


class Variety(Effect):
    kind: Literal["variety"] = "variety"
    colors: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "With upright cards in **{colors} or more students' colours**, add **+{bonus}** to each of those totals.",
            ja="縦置きのスクールカードが**{colors}色以上**あれば、それらの色の合計に**+{bonus}**。",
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
            ja="合計**{total}以上**で足切りラインに届いた色は、**もう1枚**得点化してよい。",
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
            ja="足切りラインに届かなかった色は、縦置きのカードを**さらに{count}枚**残せる。",
        )


class MeritEdge(Effect):
    kind: Literal["merit-edge"] = "merit-edge"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "In a colour that you pass, your total counts **+{bonus}** for the merit.",
            ja="足切りラインに届いた色は、功績を比べるとき合計に**+{bonus}**。",
            bonus=self.bonus,
        )


class MeritReversed(Effect):
    kind: Literal["merit-reversed"] = "merit-reversed"

    def wording(self, names: SetNames) -> Text:
        return tr(
            "A tie for the merit goes to the **lower** motivation.",
            ja="功績が同点のときは、学習意欲の**低い**教科が勝つ。",
        )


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
