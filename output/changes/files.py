"""Find which of a game's pictures, templates and fonts have changed, by their digests."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from components.art.picture_index import SUFFIXES as PICTURES
from components.drafts.file_store import digest_of
from components.language import fold
from components.model.game import Card
from components.problems import NOWHERE, PnpError
from output.changes.sides import Side


class ChangedFile(NamedTuple):
    name: str
    """Its path from the folder that the game found it in."""
    before: Path | None
    after: Path | None


class ChangedFiles:
    def __init__(self, before: Side, after: Side) -> None:
        self._before, self._after = before, after
        old = before.files(set())
        new = after.files(set(old))
        self._changed: dict[str, ChangedFile] = {}
        for name in {**new, **old}:
            was = before.digest(name, old[name]) if name in old else ""
            now = after.digest(name, new[name]) if name in new else ""
            if was != now:
                shown = name.partition("/")[2]
                self._changed[name] = ChangedFile(shown, old.get(name), new.get(name))
        self._of_cards: set[str] = set()
        """The changed files that some card has been found to show."""
        self._content = cache(self._content_of)

    def is_embedded(self, cell: str) -> bool:
        return any(cell in deck.pictures for deck in self._after.game.decks)

    def is_same_picture(self, before: str, after: str) -> bool:
        if before == after and not (self._has_changed_pictures or self.is_embedded(after)):
            return True  # and nothing need be looked for
        return self._content(self._before, before) == self._content(self._after, after)

    @cached_property
    def _has_changed_pictures(self) -> bool:
        # A picture that is new today is in no draft's list, and may be one that was missing.
        finds_later = any(deck.stand_ins for deck in self._before.game.decks)
        finds_later |= self._before.source.placeholders
        return finds_later or any(name.lower().endswith(PICTURES) for name in self._changed)

    def _content_of(self, side: Side, cell: str) -> str:
        """Return a picture's digest. A cell that names no file of the game stands for itself."""
        for deck in side.game.decks:
            if cell in deck.pictures:
                return digest_of(deck.pictures[cell])
        with suppress(PnpError):
            paths = [side.drawer.assets.image_file(cell.strip(), NOWHERE)] if cell else []
            for name, path in side.contents.named(paths).items():
                self._of_cards.add(name)
                return side.digest(name, path)
        return cell

    def named_after(self, card: Card) -> Iterator[str]:
        """Yield the changed pictures that a template finds by a card's id or title."""
        if not self._by_stem:
            return
        for stem in dict.fromkeys(map(fold, (card.id, *card.text("title")))):
            for name in self._by_stem.get(stem, ()):
                if name not in self._of_cards:
                    self._of_cards.add(name)
                    yield self._changed[name].name

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, file in self._changed.items():
            path = PurePosixPath(name)
            is_art = path.suffix.lower() in PICTURES and path.parent.name != "icons"
            if is_art and file.before and file.after:
                found.setdefault(fold(path.stem), []).append(name)
        return found

    def others(self) -> list[ChangedFile]:
        """Return the changed files that are no card's own picture. Compare the cards first."""
        return [file for name, file in self._changed.items() if name not in self._of_cards]
