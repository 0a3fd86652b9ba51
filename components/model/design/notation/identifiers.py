"""Find the values that were spelt for a program, such as `WHEN_PLAYED` and `main_pile`."""

from collections import Counter
from collections.abc import Collection

from components.patterns import lazy_pattern

_IDENTIFIER = lazy_pattern(r"[^\W\d_]{2,}(?:_[^\W\d_]+)+")


def identifiers_in(cells: Collection[str]) -> set[str]:
    """Return a column's identifiers, if they name kinds of card and so recur.

    Where each card has its own, as in a quiz on programming, the spelling may be the point.
    """
    counts = Counter(cell for cell in cells if "_" in cell and _IDENTIFIER.fullmatch(cell))
    return set(counts) if max(counts.values(), default=0) > 1 else set()
