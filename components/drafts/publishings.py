"""Remember which drafts have been on the game's site, since distant players may have those."""

from contextlib import suppress
from typing import Any

from components.drafts.history import History
from components.drafts.stored import read_stored, write_stored
from components.problems import PnpError

_FILE = "published.json"


def published_drafts(history: History, variant: str | None) -> list[int]:
    """Return the numbers of those that are still kept, oldest first."""
    return sorted(set(_read(history).get(variant or "", ())) & set(history.numbers()))


def ever_published(history: History) -> set[int]:
    return {number for numbers in _read(history).values() for number in numbers}


def note_publishing(history: History, variant: str | None, number: int) -> None:
    by_variant = _read(history)
    by_variant[variant or ""] = sorted({*by_variant.get(variant or "", ()), number})
    write_stored(history.folder / _FILE, {"drafts": by_variant})


def _read(history: History) -> dict[str, list[int]]:
    with suppress(PnpError):
        return read_stored(history.folder / _FILE, _parse)
    return {}


def _parse(data: dict[str, Any]) -> dict[str, list[int]]:
    return {variant: list(map(int, numbers)) for variant, numbers in data["drafts"].items()}
