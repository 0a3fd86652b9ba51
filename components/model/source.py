"""The name or path of a game, with the options for reading it."""

from pathlib import Path
from typing import NamedTuple

from components.model.parts import Look


class TableOptions(NamedTuple):
    """The corrections to what pnp guesses about a single table."""

    columns: tuple[tuple[str, str], ...] = ()
    """Fields, each with the heading or the letter of the column that fills it."""
    header: bool = True
    hide: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    look: Look | None = None


class Source(NamedTuple):
    name: str | Path
    """A bundled id, a game folder or a single table."""
    encoding: str | None = None
    delimiter: str | None = None
    variant: str | None = None
    font: tuple[str, ...] = ()
    """The font files or installed families of `--font`, in the order given."""
    placeholders: bool = False
    """Whether a stand-in is printed for a missing picture."""
    table: TableOptions = TableOptions()
    data: bytes | None = None
    """A table that was downloaded. `name` is then its file's name, in the current folder."""
    art: tuple[Path, ...] = ()
    """Further folders of pictures and icons. Only the user names these, never a game's file."""
