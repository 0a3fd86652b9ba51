"""Track where every card of a game of Sotsugyo lies: deal, draw, and score the result."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from random import Random

from checker.games.sotsugyo.referee import SotsugyoReferee
from checker.games.sotsugyo.scoring import score
from checker.games.sotsugyo.tableau import Tableau
from playtest.engine import Log, Played
from playtest.games.sotsugyo.transcript import TranscriptWriter
from playtest.games.sotsugyo.turn_effects import turn_rules
from playtest.games.sotsugyo.view import Seat, TurnRules
from rules.sotsugyo.box import Box, Break, Study


def _copies(breaks: Mapping[str, Break]) -> list[str]:
    copies = []
    for key, item in breaks.items():
        copies += [key] * item.card.count
    return copies


class Position:
    def __init__(self, box: Box, players: int, rng: Random, log: Log | None = None) -> None:
        self.box = box
        self.rng = rng
        self.writer = TranscriptWriter(box, log) if log else None
        subjects = rng.sample(list(box.subjects), players)
        first = subjects.index(min(subjects, key=box.subjects.__getitem__))
        self.seats = [Seat(subject, {}, {}) for subject in subjects[first:] + subjects[:first]]
        self.hands: list[list[Study]] = [[] for _ in subjects]
        self.deck: list[Study] = []
        self.promotion: list[Study] = []
        for study, card, min_players in box.supplies:
            if players >= min_players:
                pile = self.promotion if card.deck == "promotion" else self.deck
                pile += [study] * card.count
        self.break_pile = _copies(box.rules)
        self.skills_aside = _copies(box.skills)
        rng.shuffle(self.deck)
        rng.shuffle(self.promotion)
        rng.shuffle(self.break_pile)
        self.schedule: list[Study] = []
        self.discards: list[Study] = []
        self.rules: tuple[str, ...] = ()
        self.replaced: list[str] = []
        self.year_ends: list[Tableau] = []
        self.counts: Counter[str] = Counter()
        self.year = self.turn = self.current = self.guided = self.redealt = 0

    def cards(self) -> Iterator[Hashable]:
        for pile in (self.deck, self.promotion, self.schedule, self.discards, *self.hands):
            yield from pile
        yield from (("rule", key) for key in (*self.break_pile, *self.rules, *self.replaced))
        yield from (("skill", key) for key in self.skills_aside)
        for number, seat in enumerate(self.seats):
            player = seat.as_player(number)
            yield from (*player.upright, *player.scored, *seat.events)
            yield from (("skill", key) for key in seat.skills)

    def result(self) -> Played:
        tableau = self._tableau(0)
        outcome = score(self.box, tableau)
        scores = tuple(tally.score for tally in outcome.tallies)
        players = tuple(p._replace(claimed=n) for p, n in zip(tableau.players, scores, strict=True))
        return Played(
            SotsugyoReferee(
                self.box, tableau._replace(players=players, earlier=tuple(self.year_ends))
            ),
            tuple(seat.subject for seat in self.seats),
            scores,
            outcome.winner,
            len(outcome.leaders) > 1,
            self.counts["lesson-private"] + self.counts["lesson-group"],
            tuple(map(self._skill_cards, self.seats)),
            dict(self.counts),
        )

    def _skill_cards(self, seat: Seat) -> tuple[str, ...]:
        return tuple(self.box.skills[key].card.id for key in seat.skills)

    def _turn_rules(self, seat: int) -> TurnRules:
        return turn_rules(self.box, self.rules, self.seats[seat].skills)

    def _events(self, cards: list[Study]) -> list[Study]:
        return [card for card in cards if card.color not in self.box.colors]

    def _draw(self, count: int) -> list[Study]:
        """Draw cards, remaking an empty deck from the discards. Draw fewer if those run out too."""
        drawn: list[Study] = []
        while len(drawn) < count and (self.deck or self.discards):
            if not self.deck:
                self.deck, self.discards = self.discards, []
                self.rng.shuffle(self.deck)
            drawn.append(self.deck.pop())
        return drawn

    def _draw_for(self, seat: int, count: int, item: Break) -> None:
        drawn = self._draw(count)
        self.hands[seat] += drawn
        if self.writer and drawn:
            self.writer.moved(seat, "draw", drawn, item)

    def _gain(self, cards: list[Study]) -> None:
        me = self.seats[self.current]
        upright = dict(me.upright)
        for color, value in cards:
            if color in self.box.colors:
                upright[color] = tuple(sorted((*upright.get(color, ()), value)))
        events = (*me.events, *self._events(cards))
        self.seats[self.current] = Seat(
            me.subject, upright, me.scored, events, me.markers, me.skills, me.rescheduled
        )

    def _tableau(self, year: int) -> Tableau:
        players = tuple(seat.as_player(number) for number, seat in enumerate(self.seats))
        return Tableau(players, self.box.game.rulings, year, self.rules if year else ())
