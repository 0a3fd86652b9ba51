"""Find the other readings of a game's rulings under which somebody else would win."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, product

from checker.report import Sensitivity
from components import limits
from components.messages import tr
from components.problems import InputError, Problem
from rules.rulings import Ruling, Rulings, other_readings

Readings = tuple[tuple[Ruling, str], ...]

_UNTRIED = tr("Not every other reading of the rulings was tried, so one may change the winner.")


def sensitivities(
    points: Sequence[Ruling],
    in_force: Rulings,
    winners_under: Callable[[Rulings], tuple[str, ...] | None],
    winners: tuple[str, ...],
    problems: list[Problem],
) -> Iterator[Sensitivity]:
    """Yield each reading, then each set of readings, that changes who wins.

    A set is left out if part of it already gives the same winners. `winners_under` gives no
    names if nobody would win, and None if that can't be told.
    """
    found: list[tuple[set[tuple[str, str]], tuple[str, ...]]] = []
    others = _sets_of_readings(points, in_force)
    for readings in islice(others, limits.OTHER_READINGS):
        chosen = {ruling.id: reading for ruling, reading in readings}
        try:
            other = winners_under({**in_force, **chosen})
        except InputError as error:
            why = error.problems[0].message
            problems.append(Problem("readings-untried", _UNTRIED, why, severity="warning"))
            continue
        known = any(part <= chosen.items() and won == other for part, won in found)
        if other is not None and other != winners and not known:
            found.append((set(chosen.items()), other))
            yield Sensitivity(readings, other)
    if next(others, None):
        problems.append(Problem("readings-untried", _UNTRIED, severity="warning"))


def _sets_of_readings(points: Sequence[Ruling], in_force: Rulings) -> Iterator[Readings]:
    """Yield every way to change one ruling, then two, and so on."""
    choices = [other_readings([point], in_force) for point in points]
    for size in range(1, len(points) + 1):
        for some in combinations(choices, size):
            yield from product(*some)
