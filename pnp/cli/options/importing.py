"""Tell apart what `pnp records import` is given: an export, or what testers have sent."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from components import limits
from components.files.access import read_bytes, read_stream
from components.messages import tr
from components.problems import FileError, Place, PnpError, Problem, excerpt
from playtest.records.result_codes import FILE_NAME, has_code
from pnp.receiving import Intake, is_picture, text_of

_EXPORT = re.compile(r'"records"\s*:\s*\[')
_ADDRESS = re.compile(r"\W*https?:", re.IGNORECASE)


def is_export(given: Sequence[str]) -> bool:
    """An export is trusted, so it is taken only alone, and never under the name of a result."""
    path = Path(given[0])
    if len(given) > 1 or _is_typed(given[0]) or given[0] == "-" or FILE_NAME in path.name:
        return False
    if not os.path.isfile(path):  # a pipe can be read only once
        return not os.path.isdir(path)
    data = read_bytes(path, limits.EXPORT_BYTES)
    if is_picture(data):
        return False
    text = text_of(data, given[0])
    return _reads_as_export(text) or (path.suffix.lower() == ".json" and not has_code(text))


def _reads_as_export(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_EXPORT.search(text))


def _is_typed(argument: str) -> bool:
    """Return whether an argument is a link or a message, and not a file's name."""
    return not os.path.exists(argument) and bool(has_code(argument) or _ADDRESS.match(argument))


def take_results(intake: Intake, given: Sequence[str]) -> None:
    for name, link in _joined(given):
        try:
            sent = _read(name) if link is None else link
        except PnpError as error:
            intake.problems += error.problems
        else:
            intake.take(sent, name)


def _joined(given: Sequence[str]) -> list[tuple[str, str | None]]:
    """Return each file's name, or a name and a link. A shell splits a wrapped link, so join it."""
    found: list[tuple[str, str | None]] = []
    links = 0
    for argument in given:
        name, link = found[-1] if found else ("", None)
        is_piece = re.fullmatch("[A-Za-z2-7]+", argument) and not os.path.exists(argument)
        if _is_typed(argument):
            links += 1
            found.append((f"<link {links}>", argument))
        elif link and is_piece:
            found[-1] = (name, link + argument)
        else:
            found.append((argument, None))
    return found


def _read(name: str) -> bytes | str:
    if name == "-":
        data = read_stream(sys.stdin.buffer, limits.RESULTS_FILE_BYTES, name)
    else:
        data = read_bytes(Path(name), limits.RESULTS_FILE_BYTES)
    if is_picture(data):
        return data
    text = text_of(data, name)
    if _reads_as_export(text):
        message = tr("This is an export of saved games, not a tester's result.")
        fix = tr(
            "If it is your own, import it alone, as a file such as playtests.json. An export's scores and deletions are trusted."
        )
        raise FileError(Problem("not-a-result", message, fix, Place(excerpt(name, 200))))
    return text
