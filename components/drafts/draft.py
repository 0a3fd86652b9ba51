"""One numbered state of a game, and its stored form.

A game may come from a stranger, drafts and all. So a draft names only files that it holds itself.
"""

import datetime
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

from components.drafts.file_store import DIGEST
from components.language import Text, same
from components.loading.themes import theme_ids
from components.messages import tr
from components.model.parts import LongText, Look, Stubs
from components.model.source import Source, TableOptions
from components.model.validation import to_text

GAME = "game"
"""The first step in the name of each file that lay in the game's own folder."""
_STEP = re.compile(r"(?!\.\.?$)[^\\/\0]+", re.DOTALL)
_KEPT_ELSEWHERE = re.compile(r"(art-\d+|font-\d+|theme)/")
_FAMILY = re.compile(r"[^\\/:]+")


class Edition(NamedTuple):
    """The cards of one variant, as they were when it was last built."""

    content: str
    """A digest of the cards. It stays the same when a workbook is only saved again."""
    roster: str
    """The digest of the stored file that lists the cards, each with its id."""


class Draft(NamedTuple):
    number: int
    date: datetime.date
    label: Text
    """The manifest's `draft`, which may be blank."""
    note: str
    options: Source
    """How it was read. Its name is its table's, or blank for a folder. Its paths are as in `files`."""
    files: Mapping[str, str]
    """The digest of each file, by a name such as `game/art/owl.png` or `art-1/shared/coin.png`."""
    editions: Mapping[str, Edition]
    """By variant. The base game's name is blank."""
    genre: str | None = None
    """The one that its cards were framed for, if any build has needed one."""

    @property
    def name(self) -> Text:
        if not any(self.label):
            return tr("draft {number}", number=self.number)
        return tr("draft {number}, labelled '{label}'", number=self.number, label=self.label)

    @property
    def digests(self) -> set[str]:
        """Those of all the stored files that it needs."""
        return {*self.files.values(), *(edition.roster for edition in self.editions.values())}

    @property
    def variant(self) -> str:
        """A variant that was built from it, or blank if the base game was."""
        return min((name for name, edition in self.editions.items() if edition.content), default="")

    def to_stored(self) -> dict[str, object]:
        return {
            "number": self.number,
            "date": self.date.isoformat(),
            "label": {lang: side for lang, side in self.label.sides().items() if side},
            "note": self.note,
            "options": _stored_options(self.options),
            "genre": self.genre,
            "editions": {name: edition._asdict() for name, edition in self.editions.items()},
            "files": dict(sorted(self.files.items())),
        }


def _stored_options(options: Source) -> dict[str, object]:
    return {
        "table": str(options.name),
        "encoding": options.encoding,
        "delimiter": options.delimiter,
        **options.table._asdict(),
        "placeholders": options.placeholders,
        "art": [folder.as_posix() for folder in options.art],
        "font": options.font,
        "theme": options.theme,
        "long_text": options.long_text,
    }


def parse_draft(data: dict[str, Any]) -> Draft:
    editions = {
        name: Edition(str(edition["content"]), _digest(edition["roster"]))
        for name, edition in data["editions"].items()
    }
    return Draft(
        number=int(data["number"]),
        date=datetime.date.fromisoformat(data["date"]),
        label=to_text(data["label"]) if data["label"] else same(""),
        note=str(data["note"]),
        options=_parse_options(data["options"]),
        files={_file_name(name): _digest(digest) for name, digest in data["files"].items()},
        editions=editions,
        genre=None if data.get("genre") is None else str(data["genre"]),
    )


def _parse_options(data: dict[str, Any]) -> Source:
    table = TableOptions(
        columns=tuple((str(field), str(heading)) for field, heading in data["columns"]),
        header=_one_of(data["header"], (True, False)),
        hide=tuple(map(str, data["hide"])),
        sheets=tuple(map(str, data["sheets"])),
        look=_one_of(data["look"], get_args(Look)),
        stubs=_one_of(data["stubs"], get_args(Stubs)),
    )
    theme = data["theme"]
    return Source(
        name=data["table"] and _matching(_STEP, data["table"]),
        encoding=data["encoding"] and str(data["encoding"]),
        delimiter=_one_of(data["delimiter"], ("comma", "semicolon", "tab")),
        font=tuple(map(_font, data["font"])),
        placeholders=bool(data["placeholders"]),
        table=table,
        art=tuple(Path(_elsewhere(folder)) for folder in data["art"]),
        theme=theme if theme is None or theme in theme_ids() else _elsewhere(theme),
        long_text=_one_of(data["long_text"], get_args(LongText)),
    )


def is_kept_elsewhere(name: str) -> bool:
    """Tell the name of a kept file or folder from that of a bundled theme or a font's family."""
    return bool(_KEPT_ELSEWHERE.match(name))


def _font(name: str) -> str:
    if is_kept_elsewhere(name):
        return _file_name(name)
    # A font in the game's folder has its path from there.
    return name if _FAMILY.fullmatch(name) else _steps(name)


def _elsewhere(name: str) -> str:
    if not is_kept_elsewhere(name):
        raise ValueError(name)
    return _steps(name)


def _file_name(name: str) -> str:
    return _steps(name) if name.startswith(f"{GAME}/") else _elsewhere(name)


def _steps(path: str) -> str:
    for step in path.split("/"):
        _matching(_STEP, step)
    return path


def _digest(value: str) -> str:
    return _matching(DIGEST, value)


def _matching(pattern: re.Pattern[str], value: str) -> str:
    if not pattern.fullmatch(value):
        raise ValueError(value)
    return value


def _one_of(value: Any, choices: tuple[object, ...]) -> Any:
    if value is not None and value not in choices:
        raise ValueError(value)
    return value
