"""Run the `pnp` command as a process of its own."""

import atexit
import os
import sys
from contextlib import suppress

from pnp.cli.group import main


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

    try:
        main()
    except SystemExit as end:
        has_built = sys.argv[1:2] == ["build"] and not end.code
        raise


if __name__ == "__main__":
    run()
