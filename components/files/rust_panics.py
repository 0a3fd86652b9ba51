"""Convert to `ValueError` a Rust library's panic on bad input, which is not an `Exception`."""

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
