"""The elements that the editor adds. Each looks right at once, and takes its size from the card's."""

from math import ceil
from typing import Any, Literal, NamedTuple
from unicodedata import east_asian_width

from components.editing.design.columns import Column
from components.language import Lang
from components.messages import tr

Written = dict[str, Any]
Tool = Literal[
    "text", "rect", "ellipse", "hex", "triangle", "line", "icon", "image", "row", "column"
]

INK, PLAIN_ACCENT = "#1d212a", "#146fd0"
_MIDDLE = {"align": "center", "valign": "middle"}
_LETTER, _LINE = 1.7, 4
_WIDEST, _HIGHEST = 51, 34
_SAMPLE = tr("Your text")


class Looks(NamedTuple):
    scale: float
    """1 on a card 63 mm wide."""
    accent: str = PLAIN_ACCENT
    is_themed: bool = False
    """Whether to use the theme's fonts."""
    on_dark: bool = False
    on_picture: bool = False
    """Each card has its own, so only outlined letters read on all of them."""

    def type(self, size: float, font: str = "body") -> Written:
        keys: Written = {"font": font} if self.is_themed else {}
        keys |= {"size": max(round(size * self.scale * 2) / 2, 5), "last_size": 4}
        is_outlined = self.on_dark or self.on_picture
        return keys | ({"color": "white", "outline": INK} if is_outlined else {})


class New(NamedTuple):
    keys: Written
    width: float
    height: float
    """On a card 63 mm wide."""

    def at(self, box: list[float]) -> Written:
        """Write what it shows first, and then its box, unless it holds others."""
        kind, *others = self.keys
        if kind in ("row", "column"):
            return {"box": box} | {key: self.keys[key] for key in (*others, kind)}
        return {kind: self.keys[kind], "box": box} | self.keys


def printing(column: Column, looks: Looks) -> New:
    cell = f"{{{column.field}}}"
    match column.kind:
        case "title":
            return New({"text": cell, **looks.type(14, "heading"), "bold": True, **_MIDDLE}, 45, 10)
        case "text":
            flavor = {"italic": True} if column.role == "flavor" else {}
            return New({"text": cell, **looks.type(9), **flavor}, *_room_for(column))
        case "number":
            return badge(column, looks)
        case "picture":
            return New({"image": cell, "fit": "auto"}, 45, 32)
        case "icon":
            return New({"icon": cell}, 10, 10)
        case "color":
            return New({"shape": "ellipse", "fill": cell}, 8, 8)
        case "items":
            return New({"text": f"{{{column.field}.items}}", **looks.type(11), **_MIDDLE}, 40, 8)
    return New({"text": cell, **looks.type(9), "bold": True, **_MIDDLE}, *_room_for(column))


def _room_for(column: Column) -> tuple[float, float]:
    """Return a width and a height for its longest cell, at 9 points."""
    cells = [
        [_width_of(line) for line in cell.split("\n")] for cell in column.cells or [column.label]
    ]
    width = max(min(ceil(max(map(max, cells))) + 2, _WIDEST), 10)
    lines = max(sum(ceil(line / width) or 1 for line in cell) for cell in cells)
    return width, min(lines * _LINE + 2, _HIGHEST)


def _width_of(line: str) -> float:
    return sum(_LETTER * (2 if east_asian_width(letter) in "WF" else 1) for letter in line)


def badge(column: Column, looks: Looks) -> New:
    """A number on a disc with its column's name, so that two numbers can be told apart."""
    looks = looks._replace(on_dark=False, on_picture=False)
    number = {
        "text": f"{{{column.field}}}",
        **looks.type(15, "heading"),
        "bold": True,
        "leading": 1,
    }
    label = {"text": column.label, **looks.type(5), "min_size": 3, "leading": 1}
    del label["last_size"]
    keys = {
        "column": [number | {"align": "center"}, label | {"align": "center"}],
        "unless": {column.field: ""},
        "stretch": True,
        "gap": 0,
        "padding": [0, round(0.8 * looks.scale, 1)],
        "valign": "middle",
        "panel": {"shape": "ellipse", "fill": "white", "stroke": looks.accent, "line": 0.6},
    }
    return New(keys, 12, 12)


def of_tool(tool: Tool, name: str, looks: Looks, lang: Lang) -> New:
    """`name` is that of an icon or a picture."""
    text = {"text": _SAMPLE.of(lang), **looks.type(11)}
    light = {"color": "white"} if looks.on_dark else {}
    fill = "white" if looks.on_dark else looks.accent
    match tool:
        case "text":
            return New(text | _MIDDLE, 36, 8)
        case "icon":
            return New({"icon": name, **light}, 12, 12)
        case "image":
            return New({"image": name}, 30, 30)
        case "line":
            return New({"shape": "line", "stroke": "white" if looks.on_dark else INK}, 40, 0)
        case "row":
            return New({"row": [{"icon": "star", "height": 5, **light}, text]}, 40, 8)
        case "column":
            return New({"column": [text | {"bold": True}, text]}, 40, 16)
    width = 26 if tool == "rect" else 16
    return New({"shape": tool, "fill": fill}, width, 14 if tool == "triangle" else 16)
