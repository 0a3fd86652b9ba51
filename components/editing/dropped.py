"""Hold what was dropped on the start page, until it has become a game."""

import os
import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from components import limits
from components.editing.game_files import FONTS, PICTURES, TEXTS, WORKBOOKS
from components.editing.new_places import safe_path
from components.files.access import read_bytes, write_own_file
from components.files.data_folder import home
from components.files.own_names import BOOK_FILE, MANIFEST, READING_SUFFIX, THEME_FILE
from components.messages import tr
from components.model.source import Source
from components.problems import InputError, Problem, excerpt

KINDS = (*TEXTS, *WORKBOOKS, *PICTURES, *FONTS)
MOST_FILES = 3000
MOST_BYTES = 1024 * limits.MIB
_KEPT_SECONDS = 24 * 3600
_SHEETS = (*WORKBOOKS, ".csv", ".tsv")
_LISTS = (".yaml", ".yml", ".json", ".txt")
_NO_TABLES = (READING_SUFFIX, BOOK_FILE, THEME_FILE)


class Drop:
    def __init__(self, token: str) -> None:
        self.token, self._own = token, _held() / token
        self.folder = self._own / "files"
        if not (re.fullmatch("[0-9a-f]{32}", token) and self.folder.is_dir()):
            message = tr("Those files are no longer here. Drop them again.")
            raise InputError(Problem("bad-upload", message))

    @classmethod
    def begin(cls) -> "Drop":
        _clear_old()
        token = secrets.token_hex(16)
        write_own_file(_held() / token / "bytes", b"0")
        (_held() / token / "files").mkdir()
        return cls(token)

    def add(self, sent_path: str, stream: IO[bytes]) -> None:
        name, data = safe_path(sent_path), stream.read(limits.UPLOAD_BYTES + 1)
        if not name.lower().endswith(KINDS):
            message = tr("pnp can't use a file like {name}.", name=excerpt(name))
            raise InputError(Problem("bad-upload", message))
        # Each file counts as at least its share, so that one total limits their number too.
        total = int(self._noted("bytes")) + max(len(data), MOST_BYTES // MOST_FILES)
        if len(data) > limits.UPLOAD_BYTES or total > MOST_BYTES:
            message = tr(
                "That is too much to drop at once. Drop the spreadsheet and its pictures alone."
            )
            raise InputError(Problem("bad-upload", message))
        if os.path.lexists(self.folder / name):
            message = tr("Two of these files are called {name}. Drop only one of them.", name=name)
            raise InputError(Problem("bad-upload", message))
        write_own_file(self.folder / name, data, tidy=False)
        write_own_file(self._own / "bytes", str(total).encode())

    def add_download(self, source: Source) -> None:
        write_own_file(self.folder / source.name, source.data or b"")
        write_own_file(self._own / "link", source.link.encode(errors="replace"))

    def names(self) -> list[str]:
        """The nearest come first."""
        files = filter(Path.is_file, self.folder.rglob("*"))
        names = sorted(file.relative_to(self.folder).as_posix() for file in files)
        return sorted(names, key=lambda name: name.count("/"))

    def game_folder(self) -> Path | None:
        """Return the folder of the whole game that was dropped, if it was one."""
        manifests = (self.folder / name for name in self.names() if Path(name).name == MANIFEST)
        return next((manifest.parent for manifest in manifests), None)

    def tables(self) -> list[str]:
        """Beside a spreadsheet, a list or a text is likelier to be some program's settings."""
        names = [name for name in self.names() if not name.endswith(_NO_TABLES)]
        sheets = [name for name in names if name.lower().endswith(_SHEETS)]
        return sheets or [name for name in names if name.lower().endswith(_LISTS)]

    def source(self, table: str) -> Source:
        link = self._noted("link") if os.path.isfile(self._own / "link") else ""
        return Source(self.folder / table, art=(self.folder,), link=link, settles=True)

    def art(self) -> dict[str, Path]:
        """Give each picture and font a place in a game's folder."""
        places: dict[str, Path] = {}
        for file in map(self.folder.joinpath, self.names()):
            if file.suffix.lower() in PICTURES:
                kind = "icons" if file.parent.name == "icons" else "art"
                places.setdefault(f"{kind}/{file.name}", file)
            elif file.suffix.lower() in FONTS:
                places.setdefault(f"fonts/{file.name}", file)
        return places

    def discard(self) -> None:
        shutil.rmtree(self._own, ignore_errors=True)

    def _noted(self, name: str) -> str:
        return read_bytes(self._own / name, limits.DOCUMENT_BYTES).decode()


def _held() -> Path:
    return home().absolute() / "dropped"


def _clear_old() -> None:
    """They are copies, so nothing is lost with them."""
    with suppress(OSError):
        for folder in _held().iterdir():
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
