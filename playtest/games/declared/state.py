"""A game with declared scoring in progress: its phases in order, kept within the game's checks."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from random import Random

from checker.games.declared.legality import broken_checks
from checker.games.declared.scoring import score
from components.formulas.values import Piece, Work
from components.language import Text, join, same
from components.numbers import Number, written
from components.problems import InputError
from components.rulesets.declared.compiled import Box
from components.rulesets.holds import Item
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import Stock, Table, as_value, name_of
from playtest.games.declared.turns import Decision, Play, Turns
from playtest.games.declared.view import Action, View
from playtest.simulation.engine import AGAINST_CHECKS, IllegalActionError, Log, Played

_REDEALS = 50


class GameState:
    def __init__(
        self, box: Box, phases: Sequence[Phase], players: int, rng: Random, log: Log | None = None
    ) -> None:
        self.box, self.phases, self.rng = box, phases, rng
        self.table = Table(box, players)
        self.turns = Turns(self.table, rng, log)
        self._hidden = [phase.hold for phase in phases if phase.hidden]
        self._rounds = frozenset([0])
        self._choices = 0
        pools: dict[str, dict[Piece, None]] = {}
        for phase in sorted(phases, key=lambda phase: phase.hold):
            pools.setdefault(phase.held.hold.pool, {}).update(dict.fromkeys(phase.pieces))
        self._stocks = {pool: Stock(box, pieces, rng) for pool, pieces in pools.items()}
        self._play = self._game()
        self._decision = self._within_checks(next(self._play, None))

    @property
    def current(self) -> int:
        return self._decision.seat if self._decision else 0

    @property
    def over(self) -> bool:
        return self._decision is None

    def legal_actions(self) -> Sequence[Action]:
        return self._decision.actions if self._decision else ()

    def apply(self, action: Action) -> None:
        if action not in self.legal_actions():
            raise IllegalActionError(
                "Choose one of the cards on offer.", "候補のカードから1枚を選びます。"
            )
        self._choices += 1
        try:
            self._decision = self._within_checks(self._play.send(action))
        except StopIteration:
            self._decision = None

    def view(self) -> View:
        assert self._decision
        seat, phase, offered, *_ = self._decision
        own, seen = self.table.things[seat][phase.hold], self.table.seen_by(seat, self._hidden)
        return View(seat, phase, own, offered, seen, self._rounds)

    def cards(self) -> Iterator[Hashable]:
        held: list[Iterable[Piece]] = [
            self.table.things[seat][p.hold] for p in self.phases if p.pieces for seat in p.seats
        ]
        held += (*self.turns.loose, *self._stocks.values())
        for cards in held:
            yield from (card.card.id for card in cards)

    def result(self) -> Played:
        box, tableau = self.box, self.table.tableau()
        outcome = score(box, tableau, tableau.rulings)
        players = zip(tableau.players, outcome.scores, strict=True)
        role = next((held.hold.key for held in box.held if held.hold.role), "")
        own = [p.hold for p in self.phases if p.pieces and not p.held.hold.shared]
        if self.turns.log:
            self._say_scores(outcome.scores, outcome.winners)
        return Played(
            tableau._replace(
                players=tuple(p._replace(claimed=n) for p, n in players), spare=Work()
            ),
            tuple(player.values.get(role) or "" for player in tableau.players),
            tuple(outcome.scores),
            outcome.winners[0] if len(outcome.winners) == 1 else None,
            bool(outcome.ties) and len(outcome.winners) == 1,
            self._choices,
            tuple(
                tuple([card.card.id for hold in own for card in things[hold]])
                for things in self.table.things
            ),
            {AGAINST_CHECKS: int(bool(self.broken()))} if box.checks else {},
            outcome.winners if len(outcome.winners) > 1 else (),
            {key: (self.turns.taken[key], n) for key, n in self.turns.offered.items()},
            self.table.things,
        )

    def broken(self) -> set[tuple[int, int]]:
        """Return the index and the seat of each check that the table fails as it lies."""
        found = set()
        try:
            for check, seat in broken_checks(self.box, self.table.tableau()):
                if not check.warning:
                    found.add((self.box.checks.index(check), seat.index))
        except InputError:
            found.add((-1, 0))
        return found

    def _game(self) -> Play:
        for at, phase in enumerate(self.phases):
            self._rounds |= {phase.held.round}
            stock, entry = self._stocks[phase.held.hold.pool], phase.entry
            if not phase.held.decks or (entry.by == "deal" and not entry.offer):
                self._deal_within_checks(phase, stock, self.phases[at + 1 :])
                continue
            for number in range(entry.rounds):
                last, played = number == entry.rounds - 1, number + max(phase.held.round - 1, 0)
                if entry.by == "draft":
                    backwards = entry.alternate and played % 2 == 1
                    yield from self.turns.draft(phase, stock, last, backwards)
                elif entry.by == "market":
                    yield from self.turns.market(phase, stock, last, played * phase.most)
                else:
                    yield from getattr(self.turns, entry.by)(phase, stock, last)

    def _deal_within_checks(self, phase: Phase, stock: Stock, later: Sequence[Phase]) -> None:
        """Deal again while the hold breaks a check that no later phase can mend."""
        waiting = {other.held.slot for other in later}
        due = {
            index
            for index, check in enumerate(self.box.checks)
            if phase.held.slot in check.fails.reads and check.fails.reads.isdisjoint(waiting)
        }
        log, seats = self.turns.log, phase.seats
        self.turns.log = None
        for tries in range(_REDEALS, -1, -1):
            for _ in range(phase.entry.rounds if phase.held.decks else 0):
                next(self.turns.deal(phase._replace(seats=seats), stock, True), None)
            if not phase.held.decks:
                self._pick_values(phase, seats)
            wrong = {seat for index, seat in self.broken() if index in due} if due else set()
            if not (wrong and tries):
                break
            # A check of one player blames that player. One of the whole table blames the first.
            seats = tuple(sorted(wrong & {*phase.seats})) if tries % 4 else ()
            seats = seats or phase.seats
            for seat in seats:
                stock.shuffle_in(self.table.things[seat][phase.hold] if phase.held.decks else ())
                self.table.put(seat, phase, ())
        self.turns.log = log
        for seat in (
            phase.seats if log and (phase.held.hold.shape != "number" or not phase.assumed) else ()
        ):
            value = as_value(phase.held, self.table.things[seat][phase.hold])
            self.turns.say(seat, phase, value, Text("gets", "に配る"))

    def _pick_values(self, phase: Phase, seats: Sequence[int]) -> None:
        """Give out a number or a word at random, within its supply."""
        hold = phase.held.hold
        rivals = [
            p
            for p in self.phases
            if (p.held.hold.pool or p.held.hold.key) == (hold.pool or hold.key)
        ]
        for seat in self.rng.sample(seats, len(seats)):
            given = [
                thing for p in rivals for s in p.seats for thing in self.table.things[s][p.hold]
            ]
            thing: Item | int
            if hold.shape == "one":
                left = [i for i in hold.items if i.supply is None or given.count(i) < i.supply]
                thing = self.rng.choice(left or hold.items)
            else:
                least, most = hold.span or (0, 1)
                thing, supply = self.rng.randint(*phase.entry.value), hold.items[0].supply
                thing = thing if supply is None else min(thing, supply - sum(given))
                thing = min(max(thing, least), most)
            self.table.put(seat, phase, (thing,))

    def _within_checks(self, decision: Decision | None) -> Decision | None:
        """Leave out each choice that breaks a check, unless all do."""
        if not (decision and decision.actions[1:] and decision.phase.held.slot in self._checked):
            return decision
        seat, phase, offered, actions, last = decision
        if actions[0].verb == "draw":
            return decision
        own, before, counts = self.table.things[seat][phase.hold], self.broken(), []
        for verb, key in actions:
            kept = tuple(card for card in own if card is not offered[key])
            self.table.put(seat, phase, (*own, offered[key]) if verb == "take" else kept)
            counts.append(sum(last or check not in before for check in self.broken()))
        self.table.put(seat, phase, own)
        allowed = [a for a, count in zip(actions, counts, strict=True) if count == min(counts)]
        return decision._replace(actions=allowed)

    @cached_property
    def _checked(self) -> set[int | str]:
        return {slot for check in self.box.checks for slot in check.fails.reads}

    def _say_scores(self, scores: Sequence[Number], winners: Sequence[int]) -> None:
        assert self.turns.log
        listed = join(same(f"{name_of(seat)} {written(n)}") for seat, n in enumerate(scores))
        best = join(same(name_of(seat)) for seat in winners)
        self.turns.log(
            Text(f"Scores: {listed.en}. Won by {best.en}.", f"得点: {listed.ja}。勝者: {best.ja}")
        )
