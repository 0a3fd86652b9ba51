"""Read the JSON that `pnp records export` writes."""

import datetime
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.files.yaml_reader import Document
from components.language import Text, bilingual, same
from components.loading.games import bundled_ids, load_game
from components.model.validation import Invalid, Model, Version, validate_part
from components.problems import FileError, InputError, Place, Problem
from components.rulesets import holds_of
from playtest.records.record import Draft, Record, Seat

Points = Annotated[int, Field(ge=-(10**15), le=10**15)] | Annotated[float, Field(ge=-1e15, le=1e15)]
_bundled = cache(load_game)


class _Exported(Model):
    model_config = ConfigDict(extra="ignore")


class _Player(_Exported):
    name: str
    role_id: str = ""
    role: str = ""
    score: Points
    claimed: Points | None = None
    won: bool


class _Names(_Exported):
    title: Text
    draft: Text
    role_kind: Text
    roles: list[Text]


class _Record(_Exported):
    number: int = Field(0, ge=0, le=10**12)
    date: datetime.date
    game: str
    draft: str = ""
    fingerprint: str
    variant: str | None = None
    rulings: dict[str, str] = {}  # noqa: RUF012
    note: str = ""
    players: list[_Player] = Field(min_length=1)
    tableau: dict[str, Any]
    names: _Names | None = None


class _Export(_Exported):
    version: Version
    records: list[_Record]


def read_export(path: Path, known: Sequence[Record]) -> list[Record]:
    """`known` lends its names to an export from pnp 1.0, which has them in one language only."""
    text = decode(read_bytes(path, limits.EXPORT_BYTES), str(path))
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        message = Text("This is not JSON.", "JSON ではありません。")
        fix = Text(
            "Give a file from 'pnp records export --to json'.",
            "「pnp records export --to json」で書き出したファイルを指定してください。",
        )
        raise FileError(
            Problem("syntax", message, fix, Place(str(path), getattr(error, "lineno", 0)))
        ) from None
    export: _Export = validate_part(
        _Export, data, lambda keys: Document(str(path), data).place(*keys)
    )
    for index, entry in enumerate(export.records):
        seats = entry.tableau.get("players")
        if (
            not isinstance(seats, list)
            or len(seats) != len(entry.players)
            or not all(isinstance(s, dict) for s in seats)
        ):
            wrong = Invalid(
                "Its tableau is not of its players.", "tableau と players が合いません。"
            )
            raise InputError(wrong.at(Place(str(path), key=f"records[{index + 1}]")))
    return [_record(entry, entry.names or _names(entry, known)) for entry in export.records]


def _names(entry: _Record, known: Sequence[Record]) -> _Names:
    drafts = (r.draft for r in known if r.draft.fingerprint == entry.fingerprint)
    draft = next((label for label, _ in drafts if entry.draft in label), same(entry.draft))
    title, kind = same(entry.game), same("")
    if entry.game in bundled_ids():
        game = _bundled(entry.game)
        title, kind = bilingual(game.title), role.noun if (role := holds_of(game).role) else kind
        draft = bilingual(game.manifest.draft) if entry.draft in game.manifest.draft else draft
    return _Names(
        title=title, draft=draft, role_kind=kind, roles=[same(p.role) for p in entry.players]
    )


def _record(entry: _Record, names: _Names) -> Record:
    roles = [*names.roles, *(same(player.role) for player in entry.players[len(names.roles) :])]
    winners = tuple(seat for seat, player in enumerate(entry.players) if player.won)
    return Record(
        entry.date,
        entry.game,
        names.title,
        Draft(names.draft, entry.fingerprint),
        entry.variant,
        entry.rulings,
        tuple(
            Seat(p.name, p.role_id, role, p.score, p.claimed)
            for p, role in zip(entry.players, roles, strict=False)
        ),
        winners[0] if len(winners) == 1 else None,
        entry.tableau,
        entry.note,
        entry.number,
        winners if len(winners) > 1 else (),
        names.role_kind,
    )
