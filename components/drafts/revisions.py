"""Number each state of a card by the draft in which it was first printed.

Two states share a number if they look the same, or if they say the same. So a new theme moves no
card's number, and neither does an edit that doesn't show. A card that is changed back gets its old
number again, so that its old copies are good.
"""

import os
from typing import Any

from components.drafts.history import History
from components.drafts.stored import DAMAGED, read_stored, write_stored
from components.problems import FileError


class Revisions:
    def __init__(self, history: History) -> None:
        self._path = history.folder / "revisions.json"
        self._by_face: dict[str, int] = {}
        self._by_words: dict[str, int] = {}
        self._is_saved = True
        try:
            if os.path.lexists(self._path):
                self._by_face, self._by_words = read_stored(self._path, _parse)
        except FileError as error:
            # Without the file every card gets a new number, and so is printed again.
            if error.problems[0].code != DAMAGED:
                raise

    def of_face(self, card: str, face: str) -> int | None:
        """Return the number of a card that has been printed with this very face."""
        return self._by_face.get(f"{card} {face}")

    def cards(self) -> set[str]:
        """Return the id of every card that has been printed."""
        return {key.rpartition(" ")[0] for key in self._by_words}

    def add(self, card: str, face: str, words: str, draft: int) -> int:
        """Return the number of a new face. `face` and `words` are digests."""
        number = self._by_words.setdefault(f"{card} {words}", draft)
        self._by_face[f"{card} {face}"] = number
        self._is_saved = False
        return number

    def add_words(self, card: str, words: str, number: int) -> None:
        """Note an edit that didn't show, so that it isn't taken for a change under a new theme."""
        if f"{card} {words}" not in self._by_words:
            self._by_words[f"{card} {words}"] = number
            self._is_saved = False

    def up_to(self, draft: int, history: History) -> "Revisions":
        """Return the numbers that a copy of the game keeps, if it ends at this draft."""
        copy = Revisions(history)
        copy._by_face = {key: n for key, n in self._by_face.items() if n <= draft}
        copy._by_words = {key: n for key, n in self._by_words.items() if n <= draft}
        copy._is_saved = False
        return copy

    def save(self) -> None:
        if not self._is_saved:
            write_stored(self._path, {"faces": self._by_face, "words": self._by_words})
            self._is_saved = True


def _parse(data: dict[str, Any]) -> tuple[dict[str, int], dict[str, int]]:
    faces, words = ({key: int(n) for key, n in data[name].items()} for name in ("faces", "words"))
    return faces, words
