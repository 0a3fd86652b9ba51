"""Find the numbers that were left blank, and that the result could depend on."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, SupportsIndex

from checker.games.declared.carried import uncounted
from checker.games.declared.scoring import outcome_of, sitting_out
from checker.games.declared.tableau import Tableau, blank_numbers, rounds_played, seated, sits_out
from checker.report import MISSING_NUMBER
from components.messages import join, tr
from components.problems import InputError, Place, Problem, excerpt
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.formulas.values import Value, Work
from rules.holds import Hold

_MOST_LISTED = 12


class _Watched(list[Value]):
    """A player's values, which note the slots that are read."""

    def __init__(self, values: Iterable[Value], read: set[int]) -> None:
        super().__init__(values)
        self._read = read

    def __getitem__(self, slot: SupportsIndex | slice) -> Any:
        if isinstance(slot, int):
            self._read.add(slot)
        return super().__getitem__(slot)

    def copy(self) -> "_Watched":
        return _Watched(self, self._read)


def blanks_in_play(box: Box, tableau: Tableau) -> list[tuple[int | None, Held]]:
    """Return the blank numbers, but for those of players who had left the match by then."""
    blanks = list(blank_numbers(box, tableau))
    out = sitting_out(box, tableau) if blanks else {}
    return [(seat, held) for seat, held in blanks if not sits_out(box, tableau, out, seat, held)]


def missing_numbers(box: Box, tableau: Tableau) -> Iterator[Problem]:
    """A blank can't matter if the scoring never looks at it, as in a tie-break with no tie."""
    yield from uncounted(box, tableau)
    blanks = blanks_in_play(box, tableau)
    if not blanks:
        return
    needed = _needed_slots(box, tableau)
    waiting: dict[int | None, list[Hold]] = {}
    for seat, held in blanks:
        readers = needed if seat is None or held.hold.team else [needed[seat]]
        if any(held.slot in slots for slots in readers):
            waiting.setdefault(seat, []).append(held.hold)
    for seat, holds in waiting.items():
        yield _problem(holds, "" if seat is None else tableau.players[seat].name)


def _needed_slots(box: Box, tableau: Tableau) -> list[set[int]]:
    """Return the slots of each player that go into a score or a tie-break."""
    seats = seated(box, tableau, tableau.rulings, Work())
    read: list[set[int]] = [set() for _ in seats]
    for seat in seats:
        seat.values = _Watched(seat.values, read[seat.index])
    ties = box.ties
    with suppress(InputError):  # perhaps for a blank, which stands as 0 and may be divided by
        ties = tuple(tie for tie, _ in outcome_of(box, tableau, seats).ties)

    # A `let` is worked out whether or not anything uses it.
    played = rounds_played(box, tableau)
    used = [step.reads for step in box.steps if not step.result and step.round in played]
    used += [expr.reads for expr in (*(tie.expr for tie in ties), *box.deciding)]
    sources = box.behind(frozenset[int | str]().union(*used))

    # The teams were made before any reading was watched.
    of_teams = set[int | str]().union(*(each.by.reads for each in box.lineups if each.by))
    return [
        {slot for slot in (*slots, *of_teams) if isinstance(slot, int)} & sources for slots in read
    ]


def _problem(holds: list[Hold], player: str) -> Problem:
    listed = [hold.label for hold in holds[:_MOST_LISTED]]
    if more := len(holds[_MOST_LISTED:]):
        listed.append(tr("and {more} more", more=more))
    labels, key = join(listed), holds[0].key
    message = tr("No number is entered for {labels}, and the result depends on it.", labels=labels)
    fix = tr("Enter it, even if it is 0. If a blank always means 0, give the hold 'default: 0'.")
    place = Place(key=key, player=excerpt(player))
    return Problem(MISSING_NUMBER, message, fix, place, "warning", value=key)
