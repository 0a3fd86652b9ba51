"""Take away the cut files that no longer fit the PDF beside them, before they ruin a sheet."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from components import limits
from components.files.access import read_bytes
from components.files.own_names import EXPORT_LIST
from components.messages import tr
from components.problems import Place, PnpError, Problem, file_error

STAMP = "data-pnp-layout"
"""The attribute of a cut file that holds the digest of the layout that it was made for."""
_SHEET = re.compile(r"sheet-\d+\.svg")


def cut_folder(out: Path, pdf_stem: str) -> Path:
    return out / f"{pdf_stem}-cut"


def retire_stale_cuts(folder: Path, layout: str) -> list[Problem]:
    """Remove the cut files made for any other layout. One that the user edited is only renamed."""
    stamp = f'{STAMP}="{layout}"'.encode()
    written = _written_digests(folder)
    retired = False
    for path in sorted(folder.glob("sheet-*.svg")):
        if not (_SHEET.fullmatch(path.name) and path.is_file()):
            continue
        try:
            data = path.read_bytes()
            if stamp in data:
                continue
            if sha256(data).hexdigest() == written.get(path.name):
                path.unlink()
            else:
                path.rename(_unused_name(path))
        except OSError as error:
            raise file_error(path, error, writing=True) from None
        retired = True
    return [_retired(folder)] if retired else []


def _written_digests(folder: Path) -> dict[str, object]:
    if (folder / EXPORT_LIST).is_file():
        with suppress(PnpError, ValueError, TypeError, RecursionError):
            return dict(json.loads(read_bytes(folder / EXPORT_LIST, limits.TABLE_BYTES)))
    return {}


def _unused_name(path: Path) -> Path:
    """Return a name that a cutter's software won't offer to open."""
    names = (path.with_name(f"{path.name}.outdated-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _retired(folder: Path) -> Problem:
    message = tr(
        "These cut files were not made for this build's layout, so they have been removed. Any that you edited is kept, with 'outdated' in its name."
    )
    fix = tr("Run 'pnp export --to cut' again with this build's options.")
    return Problem("cut-files-removed", message, fix, Place(str(folder)), "warning")
