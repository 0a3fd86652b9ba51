"""Draw text and icons on score pads, which have no template.

Text that can't be printed is reported in `drawer.problems`.
"""

from typing import NamedTuple

from components.art.pictures import Art
from components.language import Text
from components.model.design.book import Lettering
from components.model.design.colors import BLACK
from components.problems import InputError, Place
from layout.book_styles.look import Look
from layout.cards.faces import FaceDrawer
from layout.marks import MM_PER_POINT, Mark, Rect
from layout.text.style import TextStyle
from layout.text.wrap import height_of, wrap

BODY = 7
"""The smallest font size, unless a game has far more rows or longer names than suit a page."""
_LEAST = 3
_USUAL, _MOST_ENLARGED = 9.5, 1.12


class PadText(NamedTuple):
    look: Look
    scale: float
    """The ratio of the page's size to A4."""

    @property
    def drawer(self) -> FaceDrawer:
        return self.look.drawer

    @property
    def place(self) -> Place:
        return self.drawer.game.place

    def style(
        self, size: float, color: str = BLACK, bold: bool = False, align: str = "start"
    ) -> TextStyle:
        # A font with small letters is given a larger size in the book, and so it is here.
        size *= min(max(self.look.styles.text.size / _USUAL, 1), _MOST_ENLARGED)
        size = max(round(size * self.scale * 2) / 2, BODY)
        return TextStyle(size, BODY, bold, color, align, "middle", 1.3, self.look.font())

    def display(self, lettering: Lettering, size: float, color: str, align: str) -> TextStyle:
        """Return a style in the font of the book's title or headings."""
        style = self.style(size, color, lettering.bold, align)
        font = self.look.font(lettering)
        return style._replace(font=font, letter_spacing=lettering.letter_spacing)

    def write(self, text: Text, box: Rect, style: TextStyle) -> list[Mark]:
        if marks := self.write_if_room(text, box, style):
            return marks
        try:
            return self._fit(text, box, style._replace(min_size=_LEAST))
        except InputError as error:
            self.drawer.problems += error.problems
            return []

    def write_if_room(self, text: Text, box: Rect, style: TextStyle) -> list[Mark]:
        try:
            return self._fit(text, box, style)
        except InputError:
            return []

    def _fit(self, text: Text, box: Rect, style: TextStyle) -> list[Mark]:
        return self.drawer.typesetter.fit(text.of(self.drawer.lang), box, style, self.place).marks

    def height(self, text: Text, width: float, style: TextStyle) -> float:
        try:
            measured = self.drawer.typesetter.measure(text.of(self.drawer.lang), style, self.place)
        except InputError:
            return 0  # `write` reports the problem
        em = style.size * MM_PER_POINT
        lines = wrap(measured, width / em, style, split=style.splits_words)
        return em * (height_of(measured, lines, style) if lines else 1) + 0.01

    def icon(self, name: str) -> Art | None:
        """Return the icon, or None: a game that borrows another's rules need not have its icons."""
        try:
            return self.drawer.assets.icon(name, self.place) if name else None
        except InputError:
            return None
