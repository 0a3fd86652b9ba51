"""Check a tableau against the box, the sizes of its holds, and the game's own checks."""

from collections.abc import Iterator

from checker.games.declared.tableau import Tableau, blank_numbers, rounds_played, seated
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
    values = [player.values for player in tableau.players]
    yield from beyond_supply(holds(box, len(values)).every, seats, values, tableau.table)
    if tableau.whole:
        played = rounds_played(box, tableau)
        yield from _sizes(box, tableau, seats, played)
        yield from _checks(box, tableau, seats)


def _sizes(box: Box, tableau: Tableau, seats: Seats, played: set[int]) -> Iterator[Problem]:
    """Check how many cards each hold has, and that a round has all that it requires."""
    for hold in (held.hold for held in box.held if held.round in played):
        if hold.shared:
            yield from _size(hold, tableau.table.get(hold.key), seats.beside(hold.key))
            continue
        for seat, player in enumerate(tableau.players):
            yield from _size(hold, player.values.get(hold.key), seats.at(seat, hold.key))


def _size(hold: Hold, value: object, place: Place) -> Iterator[Problem]:
    if hold.required and value is None:
        message = tr("'{key}' is missing.", key=hold.key)
        fix = tr("Add it.")
        yield Problem("missing-key", message, fix, place, value=hold.key)
    elif problem := wrong_size(hold, value, place):
        yield problem


def broken_checks(box: Box, tableau: Tableau) -> Iterator[tuple[Check, Seat]]:
    """Yield each check that fails, with each player or the first. Raise `InputError` if one can't run."""
    table = seated(box, tableau, tableau.rulings, Work()) if box.checks else ()
    for step in box.steps:
        if isinstance(step, Gathering):
            step.run(table)
    played = rounds_played(box, tableau)
    blanks = list(blank_numbers(box, tableau))
    for check in (check for check in box.checks if check.round in played):
        # A check that rests on a blank number can't be judged yet.
        reads = box.behind(check.fails.reads) if blanks else check.fails.reads
        waiting = {seat for seat, held in blanks if held.slot in reads}
        if waiting and (None in waiting or OTHERS in reads):
            continue
        for seat in table if OWN in check.fails.reads else table[:1]:
            if seat.index in waiting:
                continue
            try:
                seat.work.spend(check.fails.size)
                if check.fails.run(seat):
                    yield check, seat
            except FormulaError as error:
                raise failure(error, check.place, seat) from None


def _checks(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    failed = False
    try:
        for check, seat in broken_checks(box, tableau):
            yield Problem(
                "failed-check",
                _message(check, seat),
                place=seats.at(seat.index) if OWN in check.fails.reads else seats.place(),
                severity="warning" if check.warning else "error",
            )
            failed |= not check.warning
    except InputError as error:
        if not failed:  # or else it only follows from the check that failed
            yield from error.problems


def _message(check: Check, seat: Seat) -> Text:
    try:
        message = check.say.filled(lambda expr: show(expr.run(seat)))
    except FormulaError as error:
        raise failure(error, check.place, seat) from None
    return join((round_name(check.round), message), COLON) if check.round else message
