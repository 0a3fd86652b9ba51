"""Add up a number for every combination at once, and find where it is greatest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from math import lcm

from checker.games.declared.choices.combinations import Combinations, Mask, Partition, bits_of
from components.numbers import Number, exact


class Tally:
    """A sum of terms. A term is 0 in the combinations that it leaves out.

    The sum is kept in binary, with one mask for each digit. So it takes no longer to add terms
    whose values all differ.
    """

    def __init__(self, terms: Sequence[Partition], combinations: Combinations) -> None:
        self._combinations = combinations
        self._scale = lcm(*{value.denominator for term in terms for value in term})
        self._least: Number = 0
        self.digits: list[Mask] = []
        """From the lowest, those of the sum above its least, in parts of 1 / scale."""
        for term in terms:
            self._add(self._digits_of(term))

    def at(self, mask: Mask) -> Number:
        """Return the sum in the first combination of a mask."""
        first = 1 << mask.bit_length() - 1
        self._combinations.spend(len(self.digits))
        above = sum(1 << place for place, digit in enumerate(self.digits) if digit & first)
        return exact(self._least + Fraction(above, self._scale))

    def level_with(self, mask: Mask) -> Mask:
        """Return those of a mask's combinations that have the same sum as its first."""
        first = 1 << mask.bit_length() - 1
        self._combinations.spend(2 * len(self.digits))
        for digit in self.digits:
            mask &= digit if digit & first else ~digit
        return mask

    def _digits_of(self, term: Partition) -> list[Mask]:
        least = min(0, min(term, default=0))
        self._least += least
        left_out = self._combinations.every
        for mask in term.values():
            left_out &= ~mask
        digits: list[Mask] = []
        for value, mask in (*term.items(), (0, left_out)):
            above = int((value - least) * self._scale)
            digits += [0] * (above.bit_length() - len(digits))
            self._combinations.spend(above.bit_count() + 2)
            for place in bits_of(above):
                digits[place] |= mask
        return digits

    def _add(self, digits: Sequence[Mask]) -> None:
        total, carry = [], 0
        for one, other in zip_longest(self.digits, digits, fillvalue=0):
            self._combinations.spend(5)
            either = one ^ other
            total.append(either ^ carry)
            carry = one & other | either & carry
        self.digits = [*total, carry] if carry else total


def greatest(
    tallies: Iterable[Tally], among: Mask, rivals_of: Callable[[Mask], Mask] | None = None
) -> Mask:
    """Return the combinations with the greatest of the first tally, then of the next, and so on.

    With `rivals_of`, a combination need only be as good as those that this gives for it.
    """
    for tally in tallies:
        for digit in reversed(tally.digits):
            if ahead := among & digit:
                among = ahead | among & ~rivals_of(ahead) if rivals_of else ahead
    return among


def unalike(tallies: Sequence[Tally], among: Mask) -> Iterator[Mask]:
    """Split some combinations into sets that are level in every tally."""
    while among:
        alike = among
        for tally in tallies:
            alike = tally.level_with(alike)
        yield alike
        among ^= alike
