"""Tell whether a game's files are still those of a draft, without reading the draft as a game."""

import os
from collections.abc import Iterable
from pathlib import Path

from components import limits
from components.art.picture_index import SUFFIXES as PICTURES
from components.drafts.draft import GAME, Draft
from components.drafts.file_store import digest_of
from components.files.access import read_bytes
from components.files.own_names import DRAFTS_FOLDER
from components.loading.games import find_source, is_single_table
from components.model.source import Source


def reads_as(draft: Draft, source: Source, used: Iterable[Path]) -> bool:
    """`used` has the files that were read or looked for in loading the game. No picture scores."""
    kept = draft.options
    if (kept.encoding, kept.delimiter, kept.table) != (
        source.encoding,
        source.delimiter,
        source.table,
    ):
        return False
    game = Path(os.path.abspath(find_source(source)))
    folder = game.parent if is_single_table(source) else game
    for path in map(Path, map(os.path.abspath, used)):
        if not path.is_relative_to(folder) or path.suffix.lower() in PICTURES or path.is_dir():
            continue
        name = path.relative_to(folder)
        if DRAFTS_FOLDER not in name.parts and draft.files.get(
            f"{GAME}/{name.as_posix()}"
        ) != _digest(path):
            return False
    return True


def _digest(path: Path) -> str | None:
    return digest_of(read_bytes(path, limits.IMAGE_BYTES)) if path.is_file() else None
