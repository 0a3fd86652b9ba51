"""Find the row or column that holds most of a floating picture."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate


class Axis:
    """The heights of a sheet's rows or the widths of its columns, in points, counted from 0."""

    def __init__(self, count: int, usual_size: float) -> None:
        self.usual_size = usual_size
        self._count = count
        self._sizes: dict[int, tuple[int, float]] = {}

    def set_size(self, first: int, count: int, size: float) -> None:
        if 0 <= first < self._count and count > 0 and size >= 0:
            self._sizes[first] = min(count, self._count - first), size

    @cached_property
    def _edges(self) -> list[float]:
        sizes = [self.usual_size] * self._count
        for first, (count, size) in self._sizes.items():
            sizes[first : first + count] = [size] * count
        return list(accumulate(sizes, initial=0.0))

    def position(self, index: int, offset: float) -> float:
        return self._edges[min(max(index, 0), self._count)] + offset

    def holder(self, start: float, end: float) -> int | None:
        """Return the index that holds over half of a stretch, or else the first that it half covers.

        Return None beyond a table's limits.
        """
        edges, start = self._edges, max(start, 0)
        middle = bisect_right(edges, max((start + end) / 2, start)) - 1
        if middle >= self._count:
            return None
        if min(end, edges[middle + 1]) - max(start, edges[middle]) > (end - start) / 2:
            return middle
        first = bisect_right(edges, start) - 1
        if start <= (edges[first] + edges[first + 1]) / 2:
            return first
        return min(bisect_right(edges, edges[first + 1]) - 1, middle)
