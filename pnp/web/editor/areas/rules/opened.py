"""The game that the rules page is about."""

from components.messages import tr
from components.problems import InputError, Problem, stop_on_error
from pnp.web.editor.desk import live_game, workspace
from pnp.web.editor.edits import Editing
from rules.game import Game

_UNREADABLE = Problem("unreadable-game", tr("The game can't be read. Mend its problems first."))
_NO_FOLDER = Problem("no-folder", tr("Turn this table into a game first."))


def open_game() -> Game:
    with workspace().lock:
        game = live_game().game
    if game is None:
        raise InputError(_UNREADABLE)
    return game


def scorable_game() -> Game:
    game = open_game()
    stop_on_error(game.errors)
    return game


def edited_game(editing: Editing) -> Game:
    if editing.game is None:
        raise InputError(_UNREADABLE)
    require_folder()
    return editing.game


def require_folder() -> None:
    if workspace().is_table:
        raise InputError(_NO_FOLDER)
