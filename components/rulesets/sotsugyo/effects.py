"""The effects of break-rule cards ("you" is everyone) and skill cards ("you" is the owner)."""

from typing import Annotated, Literal

from pydantic import Field

from components.language import Text, plural
from components.model.effects import Effect, FreeText, SetNames

Amount = Annotated[int, Field(ge=1, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]


def _shift(change: int) -> Text:
    size = abs(change)
    if change < 0:
        return Text(f"**{size} lower**", f"**{size}下がる**")
    return Text(f"**{size} higher**", f"**{size}上がる**")


# During the year


class HandLimit(Effect):
    kind: Literal["hand-limit"] = "hand-limit"
    change: Change

    def wording(self, names: SetNames) -> Text:
        shift = _shift(self.change)
        now = Text("Draw", "引く") if self.change > 0 else Text("Discard", "捨てる")
        return Text(
            f"Your hand limit is {shift.en}. {now.en} to it at once.",
            f"手札の上限が{shift.ja}。すぐにその枚数まで{now.ja}。",
        )


class KeepHand(Effect):
    kind: Literal["keep-hand"] = "keep-hand"

    def wording(self, names: SetNames) -> Text:
        return Text(
            "At the year's end, **keep your hand** for the next year.",
            "決算で手札を捨てず、**次の年に持ち越す**。",
        )


class LongerSchedule(Effect):
    kind: Literal["longer-schedule"] = "longer-schedule"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"On your turn, refill the schedule with **{plural(self.cards, 'extra card')}**.",
            f"手番で補充するスケジュールの枚数が**{self.cards}枚増える**。",
        )


class ExtraReschedule(Effect):
    kind: Literal["extra-reschedule"] = "extra-reschedule"
    times: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"You may reschedule **{plural(self.times, 'more time')}** each year.",
            f"毎年のリスケの回数が**{self.times}回増える**。",
        )


class FreeReschedule(Effect):
    kind: Literal["free-reschedule"] = "free-reschedule"
    events: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"A reschedule is free while the schedule shows **{self.events} or more events**.",
            f"スケジュールに**イベントが{self.events}枚以上**あれば、リスケは回数に数えない。",
        )


class ExtraGuidance(Effect):
    kind: Literal["extra-guidance"] = "extra-guidance"
    times: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"You may give guidance **{plural(self.times, 'more time')}** each turn.",
            f"手番ごとの指導の回数が**{self.times}回増える**。",
        )


class GroupHighest(Effect):
    kind: Literal["group-highest"] = "group-highest"

    def wording(self, names: SetNames) -> Text:
        return Text(
            "In a group lesson, take the **highest** card of each colour, not the lowest.",
            "グループ授業では、各色の**いちばん大きい**カードを取る。",
        )


class PrivateExtra(Effect):
    kind: Literal["private-extra"] = "private-extra"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"After a private lesson, you may add **up to {plural(self.cards, 'school card')}** from your hand to your results.",
            f"個人授業のあと、手札の**スクールカードを{self.cards}枚まで**学習成果に加えてよい。",
        )


class ShortLesson(Effect):
    kind: Literal["short-lesson"] = "short-lesson"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"After a lesson of **{plural(self.cards, 'card')} or fewer**, "
            "you may add 1 hand card to your results.",
            f"授業で取ったのが**{self.cards}枚以下**なら、手札1枚を学習成果に加えてよい。",
        )


class EventDraw(Effect):
    kind: Literal["event-draw"] = "event-draw"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"For each event you take in a lesson, **draw {plural(self.cards, 'card')}**, "
            "even above your hand limit.",
            f"授業で取ったイベント1枚につき、**手札を{self.cards}枚引く**。上限を超えてよい。",
        )


class EventStudy(Effect):
    kind: Literal["event-study"] = "event-study"
    up_to: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"After a lesson with an event in it, you may add **a school card of {self.up_to} or less** from your hand to your results.",
            f"イベントを取った授業のあと、手札の**{self.up_to}以下のスクールカード1枚**を学習成果に加えてよい。",
        )


# At the settlement: cutoffs


class CutoffChange(Effect):
    kind: Literal["cutoff"] = "cutoff"
    change: Change
    color: str | None = None

    def wording(self, names: SetNames) -> Text:
        shift = _shift(self.change)
        where = (
            names.shown("color", self.color) if self.color else Text("every colour", "すべての色")
        )
        return Text(
            f"Your cutoff in {where.en} is {shift.en}.", f"{where.ja}の足切りラインが{shift.ja}。"
        )


class CutoffFixed(Effect):
    kind: Literal["cutoff-fixed"] = "cutoff-fixed"
    to: Amount
    color: str

    def wording(self, names: SetNames) -> Text:
        where = names.shown("color", self.color)
        return Text(
            f"Your cutoff in {where.en} **becomes {self.to}**, with or without a marker.",
            f"{where.ja}の足切りラインは、マーカーの有無にかかわらず**{self.to}になる**。",
        )


class MarkerCutoff(Effect):
    kind: Literal["marker-cutoff"] = "marker-cutoff"
    change: Change

    def wording(self, names: SetNames) -> Text:
        shift = _shift(self.change)
        return Text(
            f"Where you have a marker, your cutoff is another {shift.en}.",
            f"自分のマーカーがある生徒の足切りラインが、さらに{shift.ja}。",
        )


class ReluctantCutoff(Effect):
    kind: Literal["reluctant-cutoff"] = "reluctant-cutoff"
    motivation: Amount
    change: Change

    def wording(self, names: SetNames) -> Text:
        shift = _shift(self.change)
        return Text(
            f"Where your subject's motivation is {self.motivation} or less, "
            f"your cutoff is {shift.en}.",
            f"自分の教科の学習意欲が{self.motivation}以下の生徒は、足切りラインが{shift.ja}。",
        )


# At the settlement: totals


class NumberBonus(Effect):
    kind: Literal["number-bonus"] = "number-bonus"
    value: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"Each of your upright **{self.value}s** adds **+{self.bonus}** to its colour's total.",
            f"縦置きの**「{self.value}」**1枚につき、その色の合計に**+{self.bonus}**。",
        )


class ScoredBonus(Effect):
    kind: Literal["scored-bonus"] = "scored-bonus"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"In a colour where you have any **sideways** card, add another **+{self.bonus}** to your total.",
            f"**横倒し**のカードがある色は、合計にさらに**+{self.bonus}**。",
        )


class ManyCards(Effect):
    kind: Literal["many-cards"] = "many-cards"
    cards: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"With **{self.cards} or more** upright cards in a colour, "
            f"add **+{self.bonus}** to its total.",
            f"縦置きのカードが**{self.cards}枚以上**ある色は、合計に**+{self.bonus}**。",
        )


class PairBonus(Effect):
    kind: Literal["pair-bonus"] = "pair-bonus"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"With an upright **pair** of one number in a colour, add **+{self.bonus}** to its total.",
            f"縦置きに**同じ数字のペア**がある色は、合計に**+{self.bonus}**。",
        )


class Variety(Effect):
    kind: Literal["variety"] = "variety"
    colors: Amount
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"With upright cards in **{self.colors} or more students' colours**, "
            f"add **+{self.bonus}** to each of those totals.",
            f"縦置きのスクールカードが**{self.colors}色以上**あれば、それらの色の合計に**+{self.bonus}**。",
        )


# At the settlement: what is scored and kept


class HighTotal(Effect):
    kind: Literal["high-total"] = "high-total"
    total: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"Pass a colour with a total of **{self.total} or more** to score **1 more card** in it.",
            f"合計**{self.total}以上**で足切りラインに届いた色は、**もう1枚**得点化してよい。",
        )


class KeepUpright(Effect):
    kind: Literal["keep-upright"] = "keep-upright"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"In a colour where you miss the cutoff, keep **{plural(self.cards, 'more upright card')}**.",
            f"足切りラインに届かなかった色は、縦置きのカードを**さらに{self.cards}枚**残せる。",
        )


class MeritEdge(Effect):
    kind: Literal["merit-edge"] = "merit-edge"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"In a colour that you pass, your total counts **+{self.bonus}** for the merit.",
            f"足切りラインに届いた色は、功績を比べるとき合計に**+{self.bonus}**。",
        )


class MeritReversed(Effect):
    kind: Literal["merit-reversed"] = "merit-reversed"

    def wording(self, names: SetNames) -> Text:
        return Text(
            "A tie for the merit goes to the **lower** motivation.",
            "功績が同点のときは、学習意欲の**低い**教科が勝つ。",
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
