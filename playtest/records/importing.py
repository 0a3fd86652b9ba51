"""Read the JSON that `pnp records export` writes."""

import datetime
import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, repeat
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, ConfigDict, Field, GetPydanticSchema, model_validator

from checker.result import BLANK
from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.files.yaml_reader import Document
from components.language import Text, bilingual, same
from components.loading.games import bundled_ids
from components.messages import tr
from components.model.validation import Invalid, Model, validate_part
from components.problems import FileError, Place, Problem
from playtest.records.ending import Ending, Outcome, Team
from playtest.records.export import VERSION
from playtest.records.feedback import Stored
from playtest.records.record import Draft, Record, Seat
from playtest.records.revisions import with_history
from playtest.records.rows import points
from playtest.records.upgrading import upgraded
from rules.loading import load_game
from rules.rulesets import holds_of

Points = Annotated[int, Field(ge=-(10**15), le=10**15)] | Annotated[float, Field(ge=-1e15, le=1e15)]
_bundled = cache(load_game)
_bundled_ids = cache(bundled_ids)


_PAIR = Annotated[tuple[str, str], AfterValidator(lambda sides: Text(*sides))]
_Sides = Annotated[Text, GetPydanticSchema(lambda _, handler: handler(_PAIR))]
"""A text as an export has it: `[English, Japanese]`."""


class _Exported(Model):
    model_config = ConfigDict(extra="ignore")


class _Player(_Exported):
    name: str
    role_id: str = ""
    role: str = ""
    score: Points | None = None
    claimed: Points | None = None
    won: bool


class _Names(_Exported):
    title: _Sides
    draft: _Sides
    role_kind: _Sides
    roles: list[_Sides]
    cards: dict[str, str] = {}  # noqa: RUF012
    teams: list[_Sides] = []  # noqa: RUF012
    grade: _Sides = BLANK


class _Revision(_Exported):
    revision_id: str = ""
    saved: str = ""
    deleted: bool = False
    date: datetime.date
    game: str
    draft: str = ""
    draft_number: int | None = Field(None, ge=1, le=10**9)
    fingerprint: str
    variant: str | None = None
    rulings: dict[str, str] = {}  # noqa: RUF012
    note: str = ""
    unverified: bool = False
    teams: list[list[int]] = []  # noqa: RUF012
    outcome: Outcome | None = None
    players: list[_Player] = Field(min_length=1)
    tableau: dict[str, Any]
    names: _Names | None = None
    feedback: list[Stored] = []  # noqa: RUF012

    @property
    def ending(self) -> Ending:
        names = chain(self.names.teams if self.names else (), repeat(BLANK))
        teams = []
        for name, numbers in zip(names, self.teams, strict=False):
            teams.append(Team(name, tuple(number - 1 for number in numbers)))
        return Ending(tuple(teams), self.outcome, self.names.grade if self.names else BLANK)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        seats = self.tableau.get("players")
        if (
            not isinstance(seats, list)
            or len(seats) != len(self.players)
            or not all(isinstance(seat, dict) for seat in seats)
        ):
            raise Invalid(tr("Its tableau is not of its players."))
        if not self.ending.fits(len(seats)):
            raise Invalid(tr("Its teams are not of its players."))
        if self.unverified:
            scored = any(player.claimed is not None for player in self.players)
        else:
            scored = all(player.score is not None for player in self.players)
        if not scored:
            raise Invalid(tr("A player has no score."))
        return self


class _Record(_Revision):
    number: int = Field(0, ge=0, le=10**12)
    id: str = ""
    earlier: list[_Revision] = []  # noqa: RUF012


def _version(value: int) -> int:
    if not 1 <= value <= VERSION:
        raise Invalid(
            tr(
                "This pnp reads exports up to version {newest}, not {version}. Update pnp.",
                newest=VERSION,
                version=value,
            ),
            "version",
        )
    return value


class _Versioned(_Exported):
    version: Annotated[int, AfterValidator(_version)]


class _Export(_Versioned):
    records: list[_Record]
    deleted: list[_Record] = []  # noqa: RUF012

    @model_validator(mode="after")
    def _identified(self) -> Self:
        if self.version == 1:
            return self
        seen = set()
        for entry in (*self.records, *self.deleted):
            if not entry.id or not all(each.revision_id for each in (entry, *entry.earlier)):
                raise Invalid(
                    tr(
                        "Record {number} lacks its id or a revision_id. Export it again.",
                        number=entry.number,
                    )
                )
            if entry.id in seen:
                raise Invalid(
                    tr(
                        "Record {number} has the id of another record in this file. Remove one of them.",
                        number=entry.number,
                    )
                )
            seen.add(entry.id)
        return self


class Imported(NamedTuple):
    records: list[Record]
    warnings: tuple[Problem, ...]


def read_export(path: Path, known: Sequence[Record]) -> Imported:
    """Read the games of an export, the deleted ones too. `known` fills in what an old one lacks."""
    decoded = decode(read_bytes(path, limits.EXPORT_BYTES), str(path))
    data = _parsed(decoded.text, path)
    document = Document(str(path), data)
    # The version comes first, since a newer export may differ in any way.
    validate_part(_Versioned, data, lambda keys: document.place(*keys))
    export: _Export = validate_part(_Export, data, lambda keys: document.place(*keys))
    drafts = {record.draft for record in known}
    records = []
    for entry in (*export.records, *export.deleted):
        revisions = [_revision(each, drafts) for each in (*entry.earlier, entry)]
        identified = replace(revisions[-1], number=entry.number, id=entry.id)
        records.append(with_history(identified, revisions))
    if export.version == 1:
        records = upgraded(records, known)
    return Imported(records, decoded.warnings)


def _parsed(text: str, path: Path) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        message = tr("This is not JSON.")
        fix = tr("Give a file from 'pnp records export --to json'.")
        raise FileError(
            Problem("syntax", message, fix, Place(str(path), getattr(error, "lineno", 0)))
        ) from None


def _names(entry: _Revision, known: Collection[Draft]) -> _Names:
    """Find both languages' names for an export from pnp 1.0, which has them in one only."""
    labels = (draft.label for draft in known if draft.fingerprint == entry.fingerprint)
    draft = next((label for label in labels if entry.draft in label), same(entry.draft))
    title, role_kind = same(entry.game), same("")
    if entry.game in _bundled_ids():
        game = _bundled(entry.game)
        title = bilingual(game.title)
        if role := holds_of(game).role:
            role_kind = role.noun
        if entry.draft in game.manifest.draft:
            draft = bilingual(game.manifest.draft)
    roles = [same(player.role) for player in entry.players]
    return _Names(title=title, draft=draft, role_kind=role_kind, roles=roles)


def _revision(entry: _Revision, known: Collection[Draft]) -> Record:
    names = entry.names or _names(entry, known)
    seats = []
    for index, player in enumerate(entry.players):
        role = names.roles[index] if index < len(names.roles) else same(player.role)
        claimed = None if player.claimed is None else points(player.claimed)
        seats.append(Seat(player.name, player.role_id, role, points(player.score or 0), claimed))
    winners = tuple(seat for seat, player in enumerate(entry.players) if player.won)
    return Record(
        date=entry.date,
        game=entry.game,
        title=names.title,
        draft=Draft(names.draft, entry.fingerprint, entry.draft_number or 0),
        variant=entry.variant,
        rulings=entry.rulings,
        seats=tuple(seats),
        winner=winners[0] if len(winners) == 1 else None,
        tableau=entry.tableau,
        note=entry.note,
        shared=winners if len(winners) > 1 else (),
        role_kind=names.role_kind,
        unverified=entry.unverified,
        deleted=entry.deleted,
        revision_id=entry.revision_id,
        saved=entry.saved,
        titles=names.cards,
        ending=entry.ending,
        feedback=tuple(each.feedback for each in entry.feedback),
    )
