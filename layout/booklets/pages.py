"""Lay out a game's booklets: its rulebook with the aids, and its score pad."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from components.loading.languages import warn_once
from components.messages import tr
from components.model.sizes import PAPER_SIZES, Size
from components.problems import Place, PnpError, Problem
from layout.cards.faces import FaceDrawer, Piece
from layout.credits import credit_of
from layout.marks import Page, Rect
from layout.sheets.footer import credit_line
from layout.sheets.paper import Paper

if TYPE_CHECKING:  # a game without a rulebook need not load its blocks
    from layout.book_styles.look import Look
    from layout.rulebook.blocks import ExampleScorer


_NO_RULEBOOK = Problem(
    "no-rulebook",
    tr("This game has no rulebook to fold into a booklet."),
    tr("Write one in Markdown, and name it in game.yaml, as in 'rulebook: rules.md'."),
    Place(key="--booklet"),
    "warning",
)


def booklets(
    drawer: FaceDrawer,
    pieces: Sequence[Piece],
    paper: Paper,
    examples: "ExampleScorer",
    fold: bool = False,
) -> dict[str, list[Page]]:
    """Return the pages of each booklet by its kind. Problems go into `drawer.problems`.

    `fold` asks for the rules as a folded booklet too.
    """
    size = readable_size(paper.size)
    found: dict[str, list[Page]] = {"rules": [], "booklet": [], "scorepad": []}
    game = drawer.game
    if fold and game.manifest.rulebook is None:
        drawer.problems.append(_NO_RULEBOOK)
    if game.manifest.rulebook is not None or game.rules:
        # Its model is slow to load, and a plain table has neither rulebook nor score pad.
        from layout.book_styles.look import Look  # noqa: PLC0415

        look = Look(drawer)
        found |= _rulebook(look, pieces, size, examples, fold or look.styles.booklet)
        found["scorepad"] = _scorepad(look, size)
    found["rules"] += _aids(drawer, size)
    drawer.report_stand_ins()
    return {kind: credited(kind, pages, drawer) for kind, pages in found.items() if pages}


def rulebook_pages(
    drawer: FaceDrawer, pieces: Sequence[Piece], examples: "ExampleScorer"
) -> list[Page]:
    """Return the rulebook alone, on the default paper. Problems go into `drawer.problems`."""
    from layout.book_styles.look import Look  # noqa: PLC0415 (it is slow to load)

    book = _rulebook(Look(drawer), pieces, readable_size(Paper().size), examples, fold=False)
    return credited("rules", book.get("rules", []), drawer)


def readable_size(paper: Size) -> Size:
    """Return A4 in place of paper that is too small or too large to read from."""
    smallest, largest = PAPER_SIZES["a5"], PAPER_SIZES["a3"]
    usable = all(
        least <= side <= most + 12
        for least, side, most in zip(smallest, paper, largest, strict=True)
    )
    return paper if usable else PAPER_SIZES["a4"]


def credited(kind: str, pages: list[Page], drawer: FaceDrawer) -> list[Page]:
    """If the pages show icons that need a credit, put it at the foot of the last one."""
    credit = credit_of(mark for page in pages for mark in page.marks)
    if not credit:
        return pages
    # The last page of a folded booklet is the left half of its first sheet.
    index, share = (0, 0.5) if kind == "booklet" else (len(pages) - 1, 1)
    page = pages[index]
    foot = Rect(10, page.size.height - 6.5, page.size.width * share - 20, 2)
    credited = page._replace(marks=(*page.marks, *credit_line(credit, foot, drawer, "center")))
    return [*pages[:index], credited, *pages[index + 1 :]]


def _aids(drawer: FaceDrawer, size: Size) -> list[Page]:
    if not drawer.game.manifest.aids:
        return []
    # A plain table has no aids, and should not wait for their code to load.
    from layout.booklets.aids import aid_pages  # noqa: PLC0415

    return aid_pages(drawer, Paper(size))


def _scorepad(look: "Look", size: Size) -> list[Page]:
    if not look.drawer.game.rules:
        return []
    # The rules' code is slow to load, and a plain table has no rules.
    from layout.booklets.scorepad import scorepad_pages  # noqa: PLC0415

    return scorepad_pages(look, size)


def _rulebook(
    look: "Look", pieces: Sequence[Piece], size: Size, examples: "ExampleScorer", fold: bool
) -> dict[str, list[Page]]:
    """Return the rulebook's pages, and with `fold` the sheets of its booklet."""
    drawer = look.drawer
    files = drawer.game.manifest.rulebook
    if files is None:
        return {}
    if files.lacks(drawer.lang):
        place = Place(drawer.game.place.file, key="rulebook")
        warn_once(files, drawer.lang, place, drawer.problems)
    # The Markdown parser is slow to load, and most games have no rulebook.
    from layout.rulebook.typeset import Rulebook  # noqa: PLC0415

    a4 = PAPER_SIZES["a4"]
    sheet = size if size.width >= a4.width else a4  # half of a smaller sheet can't be read
    try:
        book = Rulebook(files.of(drawer.lang), look, pieces, examples)
        return {"rules": book.pages(size), "booklet": book.booklet(sheet) if fold else []}
    except PnpError as error:
        drawer.problems += error.problems
        return {}
