"""Sentences that explain scores in both the ranked variants and the grotto."""

from collections import Counter
from collections.abc import Iterator

from checker.games.rumble_seed.shared_scoring import Outcome, T
from checker.games.rumble_seed.tableau import Player, Tableau
from checker.report import ScoreLine
from components.language import Text, join, plural, same
from components.model.effects import Effect, FreeText
from components.rulesets.rumble_seed import effects
from components.rulesets.rumble_seed.box import Box

VP = same("VP")
UNPROVED = Text(
    "A final tableau can be consistent with the box, but it can't prove that every move, take and "
    "payment was legal.",
    "最終結果から分かるのは内容物と矛盾しないことまでで、移動・取得・支払いが正しかったかは証明できません。",
)


def role(box: Box, player: Player) -> Text:
    element = box.names.name("element", player.disciple)
    parts = (box.disciples[player.disciple].name, element)
    return join((part for part in parts if any(part)), ja="・")


def cards(value: int, count: int) -> Text:
    return Text(f"{value} ×{count}", f"「{value}」{count}枚")


def number_lines(player: Player, noun: Text) -> Iterator[ScoreLine]:
    for value, count in sorted(Counter(card.value for card in player.ki).items()):
        held = cards(value, count)
        reason = Text(f"{plural(count, 'card')} worth {value}", f"{value} VP が{count}枚")
        yield ScoreLine(Text(f"{noun.en} {held.en}", f"{noun.ja}{held.ja}"), value * count, reason)


def bonus_reason(effect: Effect, count: int) -> Text:
    match effect:
        case effects.FirstPlace() if count:
            return Text("bonus for being first in strength", "マナの強さが1位のボーナス")
        case effects.FirstPlace():
            return Text("bonus when not first in strength", "マナの強さが1位でないときのボーナス")
        case FreeText():
            return Text("free-text bonus, not counted", "自由記述のボーナスは計算していない")
        case effects.PerNumber():
            what = Text(f"each {effect.value} kept", f"残った「{effect.value}」{count}枚")
        case effects.PerDifferent():
            what = Text("each different number kept", f"残った数字{count}種類")
        case effects.PerElement():
            what = Text("each element held", f"属性{count}種類")
        case effects.PerTreasure():
            what = Text("each treasure held", f"宝貝{count}枚")
        case _:
            return Text("fixed bonus", "固定のボーナス")
    each = effect.points
    return Text(
        f"bonus of {each} for {what.en}: {count} × {each}", f"ボーナス：{what.ja}、各{each} VP"
    )


def tie_break(tableau: Tableau, outcome: Outcome[T]) -> Text | None:
    if len(outcome.leaders) < 2:
        return None
    who = join(
        Text(f"{name} (seat {seat + 1})", f"{name}（{seat + 1}番手）")
        for seat in outcome.leaders
        for name in [tableau.players[seat].name]
    )
    best = outcome.tallies[outcome.leaders[0]].score
    return Text(
        f"Tied on {best}: {who.en}. The latest in turn order wins.",
        f"{who.ja}が{best} VP で同点。手番順がいちばん後ろの人の勝ちです。",
    )
