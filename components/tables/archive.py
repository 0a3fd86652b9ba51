"""Unpack the parts of a zipped workbook, within the size limits."""

import io
import zipfile

from components import limits
from components.language import Text
from components.problems import Place

_UNPACKED = Text("for an unpacked workbook", "展開したブックの大きさ")


class Archive:
    """A workbook's zipped parts, with a limit on the total size that is unpacked."""

    def __init__(self, data: bytes, place: Place) -> None:
        self.place = place
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {i.filename.replace("\\", "/").lower(): i for i in self._zip.infolist()}
        self._bytes_left = limits.WORKBOOK_BYTES

    def spend(self, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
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
