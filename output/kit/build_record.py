"""Read and write the build record, which says what earlier builds printed."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from components import limits
from components.files.access import read_bytes
from components.messages import tr
from components.problems import FileError, Place, Problem

VERSION = 3
"""Version 2 has no ink, drafts or revisions. Version 1's digests are also of differently set text."""


class PrintedCard(NamedTuple):
    """One design as it was printed. `back` is empty if it was never printed with one."""

    title: str
    copies: int
    front: str
    back: str
    revision: int = 0
    draft: int = 0
    """The last draft that it is known to equal. Both numbers are 0 where they aren't known."""


class PrintedBooklets(NamedTuple):
    """The digests of the rules and the score pad as last printed, and the paper's size."""

    width: float
    height: float
    digests: dict[str, str]


class BuildRecord(NamedTuple):
    cards: dict[str, PrintedCard]
    last_reprint: dict[str, int]
    booklets: PrintedBooklets | None = None
    version: int = VERSION
    replaced_reprint: dict[str, int] = {}  # noqa: RUF012
    """The reprint before the last, in case it was never printed."""
    layouts: dict[str, str] = {}  # noqa: RUF012
    """For `cards` and `changed`, a digest of where the last PDF of that kind is cut."""
    ink: str = ""
    """The `--ink` that the deck was printed with, or blank if that isn't known."""
    has_backs: bool = False
    """Whether the whole deck was last printed with backs."""


def record_path(out: Path, stem: str, lang: str) -> Path:
    return out / f"{stem}.{lang}.printed.json"


def latest_record_path(own: Path) -> Path:
    """Return the record of whichever language was built last. All languages share the PDFs."""
    with suppress(OSError):
        records = own.parent.glob("*.printed.json")
        of_this_game = [path for path in records if _stem_of(path) == _stem_of(own)]
        return max(of_this_game, key=lambda path: path.stat().st_mtime_ns, default=own)
    return own


def _stem_of(record: Path) -> str:
    return record.name.rsplit(".", 3)[0]


def language_of(record: Path) -> str:
    return record.name.rsplit(".", 3)[1]


def latest_layouts(own: Path, record: BuildRecord) -> dict[str, str]:
    """Return the layouts of the PDFs that lie beside `record`, which was read from `own`."""
    latest = latest_record_path(own)
    if latest != own:
        with suppress(FileError):
            return (read_record(latest) or record).layouts
    return record.layouts


def read_record(path: Path) -> BuildRecord | None:
    if not path.is_file():
        return None
    try:
        data = json.loads(read_bytes(path, limits.TABLE_BYTES))
        if data["version"] not in range(1, VERSION + 1):
            raise FileError(_from_newer_pnp(path))
        return _parsed(data)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        raise FileError(_damaged(path)) from None


def _parsed(data: dict[str, Any]) -> BuildRecord:
    """Convert each value, so that a damaged record fails here and not in the middle of a build."""
    cards = {
        key: PrintedCard(str(title), int(copies), str(front), str(back), *map(int, numbers))
        for key, (title, copies, front, back, *numbers) in data["cards"].items()
    }
    backed = [card for card in cards.values() if card.back]
    booklets = None
    if data.get("booklets"):
        width, height, digests = data["booklets"]
        booklets = PrintedBooklets(float(width), float(height), dict(digests))
    return BuildRecord(
        cards=cards,
        last_reprint=_copies(data["last_reprint"]),
        booklets=booklets,
        version=data["version"],
        replaced_reprint=_copies(data.get("replaced_reprint", {})),
        layouts={kind: str(digest) for kind, digest in data.get("layouts", {}).items()},
        ink=str(data.get("ink", "")),
        has_backs=bool(data.get("has_backs", len(backed) > len(cards) / 2)),
    )


def _copies(stored: dict[str, Any]) -> dict[str, int]:
    return {key: int(copies) for key, copies in stored.items()}


def _from_newer_pnp(path: Path) -> Problem:
    message = tr("This build record is from a newer pnp.")
    fix = tr("Update pnp, or choose another --out.")
    return Problem("version", message, fix, Place(str(path)))


def _damaged(path: Path) -> Problem:
    message = tr("This build record is damaged.")
    fix = tr("Build once without --changed to start a new one.")
    return Problem("damaged-record", message, fix, Place(str(path)))


def record_bytes(record: BuildRecord) -> bytes:
    """Return the record in today's version, whichever it was read from."""
    fields = record._replace(version=VERSION)._asdict()
    return json.dumps({"version": VERSION, **fields}, ensure_ascii=False).encode()
