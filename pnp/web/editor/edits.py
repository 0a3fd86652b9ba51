"""What an edit is: a function that changes some of a game's files, and says what it did."""

from collections.abc import Callable
from typing import Any, NamedTuple

from components.editing.game_files import GameFiles
from components.editing.uploads import Upload
from components.language import Text
from components.model.source import Source
from components.model.validation import Model
from rules.game import Game


class Editing(NamedTuple):
    files: GameFiles
    """Read and write only through this, so that the edit is atomic and can be undone."""
    source: Source
    game: Game | None
    """As it was last read. None if it can't be, as when its manifest is broken."""
    upload: Callable[[str], Upload]
    """Return the file whose token a page got from `upload` in core/uploads.ts."""
    afterwards: list[Callable[[Game], None]]
    """Each is given the game as the edit has left it, unless that met a change from elsewhere."""


class Edit(NamedTuple):
    arguments: type[Model]
    run: Callable[[Editing, Any], Text]
    """It returns a label for Undo, such as "Move the title"."""
