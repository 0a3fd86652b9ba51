"""The name or path of a game, with the options for reading it."""

from pathlib import Path
from typing import NamedTuple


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
