"""Work out the steps for every combination of an opening at once."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

from checker.games.declared.choices.combinations import Mask, Partition, TooVaried, bits_of
from checker.games.declared.choices.formula_parts import (
    FormulaParts,
    is_filtered_card_by_card,
    negated,
)
from checker.games.declared.choices.openings import OpenChoice, Opening, Openings
from checker.games.declared.choices.plan import Side
from checker.games.declared.choices.standings import goes_by_standings, standings
from checker.games.declared.choices.tally import Tally, greatest, unalike
from checker.games.declared.choices.trials import Trials, Varying
from checker.games.declared.choices.turn import Best, Turn
from components.numbers import Number
from components.problems import InputError
from rules.formulas.expressions import OTHERS, SO_FAR
from rules.formulas.values import CardCopy, FormulaError, Seat, Value
from rules.named.count import Count
from rules.named.each import Each
from rules.named.let import Let
from rules.named.points import Points
from rules.named.sum import Sum
from rules.steps.compiler import Grouping
from rules.steps.step import AnyStep, OwnStep
from rules.steps.tie_breaks import TieBreak


class Sweep:
    def __init__(self, turn: Turn, opening: Opening) -> None:
        self._turn, self._opening = turn, opening
        self._places = {id(part): index for index, part in enumerate(opening.parts)}
        columns = opening.choices[0].choice.step.columns
        allowed = [part.alike for part in opening.parts]
        self.trials = Trials(opening.parts, turn.side[0].work, columns.may_be_face_down)
        self.among: Mask = self.trials.combinations.every
        """The combinations that need trying."""
        for found in opening.choices:
            self._leave_out_swaps(found)
        for found in opening.choices if self.among else ():
            self._keep_options(found, allowed)
        self._points: dict[Seat, list[Partition]] = {seat: [] for seat in turn.seats}
        """The terms of each player's points, with more as better."""
        self._so_far: dict[Hashable, Varying] = {}
        self._worths: list[list[Tally]] = []
        """What the picks are worth to the side, and then to each rival, from the weightiest."""

    def run(self, steps: Iterable[AnyStep], rivals: Sequence[Side]) -> None:
        turn = self._turn
        keeps_so_far = SO_FAR in turn.search.reads
        for step in steps:
            if step.result:
                for seat in turn.seats:
                    self.trials.keep(Varying(seat, step.slot, step.slot, self._result(step, seat)))
                continue
            scored = turn.seats if keeps_so_far or rivals else turn.side
            for seat, terms in self._terms_of_each(step, scored):
                self._points[seat] += terms if step.sign > 0 else map(negated, terms)
                if keeps_so_far:
                    self._add_to_so_far(step, seat, terms)
        self._worths = [self._worth(side) for side in (turn.side, *rivals)]

    def best(self, among: Mask) -> Best:
        best = greatest(self._worths[0], among)
        self.trials.go_to(best)
        worth = (self._opening.named, *(tally.at(best) for tally in self._worths[0]))
        return Best(worth, self._opening.chosen())

    def every_best(self) -> Iterator[Best]:
        """Yield best picks for each way in which such picks differ in their worth to the rivals."""
        own, *others = self._worths
        tallies = [tally for worth in others for tally in worth]
        return map(self.best, unalike(tallies, greatest(own, self.among)))

    def _worth(self, side: Side) -> list[Tally]:
        search = self._turn.search
        worth = [self._met(aim, side) for aim in search.aims]
        worth.append([term for seat in side for term in self._points[seat]])
        worth += [self._measured(tie, side) for tie in search.ties]
        return [Tally(terms, self.trials.combinations) for terms in worth]

    def _leave_out_swaps(self, found: OpenChoice) -> None:
        """Let twin parts take their options in one order only."""
        for twins in found.twins:
            order = _like_with_like(found.parts[twins[0]].options, found.choice.step.columns.used)
            for pair in pairwise(self._places[id(found.parts[n])] for n in twins):
                in_order, not_before = 0, 0
                for option in reversed(order):
                    not_before |= self.trials.taking(pair[1], 1 << option)
                    in_order |= self.trials.taking(pair[0], 1 << option) & not_before
                self.among &= in_order

    def _keep_options(self, found: OpenChoice, allowed: Sequence[int]) -> None:
        """A choice that gives no cards has no stand-in. Formulas find each option in its slot."""
        if found.choice.gives_cards:
            return
        (part,), slot = found.parts, found.choice.step.slot
        index, options = self._places[id(part)], dict[Value, Mask]()
        for option in bits_of(allowed[index]):
            options[part.options[option]] = self.trials.taking(index, 1 << option)
        self.trials.keep(Varying(found.choice.seat, slot, slot, options))

    def _result(self, step: AnyStep, seat: Seat) -> Partition:
        parts, search = FormulaParts(self.trials, seat), self._turn.search
        if type(step) is Let and parts.taking_part(step, search, self.among) == self.among:
            return parts.values(step.value, self.among)

        def result() -> Value:
            step.run((seat,))
            return seat.values[step.slot]

        return self.trials.results(result, step.reads, seat, self.among)

    def _terms_of_each(
        self, step: AnyStep, seats: Sequence[Seat]
    ) -> Iterator[tuple[Seat, list[Partition]]]:
        if isinstance(step, OwnStep):
            yield from ((seat, self._own_terms(step, seat)) for seat in seats)
            return
        everybody = self._points_of_all(step)
        for seat in seats:
            term: Partition = {}
            for points, mask in everybody.items():
                self.trials.combinations.add(term, points[seat.index], mask)
            yield seat, [term]

    def _points_of_all(self, step: AnyStep) -> Partition:
        """A contest is run once for each way in which the players can stand."""
        seats, reads = self._turn.seats, step.reads | {OTHERS}

        def points() -> tuple[Number, ...]:
            step.run(seats)
            return tuple([seat.points[step.index] for seat in seats])

        if not goes_by_standings(step, self._turn.search):
            return self.trials.results(points, reads, seats[0], self.among)
        together: Partition = {(): self.among}
        for seat in seats:
            own = standings(step, self._turn.search, self.trials, seat, self.among)
            together = self.trials.combinations.crossed(together, own, lambda a, b: (*a, b))
        found: Partition = {}
        for mask in together.values():
            value = self.trials.result_in(points, reads, seats[0], mask)
            self.trials.combinations.add(found, value, mask)
        return found

    def _own_terms(self, step: OwnStep[Any], seat: Seat) -> list[Partition]:
        if step.grouping:
            return self._terms_by_group(step, step.grouping, seat)
        parts = FormulaParts(self.trials, seat)
        if not (among := parts.taking_part(step, self._turn.search, self.among)):
            return []
        if type(step) is Points and not step.in_a_cell:
            return parts.terms(step.amount.expr, among)
        if type(step) is Sum:
            return parts.terms(step.total, among)
        if type(step) is Each and step.card_depth is not None:
            listed, worth = step.items.listed, step.items.worth.expr
            return parts.terms_of_each(listed, worth, step.card_depth, among)
        points = partial(step.points, seat, None)
        if type(step) is Count and _goes_by_the_count_alone(step):
            sizes = parts.sizes(step.what, among).values()
            return [{self.trials.result_in(points, step.reads, seat, mask): mask} for mask in sizes]
        return [self.trials.results(points, step.reads, seat, among)]

    def _terms_by_group(self, step: OwnStep[Any], by: Grouping, seat: Seat) -> list[Partition]:
        """Each group's points ask nothing more of a card that is in another group."""
        results = partial(self.trials.results, reads=step.reads, seat=seat)
        scored: Partition = {}
        for values, mask in results(lambda: tuple(by.groups(seat)), among=self.among).items():
            for value in dict.fromkeys((*values, *by.values(seat))) if by.every else values:
                self.trials.combinations.add(scored, value, mask)

        def points(value: Value) -> Number:
            by.enter(seat, value, by.groups(seat))
            return step.points(seat, None) if step.applies(seat) else 0

        return [results(partial(points, value), among=mask) for value, mask in scored.items()]

    def _add_to_so_far(self, step: AnyStep, seat: Seat, terms: list[Partition]) -> None:
        """Keep a round's points together at one step, and its team's at another. None is read alone."""
        key = (seat.index, step.round, step.team_slot)
        seat.points[step.index] = 0
        none_yet = Varying(seat, SO_FAR, step.index, {0: self.among})
        earlier = self._so_far.get(key, none_yet)
        total = FormulaParts(self.trials, seat).added([earlier.partition, *terms], self.among)
        self._so_far[key] = earlier._replace(partition=total)
        self.trials.keep(self._so_far[key])

    def _met(self, aim: TieBreak, side: Side) -> list[Partition]:
        terms = []
        for seat in side:
            holds = FormulaParts(self.trials, seat).where(aim.expr, self.among)
            for mask in filter(None, (holds, self.among ^ holds)):
                figure = self.trials.result_in(
                    partial(aim.measure, seat), aim.expr.reads, seat, mask
                )
                terms.append({figure: mask})
        return terms

    def _measured(self, measure: TieBreak, side: Side) -> list[Partition]:
        terms = []
        for seat in side:
            terms += FormulaParts(self.trials, seat).terms(measure.expr, self.among)
        return list(map(negated, terms)) if measure.lowest else terms


def _goes_by_the_count_alone(step: Count) -> bool:
    has_fixed_points = not any(expr.reads for expr in step.formulas() if expr is not step.what)
    return has_fixed_points and step.what.op == "only" and is_filtered_card_by_card(step.what)


def _like_with_like(cards: Sequence[CardCopy], columns: Iterable[str]) -> list[int]:
    """Put cards in an order that keeps equal cells together, so that fewer trials cover them.

    The column with the most values gains most from that, unless it tells every card apart.
    """
    kinds_by_column = []
    for column in sorted(columns):
        seen: dict[Value, int] = {}
        with suppress(FormulaError):
            kinds = [seen.setdefault(card.cells[column], len(seen)) for card in cards]
            if len(seen) < len(cards):
                kinds_by_column.append(kinds)
    kinds_by_column.sort(key=max, reverse=True)
    return sorted(range(len(cards)), key=lambda n: [kinds[n] for kinds in kinds_by_column])


def sweeps(
    turn: Turn, steps_left_out: Collection[AnyStep] = (), rivals: Sequence[Side] = ()
) -> Iterator[Sweep]:
    """Yield sweeps that have been run, and that together cover all of a side's combinations.

    Raise `TooVaried` if the combinations must be tried one by one.
    """
    openings = Openings(turn)
    if not openings.are_possible:
        raise TooVaried
    steps = [step for step in openings.later_steps if step not in steps_left_out]
    for opening in openings:
        if (sweep := Sweep(turn, opening)).among:
            try:
                sweep.run(steps, rivals)
            except (FormulaError, InputError):
                # The steps themselves know which card and which formula to name.
                turn.side[0].work.spend(0)
                turn.worth_of(opening.chosen())
                raise TooVaried from None
            yield sweep
