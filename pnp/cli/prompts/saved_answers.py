"""Save answers to disk as they are given, so that an interrupted entry can be resumed."""

import json
import re
from contextlib import suppress

from components import limits
from components.files.access import read_bytes, write_own_file
from components.files.data_folder import home
from components.messages import tr
from components.problems import FileError, Place, Problem

VERSION = 1


class SavedAnswers:
    """The file of unfinished answers. There is one for each game and kind of tableau."""

    def __init__(self, game_id: str, kind: str) -> None:
        name = re.sub(r"[^\w-]", "_", game_id)[:60]
        self.path = home() / "drafts" / f"{name}-{kind}.json"

    def load(self) -> dict[str, str]:
        """Return the saved answers, or an empty dict if none can be read.

        Refuse those of a newer pnp, which the next answer would replace.
        """
        try:
            data = json.loads(read_bytes(self.path, limits.DOCUMENT_BYTES))
        except (FileError, ValueError, RecursionError):
            return {}
        if not isinstance(data, dict):
            return {}
        if data.get("version", VERSION) != VERSION:
            raise FileError(self._newer())
        return {key: text for key, text in data.items() if isinstance(text, str)}

    def _newer(self) -> Problem:
        message = tr(
            "A newer pnp left these unfinished answers, and a new entry would replace them."
        )
        fix = tr("Update pnp to resume them, or remove this file to start afresh.")
        return Problem("version", message, fix, Place(str(self.path)))

    def save(self, answers: dict[str, str]) -> bool:
        """Write the answers, and return whether that worked. A failure doesn't stop the entry."""
        text = json.dumps({"version": VERSION, **answers}, ensure_ascii=False, indent=1)
        try:
            write_own_file(self.path, text.encode(errors="replace"))
        except FileError:
            return False
        return True

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
