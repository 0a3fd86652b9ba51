"""Every combination of some options, with a set of combinations held as the bits of one number.

One operation on such a mask deals with a hundred thousand combinations in a few microseconds.
"""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from operator import lshift, rshift

from rules.formulas.values import Value, Work

Mask = int
"""A set of combinations. The first combination has the highest bit."""
Partition = dict[Value, Mask]
"""Each value of something, with the combinations that give it."""

_BITS_OF_A_STEP = 10_000
_MOST_BITS_KEPT = 500_000_000


class TooVaried(Exception):  # noqa: N818
    """Something has so many values that their masks would fill the memory."""


class Combinations:
    def __init__(self, sizes: Sequence[int], work: Work) -> None:
        """`sizes` says how many options each part has."""
        self.sizes, self._work = sizes, work
        self.count = prod(sizes)
        self.every: Mask = (1 << self.count) - 1
        self._strides = [prod(sizes[part + 1 :]) for part in range(len(sizes))]
        self._cost = self.count // _BITS_OF_A_STEP + 1
        self._most_masks = _MOST_BITS_KEPT // self.count
        self._known: dict[tuple[int, int], Mask] = {}

    def spend(self, operations: int) -> None:
        self._work.spend(operations * self._cost)

    def first_of(self, mask: Mask) -> list[int]:
        """Return each part's option in the first combination of a mask."""
        place = self.count - mask.bit_length()
        return [
            place // stride % size for stride, size in zip(self._strides, self.sizes, strict=True)
        ]

    def taking(self, part: int, options: int) -> Mask:
        """Return the combinations in which a part takes one of some options, given as bits."""
        if (mask := self._known.get((part, options))) is None:
            size, stride = self.sizes[part], self._strides[part]
            self.spend(3)
            ones = (1 << stride) - 1
            block = sum(ones << (size - 1 - option) * stride for option in bits_of(options))
            mask = _repeated(block, lshift, size * stride, self.count // (size * stride))
            if len(self._known) > self._most_masks:
                self._known.clear()
            self._known[part, options] = mask
        return mask

    def whatever_it_takes(self, part: int, mask: Mask) -> Mask:
        """Return the combinations that differ from one of a mask in no more than this part."""
        size, stride = self.sizes[part], self._strides[part]
        self.spend(4 * size.bit_length())
        last = _repeated(mask, rshift, stride, size) & self.taking(part, 1 << size - 1)
        return _repeated(last, lshift, stride, size)

    def add(self, partition: Partition, value: Value, mask: Mask) -> None:
        if value in partition:
            partition[value] |= mask
        elif len(partition) > self._most_masks:
            raise TooVaried
        else:
            partition[value] = mask

    def crossed(
        self, first: Partition, second: Partition, join: Callable[[Value, Value], Value]
    ) -> Partition:
        """Return the partition by what `join` makes of the two values."""
        found: Partition = {}
        for one, left in first.items():
            self.spend(2 * len(second))
            for other, right in second.items():
                if both := left & right:
                    self.add(found, join(one, other), both)
        return found


def bits_of(number: int) -> Iterator[int]:
    """Yield the place of each bit that is set, from the lowest."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def _repeated(mask: Mask, shift: Callable[[int, int], int], distance: int, times: int) -> Mask:
    """Lay copies of a mask at equal distances, doubling their number each time."""
    laid = 1
    while laid < times:
        more = min(laid, times - laid)
        mask |= shift(mask, more * distance)
        laid += more
    return mask
