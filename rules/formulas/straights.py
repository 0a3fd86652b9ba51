"""Divide a stretch of consecutive numbers into runs that share no card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.formulas.values import Value, Work

Run = tuple[Value, ...]
_Open = tuple[int, ...]
"""How many runs have reached the last number with 1 card, 2 cards… The last counts those that are
long enough."""


class _Plan(NamedTuple):
    covered: int
    runs: int
    used: tuple[int, ...]
    """How many cards of each number are in runs."""

    @property
    def merit(self) -> tuple[int, int, tuple[int, ...]]:
        return self.covered, -self.runs, self.used


def divided(stretch: Sequence[Sequence[Value]], least: int, work: Work) -> list[Run]:
    """Return runs of at least `least` that cover the most cards. Of such, take the fewest runs.

    `stretch` has the cards of each number, from the lowest.
    """
    finished: list[Run] = []
    growing: list[Run] = []
    plan = _best_plan([len(cards) for cards in stretch], least, work)
    for cards, used in zip(stretch, plan.used, strict=True):
        # A run that is still too short must go on. Of the others, the longest do.
        growing.sort(key=lambda run: (len(run) >= least, -len(run)))
        finished += growing[used:]
        growing = growing[:used] + [()] * (used - len(growing))
        growing = [(*run, card) for run, card in zip(growing, cards, strict=False)]
    return sorted(finished + growing, key=len, reverse=True)


def _best_plan(counts: Sequence[int], least: int, work: Work) -> _Plan:
    best = {(0,) * least: _Plan(0, 0, ())}
    for at, count in enumerate(counts):
        ahead = counts[at : at + least]
        most_starts = min(ahead) if len(ahead) == least else 0
        following: dict[_Open, _Plan] = {}
        for before, plan in best.items():
            for after, starts in _steps(before, count, most_starts):
                work.spend(least + at)
                used = sum(after)
                longer = _Plan(plan.covered + used, plan.runs + starts, (*plan.used, used))
                if after not in following or longer.merit > following[after].merit:
                    following[after] = longer
        best = following
    return max(best.values(), key=lambda plan: plan.merit)


def _steps(before: _Open, count: int, most_starts: int) -> Iterator[tuple[_Open, int]]:
    """Yield each way to go on with `count` cards of the next number, and the runs that it starts."""
    *short, long_enough = before
    spare = count - sum(short)
    if spare < 0:
        return
    carried_on = min(long_enough, spare)
    for starts in range(min(spare - carried_on, most_starts) + 1):
        *still_short, just_enough = starts, *short
        yield (*still_short, just_enough + carried_on), starts
