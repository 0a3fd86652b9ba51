"""A game of Sotsugyo from the deal to the final tally.

The rules are one generator, which reads like the rulebook and stops wherever a player must choose.
"""

from collections.abc import Generator, Sequence
from random import Random
from typing import Any

from checker.games.sotsugyo.settlement import settle
from playtest.engine import Log
from playtest.games.sotsugyo import legality
from playtest.games.sotsugyo.actions import (
    Action,
    AddCard,
    Discard,
    GroupLesson,
    Guidance,
    PrivateLesson,
    Reschedule,
    Settle,
)
from playtest.games.sotsugyo.position import Position
from playtest.games.sotsugyo.view import Seat, TurnRules, View
from rules.sotsugyo import effects
from rules.sotsugyo.box import Box, Break, Study

Play = Generator[Sequence[Action], Any, None]
"""A generator that yields the legal actions, and is sent the one chosen."""


class GameState(Position):
    def __init__(self, box: Box, players: int, rng: Random, log: Log | None = None) -> None:
        super().__init__(box, players, rng, log)
        self._play = self._game()
        self._legal: Sequence[Action] | None = None

    # The interface

    @property
    def over(self) -> bool:
        return not self.legal_actions()

    def legal_actions(self) -> Sequence[Action]:
        if self._legal is None:
            self._legal = next(self._play)
        return self._legal

    def apply(self, action: Any) -> None:
        legal = self.legal_actions()
        if id(action) not in map(id, legal) and action not in legal:  # the first test is quicker
            raise legality.refusal(action, legal)
        try:
            self._legal = self._play.send(action)
        except StopIteration:
            self._legal = ()

    def view(self) -> View:
        self.legal_actions()
        seat = self.current
        return View(
            seat,
            self.year,
            self.turn,
            tuple(self.hands[seat]),
            tuple(self.schedule),
            tuple(self.seats),
            self._turn_rules(seat),
            self.guided,
            self.redealt,
            len(self.break_pile),
            tuple(self.discards),
        )

    # The rules

    def _game(self) -> Play:
        settings = self.box.settings
        players = len(self.seats)
        if self.writer:
            self.writer.seating(self.seats)
        if players <= settings.opening_rule_players and self.break_pile:
            self._turn_up_rule(opening=True)
        for self.year in range(1, settings.years + 1):
            if self.writer:
                self.writer.year(self.year)
            for seat, hand in enumerate(self.hands):
                hand += self._draw(self._turn_rules(seat).hand_limit - len(hand))
            for self.turn in range(settings.turns * players):
                yield from self._turn(self.turn % players)
            yield from self._settlement()
            self._clear_up()

    def _turn(self, seat: int) -> Play:
        self.current = seat
        self.guided = self.redealt = 0
        allowed = self._turn_rules(seat)
        self.schedule += self._draw(allowed.schedule - len(self.schedule))
        if self.writer:
            self.writer.turn(seat, self.hands[seat], self.schedule)
        while True:
            action = yield self._turn_choices(allowed)
            if type(action) is Reschedule:
                self._reschedule(allowed)
            elif type(action) is Guidance:
                self._guide(action)
            else:  # a lesson
                break
        taken = self._lesson(action, allowed)
        for item in allowed.after_lesson:
            yield from self._after_lesson(item, action, taken)
        if len(self.seats[seat].events) >= self.box.settings.break_events:
            yield from self._break(seat)

    def _guide(self, action: Guidance) -> None:
        hand = self.hands[self.current]
        hand[hand.index(action.give)] = action.take
        self.schedule[self.schedule.index(action.take)] = action.give
        self.guided += 1
        if self.writer:
            self.writer.guided(action)

    def _turn_choices(self, allowed: TurnRules) -> list[Action]:
        me = self.seats[self.current]
        shown = dict.fromkeys(self.schedule)
        legal: list[Action] = [legality.GROUP]
        for color in {card.color: None for card in shown}:
            legal.append(legality.private(color, False))
            if color in self.box.colors and color not in me.markers:
                legal.append(legality.private(color, True))
        if (
            shown
            and not self.guided
            and (me.rescheduled < allowed.reschedules or self._is_free(allowed))
        ):
            legal.append(legality.RESCHEDULE)
        if self.guided < allowed.guidance:
            for give in dict.fromkeys(self.hands[self.current]):
                for take in shown:
                    legal.append(legality.guidance(give, take))
        return legal

    def _is_free(self, allowed: TurnRules) -> bool:
        return len(self._events(self.schedule)) >= allowed.free_events

    def _reschedule(self, allowed: TurnRules) -> None:
        free = self._is_free(allowed)
        if not free:
            me = self.seats[self.current]
            self.seats[self.current] = me._replace(rescheduled=me.rescheduled + 1)
        self.discards += self.schedule
        self.schedule = self._draw(len(self.schedule))
        self.redealt += 1
        self.counts["reschedules"] += 1
        if self.writer:
            self.writer.rescheduled(self.schedule, free)

    def _lesson(self, action: PrivateLesson | GroupLesson, allowed: TurnRules) -> list[Study]:
        if isinstance(action, GroupLesson):
            taken = legality.group_cards(self.schedule, allowed.highest)
            self.counts["lesson-group"] += 1
        else:
            taken = [card for card in self.schedule if card.color == action.color]
            self.counts["lesson-private"] += 1
            if action.marker:
                me = self.seats[self.current]
                self.seats[self.current] = me._replace(markers=(*me.markers, action.color))
        for card in taken:
            self.schedule.remove(card)
        self._gain(taken)
        if self.writer:
            self.writer.lesson(action, taken)
        return taken

    def _after_lesson(self, item: Break, lesson: Action, taken: list[Study]) -> Play:
        effect = item.effect
        hand = self.hands[self.current]
        events = len(self._events(taken))
        if type(effect) is effects.EventDraw:
            self._draw_for(self.current, effect.cards * events, item)
        private = isinstance(lesson, PrivateLesson)
        times, offered = legality.extras(effect, hand, private, len(taken), events)
        for _ in range(min(times, len(offered))):
            chosen = yield [AddCard(card) for card in (*dict.fromkeys(offered), None)]
            card = chosen.card
            if card is None:
                return
            offered.remove(card)
            hand.remove(card)
            self._gain([card])
            if self.writer:
                self.writer.moved(self.current, "add", [card], item)

    def _break(self, seat: int) -> Play:
        me = self.seats[seat]
        self.discards += me.events
        self.seats[seat] = me = me._replace(events=())
        if not self.break_pile:
            if self.writer:
                self.writer.broke(None)
            return
        rule = self._turn_up_rule()
        self.counts["breaks"] += 1
        players = len(self.seats)
        changes = [(rule, (seat + step) % players) for step in range(players)]
        if rule.id in self.skills_aside:
            self.skills_aside.remove(rule.id)
            self.seats[seat] = me._replace(skills=(*me.skills, rule.id))
            changes.append((self.box.skills[rule.id], seat))
        for item, other in changes:
            if type(item.effect) is effects.HandLimit:
                yield from self._fit_hand(other, item, item.effect.change > 0)

    def _fit_hand(self, seat: int, item: Break, raised: bool) -> Play:
        hand = self.hands[seat]
        limit = self._turn_rules(seat).hand_limit
        if raised:
            self._draw_for(seat, limit - len(hand), item)
            return
        while len(hand) > limit:
            self.current = seat
            chosen = yield [Discard(card) for card in dict.fromkeys(hand)]
            card = chosen.card
            hand.remove(card)
            self.discards.append(card)
            if self.writer:
                self.writer.moved(seat, "discard", [card], item)

    def _turn_up_rule(self, opening: bool = False) -> Break:
        rule = self.box.rules[self.break_pile.pop()]
        self.replaced += [key for key in self.rules if self.box.rules[key].color == rule.color]
        self.rules = (
            *(key for key in self.rules if self.box.rules[key].color != rule.color),
            rule.id,
        )
        self.counts[f"rule-{rule.id}"] = 1
        if self.writer:
            self.writer.broke(rule, opening)
        return rule

    def _settlement(self) -> Play:
        tableau = self._tableau(self.year)
        self.year_ends.append(tableau)
        settlement = settle(self.box, tableau)
        if self.writer:
            self.writer.settlement(tableau, settlement)
        for color, color_settlement in settlement.items():
            for self.current, verdict in enumerate(color_settlement.verdicts):
                if not verdict.figures.upright:
                    continue
                action = yield legality.settle_choices(color, verdict)
                self._settle_color(action)
                if self.writer:
                    self.writer.settled(self.current, action, verdict)

    def _settle_color(self, action: Settle) -> None:
        me = self.seats[self.current]
        color = action.color
        rest = list(me.upright[color])
        for value in action.turn + action.keep:
            rest.remove(value)
        self.discards += [Study(color, value) for value in rest]
        upright = {**me.upright, color: action.keep}
        scored = {**me.scored, color: tuple(sorted(me.scored.get(color, ()) + action.turn))}
        self.seats[self.current] = Seat(
            me.subject, upright, scored, me.events, me.markers, me.skills, me.rescheduled
        )

    def _clear_up(self) -> None:
        for seat, me in enumerate(self.seats):
            self.discards += me.events
            self.seats[seat] = me._replace(events=(), rescheduled=0)
            if not self._turn_rules(seat).keep_hand:
                self.discards += self.hands[seat]
                self.hands[seat] = []
        self.discards += self.schedule
        self.schedule = []
        if self.year < self.box.settings.years:
            count = self.box.settings.promotion_cards
            self.deck += self.discards + self.promotion[:count]
            self.discards = []
            self.promotion = self.promotion[count:]
            self.rng.shuffle(self.deck)
