"""Fill a hold in which nobody has a choice: deal its cards, or pick its number or its word."""

from collections.abc import Sequence
from functools import partial
from random import Random

from playtest.games.declared.checks import broken
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea, Stock
from playtest.games.declared.teams import are_wrong

_REDEALS = 50


def fill_by_chance(
    table: PlayArea, phases: Sequence[Phase], phase: Phase, stock: Stock, rng: Random
) -> None:
    """Fill a phase's hold, and again while it breaks a check that no later phase can mend."""
    is_last_of = partial(_is_last_of, phases, phase)
    checks = enumerate(table.box.checks)
    due = {index for index, check in checks if not check.warning and is_last_of(check.fails.reads)}
    settles_teams = any(each.by and is_last_of(each.by.reads) for each in table.box.lineups)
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
        if settles_teams and are_wrong(table, with_warnings=True):
            wrong = set(phase.seats)
        if not (wrong and tries):
            return
        # A check of the whole table blames the first seat, so now and then all start again.
        seats = tuple(sorted(wrong & {*phase.seats}))
        if not seats or tries % 4 == 0:
            seats = phase.seats
        for seat in seats:
            stock.shuffle_in(table.things[seat][phase.hold] if phase.held.decks else ())
            table.put(seat, phase, ())


def _is_last_of(phases: Sequence[Phase], phase: Phase, reads: frozenset[int | str]) -> bool:
    """Return whether a formula has all that it reads once this phase is over."""
    if phase.held.slot not in reads:
        return False
    return next(each for each in reversed(phases) if each.held.slot in reads).hold == phase.hold


def _picked(table: PlayArea, phases: Sequence[Phase], phase: Phase, rng: Random) -> object:
    """Pick a word or a number, within what is left of its supply."""
    hold = phase.held.hold
    given: list[object] = []
    for rival in phases:
        if rival.held.hold.supply_name == hold.supply_name:
            for seat in rival.seats:
                given += table.things[seat][rival.hold]
    return hold.pick(phase.entry.value, phase.assumed, given, rng)
