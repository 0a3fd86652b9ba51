"""Draw a sheet's footer: the game, the page number, and a ruler that shows a wrong scale."""

from functools import lru_cache

from components.language import Text
from components.model.colors import BLACK
from layout.cards.faces import FaceDrawer
from layout.marks import MM_PER_POINT, Mark, Rect, Turned, line
from layout.text.fit import TextStyle, fit
from layout.text.markup import escape

RULER = 50
_SIZE = 6.5


def footer(box: Rect, page: str, drawer: FaceDrawer) -> list[Mark]:
    """Draw the footer in `box`, sideways if the box is taller than it is wide."""
    if box.height > box.width:
        flat = box.turned(90, box.center)
        return [Turned(270, box.center, tuple(footer(flat, page, drawer)))]
    style = TextStyle(drawer.family, _SIZE, _SIZE, color="#333333", valign="middle")
    marks: list[Mark] = []
    if box.width > 2.4 * RULER:
        x = box.right - RULER - 0.2
        marks += _ruler(x, box.bottom - 0.3)
        note = Text(f"At 100%, this is {RULER} mm:", f"実際のサイズなら {RULER} mm:")
        marks += _text(
            note.of(drawer.lang),
            box._replace(width=x - box.x - 1.5),
            style._replace(align="right"),
            drawer,
        )
        box = box._replace(width=x - box.x - 40)
    game = drawer.game
    label = " · ".join(
        filter(None, (game.full_title.of(drawer.lang), game.manifest.draft.of(drawer.lang)))
    )
    return marks + _text(_shortened(label, f" · {page}", box, style), box, style, drawer)


@lru_cache(maxsize=8)
def _ruler(x: float, y: float) -> list[Mark]:
    lengths = (
        2.4 if mark % 10 == 0 else 1.5 if mark % 5 == 0 else 0.8 for mark in range(RULER + 1)
    )
    ticks = (
        line(x + mark, y - length, 0, length, BLACK, 0.1) for mark, length in enumerate(lengths)
    )
    return [line(x, y, RULER, 0, BLACK, 0.15), *ticks]


def _shortened(label: str, ending: str, box: Rect, style: TextStyle) -> str:
    """Shorten the label to fit the box, and append `ending`.

    The footer gets cut off the sheet, so a character that no font has is dropped without an error.
    """
    chain = style.family.regular
    label = "".join(filter(chain.has, " ".join(label[:300].split())))
    room = box.width / (_SIZE * MM_PER_POINT)
    if sum(map(chain.__getitem__, label + ending)) > room:
        ending = "…" + ending
    while label and sum(map(chain.__getitem__, label + ending)) > room:
        label = label[:-1]
    return label + ending


def _text(text: str, box: Rect, style: TextStyle, drawer: FaceDrawer) -> list[Mark]:
    place = drawer.game.decks[0].place
    return fit(escape(text), box, style._replace(min_size=2), drawer.assets.icon, place).marks
