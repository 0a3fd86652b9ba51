"""A game in; the pages of its rulebook out."""

from collections.abc import Sequence
from functools import partial

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.model.sizes import Size
from components.problems import Place, PnpError
from layout.cards.faces import Piece, Studio
from layout.marks import Page


def rulebook_pages(studio: Studio, pieces: Sequence[Piece], size: Size) -> list[Page]:
    """Empty for a game without a rulebook. Problems go into `studio.problems`."""
    files = studio.game.manifest.rulebook
    if files is None:
        return []
    from layout.rulebook.directives import Desk
    from layout.rulebook.markdown import Reader
    from layout.rulebook.pages import book_pages
    from pnp.worked_examples import worked_example

    try:
        named_at = Place(studio.game.decks[0].place.file, key="rulebook")
        path = studio.assets.file(files.of(studio.lang), named_at)
        text = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
        reader = Reader(Desk(studio, pieces), partial(worked_example, studio), Place(str(path)))
        return book_pages(reader.read(text), studio, Size(*sorted(size)))
    except PnpError as error:
        studio.problems += error.problems
        return []
