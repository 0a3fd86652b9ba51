"""Read icons by name from sets in Iconify's JSON format."""

import json
from collections import ChainMap
from pathlib import Path
from typing import Any

from components import limits
from components.art.pictures import Art, read_art
from components.files.access import read_bytes
from components.files.lfs import refuse_lfs_pointer
from components.messages import tr
from components.problems import InputError, Place, Problem

_LONGEST_CHAIN = 24
_SIZE = {"left": 0, "top": 0, "width": 16, "height": 16}


class IconSet:
    def __init__(self, path: Path, data: dict[str, Any]) -> None:
        self.path = path
        self.prefix = str(data["prefix"])
        self._data = data
        aliases = data.get("aliases")
        if not isinstance(aliases, dict):
            aliases = {}
        self.entries: dict[str, Any] = aliases | data["icons"]

    @property
    def credit(self) -> str:
        """Its name, author and licence."""
        info = self._info()
        said = [str(info.get("name", self.prefix))]
        for key, name in (("author", "name"), ("license", "title")):
            part = info.get(key)
            if isinstance(part, dict) and part.get(name):
                said.append(f"{part[name]} ({part['url']})" if part.get("url") else str(part[name]))
        return ", ".join(said)

    def _info(self) -> dict[str, Any]:
        info = self._data.get("info")
        # An npm package keeps it in a file beside the icons.
        beside = self.path.with_name("info.json")
        if not info and beside.is_file():
            info = _read_json(beside)
        if isinstance(info, dict) and info.get("prefix", self.prefix) == self.prefix:
            return info
        return {}

    def icon(self, name: str) -> Art:
        try:
            svg = self._svg(name)
        except (LookupError, TypeError, ValueError, AttributeError):
            message = tr("The icon '{name}' is damaged.", name=name)
            raise InputError(Problem("bad-image", message, _AGAIN, Place(str(self.path)))) from None
        return read_art(self.path / f"{name}.svg", svg.encode(errors="replace"))

    def _svg(self, name: str) -> str:
        """An alias overrides its parent's size, and adds to its turns and flips."""
        chain = [self.entries[name]]
        while "body" not in chain[-1] and len(chain) < _LONGEST_CHAIN:
            chain.append(self.entries[chain[-1]["parent"]])
        sizes = ChainMap(*chain, self._data, _SIZE)  # the first that has a key gives it
        left, top, width, height = (float(sizes[key]) for key in _SIZE)
        turns = sum(int(each.get("rotate", 0)) for each in chain) % 4
        across = -1 if _is_flipped(chain, "hFlip") else 1
        down = -1 if _is_flipped(chain, "vFlip") else 1
        shown = (height, width) if turns % 2 else (width, height)
        transform = (
            f"translate({shown[0] / 2} {shown[1] / 2}) rotate({90 * turns}) scale({across} {down}) "
            f"translate({-left - width / 2} {-top - height / 2})"
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 {shown[0]} {shown[1]}">'
            f'<g transform="{transform}">{chain[-1]["body"]}</g></svg>'
        )


def _is_flipped(chain: list[dict[str, Any]], key: str) -> bool:
    """Two flips undo each other."""
    flips = [entry for entry in chain if entry.get(key)]
    return len(flips) % 2 == 1


_AGAIN = tr("Download the icon set again.")


def _read_json(path: Path) -> Any:
    data = read_bytes(path, limits.ICON_SET_BYTES)
    refuse_lfs_pointer(data, str(path))
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        message = tr("This is not JSON.")
        place = Place(str(path), getattr(error, "lineno", 0))
        raise InputError(Problem("syntax", message, _AGAIN, place)) from None


def read_icon_set(path: Path) -> IconSet | None:
    """Return None if the file is some other JSON."""
    data = _read_json(path)
    is_set = isinstance(data, dict) and "prefix" in data and isinstance(data.get("icons"), dict)
    return IconSet(path, data) if is_set else None
