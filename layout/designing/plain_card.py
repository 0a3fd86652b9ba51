"""Lay out a deck's columns as a short template in which everything has a box of its own."""

from collections.abc import Iterator
from typing import get_args

from components.editing.design.columns import Column
from components.model.parts import Printed
from components.shapes.paths import Bounds
from layout.designing.new_elements import Looks, Written, badge, printing

_MOST_STATS = 4
_PICTURE_SHARES = ((130, 0.55), (240, 0.4))
"""Up to so many letters, the share of the free height that a picture takes."""
_LEAST_PICTURE = 0.25
_LEFT_OFF = (
    "id",
    "back",
    "hidden",
    "numbering",
    "links",
    "paths",
    "settings",
    "data",
    "formulas",
    "no-pictures",
)


def printed_among(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.cells and column.role not in _LEFT_OFF]


class _Chosen:
    """Hands out each column once."""

    def __init__(self, columns: list[Column]) -> None:
        self.left = printed_among(columns)

    def take(self, kind: str, role: str = "") -> Column | None:
        """Take the one that most cards have."""
        fitting = (each for each in self.left if each.kind == kind and role in ("", each.role))
        found = max(fitting, key=lambda column: column.filled, default=None)
        if found:
            self.left.remove(found)
        return found


def plain_card(columns: list[Column], area: Bounds, looks: Looks, longest: int) -> list[Written]:
    """`area` is the largest rectangle in the safe zone. `longest` is the most letters on a card."""
    return list(_PlainCard(_Chosen(columns), area, looks).elements(longest))


class _PlainCard:
    def __init__(self, chosen: _Chosen, area: Bounds, looks: Looks) -> None:
        self._chosen, self._looks = chosen, looks
        x, y, width, height = area
        self._air = air = looks.scale
        self._x, self._width = x + air, width - 2 * air
        self._top, self._bottom = y + air, y + height - 2.5 * air  # the id is printed below
        self._badge = 12 * looks.scale

    def elements(self, longest: int) -> Iterator[Written]:
        chosen = self._chosen
        chosen.take("color")
        title = chosen.take("title")
        yield {"shape": "rect", "fill": f"{self._looks.accent} 12%"}
        yield from self._header(title)
        in_order = [*chosen.left]
        stats = [stat for _ in range(_MOST_STATS) if (stat := chosen.take("number"))]
        foot = list(self._stats(sorted(stats, key=in_order.index)))
        kind, picture = chosen.take("words", "type"), chosen.take("picture") or chosen.take("icon")
        others = [column for column in chosen.left if column.kind not in ("picture", "icon")]
        others.sort(key=lambda column: (column.role in ("flavor", "note"), column.kind == "text"))
        parts = [_part(column) for column in others]

        room = self._bottom - self._top - (7 * self._air if kind else 0)
        share = next((share for most, share in _PICTURE_SHARES if longest <= most), 0)
        height = room * (max(share, _LEAST_PICTURE) if parts else 1)
        if picture:
            yield printing(picture, self._looks).at(self._band(height))
        elif title and share:
            words = [f"{{{column.field}}}" for column in (title, kind) if column]
            scene = {"color": self._looks.accent, "scene": "day", "radius": 2}
            yield {"emblem": words, "box": self._band(height), **scene}
        if kind:
            keys = printing(kind, self._looks).at(self._band(5 * self._air))
            yield keys | {"color": f"{self._looks.accent} readable"}
        if parts:
            yield from self._body(parts)
        yield from foot

    def _header(self, title: Column | None) -> Iterator[Written]:
        chosen, looks = self._chosen, self._looks
        left, right = chosen.take("number", "cost"), chosen.take("number", "value")
        if not (title or left or right):
            return
        x, y, width, height = self._band(self._badge)
        yield {
            "shape": "rect",
            "box": [x, y, width, height],
            "fill": looks.accent,
            "radius": height / 2,
        }
        if title:
            start, end = (height + self._air if side else 3 * self._air for side in (left, right))
            keys = printing(title, looks).at(_box(x + start, y, width - start - end, height))
            yield keys | {"leading": 1.05, "color": f"{looks.accent} contrast"}
        for column, at in ((left, x), (right, x + width - height)):
            if column:
                yield badge(column, looks).at(_box(at, y, height, height))

    def _stats(self, stats: list[Column]) -> Iterator[Written]:
        side = self._badge
        for index, column in enumerate(stats):
            along = index / (len(stats) - 1) if len(stats) > 1 else 1
            box = _box(self._x + along * (self._width - side), self._bottom - side, side, side)
            yield badge(column, self._looks).at(box)
        self._bottom -= side + self._air if stats else 0

    def _body(self, parts: list[str]) -> Iterator[Written]:
        x, y, width, height = box = self._band(max(self._bottom - self._top, 6 * self._air))
        yield {"shape": "rect", "box": box, "fill": "white", "radius": 2}
        inset = 2 * self._air
        shows = {"text": parts[0]} if len(parts) == 1 else {"parts": parts}
        inner = _box(x + inset, y + inset / 2, width - 2 * inset, height - inset)
        size = self._looks.type(9)
        roomy = {"max_size": size["size"] + 2, "leading": 1.2, "valign": "middle"}
        yield shows | {"box": inner} | size | roomy

    def _band(self, height: float) -> list[float]:
        """Take the next strip from the top."""
        box = _box(self._x, self._top, self._width, height)
        self._top = box[1] + box[3] + 1.5 * self._air
        return box


def _part(column: Column) -> str:
    cell = f"{{{column.field}.items}}" if column.kind == "items" else f"{{{column.field}}}"
    if column.role == "flavor":
        return f"<i>{cell}</i>"
    is_main = column.kind == "text" and (
        column.role == "text" or column.role not in get_args(Printed)
    )
    return cell if is_main else f"<b>{column.label}:</b> {cell}"


def _box(*lengths: float) -> list[float]:
    return [round(length * 2) / 2 for length in lengths]
