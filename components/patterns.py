"""Regular expressions that are compiled on first use.

One with a wide range of characters takes a millisecond to compile, and most runs need few of them.
"""

import re
from functools import cached_property
from typing import cast


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _LazyPattern(source, flags))


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> object:
        setattr(self, name, method := getattr(self._compiled, name))
        return method
