"""Give a person another name in every saved game, as when two spellings are one person."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from components.language import fold
from components.messages import tr
from components.problems import NOWHERE, InputError, Problem, excerpt, unknown
from playtest.records.record import Record


def person(name: str) -> str:
    """Return what is the same however a name is typed. Case, width and spaces don't count."""
    return "".join(fold(name).split())


def with_new_name(records: Sequence[Record], old: str, new: str) -> list[Record]:
    """Return each record that the new name changes, as it would be."""
    new = " ".join(new.split())
    if not new:
        raise InputError(Problem("bad-value", tr("The new name is blank.")))
    played = [record for record in records if _has(record, old)]
    if not played:
        names = sorted({seat.name for record in records for seat in record.seats})
        raise InputError(unknown("unknown-player", tr("player"), old, names, NOWHERE))
    changed = []
    for record in played:
        seats = tuple(seat._replace(name=_name(seat.name, old, new)) for seat in record.seats)
        if sum(person(seat.name) == person(new) for seat in seats) > 1:
            raise InputError(_two_people(record, old, new))
        if seats != record.seats:
            changed.append(replace(record, seats=seats, tableau=_renamed(record.tableau, old, new)))
    return changed


def _has(record: Record, name: str) -> bool:
    return any(person(seat.name) == person(name) for seat in record.seats)


def _name(name: str, old: str, new: str) -> str:
    return new if person(name) == person(old) else name


def _renamed(part: Mapping[str, Any], old: str, new: str) -> dict[str, Any]:
    """Rename the players of a tableau, or of one of its year ends."""
    renamed = dict(part)
    if "name" in part:
        renamed["name"] = _name(str(part["name"]), old, new)
    for key in ("players", "years"):
        inner = part.get(key)
        if isinstance(inner, list) and all(isinstance(each, Mapping) for each in inner):
            renamed[key] = [_renamed(each, old, new) for each in inner]
    return renamed


def _two_people(record: Record, old: str, new: str) -> Problem:
    message = tr(
        "{old} and {new} both played in record {number}, so they are two people. Nothing was changed.",
        old=excerpt(old),
        new=excerpt(new),
        number=record.number,
    )
    return Problem("two-people", message, tr("Choose another name, or correct that game first."))
