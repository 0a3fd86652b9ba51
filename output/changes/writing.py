"""Write a diff's bulletin into the output folder."""

from contextlib import ExitStack
from pathlib import Path

from components.files.access import staged
from components.model.sizes import PAPER_SIZES, Size
from layout.bulletin.content import Bulletin
from layout.bulletin.pages import bulletin_pages
from layout.text.typesetter import Typesetter
from output.changes.bulletin import bulletin_of
from output.changes.compare import Diff
from output.pdf import painter

_DPI = 200


def write_bulletin(diff: Diff, out: Path, html: bool, paper: Size | None) -> list[Path]:
    """Write the page if `html`, and the PDF if there is a `paper`: both, or else neither."""
    bulletin, files = bulletin_of(diff), {}
    if html:
        # Jinja and the rasteriser are slow to load, and a PDF needs neither.
        from output.changes.page import bulletin_page  # noqa: PLC0415

        files[out / f"{_stem(diff)}.html"] = bulletin_page(bulletin)
    if paper:
        files[out / f"{_stem(diff)}.pdf"] = _pdf(bulletin, paper, diff)
    with ExitStack() as stack:
        for path, data in files.items():
            stack.enter_context(staged(path, data))
    return list(files)


def _stem(diff: Diff) -> str:
    game, first = diff.after.game, diff.before.game.draft
    name = "-".join(filter(None, (game.id, game.variant)))
    return (
        f"{name}-whats-new-{first}-to-{game.draft}"
        if game.draft
        else f"{name}-whats-new-since-{first}"
    )


def _pdf(bulletin: Bulletin, paper: Size, diff: Diff) -> bytes:
    if paper.width < PAPER_SIZES["a5"].width:  # two faces and their words would not fit
        paper = PAPER_SIZES["a4"]
    typesetter = Typesetter(bulletin.lang, diff.after.drawer.assets, [])
    typesetter.glossary = None  # its texts are plain words, and no keyword is to be expanded
    settings = painter.Settings(f"{bulletin.kicker} · {bulletin.title}", bulletin.lang, _DPI, None)
    return painter.render(bulletin_pages(bulletin, paper, typesetter), settings)
