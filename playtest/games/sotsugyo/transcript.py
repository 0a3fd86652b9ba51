"""Write a game's transcript, one sentence for each thing that happens."""

from collections.abc import Iterable
from typing import Literal

from checker.games.sotsugyo.settlement import Settlement, Verdict
from checker.games.sotsugyo.settlement_explanation import merit_reason, numbers
from checker.games.sotsugyo.tableau import Tableau
from components.language import Text, same
from components.messages import fill, join, tr, tr_in
from playtest.engine import Log
from playtest.games.sotsugyo.actions import GroupLesson, Guidance, PrivateLesson, Settle
from playtest.games.sotsugyo.view import Seat, name_of
from rules.sotsugyo.box import Box, Break, Study
from rules.wording import in_sentence


class TranscriptWriter:
    def __init__(self, box: Box, log: Log) -> None:
        self.box = box
        self.log = log

    def _say(self, line: Text, depth: int = 2) -> None:
        self.log(join((same("  " * depth), line), ""))

    def _color(self, color: str) -> Text:
        return in_sentence(self.box.names.name("color", color))

    def _card(self, card: Study) -> Text:
        if card.color not in self.box.colors:
            return tr("event")
        return tr_in(
            "transcript", "{color} {value}", color=self._color(card.color), value=card.value
        )

    def _cards(self, cards: Iterable[Study]) -> Text:
        names = [self._card(card) for card in cards]
        return join(names) if names else tr("nothing")

    def seating(self, seats: Iterable[Seat]) -> None:
        for number, seat in enumerate(seats):
            subject = self.box.names.name("subject", seat.subject)
            line = tr("{player} teaches {subject}.", player=name_of(number), subject=subject)
            self._say(line, depth=0)

    def year(self, year: int) -> None:
        self._say(tr("Year {year}", year=year), depth=0)

    def turn(self, seat: int, hand: list[Study], schedule: list[Study]) -> None:
        line = tr(
            "{player}. Hand: {hand}. Schedule: {schedule}.",
            player=name_of(seat),
            hand=self._cards(hand),
            schedule=self._cards(schedule),
        )
        self._say(line, depth=1)

    def rescheduled(self, schedule: list[Study], free: bool) -> None:
        if free:
            line = tr("Reschedules for free: {cards}.")
        else:
            line = tr("Reschedules: {cards}.")
        self._say(fill(line, cards=self._cards(schedule)))

    def guided(self, action: Guidance) -> None:
        line = tr(
            "Guidance: swaps {given} for {taken}.",
            given=self._card(action.give),
            taken=self._card(action.take),
        )
        self._say(line)

    def lesson(self, action: PrivateLesson | GroupLesson, taken: list[Study]) -> None:
        if isinstance(action, GroupLesson):
            line = tr("Group lesson: takes {cards}.")
        elif action.marker:
            line = tr("Private lesson: takes {cards}, and places a marker.")
        else:
            line = tr("Private lesson: takes {cards}.")
        self._say(fill(line, cards=self._cards(taken)))

    def moved(
        self, seat: int, how: Literal["draw", "add", "discard"], cards: list[Study], source: Break
    ) -> None:
        if how == "draw":
            line = tr("{effect}: {player} draws {cards}.")
        elif how == "add":
            line = tr("{effect}: {player} adds {cards}.")
        else:
            line = tr("{effect}: {player} discards {cards}.")
        self._say(fill(line, effect=source.name, player=name_of(seat), cards=self._cards(cards)))

    def broke(self, rule: Break | None, opening: bool = False) -> None:
        if rule is None:
            line = tr("Discards the events; no break rule is left.")
        elif opening:
            line = tr("Opening rule: {key} ({name}).", key=rule.id, name=rule.name)
        else:
            line = tr(
                "Break: {key} ({name}) is in force, and the player takes its skill.",
                key=rule.id,
                name=rule.name,
            )
        self._say(line, depth=0 if opening else 2)

    def settlement(self, tableau: Tableau, settlement: Settlement) -> None:
        self._say(tr("Settlement"), depth=1)
        for color, settled in settlement.items():
            name = self.box.names.name("color", color)
            merit = merit_reason(self.box, tableau, color, settled)
            self._say(tr("{color}. {merit}", color=name, merit=merit))

    def settled(self, seat: int, action: Settle, verdict: Verdict) -> None:
        line = tr(
            "{player} in {color}, {total} against {cutoff}: turns {turned}; keeps {kept}.",
            player=name_of(seat),
            color=self._color(action.color),
            total=verdict.figures.total,
            cutoff=verdict.figures.cutoff,
            turned=numbers(action.turn),
            kept=numbers(action.keep),
        )
        self._say(line)
