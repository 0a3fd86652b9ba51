"""The bytes of an XLSX or ODS file in; a grid for each sheet out."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from components import limits
from components.files.rust_panics import panic_as_value_error
from components.language import Text
from components.problems import FileError, Place, Problem
from components.tables.grids import Grid

_UNPACKED = Text("for an unpacked workbook", "展開したブックの大きさ")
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


class Archive:
    """A workbook's parts, of which only so much is ever unpacked."""

    def __init__(self, data: bytes, place: Place) -> None:
        self.place = place
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {i.filename.replace("\\", "/").lower(): i for i in self._zip.infolist()}
        self._room = limits.WORKBOOK_BYTES

    def spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise limits.refuse(_UNPACKED, f"{limits.WORKBOOK_BYTES // limits.MIB} MiB", self.place)

    def read(self, name: str) -> bytes:
        part = self.parts[name.lower()]
        self.spend(part.file_size)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet program packs a workbook like this")
        with self._zip.open(part) as stream:
            data = stream.read(part.file_size)
        if b"<!ENTITY" in data or b"\0" in data:
            raise ValueError("entities expand without bound, and are sought only in UTF-8")
        return data

    def check_sheets(self, count: int) -> None:
        if count > limits.WORKBOOK_SHEETS:
            what = Text("sheets in a workbook", "シートの数")
            raise limits.refuse(what, limits.WORKBOOK_SHEETS, self.place)


def read_workbook(data: bytes, name: str) -> list[Grid]:
    try:
        archive = Archive(data, Place(name))
        if "content.xml" in archive.parts:
            from components.tables.ods import read_ods

            return read_ods(archive)
        from components.tables.xlsx import read_xlsx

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
