from dataclasses import replace
from typing import NamedTuple

import pytest
import yaml

from components.model.sizes import PAPER_SIZES
from layout.booklets.pages import booklets
from layout.cards.faces import FaceDrawer
from layout.marks import TextRun
from layout.sheets.paper import Paper
from pnp.worked_examples import worked_example
from rules.loading import load_game
from tests.games import write_game

CARDS = """id,title,cost,text
mill,Old Mill,2,Grinds
light,Grand Lighthouse,5,Shines
inn-1,Inn,1,Cheap
inn-2,Inn,3,Dear
"""


class Book(NamedTuple):
    pages: list
    problems: list

    def runs(self, page):
        return [mark for mark in page.marks if isinstance(mark, TextRun)]

    def lines(self, page):
        rows = {}
        for mark in self.runs(page):
            rows.setdefault(round(mark.y, 2), []).append(mark)
        return ["".join(m.text for m in sorted(rows[y], key=lambda m: m.x)) for y in sorted(rows)]

    def run(self, words):
        """Return the first run of text that has these words."""
        return next(run for page in self.pages for run in self.runs(page) if words in run.text)

    def marks(self, kind, page=0):
        return [mark for mark in self.pages[page].marks if isinstance(mark, kind)]

    @property
    def text(self):
        return "\n".join(line for page in self.pages for line in self.lines(page)[:-1])

    @property
    def flowing(self):
        """The text in the order that it is read, with no spaces and no footers."""
        runs = [r for p in self.pages for r in self.runs(p) if r.y < 0.935 * p.size.height]
        return "".join("".join(run.text.split()) for run in runs)

    @property
    def found(self):
        return [(p.code, p.severity, p.place.line) for p in dict.fromkeys(self.problems)]


@pytest.fixture
def book():
    def make(game, lang="en", paper="a4", kind="rules"):
        loaded = load_game(game if isinstance(game, tuple) else str(game))
        no_aids = loaded.manifest.model_copy(update={"aids": []})
        drawer = FaceDrawer(replace(loaded, manifest=no_aids), lang)
        pieces, size = list(drawer.pieces()), Paper(PAPER_SIZES[paper])
        made = booklets(drawer, pieces, size, worked_example, fold=kind == "booklet")
        return Book(made.get(kind, []), drawer.problems)

    return make


@pytest.fixture
def written(book, tmp_path):
    """Return a function that lays out Markdown as the rulebook of a one-card game."""

    def make(markdown, lang="en", paper="a4"):
        folder = write_game(tmp_path / "game", top="rulebook: rules.md")
        (folder / "rules.md").write_text(markdown, encoding="utf-8")
        (folder / "book.yaml").write_text("columns: 1", encoding="utf-8")
        return book(folder, lang, paper)

    return make


@pytest.fixture
def town(tmp_path):
    """Return a function that writes a game of four cards, with that rulebook and those styles."""

    def make(markdown, styles="", **manifest):
        folder = tmp_path / "town"
        folder.mkdir(exist_ok=True)
        keys = {"title": "Harbour Town", "players": [2, 3, 4], "rulebook": "rules.md"}
        keys |= {"decks": [{"id": "main", "table": "cards.csv"}], **manifest}
        files = {"game.yaml": yaml.safe_dump(keys), "cards.csv": CARDS, "rules.md": markdown}
        for name, text in (files | {"book.yaml": styles}).items():
            (folder / name).write_text(text, encoding="utf-8")
        return folder

    return make
