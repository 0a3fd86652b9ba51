"""Free the earlier readings of a game between edits.

Left alone, Python lets about ten of them pile up, and then stops an edit to free them all.
"""

import gc
from itertools import count

_WORTH_A_SEARCH = 10_000
"""New objects. Python searches by itself at the far greater number that `pnp` sets as it starts."""
_FIRST_SEARCHES = 3
"""By then the modules, fonts and themes are loaded."""

_searches = count()


def collect_garbage() -> None:
    """It stops every thread, so call it while nobody is waiting."""
    if gc.get_count()[0] < _WORTH_A_SEARCH:
        return
    gc.collect()
    if next(_searches) < _FIRST_SEARCHES:
        # Later searches skip all that is alive now. That keeps a reading for good, so it is rare.
        gc.freeze()
