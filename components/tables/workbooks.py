"""Read an XLSX or ODS file into a grid for each sheet."""

import zipfile
import zlib
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from components.files.rust_panics import panic_as_value_error
from components.language import Text
from components.problems import FileError, Place, Problem
from components.tables.archive import Archive
from components.tables.grids import Grid
from components.tables.ods import read_ods
from components.tables.xlsx import read_xlsx

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    LookupError,
    ValueError,
    OverflowError,
    ParseError,
    ExpatError,
)


def read_workbook(data: bytes, name: str) -> list[Grid]:
    try:
        archive = Archive(data, Place(name))
        if "content.xml" in archive.parts:
            return read_ods(archive)
        with panic_as_value_error():
            return read_xlsx(archive)
    except _DAMAGE:
        message = Text(
            "This workbook is damaged, has a password, or is in another format such as XLS.",
            "このブックは壊れているか、パスワード付きか、XLS など別の形式です。",
        )
        fix = Text(
            "Save it again as XLSX, ODS or CSV, with no password.",
            "パスワードなしの XLSX、ODS、CSV のどれかで保存し直してください。",
        )
        raise FileError(Problem("bad-workbook", message, fix, Place(name))) from None
