"""Find the pictures in an XLSX file: those that float over cells, and those placed in one."""

from contextlib import suppress
from functools import cached_property
from xml.etree.ElementTree import Element, ParseError

from components.tables.workbooks.anchors import Axis
from components.tables.workbooks.archive import Archive
from components.tables.workbooks.sheet import Sheet
from components.tables.workbooks.xlsx_parts import linked_path, read_links, read_tree

_UNITS_IN_A_POINT = 12700
_RICH_DATA = "xl/richData/"


def float_pictures(archive: Archive, path: str, sheet: Sheet) -> None:
    """Give each picture of a sheet's drawing to a cell. Of two in one cell, the upper stays."""
    with suppress(ParseError):  # a spreadsheet, too, opens the cells without a damaged drawing
        parts = {link.kind: link.path for link in read_links(archive, path).values()}
        drawing = parts.get("drawing", "")
        links = read_links(archive, drawing) if drawing else {}
        if not any(link.kind == "image" for link in links.values()):
            return
        for anchor in read_tree(archive, drawing).iter():
            if not anchor.tag.endswith(("CellAnchor", "absoluteAnchor")):
                continue
            blip = anchor.find("{*}pic//{*}blip")
            if blip is None:  # it may be part of a group
                blip = anchor.find("{*}grpSp//{*}blip")
            if picture := archive.read_picture(linked_path(blip, links)):
                x = _edges(anchor, sheet.widths, "col", "x")
                sheet.float_picture(x, _edges(anchor, sheet.heights, "row", "y"), picture)


def _edges(anchor: Element, axis: Axis, line: str, coordinate: str) -> tuple[float, float]:
    def corner(name: str) -> float | None:
        if (marker := anchor.find(f"{{*}}{name}")) is None:
            return None
        offset = _number(marker.findtext(f"{{*}}{line}Off")) / _UNITS_IN_A_POINT
        return axis.position(_number(marker.findtext(f"{{*}}{line}")), offset)

    def length(name: str, key: str) -> float:
        element = anchor.find(f"{{*}}{name}")
        return 0 if element is None else _number(element.get(key)) / _UNITS_IN_A_POINT

    start = corner("from") or length("pos", coordinate)
    return start, corner("to") or start + length("ext", f"c{coordinate}")


def _number(text: str | None) -> int:
    try:
        return int(float(text or 0))
    except (ValueError, OverflowError):
        return 0


class PlacedPictures:
    """The pictures that are a cell's value, which Excel and WPS Office each store in their own way."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def find(self, cell: Element) -> bytes:
        if "vm" in cell.attrib:
            return self._archive.read_picture(self._by_metadata.get(cell.attrib["vm"], ""))
        name = cell.findtext("{*}f", "").partition('DISPIMG("')[2].partition('"')[0]
        return self._archive.read_picture(self._by_name.get(name, "")) if name else b""

    @cached_property
    def _by_metadata(self) -> dict[str, str]:
        """Follow Excel's chain from a cell's `vm`, through its metadata, to a rich value."""
        metadata = read_tree(self._archive, "xl/metadata.xml")
        kinds = [kind.get("name") for kind in metadata.iterfind("{*}metadataTypes/{*}metadataType")]
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
        values = self._rich_values()
        paths = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            with suppress(LookupError):
                if kinds[_number(record.get("t")) - 1] == "XLRICHVALUE":
                    index = _number(record.get("v"))
                    if blocks:
                        index = _number(blocks[index].get("i"))
                    paths[str(number)] = values[index]
        return paths

    def _rich_values(self) -> dict[int, str]:
        """Return the picture of each rich value that has one. `IMAGE()` keeps a copy of its own."""
        sources = {
            "_rvRel:LocalImageIdentifier": self._linked("richValueRel.xml", "{*}rel"),
            "WebImageIdentifier": self._linked("rdRichValueWebImage.xml", "{*}webImageSrd"),
        }
        structures = read_tree(self._archive, _RICH_DATA + "rdrichvaluestructure.xml")
        paths = {}
        for index, value in enumerate(read_tree(self._archive, _RICH_DATA + "rdrichvalue.xml")):
            with suppress(LookupError):
                keys = structures[_number(value.get("s"))]
                for key, field in zip(keys, value.iterfind("{*}v"), strict=False):
                    if key.get("n") in sources:
                        paths[index] = sources[key.attrib["n"]][_number(field.text)]
        return paths

    def _linked(self, name: str, tag: str) -> list[str]:
        links = read_links(self._archive, _RICH_DATA + name)
        return [
            linked_path(item, links) or linked_path(item.find("{*}blip"), links)
            for item in read_tree(self._archive, _RICH_DATA + name).iterfind(tag)
        ]

    @cached_property
    def _by_name(self) -> dict[str, str]:
        links = read_links(self._archive, "xl/cellimages.xml")
        return {
            name.get("name", ""): linked_path(picture.find(".//{*}blip"), links)
            for picture in read_tree(self._archive, "xl/cellimages.xml")
            if (name := picture.find(".//{*}cNvPr")) is not None
        }
