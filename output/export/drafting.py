"""Keep an exported game as a draft. Cards from a print shop or on a virtual table get played too."""

from contextlib import suppress
from pathlib import Path

from components.drafts.history import history_of_game
from components.drafts.printings import note_printing
from components.files.watch import FileState
from components.problems import PnpError, Problem
from layout.cards.digest import FaceDigests
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.selection import Selection
from output.kit.drawing import DrawnKit, drafted
from output.kit.revising import with_marks
from rules.game import Game


def drafted_export(
    game: Game,
    drawer: FaceDrawer,
    pieces: list[Piece],
    warnings: list[Problem],
    used: dict[Path, FileState],
) -> DrawnKit:
    """Return the export as a kit, whose pieces have their revision marks on them."""
    # A shop's card is a millimetre larger, but is the same card. So it goes by its usual deck.
    usual = {deck.id: deck for deck in game.decks}
    as_usual = [piece._replace(deck=usual[piece.deck.id]) for piece in pieces]
    kit = drafted(DrawnKit(game, drawer, as_usual, Selection(), {}, warnings, FaceDigests(), used))
    pairs = zip(pieces, kit.pieces, strict=True)
    revised = (piece._replace(revision=known.revision) for piece, known in pairs)
    return kit._replace(pieces=list(with_marks(revised, drawer)))


def note_as_exported(kit: DrawnKit) -> None:
    """It counts as printed last, but brings no box on the shelf up to date."""
    if kit.kept:
        with suppress(PnpError):  # the files are written, and are good
            note_printing(history_of_game(kit.game), kit.draft_number, whole_edition=None)
