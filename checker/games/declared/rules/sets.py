"""Score sets of cards that differ in a column, divided as is best for the player."""

from itertools import pairwise

from checker.games.declared.rules.counting import by_table
from checker.games.declared.rules.lines import Lines
from components.messages import tr
from components.numbers import Number
from rules.declared.compiled import Step
from rules.formulas.patterns import grouped
from rules.formulas.values import Seat, Work, bounded, items, show
from rules.formulas.wording import fill
from rules.formulas.working import worked

_MOST_KEPT = 10_000


def sets(step: Step, seat: Seat, lines: Lines | None) -> Number:
    cards, field, kinds = items(step.parts["what"].run(seat)), step.fields[0], step.kinds(seat)
    seat.work.spend(len(cards) + len(kinds))
    groups = grouped(cards, [card.cells[field] for card in cards])
    left = {kind: len(groups[kind]) for kind in kinds if kind in groups}
    once = step.entry.repeat is False
    if not step.table:
        whole = min(left.values()) if left and len(left) == len(kinds) else 0
        whole = min(whole, 1) if once else whole
        points = bounded(whole * step.numbers["points"](seat))
        if lines:
            reason = fill(
                tr(
                    "{0} × every {1} ({2}), at {3} each",
                    ja="すべての{1}（{2}）が{0}組、1組につき{3}",
                ),
                str(whole),
                field,
                show(kinds),
                worked(step.parts["points"], seat),
            )
            missing = show(tuple(kind for kind in kinds if kind not in left))
            lines.add(
                step,
                points,
                reason
                if whole
                else fill(
                    tr("no full set: it lacks {0}", ja="そろっていない（{0}がない）"), missing
                ),
            )
        return points
    worth = [by_table(step, seat, size) for size in range(min(step.table[-1][0], len(left)) + 1)]
    counts = sorted(left.values(), reverse=True)
    shape = (*counts, None, *worth)
    if (sizes := step.known.get(shape)) is None:
        if len(step.known) > _MOST_KEPT:
            step.known.clear()
        signed = [step.sign * points for points in worth]
        sizes = step.known[shape] = _best_sizes(counts, signed, once, seat.work)
    for size in sizes if lines else ():
        taken = sorted(left, key=left.__getitem__, reverse=True)[:size]
        left.update({kind: left[kind] - 1 for kind in taken})
        names = show(tuple(kind for kind in kinds if kind in taken))
        if lines:
            lines.add(
                step,
                worth[size],
                fill(tr("{0} different: {1}", ja="{0}種類：{1}"), str(size), names),
            )
    return sum([worth[size] for size in sizes])


def _best_sizes(counts: list[int], worth: list[Number], once: bool, work: Work) -> list[int]:
    """Return the sizes of the sets that are worth most. `counts` are of each kind, from the most."""
    largest = len(worth) - 1
    if largest < 1:
        return []
    if once:
        return [max(range(largest, 0, -1), key=worth.__getitem__)]
    gains = [after - before for before, after in pairwise([0, *worth[1:]])]
    if largest == len(counts) and gains == sorted(gains):  # each card adds more: fill each in turn
        work.spend(counts[0] * largest)
        return [sum(count > n for count in counts) for n in range(counts[0])]
    # Each set is taken from the most plentiful kinds, which never rules out a later set.
    best: list[dict[tuple[int, ...], tuple[Number, tuple[int, ...]]]] = [
        {} for _ in range(sum(counts) + 1)
    ]
    best[-1][tuple(counts)] = (0, ())
    for remaining in range(len(best) - 1, 0, -1):
        for state, (points, sizes) in best[remaining].items():
            work.spend(largest * (len(state) + len(sizes) + 10))
            for size in range(min(largest, len(state)), 0, -1):
                rest = (count - (n < size) for n, count in enumerate(state))
                after = tuple(sorted(filter(None, rest), reverse=True))
                known = best[remaining - size].get(after)
                if known is None or points + worth[size] > known[0]:
                    best[remaining - size][after] = (points + worth[size], (*sizes, size))
        best[remaining] = {}
    return sorted(best[0][()][1], reverse=True)
