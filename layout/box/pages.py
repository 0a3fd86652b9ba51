"""Put a box's net on sheets, with its faces, its cuts and its folds."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from components.messages import tr, tr_in
from components.model.design.colors import BLACK, WHITE
from components.problems import InputError, Problem
from components.shapes.paths import Point, polygon, turned
from layout.box.address import without_text
from layout.box.net import Inside, Net, Panel, nets
from layout.cards.bleed import with_bleed
from layout.cards.faces import FaceDrawer
from layout.credits import credit_of_faces
from layout.marks import Face, Mark, Page, Placed, Rect, Shape, Turned
from layout.sheets.cut_paths import CutPaths, registration_marks
from layout.sheets.footer import credit_line, footer
from layout.sheets.paper import Paper
from layout.sheets.sheet import divisions
from layout.text.style import TextStyle

FOLD = "#0072b2"
_BLEED = 2
_KEY = 6
"""The height of the key, which says which lines are cut and which are folded."""
_PALE = "#dddddd"
_ANGLES = {"side": 90, "top": 180}
"""How far each panel's face is turned. The lid's text then reads from the front."""


class BoxSheet(NamedTuple):
    net: Net
    """Where it lies on the sheet."""
    angle: int
    key: Rect
    footer: Rect


def box_sheets(inside: Inside, paper: Paper, drawer: FaceDrawer) -> list[BoxSheet]:
    area, foot, _ = next(divisions(paper))
    key = Rect(area.x, area.bottom - _KEY, area.width, _KEY)
    room = area._replace(height=area.height - _KEY).grown(-0.3)
    for parts, angle in product((1, 2), (0, 90)):
        placed = [_centered(net, angle, room) for net in nets(inside, parts)]
        if all(room.contains(net.box) for net in placed):
            return [BoxSheet(net, angle, key, foot) for net in placed]
    size = " × ".join(f"{side:g}" for side in inside)
    message = tr(
        "A box of {size} mm doesn't fit paper of {paper_size}, even in two parts.",
        size=size,
        paper_size=paper.size,
    )
    fix = tr("Choose a larger --paper, or make several boxes with --deck or --count.")
    raise InputError(Problem("does-not-fit", message, fix, drawer.game.place))


def _centered(net: Net, angle: int, room: Rect) -> Net:
    middle = net.box.center

    def move(point: Point) -> Point:
        x, y = turned(point, angle, middle)
        return round(x - middle[0] + room.center[0], 4), round(y - middle[1] + room.center[1], 4)

    return Net(tuple(Panel(name, tuple(map(move, corners))) for name, corners in net.panels))


def box_cut_paths(sheet: BoxSheet, paper: Paper) -> CutPaths:
    return CutPaths(
        paper.size, [(sheet.net.outline(),)], sheet.net.folds(), registration_marks(paper)
    )


def box_pages(
    sheets: list[BoxSheet], faces: Mapping[str, Face], paper: Paper, drawer: FaceDrawer
) -> Iterator[Page]:
    faces = {name: with_bleed(face, _BLEED) for name, face in faces.items()}
    credit = credit_of_faces(faces.values())
    for number, sheet in enumerate(sheets, start=1):
        label = tr("box {number} / {total}", number=number, total=len(sheets)).of(drawer.lang)
        room = paper.printable._replace(height=sheet.key.y - paper.printable.y)
        marks = (
            *_outside(sheet, faces, room),
            *_glue(sheet, len(sheets) > 1, drawer),
            *(_credit_on_flap(credit, sheet, drawer) if credit else ()),
            *(mark for fold in sheet.net.folds() for mark in _fold(fold)),
            *_cut(Shape("path", room).with_path((sheet.net.outline(),))),
            *_key(sheet.key, drawer),
            *footer(sheet.footer, label, drawer, credit),
            *registration_marks(paper),
        )
        yield Page(paper.size, marks)


def _outside(sheet: BoxSheet, faces: Mapping[str, Face], room: Rect) -> Iterator[Mark]:
    """Draw every panel's bleed, and then the panels, so that none bleeds onto another."""
    for bleed, panel in product((_BLEED, 0), sheet.net.panels):
        if face := faces.get("top" if panel.name == "bottom" else panel.name):
            angle = (sheet.angle + _ANGLES.get(panel.name, 0)) % 360
            if bleed:  # the text would be in the PDF twice
                face = without_text(face)
            yield Placed(face, panel.box, angle, panel.box.grown(bleed).within(room))


def _glue(sheet: BoxSheet, in_parts: bool, drawer: FaceDrawer) -> list[Mark]:
    tab = next(panel for panel in sheet.net.panels if panel.name == "glue")
    words = tr("Glue inside the far side")
    if in_parts:
        words = tr("Glue inside the other part's side")
    angle = 90 - sheet.angle
    style = TextStyle(8, 2, align="center", valign="middle")
    box = tab.box.turned(angle, tab.box.center).grown(-1)
    label = drawer.typesetter.fit(words.of(drawer.lang), box, style, drawer.game.place).marks
    ground = Shape("path", box, _PALE).with_path((polygon(tab.corners),)).grown(-0.8)
    return [ground, Turned(angle, box.center, tuple(label))]


def _credit_on_flap(credit: str, sheet: BoxSheet, drawer: FaceDrawer) -> list[Mark]:
    """The footer is cut away, so the credit is also on a flap, where it covers no design."""
    flap = [panel for panel in sheet.net.panels if panel.name == "tuck"][-1]
    box = flap.box.turned(sheet.angle, flap.box.center)
    room = box.centered(box.width * 0.75, box.height * 0.7)
    return [Turned(sheet.angle, box.center, tuple(credit_line(credit, room, drawer, "center")))]


def _fold(line: Rect) -> tuple[Shape, Shape]:
    """Draw a dashed blue line, with a white edge so that it shows on any ground."""
    blue = Shape("line", line, stroke=FOLD, line=0.15, dashed=True)
    return blue._replace(stroke=WHITE, line=0.3), blue


def _cut(shape: Shape) -> tuple[Shape, Shape]:
    return shape._replace(stroke=WHITE, line=0.7), shape._replace(stroke=BLACK, line=0.3)


def _key(box: Rect, drawer: FaceDrawer) -> Iterator[Mark]:
    style = TextStyle(8, 2, valign="middle")
    step = min(box.width / 2, 60)
    cut = Shape("line", Rect(box.x, box.center[1], 10, 0))
    fold = Shape("line", Rect(box.x + step, box.center[1], 10, 0))
    yield from (*_cut(cut), *_fold(fold.box))
    names = (tr_in("along this line", "Cut"), tr("Score, and fold back"))
    for sample, words in zip((cut, fold), names, strict=True):
        room = Rect(sample.box.right + 2, box.y, step - 13, box.height)
        yield from drawer.typesetter.fit(
            words.of(drawer.lang), room, style, drawer.game.place
        ).marks
