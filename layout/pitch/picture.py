"""Draw laid pieces as they look once they are cut out, with rounded corners and soft shadows."""

from dataclasses import replace

from components.model.design.colors import BLACK, WHITE
from components.model.sizes import Size
from layout.cards.faces import FaceDrawer
from layout.credits import credit_of
from layout.marks import Face, Layer, Mark, Placed, Rect, Shadow, Shape, Turned, cut_shape
from layout.pitch.arrangement import Group, Laid, box_of, shifted
from layout.text.style import TextStyle

_MARGIN = 0.05
"""Round the pieces, as a share of their width or height, whichever is more."""
_LEAST_MARGIN = 8
"""In millimetres. It holds the shadows."""
_CORNER, _CORNER_SHARE = 3, 0.05
_GLINT = 0.3
_SHADOWS = (Shadow(BLACK, 0.3, 0, 1.2, 3), Shadow(BLACK, 0.3, 0, 0.2, 0.5))
"""A wide one, and a close one that gives a white card an edge."""


def picture_of(group: Group, ground: str, radius: float | None) -> Face:
    """`ground` is a colour, or blank for none. `radius` rounds the corners of square pieces."""
    box = box_of(group)
    whole = box.grown(max(_MARGIN * max(box.width, box.height), _LEAST_MARGIN))
    size = Size(whole.width, whole.height)
    marks: list[Mark] = [Shape("rect", Rect(0, 0, *size).grown(1), ground)] if ground else []
    for laid in shifted(group, -whole.x, -whole.y):
        marks.append(_cut_out(laid, radius))
    return Face(size, tuple(marks))


def credited(picture: Face, drawer: FaceDrawer) -> Face:
    """Letter the credit for its icons in the bottom margin, since the picture is shared alone."""
    credit = credit_of(picture.marks)
    if not credit:
        return picture
    width, height = picture.size
    line = min(width / 60, 4 + width / 300)
    strip = Rect(0, height - 1.3 * line, width, line)
    # A white outline keeps it readable on a ground of any colour.
    style = TextStyle(1.9 * line, 2, color="#444444", align="center", valign="middle", leading=1)
    style = style._replace(outline=WHITE, outline_width=line / 14)
    words = drawer.typesetter.fit(credit, strip, style, drawer.game.place).marks
    return replace(picture, marks=(*picture.marks, *words))


def _cut_out(laid: Laid, radius: float | None) -> Mark:
    face, box = laid.face, laid.box
    if radius is None:
        radius = min(_CORNER, _CORNER_SHARE * min(face.size))
    outline = cut_shape(face.die, box, face.radius or radius)
    about = (laid.x, laid.y)
    # The paper stops just short of the cut, or it would show as a pale rim round a dark card.
    paper = Turned(laid.angle, about, (outline.grown(-0.05)._replace(fill=WHITE),))
    # A glint along the edge parts two dark cards, where a shadow can't be seen.
    glint = Layer((outline._replace(stroke=WHITE, line=_GLINT),), opacity=0.3)
    printed = Layer((Placed(face, box, 0, box.grown(1)), glint), clip=outline)
    shadows = [Layer((paper,), shadow=shadow) for shadow in _SHADOWS]
    return Layer((*shadows, Turned(laid.angle, about, (printed,))))
