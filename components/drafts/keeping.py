"""Keep a game that has just been read as a draft, unless it is the latest one already."""

import datetime
import os
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.drafts.contents import Contents
from components.drafts.digests import FileDigests
from components.drafts.draft import GAME, Draft, Edition
from components.drafts.genre import genre_drawn_with
from components.drafts.history import History, history_of_game
from components.drafts.roster import roster_bytes
from components.files.access import read_bytes
from components.files.own_names import MANIFEST, READING_SUFFIX
from components.files.partial_files import clear_abandoned
from components.files.watch import FileState, file_state, is_same_content
from components.files.yaml_reader import read_document
from components.language import same
from components.messages import tr
from components.model.game import PlainGame
from components.model.source import Source, TableOptions
from components.model.validation import to_text
from components.problems import InputError, Place, Problem


class Kept(NamedTuple):
    draft: Draft
    is_new: bool


def keep_draft(game: PlainGame, used: Mapping[Path, FileState], note: str | None = None) -> Kept:
    """`used` has the files that were read to load and draw the game, as they were then.

    Raise `FileError` if the drafts can't be written, and `InputError` if a file has been saved since.
    """
    history = history_of_game(game)
    if game.draft:
        kept = Kept(history.draft(game.draft), is_new=False)
    else:
        kept = _Keeper(game, history, used).keep()
    if note is not None and note != kept.draft.note:
        kept = kept._replace(draft=kept.draft._replace(note=note))
        history.write(kept.draft)
    return kept


class _Keeper:
    def __init__(self, game: PlainGame, history: History, used: Mapping[Path, FileState]) -> None:
        self._game, self._history, self._used = game, history, used
        self._source = game.source or Source(game.folder)
        self._variant = game.variant or ""
        self._contents = Contents(self._source)
        self._digests = FileDigests(history)
        self._paths = self._contents.named(used)
        self._files: dict[str, str] = {}

    def keep(self) -> Kept:
        latest = self._history.latest()
        if latest:  # this build may not read what another variant or language did
            self._paths |= self._contents.still_there(latest.files.keys() - self._paths.keys())
        self._digest_files()
        self._refuse_if_saved_since()
        if latest and self._is_same_as(latest):
            kept = Kept(self._with_this_edition(latest), is_new=False)
        else:
            kept = Kept(self._new_draft(latest), is_new=True)
        self._digests.save()
        return kept

    def _digest_files(self) -> None:
        if self._source.data is not None:  # a linked sheet, and not the file of its name
            self._paths.pop(self._table, None)
            self._files[self._table] = sha256(self._source.data).hexdigest()
        for name, path in self._paths.items():
            if name not in self._files:
                self._files[name] = self._digests.of(name, path)

    @property
    def _table(self) -> str:
        return f"{GAME}/{self._contents.table}"

    def _refuse_if_saved_since(self) -> None:
        """The draft would hold other cards than those that were drawn."""
        own = set(self._paths.values())
        for path, then in self._used.items():
            is_input = Path(os.path.abspath(path)) in own and not path.name.endswith(READING_SUFFIX)
            if is_input and not is_same_content(file_state(path), then):
                raise _saved_meanwhile(path)

    def _is_same_as(self, draft: Draft) -> bool:
        names = self._files.keys() | draft.files.keys()
        changed = {name for name in names if self._files.get(name) != draft.files.get(name)}
        options = self._contents.options
        if not changed and options == draft.options:
            return True
        is_same_design = _design(options) == _design(draft.options)
        return is_same_design and has_same_cards(self._game, draft, changed)

    def _with_this_edition(self, draft: Draft) -> Draft:
        """List this variant's cards in the draft, and put back any file that it has lost."""
        self._store_files(
            {name for name in draft.files if draft.files[name] == self._files.get(name)}
        )
        edition = draft.editions.get(self._variant)
        genre = self._genre(draft)
        if edition and edition.content and genre == draft.genre:
            return draft
        editions = {**draft.editions, self._variant: self._edition()}
        draft = draft._replace(editions=editions, genre=genre)
        self._history.write(draft)
        return draft

    def _new_draft(self, latest: Draft | None) -> Draft:
        number = self._history.next_number()
        label = same("")
        if not self._contents.table:
            # The game's own manifest has a variant's changes in it.
            manifest = read_document(self._contents.folder / MANIFEST)
            label = to_text(manifest.data.get("draft") or "")
            self._paths |= self._contents.of_other_builds(manifest, self._paths.values())
        self._paths |= self._contents.of_whole_design(self._paths.values())
        self._digest_files()
        clear_abandoned(self._history.files.folder)
        self._store_files(set(self._files))

        # Another variant's cards are still known by their last list, though they may have changed.
        earlier = latest.editions.items() if latest else ()
        editions = {name: edition._replace(content="") for name, edition in earlier}
        editions[self._variant] = self._edition()
        today, options = datetime.date.today(), self._contents.options
        draft = Draft(number, today, label, "", options, self._files, editions, self._genre(latest))
        if self._history.next_number() != number:
            raise InputError(_built_twice(self._history.folder))
        self._history.write(draft)
        return draft

    def _genre(self, latest: Draft | None) -> str | None:
        drawn_with = genre_drawn_with(self._game)
        return latest.genre if latest and drawn_with is None else drawn_with

    def _store_files(self, names: set[str]) -> None:
        store = self._history.files
        for name in sorted(names):
            if store.has(self._files[name]):
                continue
            if name not in self._paths:
                store.add(self._source.data or b"")
            elif store.add(read_bytes(self._paths[name], limits.IMAGE_BYTES)) != self._files[name]:
                raise _saved_meanwhile(self._paths[name])

    def _edition(self) -> Edition:
        roster = self._history.files.add(roster_bytes(self._game))
        return Edition(_content_digest(self._game), roster)


def has_same_cards(game: PlainGame, draft: Draft, changed: Iterable[str]) -> bool:
    """Tell whether a game is still `draft`, although the files with these names have changed.

    A table that was only saved again, or an answer that is now remembered, changes no card.
    """
    tables = {deck.table for deck in game.manifest.decks} | {str(draft.options.name)}
    tables -= {deck.table for deck in game.manifest.aids}
    read_as_cards = {f"{GAME}/{table}" for table in tables}
    edition = draft.editions.get(game.variant or "")
    return (
        edition is not None
        and all(name.removesuffix(READING_SUFFIX) in read_as_cards for name in changed)
        and edition.content == _content_digest(game)
    )


def _design(options: Source) -> Source:
    """Leave out the options whose whole effect shows in the cards that are read."""
    return options._replace(encoding=None, delimiter=None, table=TableOptions())


def _content_digest(game: PlainGame) -> str:
    digest = sha256()
    for deck in game.decks:
        said: list[object] = [deck.id, deck.entry.look, deck.entry.two_sided, deck.parts]
        for card in deck.cards:
            numbers = {name: v for name, v in card.values.items() if not isinstance(v, Problem)}
            said.append((card.id, card.count, card.supplied, card.fields, card.rich, numbers))
        digest.update(repr(said).encode(errors="replace"))
        for picture in deck.pictures.values():
            digest.update(picture)
    return digest.hexdigest()[:32]


def _saved_meanwhile(path: Path) -> InputError:
    message = tr("This file was saved while pnp was reading the game, so nothing was written.")
    return InputError(Problem("saved-meanwhile", message, tr("Try again."), Place(str(path))))


def _built_twice(folder: Path) -> Problem:
    message = tr("Another pnp is keeping a draft of this game, so nothing was written.")
    return Problem("saved-meanwhile", message, tr("Try again."), Place(str(folder)))
