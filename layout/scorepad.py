"""A game in; the pages of its score pad out."""

from components.sizes import Size
from layout.faces import Studio
from layout.marks import Page


def scorepad_pages(studio: Studio, size: Size) -> list[Page]:
    return []
