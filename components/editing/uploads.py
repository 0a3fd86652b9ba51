"""Hold the files that the user has dropped on the editor, until an edit stores them in the game."""

import os
import re
import unicodedata
from pathlib import Path
from typing import IO, Literal, NamedTuple

from components import limits
from components.art.pictures import read_art
from components.drafts.file_store import DIGEST, FileStore
from components.editing.game_files import FONTS, PICTURES, TEXTS, WORKBOOKS
from components.files.watch import file_state
from components.language import Text
from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt

Kind = Literal["picture", "font", "text", "workbook"]

_KINDS: dict[Kind, tuple[str, ...]] = {
    "picture": PICTURES,
    "font": FONTS,
    "text": TEXTS,
    "workbook": WORKBOOKS,
}
_FONT_STARTS = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", b"wOFF", b"wOF2")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_LONGEST_STEM = 60
_HELD_BYTES = 512 * limits.MIB


class Upload(NamedTuple):
    name: str
    """Such as `Barn Owl.png`. It has no folder, and is a valid name on every system."""
    data: bytes
    kind: Kind


class Uploads:
    """They are on disk, so that an edit which waits for a stopped server still finds its file."""

    def __init__(self, folder: Path) -> None:
        self._store = FileStore(folder)

    def add(self, sent_name: str, stream: IO[bytes]) -> tuple[str, Upload]:
        """Return a token for the file. Refuse one that is too large, or is not what its name says."""
        name = safe_name(sent_name)
        upload = Upload(name, stream.read(limits.UPLOAD_BYTES + 1), _kind_of(name))
        _check(upload)
        self._make_room(len(upload.data))
        return f"{self._store.add(upload.data)}/{name}", upload

    def get(self, token: str) -> Upload:
        digest, _, sent_name = token.partition("/")
        name = safe_name(sent_name)
        if not (DIGEST.fullmatch(digest) and self._store.has(digest)):
            raise _refusal(tr("{name} didn't arrive. Add it again.", name=name), name)
        return Upload(name, self._store.read(digest), _kind_of(name))

    def _make_room(self, needed: int) -> None:
        sizes = self._store.sizes()
        excess = sum(sizes.values()) + needed - _HELD_BYTES
        for digest in sorted(sizes, key=lambda digest: file_state(self._store.path(digest))):
            if excess <= 0:
                break
            excess -= self._store.remove([digest])


def safe_name(sent: str) -> str:
    """Keep a file's name as far as can be, without what a disk, a cell or a template reads otherwise."""
    last_step = re.split(r"[/\\]", unicodedata.normalize("NFC", sent))[-1]
    stem, suffix = os.path.splitext(last_step)
    kept = "".join(each if _is_plain(each) else "-" for each in stem)
    stem = re.sub("-{2,}", "-", kept)[:_LONGEST_STEM].strip("- ") or "file"
    if _WINDOWS_DEVICES.fullmatch(stem):
        stem += "-1"
    return stem + suffix.lower()


def _is_plain(character: str) -> bool:
    return character in " _-" or unicodedata.category(character)[0] in "LMN"


def _kind_of(name: str) -> Kind:
    for kind, suffixes in _KINDS.items():
        if name.endswith(suffixes):
            return kind
    message = tr("pnp can't use a file like {name}.", name=excerpt(name))
    fix = tr("Pictures can be PNG, JPEG, WebP, GIF or SVG, and fonts TTF, OTF or WOFF.")
    raise InputError(Problem("bad-upload", message, fix, value=excerpt(name)))


def _check(upload: Upload) -> None:
    name, data, kind = upload
    if len(data) > limits.UPLOAD_BYTES:
        most = limits.UPLOAD_BYTES // limits.MIB
        message = tr("{name} is too large. A file can have up to {most} MB.", name=name, most=most)
        raise _refusal(message, name)
    if not data:
        raise _refusal(tr("{name} is empty.", name=name), name)
    if kind == "font" and not data.startswith(_FONT_STARTS):
        raise _refusal(tr("{name} is not a font, or is damaged.", name=name), name)
    if kind == "picture":
        read_art(Path(name), data)


def _refusal(message: Text, name: str) -> InputError:
    return InputError(Problem("bad-upload", message, place=Place(name), value=name))
