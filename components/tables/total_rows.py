"""Find the rows that add up the cards above them."""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from components.numbers import Number
from components.patterns import lazy_pattern
from components.tables.grids import Line
from components.tables.typed_numbers import readings
from components.tables.vocabulary import mentions, says, words_of

_FIGURE = lazy_pattern(r"[-+−]?[$€£¥￥]?\d[\d.,'’\s]{0,30}[%€円枚]?")
_UNITS = lazy_pattern(r"[$€£¥￥%円枚]")
_LONGEST_LABEL = 40
_LONGEST_CELL = 50
_CARDS_READ = 20
_ROUNDING = 1e-6


class Totals(NamedTuple):
    rows: list[int]
    lookalikes: list[int]
    """The cards that may be meant as a summary: "Total cards", or "Target" below a total."""


class _Sums:
    """The sums of each column over a run of cards. A card is read only once a sum is needed."""

    def __init__(self) -> None:
        self.cards: list[list[str]] = []
        self._read = 0
        self._sums: dict[tuple[int, str], Number] = {}
        """By a column's position and a decimal mark."""
        self._largest: dict[int, Number] = {}
        self._blanks: Counter[int] = Counter()
        self._nonzero: Counter[int] = Counter()

    def adds_up(self, cell: str, position: int, is_count: bool) -> bool:
        self._catch_up()
        for mark, figure in _figure(cell).items():
            total = self._sums.get((position, mark), 0)
            # A blank count is one copy, which a spreadsheet's SUM leaves out.
            totals = (total, total + self._blanks[position]) if is_count else (total,)
            if any(abs(float(figure - total)) < _ROUNDING for total in totals):
                return True
        return False

    def dwarfs_counts(self, cell: str, position: int) -> bool:
        self._catch_up()
        usual = max(2 * self._largest.get(position, 1), len(self.cards))
        return any(figure > usual for figure in _figure(cell).values())

    def terms(self, position: int) -> int:
        self._catch_up()
        return self._nonzero[position]

    def _catch_up(self) -> None:
        for cells in self.cards[self._read :]:
            for position, cell in enumerate(cells):
                if not cell:
                    self._blanks[position] += 1
                elif figures := _figure(cell):
                    self._add(position, figures)
        self._read = len(self.cards)

    def _add(self, position: int, figures: dict[str, Number]) -> None:
        for mark, figure in figures.items():
            self._sums[position, mark] = self._sums.get((position, mark), 0) + figure
        smaller = min(figures.values())
        self._largest[position] = max(self._largest.get(position, 0), smaller)
        if smaller:
            self._nonzero[position] += 1


def find_totals(lines: list[Line], count: int | None, faulty: Container[int]) -> Totals:
    """`count` is the column of copies, and `faulty` are the rows with a formula that has no result."""
    found = Totals([], [])
    whole, group = _Sums(), _Sums()
    for number, cells in lines if len(lines) > 2 else ():
        if max(map(len, cells)) > _LONGEST_CELL:  # as most cards have
            whole.cards.append(cells)
            group.cards.append(cells)
            continue
        labels = [cell for cell in cells if cell and not _FIGURE.fullmatch(cell)]
        runs = [run for run in (group, whole) if run.cards]
        if not runs:
            is_total = False
        elif labels:
            named = all(says(label, "total") for label in labels)
            is_total = named and (number in faulty or _has_a_sum(cells, runs, count))
            is_total = is_total or _is_subtotal(cells, labels, runs, count)
        else:
            is_total = _is_only_sums(cells, runs, count, number == lines[-1][0])
        if is_total:
            found.rows.append(number)
            group = _Sums()
            continue
        if 0 < len(labels) <= 2 and _looks_like_summary(cells, labels[0], runs, count, found):
            found.lookalikes.append(number)
        whole.cards.append(cells)
        group.cards.append(cells)
    return found


def _figure(cell: str) -> dict[str, Number]:
    return readings(_UNITS.sub("", cell)) if _FIGURE.fullmatch(cell) else {}


def _has_a_sum(cells: list[str], runs: list[_Sums], count: int | None) -> bool:
    """Tell a total from a card that is called Sum or Soma."""
    if count is not None and runs[-1].dwarfs_counts(cells[count], count):
        return True  # a total that is out of date
    return any(
        run.adds_up(cell, position, position == count)
        for run in runs
        for position, cell in enumerate(cells)
    )


def _is_subtotal(cells: list[str], labels: list[str], runs: list[_Sums], count: int | None) -> bool:
    """Return whether a row such as "Spell Total" adds up those above. "Total War" is a card."""
    if len(labels) > 2 or not any(map(_speaks_of_a_total, labels)):
        return False
    rest = {word for label in labels for word in words_of(label) if not says(word, "total")}
    ends_so = any(says(word, "total") for word in words_of(labels[-1])[-1:])
    for run in runs:
        figures = [at for at, cell in enumerate(cells) if _FIGURE.fullmatch(cell)]
        sums = [at for at in figures if run.adds_up(cells[at], at, at == count)]
        if len(run.cards) < 2 or not any(at == count or run.terms(at) > 1 for at in sums):
            continue
        # One sum may be chance. So the row must also name the cards above, or lack what they all have.
        above = {word for card in run.cards[-_CARDS_READ:] for cell in card for word in _kind(cell)}
        names_them = all(says(word, "filler") or word.removesuffix("s") in above for word in rest)
        blanks = (at for at, cell in enumerate(cells) if not cell)
        is_bare = any(all(card[at] for card in run.cards) for at in blanks)
        if names_them or (sums == figures and (is_bare or (ends_so and len(sums) > 1))):
            return True
    return False


def _speaks_of_a_total(label: str) -> bool:
    return mentions(label, "total") or label.endswith(("合計", "小計", "合计", "小计", "总计"))


def _kind(cell: str) -> list[str]:
    """Return the words of a cell that may be a kind of card, in the singular."""
    words = words_of(cell) if len(cell) <= _LONGEST_LABEL else ()
    return [word.removesuffix("s") for word in words] if len(words) <= 2 else []


def _is_only_sums(cells: list[str], runs: list[_Sums], count: int | None, is_last: bool) -> bool:
    """Return whether a row with no label has nothing in it but the sums of its columns."""
    filled = [position for position, cell in enumerate(cells) if cell]
    # Among cards that are only numbers, a 3 after a 1 and a 2 is one more card.
    above = runs[-1].cards[-1]
    worded = any(cell and not _FIGURE.fullmatch(cell) for cell in above)
    if not worded and not (is_last and filled == [count]):
        return False
    for run in runs:
        all_sums = all(run.adds_up(cells[n], n, n == count) for n in filled)
        no_chance = any(n == count or run.terms(n) > 2 for n in filled)
        if len(run.cards) > 1 and all_sums and no_chance:
            return True
    return False


def _looks_like_summary(
    cells: list[str], label: str, runs: list[_Sums], count: int | None, found: Totals
) -> bool:
    if len(label) > _LONGEST_LABEL:
        return False
    if found.rows and mentions(label, "summary"):
        return True
    if count is None or not (mentions(label, "total") or re.search("[合小総总][計计]", label)):
        return False
    return any(len(run.cards) > 1 and run.adds_up(cells[count], count, True) for run in runs)
