"""Draw the calibration page, and correct pages by a printer's profile.

A printer's offset, scale and flip edge are read from the two sides of that page.
"""

from typing import NamedTuple

from components.language import Lang, Text, same
from components.messages import tr
from components.model.design.colors import BLACK
from components.model.sizes import Size
from components.problems import NOWHERE
from layout.marks import Correction, Mark, Page, Rect, Shape, Turned, line
from layout.printers.profiles import Printer
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter

ACROSS, DOWN = 150, 200
"""The lengths of the two lines to measure."""
SMALLEST = Size(180, 250)
_REACH = 8

_FRONT = tr(
    "**1. Print both pages on one sheet,** at actual size (100%), just as you will print cards: with the same duplex setting, or turning the sheet over by hand in the same way.\n**2. Measure lines A and B** with a ruler, from end mark to end mark.\n**3. Push a pin through** the centre of the cross, and through the black dot above.\n**4. Turn to the back.**"
)
_BACK = tr(
    "**5. Read where the centre hole lies** on the grid below, whose squares are 1 mm. Left and up are minus.\n**6. Find the other hole.** The word beside it is your flip edge."
)
_SAVE = tr("**7. Save your readings** under a name for this printer:")
_COMMAND = "pnp calibrate --save NAME --flip ______\n--right ______  --down ______\n--line-a ______  --line-b ______"


class _Labels(NamedTuple):
    """The readings, by the names that they have where they are entered."""

    long: Text
    short: Text
    right: Text
    down: Text
    saving: Text


_AS_FLAGS = _Labels(*map(same, ("--flip long", "--flip short", "--right", "--down", _COMMAND)))
_AS_WORDS = _Labels(
    tr("Long edge"),
    tr("Short edge"),
    tr("To the right"),
    tr("Downwards"),
    tr("Type them into the editor's Print page, under Calibrate."),
)


def scales(line_a: float | None, line_b: float | None) -> dict[str, float | None]:
    """Turn the two lines' measured lengths into a profile's keys."""
    return {
        "scale_across": line_a and round(line_a / ACROSS, 5),
        "scale_down": line_b and round(line_b / DOWN, 5),
    }


def corrected(page: Page, printer: Printer) -> Page:
    """Add the printer's correction to a page.

    Both sides are stretched about the centre; a back is then moved to meet its front.
    """
    right, down = (printer.right, printer.down) if page.back else (0, 0)
    return page._replace(
        correction=Correction(right, down, 1 / printer.scale_across, 1 / printer.scale_down)
    )


def calibration_pages(size: Size, lang: Lang, for_editor: bool = False) -> list[Page]:
    calibration = _CalibrationPages(size, lang)
    return [
        Page(size, tuple(calibration.front())),
        Page(size, tuple(calibration.back(_AS_WORDS if for_editor else _AS_FLAGS)), back=True),
    ]


class _CalibrationPages:
    def __init__(self, size: Size, lang: Lang) -> None:
        self.x, self.y = size.width / 2, size.height / 2
        self.lang = lang
        self.style = TextStyle(10, 7, leading=1.5)
        self.typesetter = Typesetter(lang, None, [])

    def text(
        self, text: Text | str, box: Rect, size: float = 10, align: str = "left"
    ) -> list[Mark]:
        """Draw text in `box`, which is measured from the page's centre."""
        style = self.style._replace(size=size, min_size=min(size, 7), align=align)
        box = box._replace(x=self.x + box.x, y=self.y + box.y)
        text = text if isinstance(text, str) else text.of(self.lang)
        return self.typesetter.fit(text, box, style, NOWHERE).marks

    def line(self, x: float, y: float, dx: float, dy: float, width: float = 0.15) -> Mark:
        return line(self.x + x, self.y + y, dx, dy, BLACK, width)

    def front(self) -> list[Mark]:
        left, top = -ACROSS / 2, -DOWN / 2
        marks = self.text(tr("**Printer calibration: front**"), Rect(-65, -95, 140, 9), 18)
        marks += self.text(_FRONT, Rect(-65, -82, 140, 55))
        marks += [self.line(-15, 0, 30, 0), self.line(0, -15, 0, 30)]
        marks.append(Shape("ellipse", Rect(self.x - 1.5, self.y - 111.5, 3, 3), BLACK))
        marks += [
            self.line(left, 110, ACROSS, 0, 0.25),
            *(self.line(x, 106, 0, 8) for x in (left, -left)),
        ]
        marks += [
            self.line(left, top, 0, DOWN, 0.25),
            *(self.line(left - 4, y, 8, 0) for y in (top, -top)),
        ]
        marks += self.text(f"**A** = {ACROSS} mm ?", Rect(-30, 103, 60, 6), 12, "center")
        label = self.text(f"**B** = {DOWN} mm ?", Rect(left - 27, 47, 60, 6), 12, "center")
        return [*marks, Turned(90, (self.x + left + 3, self.y + 50), tuple(label))]

    def back(self, labels: _Labels) -> list[Mark]:
        long, short, right, down, saving = (label.of(self.lang) for label in labels)
        marks = self.text(tr("**Printer calibration: back**"), Rect(-70, -95, 140, 9), 18)
        marks += self.text(_BACK, Rect(-70, -82, 140, 40))
        for y, edge in ((-110, long), (110, short)):
            marks.append(
                Shape("ellipse", Rect(self.x - 8, self.y + y - 8, 16, 16), "", BLACK, 0.2, True)
            )
            marks += self.text(f"**{edge}**", Rect(11, y - 2.2, 50, 6), 12)
        marks += self._grid()
        marks += self.text(f"**{right}**  →", Rect(-25, -19, 50, 5), 10, "center")
        marks += self.text(f"**{down}**  ↓", Rect(18, -1.8, 40, 5))
        marks += self.text(_SAVE, Rect(-70, 35, 140, 12))
        return marks + self.text(saving.replace("\n", "\n\n"), Rect(-60, 48, 130, 40), 12)

    def _grid(self) -> list[Mark]:
        """Draw the millimetre grid. Every second line is longer, heavier and numbered."""
        marks: list[Mark] = []
        for step in range(-_REACH, _REACH + 1):
            numbered = step % 2 == 0
            weight = 0.16 if numbered else 0.06
            if step == 0:
                weight = 0.3
            reach = _REACH + 1.5 if numbered else _REACH
            marks.append(self.line(step, -reach, 0, 2 * reach, weight))
            marks.append(self.line(-reach, step, 2 * reach, 0, weight))
            if numbered:
                near = step % 4 == 0  # labels alternate between the two sides, to stay readable
                over_column = Rect(step - 3, -12.5 if near else 10, 6, 3)
                beside_row = Rect(-15.5 if near else 9.5, step - 1.15, 6, 3)
                marks += self.text(str(step), over_column, 6.5, "center")
                marks += self.text(str(step), beside_row, 6.5, "center")
        return marks
