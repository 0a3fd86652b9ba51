"""Parse an SVG file, refusing one that is too large or refers to anything outside itself."""

import base64
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from components import limits
from components.art.bad_picture import not_a_picture
from components.art.svg.styles import fill_in_variables
from components.files.access import check_size, read_bytes
from components.files.lfs import refuse_lfs_pointer
from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt

NAMESPACE = "http://www.w3.org/2000/svg"
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")


class Drawing(NamedTuple):
    root: Element
    view: tuple[float, ...]
    """The view box: x, y, width and height, in the drawing's own units."""


def numbers(text: str) -> list[float]:
    return list(map(float, NUMBER.findall(text)))


def local(name: str) -> str:
    return name.rpartition("}")[2]


def read_drawing(path: Path, data: bytes | None = None) -> Drawing:
    """Parse the file, or `data` in its stead."""
    data = read_bytes(path, limits.SVG_BYTES) if data is None else data
    check_size(len(data), limits.SVG_BYTES, str(path))
    refuse_lfs_pointer(data, str(path))
    if data.count(b"<") > 2 * limits.SVG_ELEMENTS:
        raise _too_many(path)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise not_a_picture(path, error) from None
    view = numbers(root.get("viewBox", ""))
    if not view:
        view = [0, 0, length_of(root, "width"), length_of(root, "height")]
    has_size = len(view) == 4 and all(1e-3 < side < 1e7 for side in view[2:])
    if local(root.tag) != "svg" or not has_size:
        raise not_a_picture(path, "<svg viewBox=…>")
    _check_elements(root, path)
    _check_links(root, path)
    if b"var(" in data:
        fill_in_variables(root)
    return Drawing(root, tuple(view))


def length_of(root: Element, side: str) -> float:
    """Return the root's width or height in CSS pixels, or 0 if it has none."""
    match = re.fullmatch(rf"\s*({NUMBER.pattern})\s*([a-z]*)\s*", root.get(side, ""))
    return float(match[1]) * _PIXELS.get(match[2], 0) if match else 0


def _links(element: Element) -> list[str]:
    """Return what the element draws from. A hyperlink draws nothing."""
    if local(element.tag) == "a":
        return []
    return [value.strip() for name, value in element.items() if local(name) == "href"]


def _check_links(root: Element, path: Path) -> None:
    """Refuse links to files and URLs. Embedded pictures are allowed."""
    for element in root.iter():
        for link in _links(element):
            if embedded := _EMBEDDED.fullmatch(link):
                _check_embedded(embedded[1], embedded[2], path)
            elif not link.startswith("#") or local(element.tag) == "image":
                shown = excerpt(link)
                message = tr("This SVG links to '{link}'.", link=shown)
                fix = tr("Embed that picture in it.")
                raise InputError(
                    Problem("outside-folder", message, fix, Place(str(path)), value=shown)
                )


def _check_embedded(kind: str, encoded: str, path: Path) -> None:
    # Pillow is slow to load, and few SVGs hold a picture.
    from components.art.damage import sound_pixels  # noqa: PLC0415
    from components.art.rasters import DAMAGED, open_raster  # noqa: PLC0415

    try:
        with open_raster(path, base64.b64decode(encoded)) as opened:
            found = str(opened.format).lower()
            sound_pixels(opened).load()
    except DAMAGED as error:
        raise not_a_picture(path, error) from None
    if found != kind and {found, kind} & {"gif", "webp"}:  # resvg would draw nothing
        raise not_a_picture(path, f"image/{kind}: {found}")


def _check_elements(root: Element, path: Path) -> None:
    """Limit the elements, counting each as often as it is drawn: references can multiply them."""
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}

    @cache
    def drawn_by(element: Element) -> list[Element]:
        names = [link[1:] for link in _links(element)]
        names += _REFERENCE.findall(" ".join(v for k, v in element.attrib.items() if k != "d"))
        return [*element, *(by_id[name] for name in names if name in by_id)]

    pending = [(root, 0)]
    count = 1
    while pending:
        element, depth = pending.pop()
        drawn = drawn_by(element)
        count += len(drawn)
        if count > limits.SVG_ELEMENTS or depth > limits.SVG_NESTING:
            raise _too_many(path)
        pending += [(child, depth + 1) for child in drawn]


def _too_many(path: Path) -> Exception:
    what = tr("elements in an SVG, or {levels} levels", levels=limits.SVG_NESTING)
    return limits.refuse(what, limits.SVG_ELEMENTS, Place(str(path)))
