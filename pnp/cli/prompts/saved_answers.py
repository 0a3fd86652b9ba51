"""Save answers to disk as they are given, so that an interrupted entry can be resumed."""

import json
import re
from contextlib import suppress

from components import limits
from components.files.access import read_bytes, write_atomically
from components.problems import FileError
from pnp.cli.data_folder import home

VERSION = 1


class SavedAnswers:
    """The file of unfinished answers. There is one for each game and kind of tableau."""

    def __init__(self, game_id: str, kind: str) -> None:
        name = re.sub(r"[^\w-]", "_", game_id)[:60]
        self.path = home() / "drafts" / f"{name}-{kind}.json"

    def load(self) -> dict[str, str]:
        """Return the saved answers, or an empty dict if none can be read."""
        with suppress(FileError, ValueError, RecursionError):
            data = json.loads(read_bytes(self.path, limits.DOCUMENT_BYTES))
            if isinstance(data, dict) and data.get("version", VERSION) == VERSION:
                return {key: text for key, text in data.items() if isinstance(text, str)}
        return {}

    def save(self, answers: dict[str, str]) -> bool:
        """Write the answers, and return whether that worked. A failure doesn't stop the entry."""
        text = json.dumps({"version": VERSION, **answers}, ensure_ascii=False, indent=1)
        try:
            write_atomically(self.path, text.encode(errors="replace"))
        except FileError:
            return False
        return True

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
