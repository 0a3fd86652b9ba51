"""Share a rulebook's strips among the columns of its pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from layout.moving import moved
from layout.rulebook.strips import Strip, height_of_all

_TOO_SHORT_TO_SHARE = 14
"""A passage of this many millimetres stays in the first column, and is not balanced."""
_PRECISION = 0.2
_MOST_SHRUNK = 0.75

Run = list[Strip]
"""Strips that stay in one column."""


class Section(NamedTuple):
    """A stretch of the book that has one number of columns."""

    strips: list[Strip]
    columns: int


class Band(NamedTuple):
    """Columns that stand side by side, `top` below the top of the page's text."""

    top: float
    columns: list[list[Strip]]
    is_divided: bool
    """Whether the page is divided into columns here, even if the second is empty."""


def paginate(sections: Sequence[Section], height: float, gap: float) -> list[list[Band]]:
    """Return the bands of each page. `gap` is the least space between two bands."""
    pager = _Pager(height, gap)
    filled = [section for section in sections if section.strips]
    runs = [list(_runs(section.strips, height)) for section in filled]
    for index, section in enumerate(filled):
        # A heading that ends its section needs room below it for the start of the next.
        is_tied = section.strips[-1].keep and index + 1 < len(filled)
        following = gap + height_of_all(runs[index + 1][0]) if is_tied else 0
        pager.add(runs[index], section.columns, following)
    return [page for page in pager.pages if page]


def _runs(strips: list[Strip], height: float) -> Iterator[Run]:
    run: Run = []
    for strip in strips:
        if strip.new_page and run:  # a heading just before a new page goes on to it
            run[0] = run[0]._replace(new_page=True)
            continue
        run.append(strip)
        if not strip.keep:
            yield from _short_enough(run, height)
            run = []
    if run:
        yield from _short_enough(run, height)


def _short_enough(run: Run, height: float) -> list[Run]:
    """Let a run that is taller than a column break anywhere after its first few lines."""
    if height_of_all([*run[0].header, *run]) <= height:
        return [run]
    opening = 1
    while opening < len(run) and height_of_all(run[: opening + 1]) < height / 4:
        opening += 1
    return [run[:opening], *([strip] for strip in run[opening:])]


def _shrunk(run: Run, room: float) -> Run:
    """Shrink a large picture a little, if it would otherwise leave the foot of a page empty."""
    excess = height_of_all(run) - run[0].gap - room + 0.01
    for index, strip in enumerate(run):
        if strip.shrinks_to is not None and 0 < excess <= (1 - _MOST_SHRUNK) * strip.height:
            scale = 1 - excess / strip.height
            marks = moved(strip.marks, strip.shrinks_to * (1 - scale), 0, scale)
            smaller = strip._replace(height=strip.height - excess, marks=marks, shrinks_to=None)
            return [*run[:index], smaller, *run[index + 1 :]]
    return run


class _Pager:
    def __init__(self, height: float, gap: float) -> None:
        self.height, self.gap = height, gap
        self.pages: list[list[Band]] = [[]]
        self.used = 0.0

    def add(self, runs: list[Run], count: int, following: float) -> None:
        """Add one section in `count` columns, with `following` millimetres free below its end."""
        start = 0
        while start < len(runs):
            first = runs[start][0]
            if first.new_page:
                self._turn_page()
                if not first.height:
                    start += 1
                    continue
            top = self.used + max(self.gap, first.gap) if self.pages[-1] else 0
            if count == 1:
                runs[start] = _shrunk(runs[start], self.height - top)
            end = self._end(runs, start, count, self.height - top, following)
            if end == start and self.pages[-1]:
                self._turn_page()
                continue
            end = max(end, start + 1)  # what no page can hold still gets one
            columns = self._balanced(runs[start:end], count, self.height - top)
            self.pages[-1].append(Band(top, columns, count > 1))
            self.used = top + max(map(height_of_all, columns))
            start = end
            if start < len(runs) and count > 1:
                self._turn_page()

    def _turn_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])

    def _end(self, runs: list[Run], start: int, count: int, room: float, following: float) -> int:
        """Return the index after the last run that goes on this page."""
        _, end = self._fill(runs, start, count, room)
        if end == len(runs) and following:
            leaves_room = self._fill(runs, start, count, room - following)[1] == end
            return end if leaves_room else end - 1
        return end

    def _fill(
        self, runs: list[Run], start: int, count: int, room: float
    ) -> tuple[list[list[Strip]], int]:
        """Fill each column in turn. Return them, and the index of the first run left over."""
        columns: list[list[Strip]] = []
        index = start
        for _ in range(count):
            column: list[Strip] = []
            used = 0.0
            while index < len(runs) and (index == start or not runs[index][0].new_page):
                run = runs[index] if column else self._opening(runs[index])
                used += height_of_all(run)
                if used > room:
                    break
                column += run
                index += 1
            columns.append(column)
        return columns, index

    def _opening(self, run: Run) -> Run:
        """Return a run as it is at the top of a column: under its table's heading, with no gap."""
        header = run[0].header if height_of_all(run[0].header) < self.height / 3 else ()
        first, *rest = (*header, *run)
        return [first._replace(gap=0), *rest]

    def _balanced(self, runs: list[Run], count: int, room: float) -> list[list[Strip]]:
        """Find the shortest columns that hold all the runs."""
        columns, end = self._fill(runs, 0, count, room)
        if end < len(runs):
            return [self._opening(runs[0])]
        too_short = min(_TOO_SHORT_TO_SHARE, room)
        while count > 1 and room - too_short > _PRECISION:
            middle = (room + too_short) / 2
            shorter, end = self._fill(runs, 0, count, middle)
            if end == len(runs):
                columns, room = shorter, middle
            else:
                too_short = middle
        return columns
