"""Where the editor puts a new game, and what it calls files that keep their user's own names."""

import os
import re
from itertools import count
from pathlib import Path
from unicodedata import normalize

from components.files.data_folder import home
from components.files.own_names import DRAFTS_FOLDER, OUTPUT_FOLDER

_FORBIDDEN = '<>:"|?*/\\'
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)", re.IGNORECASE)
_LONGEST_BYTES = 180
_DEEPEST = 12


def games_folder() -> Path:
    """It may not exist yet."""
    if os.environ.get("PNP_HOME"):
        return home().absolute() / "games"
    import platformdirs  # noqa: PLC0415 (only the editor needs it)

    return platformdirs.user_documents_path() / "pnp"


def free_folder(name: str) -> Path:
    """Return `Dragons` in the games folder, or `Dragons 2` if that is taken."""
    first = games_folder() / (safe_step(name[:60]) or "Game")
    numbered = (first.with_name(f"{first.name} {n}") if n > 1 else first for n in count(1))
    return next(folder for folder in numbered if not os.path.lexists(folder))


def safe_step(name: str) -> str:
    """Change only what some system refuses or hides, since a cell may name the file as it is."""
    kept = "".join(
        "-" if c in _FORBIDDEN or not _is_shown(c) else c for c in normalize("NFC", name)
    )
    stem, suffix = os.path.splitext(kept.strip(". \u3000"))
    stem = stem.encode()[:_LONGEST_BYTES].decode(errors="ignore")
    is_reserved = _DEVICE.match(stem) or stem.casefold() in (DRAFTS_FOLDER, OUTPUT_FOLDER)
    return ("_" if is_reserved else "") + stem + suffix[:16]


def safe_path(path: str) -> str:
    """Return a path that stays inside the folder that it is joined to."""
    steps = filter(None, map(safe_step, re.split(r"[/\\]", path)))
    return "/".join(list(steps)[-_DEEPEST:])


def _is_shown(character: str) -> bool:
    return character.isprintable() or character == "\u3000"  # Japanese names have wide spaces
