from typing import NamedTuple

import pytest

from components.model.sizes import PAPER_SIZES
from layout.booklets.pages import rulebook_pages
from layout.cards.faces import FaceDrawer
from layout.marks import TextRun
from pnp.worked_examples import worked_example
from rules.loading import load_game
from tests.games import write_game


class Book(NamedTuple):
    pages: list
    problems: list

    def lines(self, page):
        rows = {}
        for mark in page.marks:
            if isinstance(mark, TextRun):
                rows.setdefault(round(mark.y, 2), []).append(mark)
        return ["".join(m.text for m in sorted(rows[y], key=lambda m: m.x)) for y in sorted(rows)]

    @property
    def text(self):
        return "\n".join(line for page in self.pages for line in self.lines(page)[:-1])

    @property
    def found(self):
        return [(p.code, p.severity, p.place.line) for p in dict.fromkeys(self.problems)]


@pytest.fixture
def book():
    def make(game, lang="en", paper="a4"):
        drawer = FaceDrawer(load_game(str(game)), lang)
        pages = rulebook_pages(drawer, list(drawer.pieces()), PAPER_SIZES[paper], worked_example)
        return Book(pages, drawer.problems)

    return make


@pytest.fixture
def written(book, tmp_path):
    """Return a function that lays out Markdown as the rulebook of a one-card game."""

    def make(markdown, lang="en", paper="a4"):
        folder = write_game(tmp_path / "game", top="rulebook: rules.md")
        (folder / "rules.md").write_text(markdown, encoding="utf-8")
        return book(folder, lang, paper)

    return make
