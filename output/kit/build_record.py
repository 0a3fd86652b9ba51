"""Read and write the build record, which says what earlier builds printed."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.files.access import read_bytes
from components.messages import tr
from components.problems import FileError, Place, Problem

VERSION = 2


class PrintedCard(NamedTuple):
    """One design as it was printed. `back` is empty if it was printed without one."""

    title: str
    copies: int
    front: str
    back: str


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


def record_path(out: Path, stem: str, lang: str) -> Path:
    return out / f"{stem}.{lang}.printed.json"


def latest_record_path(own: Path) -> Path:
    """Return the record of whichever language was built last. All languages share the PDFs."""
    stem = own.name.rsplit(".", 3)[0]
    with suppress(OSError):
        records = [p for p in own.parent.glob("*.printed.json") if p.name.rsplit(".", 3)[0] == stem]
        return max(records, key=lambda path: path.stat().st_mtime_ns, default=own)
    return own


def latest_layouts(own: Path, record: BuildRecord) -> dict[str, str]:
    """Return the layouts of the PDFs that lie beside `record`, which was read from `own`."""
    if (latest := latest_record_path(own)) != own:
        with suppress(FileError):
            return (read_record(latest) or record).layouts
    return record.layouts


def read_record(path: Path) -> BuildRecord | None:
    if not path.is_file():
        return None
    try:
        data = json.loads(read_bytes(path, limits.TABLE_BYTES))
        if (version := data["version"]) not in (1, VERSION):
            message = tr(
                "This build record is from a newer pnp.",
                ja="この印刷記録は、より新しい pnp のものです。",
            )
            fix = tr(
                "Update pnp, or choose another --out.",
                ja="pnp を更新するか、別の --out を指定してください。",
            )
            raise FileError(Problem("version", message, fix, Place(str(path))))
        cards = {
            key: PrintedCard(str(title), int(copies), str(front), str(back))
            for key, (title, copies, front, back) in data["cards"].items()
        }
        last = {key: int(copies) for key, copies in data["last_reprint"].items()}
        before = {key: int(copies) for key, copies in data.get("replaced_reprint", {}).items()}
        layouts = {kind: str(digest) for kind, digest in data.get("layouts", {}).items()}
        booklets = None
        if data.get("booklets"):
            width, height, digests = data["booklets"]
            booklets = PrintedBooklets(float(width), float(height), dict(digests))
        return BuildRecord(
            cards, last, booklets, version, before, layouts, str(data.get("ink", ""))
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        message = tr("This build record is damaged.", ja="この印刷記録は壊れています。")
        fix = tr(
            "Build once without --changed to start a new one.",
            ja="--changed なしで一度ビルドすると作り直せます。",
        )
        raise FileError(Problem("damaged-record", message, fix, Place(str(path)))) from None


def record_bytes(record: BuildRecord) -> bytes:
    return json.dumps({"version": record.version, **record._asdict()}, ensure_ascii=False).encode()
