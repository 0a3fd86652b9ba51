"""A game in; the pages of its rulebook out."""

from collections.abc import Sequence

from components.sizes import Size
from layout.faces import Piece, Studio
from layout.marks import Page


def rulebook_pages(studio: Studio, pieces: Sequence[Piece], size: Size) -> list[Page]:
    """Empty for a game without a rulebook. Problems go into `studio.problems`."""
    return []
