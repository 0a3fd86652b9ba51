"""What can be wrong with a photograph, and what to do about it."""

from components.language import Text
from components.messages import tr
from components.problems import Place, Problem


def _warning(code: str, name: str, message: Text, fix: Text) -> Problem:
    return Problem(code, message, fix, Place(name), "warning")


def no_marks(name: str, foreign: bool) -> Problem:
    if foreign:
        message = tr("The marks in this photograph are not this game's.")
        fix = tr(
            "Check the game and its variant. A mark changes with the game's id and the card's; a table's id is its file's name."
        )
    else:
        message = tr("No card's mark could be read.")
        fix = tr("Print the cards with --scan-marks, and photograph them face up, from nearer.")
    return Problem("no-marks", message, fix, Place(name))


def unread_card(name: str, at: Text) -> Problem:
    message = tr(
        "Something shaped like a card, at the {part}, shows no mark that can be read.", part=at
    )
    fix = tr(
        "If cards there count, enter them by hand, or spread them until each shows a mark and take another picture."
    )
    return _warning("unread-card", name, message, fix)


def strange_mark(name: str, at: Text) -> Problem:
    message = tr("A mark at the {part} is of no card in this game.", part=at)
    fix = tr(
        "It may be smudged, or of another game, variant or draft. If it counts, enter it by hand."
    )
    return _warning("unknown-mark", name, message, fix)


def one_or_two(name: str, at: Text) -> Problem:
    message = tr(
        "Two marks at the {part} are counted as two copies, but could be one card's.", part=at
    )
    fix = tr("Count them. If the cards were printed with --card-size, scan with the same.")
    return _warning("one-or-two", name, message, fix)


def blurred(name: str) -> Problem:
    message = tr("The photograph is blurred, so cards may be missed.")
    fix = tr("Tap to focus, hold still, and take another.")
    return _warning("blurred-photo", name, message, fix)


def dark(name: str) -> Problem:
    message = tr("The photograph is dark, so cards may be missed.")
    fix = tr("Take another in more light.")
    return _warning("dark-photo", name, message, fix)


def far(name: str) -> Problem:
    message = tr("The marks are very small, so cards may be missed.")
    fix = tr("Take another from nearer, and don't let an app shrink it.")
    return _warning("distant-photo", name, message, fix)


def glare(name: str) -> Problem:
    message = tr("A reflection whites out part of the photograph, so cards may be missed.")
    fix = tr("Turn the flash off, or move a little.")
    return _warning("glare", name, message, fix)
