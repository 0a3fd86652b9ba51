"""Run the `pnp` command as a process of its own."""

import atexit
import os
import signal
import sys
from contextlib import suppress

from components.scratch_paths import remove_scratch
from pnp.cli.group import main

_ENDINGS = ("SIGTERM", "SIGHUP", "SIGBREAK")
"""Being told to stop, and a closed terminal. They skip Python's clean-up at exit."""


def run() -> None:
    """After a good build, skip Python's freeing of each object. Its files are closed by then."""
    has_built = False

    @atexit.register  # the first to be registered runs last
    def end_at_once() -> None:
        if has_built:
            with suppress(OSError, ValueError):  # the usual ending reports these
                for stream in filter(None, (sys.stdout, sys.stderr)):
                    stream.flush()
                os._exit(0)

    _tidy_before_endings()
    try:
        main()
    except SystemExit as end:
        has_built = sys.argv[1:2] == ["build"] and not end.code
        raise


def _tidy_before_endings() -> None:
    def end(number: int, _: object) -> None:
        remove_scratch()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    for ending in signal.Signals:
        if ending.name in _ENDINGS and signal.getsignal(ending) == signal.SIG_DFL:  # not by nohup
            signal.signal(ending, end)


if __name__ == "__main__":
    run()
