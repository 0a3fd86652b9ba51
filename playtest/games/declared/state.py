"""A game with declared scoring in progress: its phases in order, and its result."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from checker.games.declared.referee import DeclaredReferee
from checker.games.declared.scoring import score
from components.language import same
from components.messages import join, tr
from components.numbers import Number, written
from playtest.engine import AGAINST_CHECKS, IllegalActionError, Log, Played
from playtest.games.declared.chance import fill_by_chance
from playtest.games.declared.checks import broken, within_checks
from playtest.games.declared.loading import Loader
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea, Stock, name_of
from playtest.games.declared.turns import Play, Turns
from playtest.games.declared.view import Action, View
from rules.declared.compiled import Box
from rules.formulas.values import CardCopy, Work
from rules.holds import Hold
from rules.shapes.declarable import Things


class GameState:
    def __init__(
        self, box: Box, phases: Sequence[Phase], players: int, rng: Random, log: Log | None = None
    ) -> None:
        self.box, self.phases, self.rng = box, phases, rng
        self.table = PlayArea(box, players)
        self.turns = Turns(self.table, rng, log)
        self._hidden = [phase.hold for phase in phases if phase.hidden]
        self._rounds = frozenset([0])
        self._choices = 0
        pools: dict[str, dict[CardCopy, None]] = {}
        for phase in sorted(phases, key=lambda phase: phase.hold):
            pools.setdefault(phase.held.hold.pool, {}).update(dict.fromkeys(phase.supply))
        self._stocks = {pool: Stock(box, supply, rng) for pool, supply in pools.items()}
        self._play = self._game()
        first = next(self._play, None)
        self._decision = first and within_checks(self.table, first)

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
            raise IllegalActionError(tr("Choose one of the cards on offer."))
        self._choices += 1
        try:
            self._decision = within_checks(self.table, self._play.send(action))
        except StopIteration:
            self._decision = None

    def view(self) -> View:
        assert self._decision
        seat, phase, offered, *_ = self._decision
        own, seen = self.table.things[seat][phase.hold], self.table.seen_by(seat, self._hidden)
        return View(seat, phase, own, offered, seen, self._rounds)

    def cards(self) -> Iterator[Hashable]:
        held: list[Iterable[CardCopy]] = [
            self.table.things[seat][p.hold] for p in self.phases if p.supply for seat in p.seats
        ]
        held += (*self.turns.loose, *self._stocks.values())
        for cards in held:
            yield from (card.card.id for card in cards)

    def result(self) -> Played:
        box, tableau = self.box, self.table.tableau()
        outcome = score(box, tableau, tableau.rulings)
        if self.turns.log:
            self._say_scores(outcome.scores, outcome.winners)
        scored = zip(tableau.players, outcome.scores, strict=True)
        players = tuple(player._replace(claimed=points) for player, points in scored)
        role = next((held.hold for held in box.held if held.hold.role), None)
        has_one_winner = len(outcome.winners) == 1
        counts = {AGAINST_CHECKS: 1 if broken(self.table) else 0} if box.checks else {}
        return Played(
            DeclaredReferee(box, tableau._replace(players=players, spare=Work())),
            tuple(_bare(role, player.values) for player in players),
            tuple(outcome.scores),
            outcome.winners[0] if has_one_winner else None,
            bool(outcome.ties) and has_one_winner,
            self._choices,
            tuple(map(self._own_cards, self.table.things)),
            counts,
            outcome.winners if len(outcome.winners) > 1 else (),
            {key: (self.turns.taken[key], n) for key, n in self.turns.offered.items()},
            self.table.things,
        )

    def _own_cards(self, things: Sequence[Things]) -> tuple[str, ...]:
        ids = []
        for phase in self.phases:
            if phase.supply and not phase.held.hold.shared:
                ids += [card.card.id for card in things[phase.hold]]
        return tuple(ids)

    def _game(self) -> Play:
        for at, phase in enumerate(self.phases):
            self._rounds |= {phase.held.round}
            stock, entry = self._stocks[phase.held.hold.pool], phase.entry
            if not phase.held.decks or (entry.by == "deal" and not entry.offer):
                fill_by_chance(self.table, self.phases, at, stock, self.rng)
                self.turns.say_dealt(phase)
                continue
            for number in range(entry.rounds):
                last = number == entry.rounds - 1
                played = number + max(phase.held.round - 1, 0)
                if entry.by == "draft":
                    backwards = entry.alternate and played % 2 == 1
                    yield from self.turns.draft(phase, stock, last, backwards)
                elif entry.by == "market":
                    yield from self.turns.market(phase, stock, last, played * phase.most)
                elif entry.by == "draw":
                    yield from self.turns.draw(phase, stock, last)
                else:
                    yield from self.turns.deal(phase, stock, last)
        Loader(self.box, self.phases, self.rng).load_all(self.table)

    def _say_scores(self, scores: Sequence[Number], winners: Sequence[int]) -> None:
        assert self.turns.log
        listed = join(same(f"{name_of(seat)} {written(n)}") for seat, n in enumerate(scores))
        best = join(same(name_of(seat)) for seat in winners)
        self.turns.log(tr("Scores: {scores}. Won by {winners}.", scores=listed, winners=best))


def _bare(role: Hold | None, values: Mapping[str, Any]) -> str:
    """Return the key of a player's role, without what its card carries."""
    entry = values.get(role.key) if role else None
    return role.by_key[entry].key if role and entry else ""
