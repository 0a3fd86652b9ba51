"""Turn a rulebook's Markdown file into pages."""

from collections.abc import Sequence
from functools import partial

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.model.sizes import Size
from components.problems import Place
from layout.book_styles.look import Look
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Page
from layout.qr import qr_face
from layout.rulebook.blocks import Block, ExampleScorer, Figure, FigureGroup
from layout.rulebook.cover import CoverDesign, split_opening
from layout.rulebook.directives import RulebookContext
from layout.rulebook.folding import folded, half_of
from layout.rulebook.markdown import MarkdownReader
from layout.rulebook.pages import BookPages
from layout.text.markup.parser import escape

_LEAST_QR_SIDE, _CHARACTERS_A_MILLIMETRE = 21, 7


class Rulebook:
    """A rulebook that has been read, and can be laid out on any paper."""

    def __init__(
        self, file: str, look: Look, pieces: Sequence[Piece], examples: ExampleScorer
    ) -> None:
        drawer = look.drawer
        path = drawer.assets.file(file, Place(drawer.game.place.file, key="rulebook"))
        decoded = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
        drawer.problems += decoded.warnings
        context = RulebookContext(drawer, pieces)
        reader = MarkdownReader(context, partial(examples, drawer), Place(str(path)))
        title = drawer.game.title.of(drawer.lang)
        opening, self.blocks = split_opening(reader.read(decoded.text), title)
        self._look, self.cover = look, CoverDesign(look, context, opening)
        self._printed = [*self.blocks, *_site_address(drawer)]

    def pages(self, paper: Size) -> list[Page]:
        return BookPages(self._look, paper, self._printed, is_folded=False).pages(self.cover)

    def booklet(self, paper: Size) -> list[Page]:
        """Return the sides of the sheets that fold into a booklet of half the paper's size."""
        book = BookPages(self._look, half_of(paper), self._printed, is_folded=True)
        return folded(book.pages(self.cover), book.backwards)


def _site_address(drawer: FaceDrawer) -> list[Block]:
    """End the printed rules with the way to the game's site."""
    address = drawer.game.manifest.site.address_on("rulebook")
    if not address:
        return []
    # A longer address has a finer code, which must be larger for a camera.
    code = qr_face(address, _LEAST_QR_SIDE + len(address.encode()) / _CHARACTERS_A_MILLIMETRE)
    return [FigureGroup([Figure(code, 1, escape(address))], drawer.game.place)]
