"""Give a search more work than one scoring has, and say what to do if even that runs out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from checker.games.declared.choices.turn import Turn
from components import limits
from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt
from rules.formulas.values import FormulaError, Work
from rules.steps.choosing import Choice
from rules.steps.failure import failure
from rules.steps.named_options import name_of_option

_TIMES = limits.CHOICE_WORK // limits.SCORING_WORK
_LONGEST_EXAMPLE = 300


@contextmanager
def searching(work: Work) -> Iterator[None]:
    work.left *= _TIMES
    try:
        yield
    finally:
        work.left //= _TIMES


def too_many_choices(turn: Turn, error: FormulaError | InputError) -> InputError:
    """Blame the choices only if a single way to choose can be scored. If not, raise what stops it."""
    work = turn.side[0].work
    work.left = limits.SCORING_WORK
    try:
        choices = turn.first_picks()
    finally:
        work.left = -1
    widest = max(choices, key=lambda choice: choice.count, default=None)
    if widest is None or widest.count == 1:
        return (
            error
            if isinstance(error, InputError)
            else failure(error, turn.steps[0].place, turn.side[0])
        )
    own = [choice for choice in choices if choice.seat is widest.seat]
    message = tr("This player's wild cards and choices have too many combinations to try.")
    fix = tr(
        "Enter what they chose, in this form: {example}. Some of it may be enough.",
        example=f"'choices: {{{excerpt(_example(own), _LONGEST_EXAMPLE)}}}'",
    )
    place = Place(key="choices", player=excerpt(widest.seat.name))
    return InputError(Problem("over-limit", message, fix, place))


def _example(choices: Sequence[Choice]) -> str:
    """Name the first option of each open part, after what the player has named already."""
    said = {key: list(entries) for key, entries in choices[0].seat.choices.items()}
    for choice in choices:
        for key, _, options in choice.open_parts():
            said.setdefault(key, []).append(name_of_option(options[0]))
    return ", ".join(f"{key}: [{', '.join(entries)}]" for key, entries in said.items())
