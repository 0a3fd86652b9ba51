"""The callback through which long tasks report progress, whoever displays it."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from components.language import Text

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, steps: Iterable[T], total: int, label: Text) -> Iterator[T]: ...


def unwatched(steps: Iterable[T], total: int, label: Text) -> Iterator[T]:
    return iter(steps)
