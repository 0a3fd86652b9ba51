"""What names a game, with the choices that settle how it is read."""

from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    name: str | Path
    """A bundled id, a game folder or a single table."""
    encoding: str | None = None
    delimiter: str | None = None
    variant: str | None = None
