"""A game in; the pages of its rulebook out."""

from collections.abc import Sequence
from functools import partial

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.model.sizes import Size
from components.problems import Place, PnpError
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Page


def rulebook_pages(drawer: FaceDrawer, pieces: Sequence[Piece], size: Size) -> list[Page]:
    """Empty for a game without a rulebook. Problems go into `drawer.problems`."""
    files = drawer.game.manifest.rulebook
    if files is None:
        return []
    from layout.rulebook.directives import RulebookContext
    from layout.rulebook.markdown import MarkdownReader
    from layout.rulebook.pages import book_pages
    from pnp.worked_examples import worked_example

    try:
        named_at = Place(drawer.game.decks[0].place.file, key="rulebook")
        path = drawer.assets.file(files.of(drawer.lang), named_at)
        text = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
        reader = MarkdownReader(
            RulebookContext(drawer, pieces), partial(worked_example, drawer), Place(str(path))
        )
        return book_pages(reader.read(text), drawer, Size(*sorted(size)))
    except PnpError as error:
        drawer.problems += error.problems
        return []
