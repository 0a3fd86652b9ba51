"""Choosing saved games by the options that `pnp stats` and `pnp records` share."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from components.language import Text, fold
from components.problems import NOWHERE, FileError, InputError, Place, Problem, unknown
from pnp.cli.options.completion import complete_game

if TYPE_CHECKING:
    from playtest.records.record import Record

NO_VARIANT = "none"


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.option(
            "--game",
            metavar="GAME",
            shell_complete=complete_game,
            help="Only this game: its id or its folder.",
        ),
        click.option(
            "--players", type=click.IntRange(min=1), metavar="N", help="Only games of N players."
        ),
        click.option(
            "--variant",
            metavar="VARIANT",
            help=f"Only this variant; '{NO_VARIANT}' for games without one.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def select(db: Path, game: str | None, players: int | None, variant: str | None) -> "list[Record]":
    from playtest.records.store import read_all

    records = read_all(db)
    if game is not None:
        game_id = _game_id(game, {record.game for record in records})
        records = [record for record in records if record.game == game_id]
    if variant is not None and records:
        saved = sorted({NO_VARIANT, *(record.variant or NO_VARIANT for record in records)})
        if fold(variant) not in map(fold, saved):
            kind = Text("variant among the saved games", "保存された記録にバリアント")
            raise InputError(unknown("unknown-variant", kind, variant, saved, NOWHERE))
        records = [r for r in records if fold(r.variant or NO_VARIANT) == fold(variant)]
    return [record for record in records if players in (None, len(record.seats))]


def _game_id(name: str, saved: set[str]) -> str:
    """A game's records can be read after its folder is gone."""
    from components.loading.games import bundled_ids, canonical_id, find_game, read_game

    known = sorted({*saved, *bundled_ids()})
    if name in known:
        return name
    for game_id in known:
        if canonical_id(game_id) == canonical_id(name):
            return game_id
    try:
        folder = find_game(name)
    except FileError:
        kind = Text("game", "ゲーム")
        raise FileError(unknown("unknown-game", kind, name, known, NOWHERE)) from None
    return read_game(folder)[0].id


def write_beside(db: Path, out: Path, text: str) -> None:
    """Write a report or an export, but never over the database that it came from."""
    from components.files.access import write_atomically

    with suppress(OSError):
        if out.samefile(db):
            message = Text(
                "This is the playtest database itself.", "テストプレイのデータベースそのものです。"
            )
            fix = Text("Choose another file to write.", "別の出力先を指定してください。")
            raise FileError(Problem("unwritable", message, fix, Place(str(out))))
    write_atomically(out, text.encode(errors="replace"))
