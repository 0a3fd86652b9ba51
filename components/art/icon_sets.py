"""Read icons by name from sets in Iconify's JSON format."""

import json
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
        self.path, self._data, self.prefix = path, data, str(data["prefix"])
        aliases = data.get("aliases")
        self.entries: dict[str, Any] = (aliases if isinstance(aliases, dict) else {}) | data[
            "icons"
        ]

    @property
    def credit(self) -> str:
        """Its name, author and licence. An npm package keeps those in a file beside the icons."""
        beside = self.path.with_name("info.json")
        info = self._data.get("info") or (_read_json(beside) if beside.is_file() else None)
        info = (
            info
            if isinstance(info, dict) and info.get("prefix", self.prefix) == self.prefix
            else {}
        )
        said = [str(info.get("name", self.prefix))]
        for key, name in (("author", "name"), ("license", "title")):
            if isinstance(part := info.get(key), dict) and part.get(name):
                said.append(f"{part[name]} ({part['url']})" if part.get("url") else str(part[name]))
        return ", ".join(said)

    def icon(self, name: str) -> Art:
        try:
            svg = self._svg(name)
        except (LookupError, TypeError, ValueError, AttributeError):
            message = tr(
                "The icon '{name}' is damaged.", ja="アイコン「{name}」が壊れています。", name=name
            )
            raise InputError(Problem("bad-image", message, _AGAIN, Place(str(self.path)))) from None
        return read_art(self.path / f"{name}.svg", svg.encode(errors="replace"))

    def _svg(self, name: str) -> str:
        """An alias overrides its parent's size, and adds to its turns and flips."""
        chain = [self.entries[name]]
        while "body" not in chain[-1] and len(chain) < _LONGEST_CHAIN:
            chain.append(self.entries[chain[-1]["parent"]])
        left, top, width, height = (
            float(next((each[key] for each in (*chain, self._data) if key in each), usual))
            for key, usual in _SIZE.items()
        )
        turns = sum(int(each.get("rotate", 0)) for each in chain) % 4
        across, down = ((-1) ** sum(bool(e.get(key)) for e in chain) for key in ("hFlip", "vFlip"))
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


_AGAIN = tr("Download the icon set again.", ja="アイコンセットを取得し直してください。")


def _read_json(path: Path) -> Any:
    data = read_bytes(path, limits.ICON_SET_BYTES)
    refuse_lfs_pointer(data, str(path))
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        message = tr("This is not JSON.", ja="JSON ではありません。")
        place = Place(str(path), getattr(error, "lineno", 0))
        raise InputError(Problem("syntax", message, _AGAIN, place)) from None


def read_icon_set(path: Path) -> IconSet | None:
    """Return None if the file is some other JSON."""
    data = _read_json(path)
    is_set = isinstance(data, dict) and "prefix" in data and isinstance(data.get("icons"), dict)
    return IconSet(path, data) if is_set else None
