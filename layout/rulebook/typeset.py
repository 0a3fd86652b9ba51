"""Turn a rulebook's Markdown file into pages."""

from collections.abc import Sequence
from functools import partial

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.model.sizes import Size
from components.problems import Place
from layout.book_styles.look import Look
from layout.cards.faces import Piece
from layout.marks import Page
from layout.rulebook.blocks import ExampleScorer
from layout.rulebook.cover import CoverDesign, split_opening
from layout.rulebook.directives import RulebookContext
from layout.rulebook.folding import folded, half_of
from layout.rulebook.markdown import MarkdownReader
from layout.rulebook.pages import BookPages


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
        opening, self._blocks = split_opening(reader.read(decoded.text), title)
        self._look, self._cover = look, CoverDesign(look, context, opening)

    def pages(self, paper: Size) -> list[Page]:
        return BookPages(self._look, paper, self._blocks, is_folded=False).pages(self._cover)

    def booklet(self, paper: Size) -> list[Page]:
        """Return the sides of the sheets that fold into a booklet of half the paper's size."""
        book = BookPages(self._look, half_of(paper), self._blocks, is_folded=True)
        return folded(book.pages(self._cover), book.backwards)
