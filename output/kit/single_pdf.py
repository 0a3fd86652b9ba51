"""Make one PDF of a full build, for a download."""

from typing import TYPE_CHECKING

from components.model.source import Source
from components.progress import unwatched
from layout.cards.ink import InkConverter
from layout.sheets.imposition import impose
from output.kit.drawing import drafted, draw_kit, note_as_printed
from output.kit.pdfs import BuildOptions, prepared, render_booklet, render_sheets, with_needed_backs
from output.kit.revising import with_marks

if TYPE_CHECKING:
    from layout.rulebook.blocks import ExampleScorer


def kit_pdf(
    source: Source, options: BuildOptions, examples: "ExampleScorer", kind: str
) -> tuple[str, bytes] | None:
    """Return its name and bytes, or None if the game has no PDF of that kind.

    The cards may be printed and played, so their draft is kept. The build record is left alone.
    """
    kit = draw_kit(source, options, examples)
    game = kit.game
    options = with_needed_backs(options, game, kit.pieces)
    if kind in kit.booklets:
        return f"{game.stem}-{kind}.pdf", render_booklet(kind, kit.booklets[kind], game, options)
    if kind != "cards":
        return None
    kit = drafted(kit)
    pieces = prepared(with_marks(kit.pieces, kit.drawer), options.paper, InkConverter(options.ink))
    data = render_sheets(impose(pieces, options.paper), kit.drawer, options, unwatched)
    note_as_printed(kit, options)
    return f"{game.stem}.pdf", data
