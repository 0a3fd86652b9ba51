"""Fill a hold in which nobody has a choice: deal its cards, or pick its number or its word."""

from collections.abc import Sequence
from random import Random

from playtest.games.declared.checks import broken
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea, Stock

_REDEALS = 50


def fill_by_chance(
    table: PlayArea, phases: Sequence[Phase], at: int, stock: Stock, rng: Random
) -> None:
    """Fill the hold of `phases[at]`, and again while it breaks a check that no later phase can mend."""
    phase, waiting = phases[at], {later.held.slot for later in phases[at + 1 :]}
    due = {
        index
        for index, check in enumerate(table.box.checks)
        if phase.held.slot in check.fails.reads and check.fails.reads.isdisjoint(waiting)
    }
    seats = phase.seats
    for tries in range(_REDEALS, -1, -1):
        if phase.held.decks:
            for seat in seats:
                count = sum(phase.count(rng) for _ in range(phase.entry.rounds))
                table.put(seat, phase, tuple(stock.draw(phase, count)))
        else:
            for seat in rng.sample(seats, len(seats)):
                table.put(seat, phase, (_picked(table, phases, phase, rng),))
        wrong = {seat for index, seat in broken(table) if index in due} if due else set()
        if not (wrong and tries):
            return
        # A check of the whole table blames the first seat, so now and then all start again.
        seats = tuple(sorted(wrong & {*phase.seats}))
        if not seats or tries % 4 == 0:
            seats = phase.seats
        for seat in seats:
            stock.shuffle_in(table.things[seat][phase.hold] if phase.held.decks else ())
            table.put(seat, phase, ())


def _picked(table: PlayArea, phases: Sequence[Phase], phase: Phase, rng: Random) -> object:
    """Pick a word or a number, within what is left of its supply."""
    hold = phase.held.hold
    given: list[object] = []
    for rival in phases:
        if rival.held.hold.supply_name == hold.supply_name:
            for seat in rival.seats:
                given += table.things[seat][rival.hold]
    return hold.pick(phase.entry.value, phase.assumed, given, rng)
