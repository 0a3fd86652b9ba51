"""Check a tableau against the box, the sizes of its holds, and the game's own checks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from checker.games.declared.carried import unknown_readings
from checker.games.declared.missing_numbers import blanks_in_play, missing_numbers
from checker.games.declared.scoring import run_steps, sitting_out
from checker.games.declared.search import best_picks
from checker.games.declared.tableau import (
    Tableau,
    entries,
    is_given,
    rounds_played,
    seated,
    sits_out,
)
from checker.games.declared.team_legality import team_problems
from checker.legality import Seats, beyond_supply, distinct_names, player_count, wrong_size
from components import limits
from components.files.yaml_reader import Document
from components.language import Text
from components.messages import COLON, join, tr, tr_in
from components.problems import InputError, Place, Problem
from rules.declared.compiled import Box, Check
from rules.declared.holds import holds
from rules.formulas.expressions import OTHERS, OWN
from rules.formulas.values import FormulaError, Seat, Work, show
from rules.holds import Hold
from rules.steps.failure import failure
from rules.steps.naming import Gathering
from rules.steps.phrases import round_name


def problems(box: Box, tableau: Tableau, document: Document | None = None) -> Iterator[Problem]:
    seats = Seats([player.name for player in tableau.players], document)
    if len(seats.names) > limits.PLAYERS:
        raise InputError(
            limits.over_limit(tr_in("how many", "players"), limits.PLAYERS, seats.place())
        )
    yield from player_count(box.game, seats)
    yield from distinct_names(seats)
    values = _with_awards_once(box, tableau)
    yield from beyond_supply(holds(box, len(values)).every, seats, values, tableau.table)
    if tableau.whole:
        if box.lineups and tableau.players:
            table = seated(box, tableau, tableau.rulings, Work())
            yield from team_problems(box, tableau, table, seats)
        yield from _sizes(box, tableau, seats)
        yield from _checks(box, tableau, seats)


def _with_awards_once(box: Box, tableau: Tableau) -> list[dict[str, Any]]:
    """Return each player's values. A team's award is one, however many of its players say yes."""
    awards = [held for held in box.held if held.hold.team and held.hold.kind == "truth"]
    cleared = dict.fromkeys(held.hold.key for held in awards)
    values = [player.values | cleared for player in tableau.players]
    for seat, held, value in entries(box, tableau, awards):
        values[seat or 0][held.hold.key] = value
    return values


def _sizes(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check how many cards each hold has, and that a round has all that it requires, and no more."""
    played, out = rounds_played(box, tableau), sitting_out(box, tableau)
    is_in_doubt = bool(out) and any(missing_numbers(box, tableau))  # a blank may have put them out
    some = [held for held in box.held if held.round in played]
    for seat, held, value in entries(box, tableau, some):
        hold = held.hold
        if not sits_out(box, tableau, out, seat, held):
            place = seats.beside(hold.key) if seat is None else seats.at(seat, hold.key)
            yield from _size(hold, value, place)
        elif seat is not None and is_given(hold, value) and not is_in_doubt:
            message = tr("This player is out after round {number}.", number=out[seat])
            fix = tr(
                "Correct the rounds up to {number}, or remove the later ones.", number=out[seat]
            )
            yield Problem("after-being-out", message, fix, seats.at(seat, hold.key))


def _size(hold: Hold, value: object, place: Place) -> Iterator[Problem]:
    if hold.required and value is None:
        message = tr("'{key}' is missing.", key=hold.key)
        fix = tr("Add it.")
        yield Problem("missing-key", message, fix, place, value=hold.key)
    elif faults := list(hold.faults(value, place)):
        yield from faults
    elif problem := wrong_size(hold, value, place):
        yield problem


def broken_checks(box: Box, tableau: Tableau) -> Iterator[tuple[Check, Seat]]:
    """Yield each check that fails, with each player or the first. Raise `InputError` if one can't run."""
    if not box.checks:
        return
    table, unknown = _ready_for_checks(box, tableau)
    played, out = rounds_played(box, tableau), sitting_out(box, tableau)
    blanks, uncounted = blanks_in_play(box, tableau), unknown_readings(box, tableau)
    for check in (check for check in box.checks if check.round in played):
        # A check that rests on a blank number, or on a card's `?`, can't be judged yet.
        reads = box.behind(check.fails.reads) if blanks or uncounted else check.fails.reads
        waiting = {seat for seat, held in blanks if held.slot in reads}
        waiting |= {seat for seat, held, reading in uncounted if {held.slot, reading} <= reads}
        if (waiting and (None in waiting or OTHERS in reads)) or not reads.isdisjoint(unknown):
            continue
        for seat in _asked(check, table, out):
            if seat.index in waiting:
                continue
            try:
                seat.work.spend(check.fails.size)
                if check.fails.run(seat):
                    yield check, seat
            except FormulaError as error:
                raise failure(error, check.place, seat) from None


def _ready_for_checks(box: Box, tableau: Tableau) -> tuple[tuple[Seat, ...], set[int]]:
    """Return the players with all that the checks read, and the slots that can't be worked out."""
    table = seated(box, tableau, tableau.rulings, Work())
    gatherings = [step for step in box.steps if isinstance(step, Gathering)]
    of_rounds = {step.slot for step in box.steps if step.round and step.result}
    if any(not check.fails.reads.isdisjoint(of_rounds) for check in box.checks):
        played = rounds_played(box, tableau) - {0}
        with suppress(InputError):  # the report says why it can't be scored
            run_steps(box, table, played, best_picks(box, table, played))
            of_rounds = set()
    for step in gatherings:
        step.run(table)
    return table, of_rounds


def _asked(check: Check, table: Sequence[Seat], out: Mapping[int, int]) -> Sequence[Seat]:
    """Return each player who is still in, or one for each team, or one for the whole table."""
    present = [seat for seat in table if out.get(seat.index, check.round) >= check.round]
    if check.team_slot is not None:
        return list({seat.values[check.team_slot]: seat for seat in present[::-1]}.values())[::-1]
    return present if OWN in check.fails.reads else table[:1]


def _checks(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    failed = False
    try:
        for check, seat in broken_checks(box, tableau):
            is_somebodys = OWN in check.fails.reads or check.team_slot is not None
            yield Problem(
                "failed-check",
                _message(check, seat),
                place=seats.at(seat.index) if is_somebodys else _of_the_table(box, check, seats),
                severity="warning" if check.warning else "error",
            )
            failed |= not check.warning
    except InputError as error:
        if not failed:  # or else it only follows from the check that failed
            yield from error.problems


def _of_the_table(box: Box, check: Check, seats: Seats) -> Place:
    """Point at the table's hold, if the check looks at nothing else."""
    read = [held.hold for held in box.held if held.slot in check.fails.reads]
    return seats.beside(read[0].key) if len(read) == 1 and read[0].shared else seats.place()


def _message(check: Check, seat: Seat) -> Text:
    try:
        message = check.say.filled(lambda expr: show(expr.run(seat)))
    except FormulaError as error:
        raise failure(error, check.place, seat) from None
    return join((round_name(check.round), message), COLON) if check.round else message
