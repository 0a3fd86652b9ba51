"""A progress bar on standard error, for work that turns out to take a while."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from components.language import Lang, Text
from components.progress import Progress

T = TypeVar("T")
_DELAY_SECONDS = 0.5


def progress_bar(lang: Lang) -> Progress:
    """Return a `Progress` that shows a bar once the work has taken half a second.

    It shows and imports nothing for quicker work, or if standard error isn't a terminal.
    """

    def watch(steps: Iterable[T], total: int, label: Text) -> Iterator[T]:
        remaining, start = iter(steps), time.monotonic()
        for done, step in enumerate(remaining, start=1):
            yield step
            if time.monotonic() - start > _DELAY_SECONDS and sys.stderr.isatty():
                # Rich is slow to load, and most work ends before a bar is due.
                from rich.console import Console  # noqa: PLC0415
                from rich.progress import Progress as Bar  # noqa: PLC0415

                with Bar(console=Console(stderr=True), transient=True) as bar:
                    task = bar.add_task(label.of(lang), total=total, completed=done)
                    for later in remaining:
                        yield later
                        bar.advance(task)

    return watch
