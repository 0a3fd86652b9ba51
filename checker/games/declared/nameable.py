"""List the wild cards and choices that players could name, without searching for the best."""

from checker.games.declared.open_points import which_option
from checker.games.declared.scoring import run_steps
from checker.games.declared.tableau import Tableau, rounds_played, seated
from checker.result import OpenChoice
from rules.declared.compiled import Box
from rules.formulas.values import FormulaError, Work


def nameable(box: Box, tableau: Tableau) -> list[OpenChoice]:
    """Return the first part of each choice that is still open. Naming it brings up the next."""
    try:
        seats = seated(box, tableau, tableau.rulings, Work())
    except FormulaError:  # scoring says why
        return []
    choices = run_steps(box, seats, rounds_played(box, tableau), [{} for _ in seats])
    return [which_option(choice, tableau) for choice in choices if choice.count > 1]
