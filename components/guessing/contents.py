"""Describe what a column holds: numbers, ticks, names of files, a few words, or prose."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from components.model.design.icon_codes import CODE, bare_name, may_have_codes, typed_name
from components.patterns import lazy_pattern
from components.tables.dashes import blank_dashes
from components.tables.vocabulary import says

_NUMBER = lazy_pattern(r"(?![^\W\d]{3})(?=.*\d)\S{1,7}|[-+]?[\d.,]+ ?\S{0,2}|[-+]?[Xx*?∞]")
_FILE = lazy_pattern(r"(?i)[^\n]{1,250}\.(?:png|jpe?g|svg|webp|gif|bmp|tiff?|eps|ai|psd|pdf)")
_LINK = lazy_pattern(r"(?i)(?:(?:https?://|www\.)\S++\s*+)+")
_WIDE = lazy_pattern("[^\0-\u2e7f]+")
_MOST = 0.85


@lru_cache(maxsize=2**15)
def length(text: str) -> int:
    """Count a text's characters, with a wide one as two and an icon's code as its chip."""
    if "{" in text or may_have_codes(text):
        text = CODE.sub(lambda m: "  " if m["own"] else f"{bare_name(typed_name(m))}  ", text)
    return len(text) if text.isascii() else len(text) + len(text) - len(_WIDE.sub("", text))


class Contents:
    def __init__(self, cells: Iterable[str]) -> None:
        counts = Counter(cells)
        self.rows = counts.total()
        self.dashes = blank_dashes(counts)
        for blank in ("", *self.dashes):
            del counts[blank]
        self.values = counts
        self.filled = counts.total()
        self.share = self.filled / (self.rows or 1)

    def mostly(self, test: Callable[[str], object], share: float = _MOST) -> bool:
        """Return whether that share of the filled cells pass `test`."""
        may_fail = (1 - share) * self.filled
        for value, count in self.values.items():
            if not test(value) and (may_fail := may_fail - count) < 0:
                return False
        return bool(self.filled)

    @cached_property
    def _lengths(self) -> list[int]:
        return list(map(length, self.values))

    @property
    def longest(self) -> int:
        return max(self._lengths, default=0)

    @property
    def usual_length(self) -> float:
        return sum(self._lengths) / (len(self._lengths) or 1)

    @property
    def varied(self) -> bool:
        """Whether most cells differ from each other, as names do and kinds don't."""
        return len(self.values) > 0.6 * self.filled

    @property
    def is_short(self) -> bool:
        """Whether each cell is a word or two on one line."""
        return self.longest <= 24 and not any("\n" in value for value in self.values)

    @cached_property
    def is_sentences(self) -> bool:
        return self.mostly(lambda value: value.endswith((".", "。")), 0.6)

    @cached_property
    def is_numbers(self) -> bool:
        return self.mostly(lambda value: _NUMBER.fullmatch(CODE.sub("", value).strip()))

    @cached_property
    def is_whole_numbers(self) -> bool:
        return self.mostly(lambda value: value.isdecimal() and len(value) < 10, 1)

    @property
    def is_numbering(self) -> bool:
        """Whether it gives each row a number or a code of its own."""
        return self.filled == len(self.values) and self.mostly(lambda value: " " not in value)

    @cached_property
    def is_ticks(self) -> bool:
        ticks = self.mostly(lambda value: says(value, "yes") or says(value, "no"), 1)
        return ticks and not {"x", "y"} <= {value.lower() for value in self.values}

    @cached_property
    def is_links(self) -> bool:
        return self.mostly(_LINK.fullmatch)

    @cached_property
    def is_files(self) -> bool:
        return self.mostly(_FILE.fullmatch, 0.5)
