"""The folder that holds a game's drafts.

It has a `draft-N.json` for each, and their files in `files/`. A draft's files are written before
its JSON, and each appears whole or not at all. So a kill or a full disk harms no earlier draft.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.drafts.draft import GAME, Draft, parse_draft
from components.drafts.file_store import FileStore, digest_of
from components.drafts.stored import DAMAGED, damaged, read_stored, write_stored
from components.files.access import write_own_file
from components.files.data_folder import home
from components.files.own_names import DRAFTS_FOLDER, MANIFEST
from components.files.watch import note_use
from components.loading.games import BUNDLED, find_source, is_single_table
from components.messages import tr
from components.model.game import PlainGame
from components.model.source import Source
from components.problems import FileError, Place, Problem

_DRAFT_FILE = re.compile(r"draft-([1-9]\d{0,8})\.json")
_TAKEN_FILE = "taken.json"
_ABOUT = """\
pnp keeps this game's drafts here. Copy this folder with the game, and change nothing in it.
`pnp drafts` lists them, restores one as a copy, and removes old ones.
"""


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = FileStore(folder / "files")

    def numbers(self) -> list[int]:
        """Return the drafts' numbers, oldest first."""
        note_use(self.folder)
        with suppress(OSError):
            matches = map(_DRAFT_FILE.fullmatch, os.listdir(self.folder))
            return sorted(int(match[1]) for match in matches if match)
        return []

    def path(self, number: int) -> Path:
        return self.folder / f"draft-{number}.json"

    def require(self, numbers: Iterable[int]) -> None:
        if unknown := sorted(set(numbers) - set(self.numbers())):
            raise FileError(*map(self._no_such_draft, unknown))

    def draft(self, number: int) -> Draft:
        path = self.path(number)
        self.require([number])
        draft = read_stored(path, parse_draft)
        if draft.number != number:
            raise damaged(path)
        return draft

    def newest_first(self) -> Iterator[Draft]:
        """Yield the drafts that can be read, so that one damaged file stops no build."""
        for number in reversed(self.numbers()):
            try:
                yield self.draft(number)
            except FileError as error:
                if error.problems[0].code != DAMAGED:
                    raise

    def latest(self) -> Draft | None:
        return next(self.newest_first(), None)

    def next_number(self) -> int:
        taken = 0
        with suppress(FileError):
            taken = read_stored(self.folder / _TAKEN_FILE, lambda data: int(data["up_to"]))
        return max([taken, *self.numbers()]) + 1

    def number_after(self, taken: int) -> None:
        """Keep a restored copy from using the numbers that the game it came from has used."""
        write_stored(self.folder / _TAKEN_FILE, {"up_to": taken})

    def write(self, draft: Draft) -> None:
        """Store a draft whose files are stored already, or change its note."""
        about = self.folder / "README.txt"
        if not os.path.lexists(about):
            write_own_file(about, _ABOUT.encode())
        write_stored(self.path(draft.number), draft.to_stored(), indent=1)

    def _no_such_draft(self, number: int) -> Problem:
        message = tr("This game has no draft {number}.", number=number)
        fix = tr("Each build of a changed game keeps a draft. This one has none yet.")
        if self.numbers():
            fix = tr("The latest is {number}. 'pnp drafts' lists them.", number=self.numbers()[-1])
        return Problem("unknown-draft", message, fix, Place(key="draft"), value=str(number))


class GamePlace(NamedTuple):
    path: Path
    """The absolute path of a game's folder, or of its single table."""
    is_table: bool


def place_of(source: Source) -> GamePlace:
    """A table or a manifest that has been deleted is still found, if it has left drafts."""
    try:
        return GamePlace(Path(os.path.abspath(find_source(source))), is_single_table(source))
    except FileError:
        path = Path(os.path.abspath(source.name))
        table = "" if path.name == MANIFEST else path.name
        if table == GAME or not os.path.isdir(history_within(path.parent, table).folder):
            raise
        return GamePlace(path if table else path.parent, bool(table))


def history_within(folder: Path, table: str = "") -> History:
    """Return the usual place for the drafts of a game folder, or of a single table in it."""
    return History(folder / DRAFTS_FOLDER / (table or GAME))


def history_of(source: Source) -> History:
    """Return where a game's drafts are, or will be. It need not be readable as a game."""
    if source.history:
        return History(source.history)
    path, is_table = place_of(source)
    if path.parent == BUNDLED:
        return History(home() / DRAFTS_FOLDER / path.name)
    folder, table = (path.parent, path.name) if is_table else (path, "")
    own = history_within(folder, table).folder
    # A link may lead anywhere, and a stranger's game must not have pnp write there.
    is_linked = any(map(os.path.islink, (own.parent, own, own / "files")))
    if not is_linked and (os.path.isdir(own) or can_write(folder)):
        return History(own)
    place = digest_of(os.fsencode(os.path.realpath(path)))[:12]
    return History(home() / DRAFTS_FOLDER / f"{path.name}-{place}")


def history_of_game(game: PlainGame) -> History:
    return history_of(game.source or Source(game.folder))


def can_write(folder: Path) -> bool:
    return os.access(folder, os.W_OK)
