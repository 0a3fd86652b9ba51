"""Turn a rulebook's Markdown file into pages."""

from collections.abc import Sequence
from functools import partial

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.model.sizes import Size
from components.problems import Place
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Page
from layout.rulebook.blocks import ExampleScorer
from layout.rulebook.directives import RulebookContext
from layout.rulebook.markdown import MarkdownReader
from layout.rulebook.pagination import book_pages


def typeset(
    file: str, drawer: FaceDrawer, pieces: Sequence[Piece], size: Size, examples: ExampleScorer
) -> list[Page]:
    path = drawer.assets.file(file, Place(drawer.game.place.file, key="rulebook"))
    decoded = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
    drawer.problems += decoded.warnings
    context = RulebookContext(drawer, pieces)
    reader = MarkdownReader(context, partial(examples, drawer), Place(str(path)))
    return book_pages(reader.read(decoded.text), drawer, Size(*sorted(size)))
