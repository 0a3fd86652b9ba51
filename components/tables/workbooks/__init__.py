"""Read an XLSX, XLS or ODS file into a grid for each sheet."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from components.messages import tr
from components.problems import FileError, Place, Problem
from components.tables.grids import Grid
from components.tables.workbooks.archive import Archive
from components.tables.workbooks.ods import read_ods

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    LookupError,
    ValueError,
    TypeError,
    OverflowError,
    SyntaxError,
    ExpatError,
)


def read_workbook(data: bytes, name: str) -> list[Grid]:
    try:
        return _read(data, name)
    except _DAMAGE:
        message = tr(
            "This workbook is damaged, has a password, or is in another format such as XLSB."
        )
        fix = tr("Save it again as XLSX, ODS or CSV, with no password.")
        raise FileError(Problem("bad-workbook", message, fix, Place(name))) from None


def _read(data: bytes, name: str) -> list[Grid]:
    # xlrd and openpyxl are slow to load, so each waits for a file of its own kind.
    if not data.startswith(b"PK"):
        from components.tables.workbooks.xls import read_xls  # noqa: PLC0415

        return read_xls(data, name)
    archive = Archive(data, Place(name))
    if "content.xml" in archive.parts:
        return read_ods(archive)
    from components.tables.workbooks.xlsx import read_xlsx  # noqa: PLC0415

    return read_xlsx(archive)
