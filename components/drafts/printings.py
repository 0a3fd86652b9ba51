"""Remember which draft was printed last, which is the one that people are probably playing."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from components.drafts.history import History
from components.drafts.stored import read_stored, write_stored
from components.problems import PnpError

_FILE = "printed.json"


class Printings(NamedTuple):
    last: int = 0
    """The draft of the last build, or 0 if there was none."""
    whole: Mapping[str, int] = {}
    """The last draft that a whole box was brought up to, for each variant and language."""


def edition_name(variant: str | None, lang: str) -> str:
    return f"{variant} {lang}" if variant else lang


def read_printings(history: History) -> Printings:
    with suppress(PnpError):
        return read_stored(history.folder / _FILE, _parse)
    return Printings()


def _parse(data: dict[str, Any]) -> Printings:
    return Printings(int(data["last"]), {name: int(n) for name, n in data["whole"].items()})


def last_printed(history: History) -> int | None:
    """Return the number of the draft that was built last, if it is still kept."""
    number = read_printings(history).last
    return number if number in history.numbers() else None


def note_printing(history: History, number: int, whole_edition: str | None) -> None:
    """`whole_edition` is from `edition_name`, or None if only some cards were printed."""
    before = read_printings(history)
    whole = {**before.whole, whole_edition: number} if whole_edition else before.whole
    if (now := Printings(number, whole)) != before:
        write_stored(history.folder / _FILE, now._asdict())
