"""Unpack the parts of a zipped workbook, within the size limits."""

import io
import zipfile

from components import limits
from components.messages import tr
from components.problems import Place

_UNPACKED = tr("for an unpacked workbook")


class Allowance:
    """The bytes that a workbook may still unfold into, and the cells that it has so far."""

    def __init__(self, size: int = limits.WORKBOOK_BYTES) -> None:
        self.cells = 0
        self._size = self._left = size

    def spend(self, size: int, place: Place) -> None:
        if size > self._left:
            raise limits.refuse(_UNPACKED, f"{self._size // limits.MIB} MiB", place)
        self._left -= size


class Archive:
    """A workbook's zipped parts, with limits on the total size of its XML and of its pictures."""

    def __init__(self, data: bytes, place: Place) -> None:
        self.place = place
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {i.filename.replace("\\", "/").lower(): i for i in self._zip.infolist()}
        self._for_xml, self._for_pictures = Allowance(), Allowance(limits.IMAGE_BYTES)
        self._pictures: dict[str, bytes] = {}

    def read_xml(self, name: str, place: Place | None = None) -> bytes:
        data = self._read(name, self._for_xml, place or self.place)
        if b"<!ENTITY" in data or b"\0" in data:
            raise ValueError("entities expand without bound, and are sought only in UTF-8")
        return data

    def read_picture(self, name: str) -> bytes:
        """Return a picture's bytes, or none if the workbook only links to it."""
        name = name.lower()
        if name in self.parts and name not in self._pictures:
            self._pictures[name] = self._read(name, self._for_pictures, self.place)
        return self._pictures.get(name, b"")

    def _read(self, name: str, allowance: Allowance, place: Place) -> bytes:
        part = self.parts[name.lower()]
        allowance.spend(part.file_size, place)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet program packs a workbook like this")
        with self._zip.open(part) as stream:
            return stream.read(part.file_size)
