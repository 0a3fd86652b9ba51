"""Named card and paper sizes in millimetres, and a parser for typed sizes."""

import re
from typing import NamedTuple

from components.language import fold
from components.messages import tr
from components.model.validation import Invalid
from components.problems import FileError, Place, excerpt, suggestion


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "japanese": Size(59, 86),
    "mini-euro": Size(44, 67),
    "mini-american": Size(41, 63),
    "tarot": Size(70, 120),
    "business": Size(91, 55),
}
PAPER_SIZES = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "b4": Size(257, 364),
    "b5": Size(182, 257),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}
_MEASURED = re.compile(r"(\d+(?:\.\d+)?)\s*[x×*]\s*(\d+(?:\.\d+)?)\s*(mm|cm|in|)")
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": 25.4}
SMALLEST, LARGEST = 8, 2000


def parse_size(value: object, named: dict[str, Size]) -> Size:
    """Parse a size: a name from `named`, `63x88`, `2.5x3.5in` or `[63, 88]`."""
    text = fold("x".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
    if text in named:
        return named[text]
    if match := _MEASURED.fullmatch(text):
        size = Size(*(round(float(side) * _UNITS[match[3]], 3) for side in match.groups()[:2]))
        if min(size) >= SMALLEST and max(size) <= LARGEST:
            return size
    near = suggestion(text, named)
    raise Invalid(
        tr(
            "Unknown size '{text}'. {near} Or give width x height, {smallest} to {largest} mm each, as in 63x88.",
            text=excerpt(text),
            near=near,
            smallest=SMALLEST,
            largest=LARGEST,
        )
    )


def size_of(value: str, named: dict[str, Size], option: str) -> Size:
    try:
        return parse_size(value, named)
    except Invalid as invalid:
        raise FileError(invalid.at(Place(key=option))) from None
