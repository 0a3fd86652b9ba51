"""A game with declared scoring in progress: its phases in order, and its result."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import Any

from checker.games.declared.referee import DeclaredReferee
from checker.games.declared.scoring import score
from components.language import same
from components.messages import SPACE, join, tr
from components.numbers import Number, written
from playtest.engine import AGAINST_CHECKS, Ending, IllegalActionError, Log, Played
from playtest.games.declared.chance import fill_by_chance
from playtest.games.declared.checks import broken, within_checks
from playtest.games.declared.endings import ending_in_words, ending_of
from playtest.games.declared.loading import Loader
from playtest.games.declared.matches import course_so_far
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea, Stock, name_of
from playtest.games.declared.teams import are_wrong, makes_teams, teams_now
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
        self._hidden = [phase.hold for phase in phases if _is_hidden(box, phase)]
        self._is_a_match = bool(box.scoring.rounds and box.scoring.rounds.has_ending)
        self._out: Collection[int] = ()
        self._teams: dict[int, list[list[int]]] = {}
        """For each team's hold that has been filled, the seats of the teams."""
        self._rounds = frozenset([0])
        self._choices = 0
        pools: dict[str, dict[CardCopy, None]] = {}
        for phase in sorted(phases, key=lambda phase: phase.hold):
            pools.setdefault(phase.held.hold.pool, {}).update(dict.fromkeys(phase.supply))
        self._supplies = pools
        # Most of a match's rounds are never reached, so each shuffles its cards when it begins.
        at_once = {} if self._is_a_match else pools
        self._stocks = {pool: Stock(box, supply, rng) for pool, supply in at_once.items()}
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
        for hold, teams in self._teams.items():
            first = next(team[0] for team in teams if seat in team)
            seen[first][hold] = self.table.values[first][hold]
        return View(seat, phase, own, offered, seen, self._rounds)

    def cards(self) -> Iterator[Hashable]:
        held: list[Iterable[CardCopy]] = [
            self.table.things[seat][p.hold] for p in self.phases if p.supply for seat in p.seats
        ]
        held += (*self.turns.loose, *self._stocks.values())
        for cards in held:
            yield from (card.card.id for card in cards)
        for pool in self._supplies.keys() - self._stocks.keys():
            yield from (card.card.id for card in self._supplies[pool])

    def result(self) -> Played:
        box, tableau = self.box, self.table.tableau()
        outcome = score(box, tableau, tableau.rulings)
        ending = ending_of(box, outcome)
        if self.turns.log:
            self._say_scores(outcome.scores, outcome.winners, ending)
        scored = zip(tableau.players, outcome.scores, strict=True)
        players = tuple(player._replace(claimed=points) for player, points in scored)
        roles = (held for held in box.held if held.hold.role and not makes_teams(box, held))
        role = next((held.hold for held in roles), None)
        has_one_winner = len(outcome.winners) == 1
        winning_sides = {box.mates(outcome.seats[seat])[0] for seat in outcome.winners}
        counts = {AGAINST_CHECKS: 1 if broken(self.table) else 0} if box.checks else {}
        if any(lineup.by for lineup in box.lineups) and are_wrong(self.table, with_warnings=False):
            counts = {AGAINST_CHECKS: 1}
        return Played(
            DeclaredReferee(box, tableau._replace(players=players, spare=Work())),
            tuple(_bare(role, player.values) for player in players),
            tuple(outcome.scores),
            outcome.winners[0] if has_one_winner else None,
            bool(outcome.ties) and len(winning_sides) == 1,
            self._choices,
            tuple(map(self._own_cards, self.table.things)),
            counts,
            outcome.winners if len(outcome.winners) > 1 else (),
            {key: (self.turns.taken[key], n) for key, n in self.turns.offered.items()},
            self.table.things,
            ending,
        )

    def _own_cards(self, things: Sequence[Things]) -> tuple[str, ...]:
        ids = []
        for phase in self.phases:
            if phase.supply and not phase.held.hold.shared:
                ids += [card.card.id for card in things[phase.hold]]
        return tuple(ids)

    def _game(self) -> Play:
        loader, bare = Loader(self.box, self.phases, self.rng), list[Phase]()
        is_over = False
        for number, phases in groupby(self.phases, lambda phase: phase.held.round):
            if number and is_over:
                continue
            self._rounds |= {number}
            for phase in phases:
                yield from self._fill(self._for_those_present(phase))
                bare.append(phase)
            if number and self._is_a_match:
                loader.load_all(self.table, bare)
                bare.clear()
                course = course_so_far(self.table)
                is_over, self._out = course.end is not None, course.out
        loader.load_all(self.table, bare)

    def _for_those_present(self, phase: Phase) -> Phase:
        """Leave out whoever has left the match. A team's hold is filled once, by its first player."""
        self.table.begin(phase)
        held, everybody = phase.held, range(len(self.table.things))
        out = self._out if held.round else ()
        if held.team_slot is not None:
            teams = self._teams[phase.hold] = teams_now(self.table, held.team_slot)
            teams = [team for team in teams if any(seat not in out for seat in team)]
            present = [team[0] for team in teams]
            seats = [team[0] for team in teams if any(seat in phase.seats for seat in team)]
        elif out and not held.hold.shared:
            present = [seat for seat in everybody if seat not in out]
            seats = [seat for seat in phase.seats if seat in present]
        else:
            return phase
        self.table.absent.update((seat, phase.hold) for seat in everybody if seat not in present)
        return phase._replace(seats=tuple(seats))

    def _fill(self, phase: Phase) -> Play:
        pool, entry = phase.held.hold.pool, phase.entry
        if pool not in self._stocks:
            self._stocks[pool] = Stock(self.box, self._supplies[pool], self.rng)
        stock = self._stocks[pool]
        if not phase.held.decks or (entry.by == "deal" and not entry.offer):
            fill_by_chance(self.table, self.phases, phase, stock, self.rng)
            self.turns.say_dealt(phase)
            return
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

    def _say_scores(
        self, scores: Sequence[Number], winners: tuple[int, ...], ending: Ending | None
    ) -> None:
        assert self.turns.log
        listed = join(same(f"{name_of(seat)} {written(n)}") for seat, n in enumerate(scores))
        if ending:
            points = [tr("Scores: {scores}.", scores=listed)] if ending.has_points else []
            self.turns.log(join([*points, *ending_in_words(self.box, ending, winners)], SPACE))
            return
        best = join(same(name_of(seat)) for seat in winners)
        self.turns.log(tr("Scores: {scores}. Won by {winners}.", scores=listed, winners=best))


def _is_hidden(box: Box, phase: Phase) -> bool:
    """A bot must know its team to play for it, so teams are open unless `play` hides them."""
    return bool(phase.entry.hidden) if makes_teams(box, phase.held) else phase.hidden


def _bare(role: Hold | None, values: Mapping[str, Any]) -> str:
    """Return the key of a player's role, without what its card carries."""
    entry = values.get(role.key) if role else None
    return role.by_key[entry].key if role and entry else ""
