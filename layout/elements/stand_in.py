"""Draw the stand-in for a missing picture: a light frame with the file's name."""

from contextlib import suppress

from components.art.missing_pictures import file_name
from components.language import Lang
from components.problems import NOWHERE, InputError, excerpt
from layout.marks import Mark, Rect, Shape
from layout.text.markup.parser import escape
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter

_FILL, _FRAME = "#f4f4f4", "#a8a8a8"
_STYLE = TextStyle(8, 4, color="#666666", align="center", valign="middle", leading=1.2)
_LENGTHS = (60, 24, 12, 6)
"""The lengths to which a name is cut, until it fits."""


def stand_in(name: str, box: Rect, safe: Rect, lang: Lang) -> list[Mark]:
    """Draw a frame that fills `box`, with as much of the name as fits where it overlaps `safe`."""
    frame = Shape("rect", box, _FILL, _FRAME, 0.2)
    room = box.grown(-min(box.width / 10, box.height / 10, 2)).within(safe)
    typesetter = Typesetter(lang, None, [])
    label = typesetter.printable(excerpt(file_name(name)), _STYLE, NOWHERE)
    for length in _LENGTHS if label and room.width and room.height else ():
        with suppress(InputError):
            marks, _ = typesetter.fit(escape(excerpt(label, length)), room, _STYLE, NOWHERE)
            return [frame, *marks]
    return [frame]
