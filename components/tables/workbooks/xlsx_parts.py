"""Find an XLSX file's parts by the links between them, and open them as XML."""

import io
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.xml.constants import SHEET_MAIN_NS

from components import limits
from components.problems import Place
from components.tables.grids import check_cells
from components.tables.workbooks.archive import Allowance, Archive

MAIN = f"{{{SHEET_MAIN_NS}}}"
_WHOLE_PART_BYTES = 16 * limits.MIB
_MOST_HELD = 2 * limits.TABLE_CELLS
"""How many elements may be in memory at once."""
_USUAL_ROOT = re.compile(rb'[^>]*>\s*<\w+ xmlns="%b"' % SHEET_MAIN_NS.encode())
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_CONTROL = re.compile(b"[%b]" % _CONTROLS)
_CONTROL_REFERENCE = re.compile(
    rb"&#(?:x0*([1-8BCEFbcef]|1[\dA-Fa-f])|0*([1-8]|1[124-9]|2\d|3[01]));"
)


class Link(NamedTuple):
    kind: str
    """The last word of the relationship's type, such as `worksheet`."""
    path: str


def read_tree(archive: Archive, path: str) -> Element:
    """Parse a whole part. One that is missing is empty."""
    if path.lower() not in archive.parts:
        return Element("missing")
    Allowance(_WHOLE_PART_BYTES).spend(archive.parts[path.lower()].file_size, archive.place)
    return fromstring(_well_formed(archive.read_xml(path)))


def stream(xml: bytes, tags: set[str], place: Place) -> Iterator[Element]:
    """Yield the elements with these tags one at a time, in the namespace that openpyxl expects.

    Strict OOXML has another namespace, and some programs write none.
    """
    check_cells(xml.count(b"<") // 8, place)
    tags = {MAIN + tag for tag in tags}
    held, foreign = 0, not _USUAL_ROOT.match(xml)
    for _, element in iterparse(io.BytesIO(_well_formed(xml))):
        if foreign:
            element.tag = MAIN + element.tag.rpartition("}")[2]
        if element.tag in tags:
            yield element
            held -= len(list(element.iter())) - 1
            element.clear()
        if (held := held + 1) > _MOST_HELD:
            check_cells(held, place)


def _well_formed(xml: bytes) -> bytes:
    """Escape the control characters that some programs write, though XML forbids them."""
    if len(xml.translate(None, _CONTROLS)) < len(xml):
        xml = _CONTROL.sub(lambda found: b"_x%04X_" % ord(found[0]), xml)
    return _CONTROL_REFERENCE.sub(
        lambda found: b"_x%04X_" % (int(found[1], 16) if found[1] else int(found[2])), xml
    ).lstrip()


def read_links(archive: Archive, path: str) -> dict[str, Link]:
    """Return a part's links to other parts, by id."""
    folder, name = posixpath.split(path)
    links = {}
    for link in read_tree(archive, posixpath.join(folder, "_rels", f"{name}.rels")):
        target = link.get("Target", "").replace("\\", "/")
        target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        if link.get("TargetMode") != "External":
            found = target if target.lower() in archive.parts else unquote(target)
            links[link.get("Id", "")] = Link(link.get("Type", "").rpartition("/")[2], found)
    return links


def linked_path(element: Element | None, links: dict[str, Link]) -> str:
    """Return the part that an element's `r:id` or `r:embed` points to, or a blank."""
    for key, value in element.items() if element is not None else ():
        if key.endswith(("}id", "}embed")) and value in links:
            return links[value].path
    return ""
