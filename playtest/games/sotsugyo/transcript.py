"""Write a game's transcript in both languages, one sentence for each thing that happens."""

from collections.abc import Iterable

from checker.games.sotsugyo.settlement import Settlement, Verdict
from checker.games.sotsugyo.settlement_explanation import merit_reason, numbers
from checker.games.sotsugyo.tableau import Tableau
from components.language import Text
from components.messages import join, tr
from playtest.engine import Log
from playtest.games.sotsugyo.actions import GroupLesson, Guidance, PrivateLesson, Settle
from playtest.games.sotsugyo.view import Seat
from rules.sotsugyo.box import Box, Break, Study


class TranscriptWriter:
    def __init__(self, box: Box, log: Log) -> None:
        self.box = box
        self.log = log

    def say(self, en: str, ja: str, depth: int = 2) -> None:
        self.log(Text("  " * depth + en, "  " * depth + ja))

    def color(self, color: str) -> Text:
        if color not in self.box.colors:
            return tr("event", ja="イベント")
        name = self.box.names.name("color", color)
        return Text(name.of("en").lower(), name.of("ja"))

    def cards(self, cards: Iterable[Study]) -> Text:
        names = [
            tr("{name} {value}", ja="{name}{value}", name=name, value=card.value)
            if card.color in self.box.colors
            else name
            for card in cards
            for name in [self.color(card.color)]
        ]
        return join(names) if names else tr("nothing", ja="なし")

    def seating(self, seats: Iterable[Seat]) -> None:
        for number, seat in enumerate(seats, start=1):
            name = self.box.names.name("subject", seat.subject)
            self.say(
                f"P{number} teaches {name.of('en')}.", f"P{number}は{name.of('ja')}の教師。", 0
            )

    def year(self, year: int) -> None:
        self.say(f"Year {year}", f"{year}年目", 0)

    def turn(self, seat: int, hand: list[Study], schedule: list[Study]) -> None:
        held, shown = self.cards(hand), self.cards(schedule)
        self.say(
            f"P{seat + 1}. Hand: {held.en}. Schedule: {shown.en}.",
            f"P{seat + 1}　手札：{held.ja}　スケジュール：{shown.ja}",
            1,
        )

    def rescheduled(self, schedule: list[Study], free: bool) -> None:
        shown = self.cards(schedule)
        self.say(
            f"Reschedules{' for free' * free}: {shown.en}.",
            f"リスケ{'（回数に数えない）' * free}：{shown.ja}",
        )

    def guided(self, action: Guidance) -> None:
        give, take = self.cards([action.give]), self.cards([action.take])
        self.say(
            f"Guidance: swaps {give.en} for {take.en}.", f"指導：手札の{give.ja}を{take.ja}と交換。"
        )

    def lesson(self, action: PrivateLesson | GroupLesson, taken: list[Study]) -> None:
        cards = self.cards(taken)
        if isinstance(action, GroupLesson):
            self.say(f"Group lesson: takes {cards.en}.", f"グループ授業：{cards.ja}")
        else:
            marker = action.marker
            self.say(
                f"Private lesson: takes {cards.en}{', and places a marker' * marker}.",
                f"個人授業：{cards.ja}{'。マーカーを置く。' * marker}",
            )

    def moved(self, seat: int, how: str, cards: list[Study], source: Break) -> None:
        verb = {
            "draw": tr("draws", ja="を引く"),
            "add": tr("adds", ja="を学習成果に加える"),
            "discard": tr("discards", ja="を捨てる"),
        }[how]
        shown, name = self.cards(cards), source.name
        self.say(
            f"{name.of('en')}: P{seat + 1} {verb.en} {shown.en}.",
            f"「{name.of('ja')}」：P{seat + 1}は{shown.ja}{verb.ja}。",
        )

    def broke(self, rule: Break | None, opening: bool = False) -> None:
        if rule is None:
            self.say(
                "Discards the events; no break rule is left.",
                "ブレイク（ルール）が残っていないので、イベントを捨てるだけ。",
            )
        elif opening:
            self.say(
                f"Opening rule: {rule.id} ({rule.name.of('en')}).",
                f"最初の追加ルール：{rule.id}「{rule.name.of('ja')}」",
                0,
            )
        else:
            self.say(
                f"Break: {rule.id} ({rule.name.of('en')}) is in force, and the player takes its skill.",
                f"ブレイク：{rule.id}「{rule.name.of('ja')}」が発動し、そのスキルを得る。",
            )

    def settlement(self, tableau: Tableau, settlement: Settlement) -> None:
        self.say("Settlement", "決算", 1)
        for color, color_settlement in settlement.items():
            name, reason = (
                self.color(color),
                merit_reason(self.box, tableau, color, color_settlement),
            )
            self.say(f"{name.en.capitalize()}. {reason.en}", f"{name.ja}　{reason.ja}")

    def settled(self, seat: int, action: Settle, verdict: Verdict) -> None:
        name, found = self.color(action.color), verdict.figures
        turn, keep = numbers(action.turn), numbers(action.keep)
        self.say(
            f"P{seat + 1} in {name.en}, {found.total} against {found.cutoff}: turns {turn}; keeps {keep}.",
            f"P{seat + 1}の{name.ja}（合計{found.total}、足切り{found.cutoff}）：得点化 {turn}、残す {keep}",
        )
