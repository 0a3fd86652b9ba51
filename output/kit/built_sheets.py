"""Lay out the sheets of a build again, so that cut files can be made to fit its PDF."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from components.messages import tr
from components.model.source import Source
from components.problems import InputError, Place, Problem, stop_on_error
from layout.cards.faces import FaceDrawer
from layout.cards.standees import flat
from layout.sheets.cut_paths import layout_digest
from layout.sheets.imposition import impose
from layout.sheets.sheet import Sheet
from output.kit.build import NOTHING_CHOSEN, kind_and_stem, record_of_build
from output.kit.build_record import latest_layouts
from output.kit.changed import with_counts
from output.kit.earlier_builds import earlier_record
from output.kit.pdfs import BuildOptions, as_printed
from rules.game import Game
from rules.loading import read_game

_OTHER_LAYOUT = Problem(
    "other-layout",
    tr("The cut paths would not fit this PDF, whose pieces lie elsewhere."),
    tr("Give export the options that this PDF was built with, or first build it again with these."),
)


def sheets_of(
    source: Source, out: Path, options: BuildOptions, on_read: Callable[[Game], None]
) -> tuple[Game, list[Sheet], list[Problem]]:
    """Return the sheets of a build with these options, or of the last reprint in `out`."""
    game, problems = read_game(source)
    on_read(game)
    selection = options.selection
    drawer = FaceDrawer(as_printed(game, options), options.lang)
    everything = list(drawer.pieces())
    problems += drawer.problems
    stop_on_error(problems)
    selection.check(game)

    record_file = record_of_build(game, out, options)
    if options.mode == "all":
        earlier, _ = earlier_record(record_file, "all")
        chosen = list(filter(selection.takes, everything))
    else:
        earlier, _ = earlier_record(record_file, "again")
        chosen = with_counts(everything, earlier.last_reprint)
    pieces = [flat(piece, 0) for piece in (*chosen, *selection.blank_pieces(everything))]
    if not pieces:
        raise InputError(*problems, NOTHING_CHOSEN)
    sheets = impose(pieces, options.paper)

    kind, stem = kind_and_stem(game, options)
    built_layout = latest_layouts(record_file, earlier).get(kind, "")
    # A record of pnp 1.1 has only the first half of the digest.
    if not layout_digest(sheets, options.paper).startswith(built_layout):
        for pdf in (out / f"{stem}.pdf", out / f"{stem}-part1.pdf"):
            if pdf.exists():
                raise InputError(*problems, replace(_OTHER_LAYOUT, place=Place(str(pdf))))
    return game, sheets, problems
