"""Fill a hold in which nobody has a choice: deal its cards, or pick its number or its word."""

from collections.abc import Sequence
from random import Random

from playtest.games.declared.checks import broken
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea, Stock
from rules.holds import Item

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
        seats = (tuple(sorted(wrong & {*phase.seats})) if tries % 4 else ()) or phase.seats
        for seat in seats:
            stock.shuffle_in(table.things[seat][phase.hold] if phase.held.decks else ())
            table.put(seat, phase, ())


def _picked(table: PlayArea, phases: Sequence[Phase], phase: Phase, rng: Random) -> Item | int:
    """Pick a word or a number, within what is left of its supply."""
    hold = phase.held.hold
    rivals = [p for p in phases if (p.held.hold.pool or p.held.hold.key) == (hold.pool or hold.key)]
    given = [thing for p in rivals for seat in p.seats for thing in table.things[seat][p.hold]]
    if hold.shape == "one":
        left = [
            item for item in hold.items if item.supply is None or given.count(item) < item.supply
        ]
        return rng.choice(left or hold.items)
    (least, most), supply = hold.span or (0, 1), hold.items[0].supply
    number = rng.randint(*phase.entry.value)
    if phase.assumed and hold.default is not None:
        number = hold.default
    number = number if supply is None else min(number, supply - sum(given))
    return min(max(number, least), most)
