"""Describe what a column holds: how full it is, how varied, and what its cells are like."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import compress

from components.model.design.icon_codes import CODE, bare_name, may_have_codes, typed_name
from components.patterns import lazy_pattern
from components.tables.dashes import blank_dashes

_NUMBER = lazy_pattern(r"(?![^\W\d]{3})(?=.*\d)\S{1,7}|[-+]?[\d.,]+ ?\S{0,2}|[-+]?[Xx*?∞]")
_PICTURE = lazy_pattern(r"(?i)[^\n]{1,250}\.(?:png|jpe?g|svg|webp|gif|bmp|tiff?|eps|ai|psd|pdf)")
_LAST_NARROW = "\u2e7f"
_SAMPLE = 100


@lru_cache(maxsize=2**15)
def length(text: str) -> int:
    """Count a text's characters, with a wide one as two and an icon's code as its chip."""
    if "{" in text or may_have_codes(text):
        text = CODE.sub(lambda m: "  " if m["own"] else f"{bare_name(typed_name(m))}  ", text)
    return len(text) if text.isascii() else len(text) + sum(map(_LAST_NARROW.__lt__, text))


def is_number(cell: str) -> bool:
    """Return whether a cell is a figure of some sort: `3`, `+2`, `1d6`, `X` or `3{{coin}}`."""
    if cell.isdecimal():
        return True
    has_codes = "{" in cell or ":" in cell or "@" in cell or "\ufdd0" in cell
    return bool(_NUMBER.fullmatch(CODE.sub("", cell).strip() if has_codes else cell))


def is_picture_name(cell: str) -> bool:
    return "." in cell[-5:] and bool(_PICTURE.fullmatch(cell))


class Contents:
    def __init__(self, cells: Iterable[str]) -> None:
        counts = Counter(cells)
        self.rows = counts.total()
        self.dashes = blank_dashes(counts)
        for blank in ("", *self.dashes):
            del counts[blank]
        self.values = counts
        self.filled = counts.total()

    @cached_property
    def sample(self) -> list[str]:
        """A spread of the different values, which doesn't depend on the order of the rows."""
        values = sorted(self.values)
        return values[:: len(values) // _SAMPLE + 1]

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the filled cells that pass `test`, judging by the sample."""
        return sum(compress(self._weights, map(test, self.sample))) / (sum(self._weights) or 1)

    @cached_property
    def _weights(self) -> list[int]:
        return [self.values[value] for value in self.sample]

    def all(self, test: Callable[[str], object]) -> bool:
        """Return whether some cell is filled, and every filled one passes `test`."""
        return bool(self.filled) and all(map(test, self.values))

    @property
    def fullness(self) -> float:
        return self.filled / (self.rows or 1)

    @property
    def variety(self) -> float:
        """From 0 if all cells are alike, as kinds nearly are, to 1 if all differ, as names do."""
        return (len(self.values) - 1) / (self.filled - 1) if self.filled > 1 else 1

    @cached_property
    def usual_length(self) -> float:
        return sum(map(length, self.sample)) / (len(self.sample) or 1)
