"""Libraries written in Rust panic on some input, and a panic is no `Exception`."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def panic_as_value_error() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # each library has a class of its own
            raise
        raise ValueError(error) from None
