"""Tell pnp's outputs apart, so that each replaces only an earlier one of its own kind.

A kind is known by what the file holds, in the form that every release has given it. A file of no
kind that is listed here is never replaced.
"""

import io
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem, file_error

DATABASE_NAME = "playtests.db"
"""The database of saved games in the user's data folder."""
_SQLITE_SUFFIX = re.compile(r"-(journal|wal|shm)$", re.IGNORECASE)
"""SQLite keeps such files beside a database, and deletes any that it finds there."""
_LARGEST_OUTPUT = 2048 * limits.MIB
_HEAD = 1024
_PAGE_HEAD = re.compile(
    rb'\s*<!doctype html>\s*<html lang="[\w-]+">\s*<head>.*'
    rb"content=\"default-src 'none'; style-src 'unsafe-inline'\">\s*<title>(.*)</title>",
    re.DOTALL,
)
STATISTICS_TITLE = tr("Playtest statistics")
BULLETIN_MARK = "pnp diff"
"""The generator that a page of what's new names."""
SITE_MARK = "pnp publish"
"""The generator that a site's pages name, and the comment of its zip."""
PITCH_CHUNK = b"pnPT"
"""Marks a pitch picture. The capital at its end tells an editor to drop it from an edited copy."""
_BOM = rb"(?:\xef\xbb\xbf)?"


class OutputKind(NamedTuple):
    name: Text
    fits: Callable[[str, bytes], bool]
    """Says whether a file with this name and these bytes is of the kind."""


def _is_pdf(name: str, data: bytes) -> bool:
    # An editor that adds comments keeps the creator, but appends a second index.
    return data.startswith(b"%PDF-") and b"/Creator (pnp)" in data and data.count(b"startxref") == 1


def _is_build_record(name: str, data: bytes) -> bool:
    """It goes by its name, since a build must be able to replace a damaged one."""
    return name.endswith(".printed.json")


def _is_cut_file(name: str, data: bytes) -> bool:
    # Inkscape puts an XML declaration first, so a file that was edited there doesn't fit.
    return data.startswith(b"<svg ") and b'<g id="cut" inkscape:groupmode="layer"' in data


def _is_udonarium_archive(name: str, data: bytes) -> bool:
    if not data.startswith(b"PK"):
        return False
    # zipfile is slow to load, and a build writes no archive.
    import zipfile  # noqa: PLC0415

    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
        undated = all(entry.date_time[0] == 1980 for entry in entries)
        return undated and any(re.fullmatch(r"stack-\d+\.xml", e.filename) for e in entries)
    return False


def _is_site_archive(name: str, data: bytes) -> bool:
    return data.startswith(b"PK") and data.endswith(SITE_MARK.encode())


def _is_outlined_photograph(name: str, data: bytes) -> bool:
    """A camera's own JPEG has Exif data, and pnp's copy has none."""
    return name.endswith("-found.jpg") and data[6:10] == b"JFIF" and b"Exif" not in data[:_HEAD]


def _is_pitch_picture(name: str, data: bytes) -> bool:
    return data.startswith(b"\x89PNG") and PITCH_CHUNK in data[:_HEAD]


def _page_title(data: bytes) -> str | None:
    found = _PAGE_HEAD.match(data[:_HEAD])
    return found[1].decode(errors="replace") if found else None


def _is_statistics_page(name: str, data: bytes) -> bool:
    return _page_title(data) in STATISTICS_TITLE.sides().values()


def _is_bulletin_page(name: str, data: bytes) -> bool:
    return f'<meta name="generator" content="{BULLETIN_MARK}">'.encode() in data[:_HEAD]


def _is_simulation_page(name: str, data: bytes) -> bool:
    return _page_title(data) is not None and not _is_statistics_page(name, data)


def _is_records_json(name: str, data: bytes) -> bool:
    # PowerShell's `>` writes UTF-16.
    head = data[:_HEAD].removeprefix(b"\xff\xfe").replace(b"\0", b"")
    return bool(re.match(_BOM + rb'\s*\{\s*"version":\s*\d+,\s*"records":\s*\[', head))


def _is_records_csv(name: str, data: bytes) -> bool:
    """A spreadsheet to which somebody has added a column is their own work."""
    columns = (
        rb"number,date,game,draft,fingerprint,variant,rulings,players,"
        rb"seat,name,role_id,role,score,claimed,won,note"
        rb"(,unverified,id,revision,draft_number,team,outcome,grade"
        rb",minutes,rating,comments,confusing,too_strong,answers)?\r?\n"
    )
    return bool(re.match(_BOM + columns, data))


def _is_tableau(name: str, data: bytes) -> bool:
    """A manifest has `players` too, but as numbers."""
    if len(data) > limits.DOCUMENT_BYTES or b"players" not in data:
        return False
    # PyYAML is slow to load, and few outputs get this far.
    import yaml  # noqa: PLC0415

    try:
        document = yaml.load(data.decode("utf-8-sig", errors="replace"), yaml.BaseLoader)
    except (yaml.YAMLError, ValueError, RecursionError):
        return False
    players = document.get("players") if isinstance(document, dict) else None
    return isinstance(players, list) and all(isinstance(player, dict) for player in players)


PDF = OutputKind(tr("a PDF that pnp made"), _is_pdf)
CUT_FILE = OutputKind(tr("a cut file that pnp made"), _is_cut_file)
RECORDS_JSON = OutputKind(tr("a JSON export of saved games"), _is_records_json)
RECORDS_CSV = OutputKind(tr("a CSV export of saved games"), _is_records_csv)
SIMULATION_PAGE = OutputKind(tr("a report of pnp simulate"), _is_simulation_page)
TABLEAU = OutputKind(tr("a tableau"), _is_tableau)
KINDS = (
    PDF,
    OutputKind(tr("a build record"), _is_build_record),
    CUT_FILE,
    OutputKind(tr("an export for Udonarium"), _is_udonarium_archive),
    OutputKind(tr("a zip of a game's site"), _is_site_archive),
    OutputKind(tr("a picture of pnp export"), _is_pitch_picture),
    OutputKind(tr("an outlined photograph"), _is_outlined_photograph),
    OutputKind(tr("a report of pnp stats"), _is_statistics_page),
    OutputKind(tr("a page of pnp diff"), _is_bulletin_page),
    SIMULATION_PAGE,
    RECORDS_JSON,
    RECORDS_CSV,
    TABLEAU,
)


def require_replaceable(path: Path, data: bytes) -> None:
    """Raise an error unless `path` is free, or is an earlier output of the same kind as `data`."""
    kind = None
    if os.path.lexists(path):  # telling the kind can be slow, and a free path needs none
        kind = next((kind for kind in KINDS if kind.fits(path.name, data)), None)
    require_free_or(kind, path)


def require_free_or(kind: OutputKind | None, path: Path) -> None:
    """Raise an error unless `path` is free, an empty file, or a file of this kind."""
    require_folder(path.parent)
    if _belongs_to_a_database(path):
        raise FileError(_reserved(path))
    if not os.path.lexists(path):
        return
    try:
        old = _read(path)
    except OSError as error:
        raise file_error(path, error, writing=True) from None
    if old == b"" or (old and kind and kind.fits(path.name, old)):
        return
    raise FileError(_in_the_way(path, kind))


def require_folder(folder: Path) -> None:
    """Raise an error if a file stands where this folder, or one above it, would have to be."""
    for path in (folder, *folder.parents):
        if os.path.isdir(path):
            return
        if os.path.exists(path):
            message = tr("This is a file, but pnp needs a folder here to write into.")
            fix = tr("Name another folder, or move this file away.")
            raise FileError(Problem("unwritable", message, fix, Place(str(path))))


def _belongs_to_a_database(path: Path) -> bool:
    """Return whether pnp or SQLite would take a file of this name for its own, once it exists."""
    database = _SQLITE_SUFFIX.sub("", path.name)
    if database.casefold() == DATABASE_NAME:
        return True
    return database != path.name and os.path.isfile(path.parent / database)


def _reserved(path: Path) -> Problem:
    message = tr("A database of saved games needs this name for itself, so nothing was written.")
    fix = tr("Write to another name.")
    return Problem("reserved-name", message, fix, Place(str(path)))


def remove_output(path: Path, kind: OutputKind) -> None:
    """Remove an outdated output. Leave any other file that has its name."""
    with suppress(OSError):
        if (old := _read(path)) and kind.fits(path.name, old):
            path.unlink()


def _read(path: Path) -> bytes | None:
    """Return the bytes, or None for what can be no output: a folder, a device or a huge file."""
    if path.is_file() and path.stat().st_size <= _LARGEST_OUTPUT:
        return path.read_bytes()
    return None


def _in_the_way(path: Path, kind: OutputKind | None) -> Problem:
    unknown = tr("an earlier output of this command")
    message = tr(
        "This exists already and is not {kind}, so it was not replaced.",
        kind=kind.name if kind else unknown,
    )
    fix = tr("Write to another name or folder, or move this one away.")
    return Problem("exists", message, fix, Place(str(path)))
