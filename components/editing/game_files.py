"""The files of a game's folder as one edit sees them. Nothing is written until the journal commits it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from components import limits
from components.editing.text_format import TextFormat, split_format
from components.editing.yaml_edits import YamlText
from components.files.access import inside, read_bytes
from components.files.own_names import DRAFTS_FOLDER, OUTPUT_FOLDER
from components.language import Text
from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt

Reader = Callable[[str], bytes | None]

TEXTS = (".csv", ".tsv", ".txt", ".yaml", ".yml", ".json", ".md")
PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")
FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_EDITABLE = (*TEXTS, *PICTURES, *FONTS, *WORKBOOKS)
"""What a game is made of. So no request can put a program or a start-up script into a folder."""


def path_of(folder: Path, name: str) -> Path:
    """Return where a file of the game lies. Refuse any name that the editor may not write to."""
    _check_name(name)
    path = inside(folder, name, Place())
    _check_name(path.resolve().relative_to(folder.resolve()).as_posix())  # it may be a link
    return path


def _check_name(name: str) -> None:
    steps = name.casefold().split("/")
    is_own = any(step.startswith(".") or step in (DRAFTS_FOLDER, OUTPUT_FOLDER) for step in steps)
    if is_own or "\\" in name or ":" in name or not name.lower().endswith(_EDITABLE):
        message = tr("The editor can't keep a file called '{name}'.", name=excerpt(name))
        raise InputError(Problem("bad-file-name", message, value=excerpt(name)))


def on_disk(folder: Path, name: str) -> bytes | None:
    path = path_of(folder, name)
    return read_bytes(path, limits.IMAGE_BYTES) if os.path.isfile(path) else None


class GameFiles:
    """A name is a path from the game's folder, with `/` between its steps."""

    def __init__(self, folder: Path, read: Reader) -> None:
        self.folder, self._read = folder, read
        self.before: dict[str, bytes | None] = {}
        """Each file that the edit has looked at. None stands for one that doesn't exist."""
        self.after: dict[str, bytes | None] = {}
        self.notices: list[Text] = []
        """What to tell the user about this edit."""
        self._formats: dict[str, TextFormat] = {}

    def read(self, name: str) -> bytes | None:
        if name not in self.before:
            path_of(self.folder, name)
            self.before[name] = self._read(name)
        return self.after.get(name, self.before[name])

    def as_seen(self, name: str) -> bytes | None:
        self.read(name)
        return self.before[name]

    def as_now(self) -> "GameFiles":
        """Return the files as they are on the disk, whatever the user has seen of them."""
        return GameFiles(self.folder, partial(on_disk, self.folder))

    def is_behind(self, name: str) -> bool:
        return self.as_seen(name) != on_disk(self.folder, name)

    def catch_up(self, name: str) -> None:
        """Start from a file as it is on the disk. Call this before changing it."""
        self.before[name] = on_disk(self.folder, name)

    def write(self, name: str, data: bytes | None) -> None:
        """None deletes the file."""
        self.read(name)
        self.after[name] = data

    def text(self, name: str, encoding: str | None = None) -> str:
        """A file that doesn't exist is empty."""
        text, self._formats[name] = split_format(self.read(name) or b"", name, encoding)
        return text

    def write_text(self, name: str, text: str) -> None:
        if name not in self._formats:
            self.text(name)
        try:
            data = self._formats[name].encode(text)
        except UnicodeError:
            data = self._formats[name].as_unicode().encode(text)
            notice = tr(
                "{name} is now saved as UTF-8, since its encoding lacks a character that you typed.",
                name=name,
            )
            self.notices.append(notice)
        self.write(name, data)

    @contextmanager
    def yaml(self, name: str) -> Iterator[YamlText]:
        """Edit a YAML file in place, or start one."""
        edited = YamlText(before := self.text(name), name)
        yield edited
        if edited.text != before:
            self.write_text(name, edited.text)

    def free_name(self, wanted: str, data: bytes | None = None) -> str:
        """Return `art/owl.png`, or `art/owl-2.png` if that is taken by anything but `data`."""
        stem, suffix = os.path.splitext(wanted)
        name, number = wanted, 1
        while self.read(name) not in (None, data):
            number += 1
            name = f"{stem}-{number}{suffix}"
        return name

    def add(self, wanted: str, data: bytes) -> str:
        """Store a file under a free name, and return that. The same file is never stored twice."""
        name = self.free_name(wanted, data)
        self.write(name, data)
        return name

    @property
    def changed(self) -> dict[str, bytes | None]:
        return {name: data for name, data in self.after.items() if data != self.before[name]}
