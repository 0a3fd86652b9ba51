"""A game in; the pages of its player aids out."""

from layout.faces import Studio
from layout.imposition import Paper
from layout.marks import Page


def aid_pages(studio: Studio, paper: Paper) -> list[Page]:
    return []
