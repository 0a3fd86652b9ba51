"""Let the work that the user is waiting for go first. Python runs one thread at a time."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.06
"""Enough for a page to take an edit's answer and ask for its picture."""
NAP_SECONDS = 0.02
_LONGEST_WAIT = 0.3


class Priority:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._urgent = 0
        self._quiet_from = 0.0

    @contextmanager
    def urgent(self) -> Iterator[None]:
        with self._lock:
            self._urgent += 1
        try:
            yield
        finally:
            with self._lock:
                self._urgent -= 1
                self._quiet_from = time.monotonic() + _QUIET_SECONDS

    def give_way(self) -> None:
        """Let the picture of an edit go first, but never wait for long."""
        deadline = time.monotonic() + _LONGEST_WAIT
        while not self.is_quiet and time.monotonic() < deadline:
            time.sleep(NAP_SECONDS)

    @property
    def is_quiet(self) -> bool:
        return not self._urgent and time.monotonic() >= self._quiet_from
