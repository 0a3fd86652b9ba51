"""What every call is given, and how one is refused."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NoReturn

from pydantic import Field

from components.language import Lang, Text
from pnp.scorer.games import Games
from pnp.scorer.presence import Presence

Answer = dict[str, Any]
"""JSON, but it may have a `Text` for a string, and a named tuple for an object."""
Count = Annotated[int, Field(ge=0, le=10**9)]
Device = Annotated[str, Field(max_length=64)]
"""The random name by which a phone's taps are known to be its own."""


@dataclass(frozen=True)
class Scorer:
    database: Path
    games: Games
    lang: Lang = "en"
    """The language of the page that is asking."""
    presence: Presence = field(default_factory=Presence)


def with_texts(data: Any, change: Callable[[Text], object]) -> Any:
    """Return an answer as plain dictionaries and lists, with each `Text` changed."""
    if isinstance(data, Text):
        return change(data)
    if hasattr(data, "_asdict"):
        data = data._asdict()
    if isinstance(data, Mapping):
        return {str(key): with_texts(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [with_texts(value, change) for value in data]
    return data


class RefusalError(Exception):
    """A call that can't be answered. `status` is as in HTTP, and a page may act on `code`."""

    def __init__(self, status: int, message: Text, code: str = "") -> None:
        super().__init__(message.en)
        self.status, self.message, self.code = status, message, code


def refuse(status: int, message: Text, code: str = "") -> NoReturn:
    raise RefusalError(status, message, code)
