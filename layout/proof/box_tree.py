"""Find the boxes that overlap a given one, without looking at all of them."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from layout.marks import Rect

T = TypeVar("T")
_MOST_IN_A_LEAF = 16


def meet(a: Rect, b: Rect) -> bool:
    """Return whether two boxes overlap. To touch is not enough."""
    ax, ay, a_width, a_height = a
    bx, by, b_width, b_height = b
    return (
        bx - a_width + 0.01 < ax < bx + b_width - 0.01
        and by - a_height + 0.01 < ay < by + b_height - 0.01
    )


def envelope(boxes: Sequence[Rect]) -> Rect:
    """Return the smallest box around them all."""
    left = min((box.x for box in boxes), default=0)
    top = min((box.y for box in boxes), default=0)
    right = max((box.right for box in boxes), default=0)
    bottom = max((box.bottom for box in boxes), default=0)
    return Rect(left, top, right - left, bottom - top)


class BoxTree(Generic[T]):
    """Holds things by their boxes, halved again and again along the longer side."""

    def __init__(self, entries: list[tuple[Rect, T]]) -> None:
        self._around = envelope([box for box, _ in entries])
        self._entries = entries
        self._halves: list[BoxTree[T]] = []
        if len(entries) > _MOST_IN_A_LEAF:
            axis = 0 if self._around.width > self._around.height else 1
            ordered = sorted(entries, key=lambda entry: entry[0].center[axis])
            middle = len(ordered) // 2
            self._entries = []
            self._halves = [BoxTree(ordered[:middle]), BoxTree(ordered[middle:])]

    def meeting(self, box: Rect) -> Iterator[T]:
        """Yield each thing whose box overlaps `box`."""
        waiting = [self]
        while waiting:
            tree = waiting.pop()
            if meet(box, tree._around):
                waiting += reversed(tree._halves)
                yield from [thing for own, thing in tree._entries if meet(box, own)]
