"""Draw a cover's fanned hand. Its cards have outlines in place of shadows, to spare the ink."""

from collections.abc import Sequence

from components.model.design.colors import WHITE
from layout.marks import Face, Layer, Mark, Placed, Rect, Turned, cut_shape
from layout.moving import moved
from layout.pitch.arrangement import box_of, fan
from layout.rulebook.miniatures import EDGE

_CORNER_SHARE = 0.04


def fanned(faces: Sequence[Face], box: Rect, largest: float) -> list[Mark]:
    """Draw the fan as large as `box` allows, but at most `largest` times the cards' real size."""
    if not faces:
        return []
    hand = fan(faces)
    marks: list[Mark] = []
    for laid in hand:
        face = laid.face
        outline = cut_shape(face.die, laid.box, face.radius or _CORNER_SHARE * min(face.size))
        printed = Layer((Placed(face, laid.box, 0, laid.box),), clip=outline)
        card = (outline._replace(fill=WHITE), printed, outline._replace(stroke=EDGE))
        marks.append(Turned(laid.angle, (laid.x, laid.y), card))
    whole = box_of(hand)
    scale = min(box.width / whole.width, box.height / whole.height, largest)
    (x, y), (own_x, own_y) = box.center, whole.center
    return moved(marks, x - scale * own_x, y - scale * own_y, scale)
