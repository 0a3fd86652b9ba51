"""Describe a game's drafts for a list. Today's files need not be readable, or even there."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.drafts.draft import GAME, Draft
from components.drafts.file_store import digest_of
from components.drafts.history import History, history_of, place_of
from components.drafts.keeping import has_same_cards
from components.drafts.printings import last_printed
from components.files.access import inside, read_bytes
from components.files.own_names import DRAFTS_FOLDER, READING_SUFFIX
from components.model.game import PlainGame
from components.model.source import Source
from components.problems import NOWHERE, PnpError

Reader = Callable[[Source], PlainGame]


class Listed(NamedTuple):
    draft: Draft
    is_whole: bool
    """Whether every file that it needs is still stored."""


class Listing(NamedTuple):
    folder: Path
    drafts: list[Listed]
    """Oldest first."""
    unreadable: list[int]
    printed: int | None
    """The draft that was printed last."""
    changed: list[str]
    """The files of the latest draft that are different today, or gone."""
    size: int
    """The room that all the drafts take, in bytes."""


def list_drafts(source: Source, read: Reader) -> Listing:
    """`read` loads a game. It is needed only to tell an edited table from one saved again."""
    history = history_of(source)
    drafts = list(history.newest_first())[::-1]
    stored = history.files.sizes()
    return Listing(
        folder=history.folder,
        drafts=[Listed(draft, draft.digests <= stored.keys()) for draft in drafts],
        unreadable=sorted(set(history.numbers()) - {draft.number for draft in drafts}),
        printed=last_printed(history),
        changed=_changed_since(drafts[-1], source, read) if drafts else [],
        size=sum(stored.values()) + _size_of_records(history),
    )


def _size_of_records(history: History) -> int:
    with suppress(OSError):
        return sum(path.stat().st_size for path in history.folder.glob("*.json"))
    return 0


def _changed_since(draft: Draft, source: Source, read: Reader) -> list[str]:
    """Files from outside the game's folder are passed over, since no draft says where they were."""
    path, is_table = place_of(source)
    folder = path.parent if is_table else path
    changed = []
    for name, digest in draft.files.items():
        root, _, own_name = name.partition("/")
        if root != GAME:
            continue
        if source.data is not None and own_name == path.name:
            today = digest_of(source.data)
        else:
            today = _digest_today(folder, own_name, was_typed=is_table and own_name == path.name)
        if today != digest:
            changed.append(name)
    if changed and _was_only_saved_again(draft, changed, source, read):
        return []
    names = [name.removeprefix(f"{GAME}/") for name in changed]
    # pnp's own note on a table follows the table, so it is named only if it changed alone.
    return [name for name in names if not name.endswith(READING_SUFFIX)] or names


def _digest_today(folder: Path, name: str, was_typed: bool) -> str:
    with suppress(PnpError):
        path = folder / name if was_typed else inside(folder, name, NOWHERE)
        if os.path.isfile(path):
            return digest_of(read_bytes(path, limits.IMAGE_BYTES))
    return ""


def _was_only_saved_again(draft: Draft, changed: list[str], source: Source, read: Reader) -> bool:
    options = draft.options
    as_it_was_read = source._replace(
        encoding=options.encoding,
        delimiter=options.delimiter,
        table=options.table,
        placeholders=options.placeholders,
        variant=draft.variant or None,
    )
    with suppress(PnpError):
        return has_same_cards(read(as_it_was_read), draft, changed)
    return False


def others_with_drafts(source: Source) -> list[str]:
    """Name the tables that have drafts near a game which has none, as after a table is renamed."""
    path, is_table = place_of(source)
    kept = (path.parent if is_table else path) / DRAFTS_FOLDER
    with suppress(OSError):
        names = sorted(name for name in os.listdir(kept) if name != GAME)
        return [name for name in names if History(kept / name).numbers()]
    return []
