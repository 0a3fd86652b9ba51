"""Free the earlier readings of a game while nobody is waiting.

A search for garbage stops every thread. Left alone, Python starts one in the middle of an edit.
"""

import gc
from itertools import count

# These count new objects.
_WORTH_A_SEARCH = 10_000
_OVERDUE = 120_000
_LEFT_TO_PYTHON = 1_000_000
_FIRST_SEARCHES = 3
"""By then the modules, fonts and themes are loaded."""

_searches = count()


def take_over_collecting() -> None:
    gc.set_threshold(_LEFT_TO_PYTHON)


def collect_garbage(is_idle: bool) -> None:
    """Unless the user `is_idle`, another edit may come at any moment, so only much is worth it."""
    if gc.get_count()[0] < (_WORTH_A_SEARCH if is_idle else _OVERDUE):
        return
    gc.collect()
    if next(_searches) < _FIRST_SEARCHES:
        # Later searches skip all that is alive now. That keeps a reading for good, so it is rare.
        gc.freeze()
