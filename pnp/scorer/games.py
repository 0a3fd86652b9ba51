"""The games that can be scored. Each is read once, and again when its files change."""

import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from components.drafts.draft import Draft
from components.drafts.history import history_of
from components.drafts.printings import last_printed
from components.files.watch import FileWatcher, note_use
from components.model.source import Source
from components.problems import PnpError
from playtest.engines import engine_of
from playtest.records.fingerprint import fingerprint
from playtest.scorer.tap_form import TapForm
from rules.game import Game
from rules.loading import load_game
from rules.rulesets import box_problems


@dataclass(eq=False)
class CachedGame:
    game: Game
    watcher: FileWatcher
    edition: str = field(default_factory=lambda: secrets.token_hex(4))
    """New at each reading of today's files. An open page renews its cards when it changes."""

    @cached_property
    def tap_form(self) -> TapForm:
        return engine_of(self.game).tap_form()

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.game)


class Games:
    """A bundled game's key is its id, and any other's is its folder.

    `keep` keeps a game's files as a draft. Without it, a game that was never printed follows them.
    """

    def __init__(
        self, sources: Mapping[str, Source], keep: Callable[[Source], Draft | None] | None = None
    ) -> None:
        self.sources = dict(sources)
        self._keep = keep
        self._games: dict[tuple[str, str | None, int], CachedGame] = {}
        self._loading = threading.Lock()

    def get(self, key: str, variant: str | None, draft: int = 0) -> CachedGame:
        """Return a kept draft of a game, or with 0 its files as they are now.

        Raises `PnpError` while the files are wrong, because scoring by older ones could mislead.
        """
        with self._loading:  # or two phones could each be given an edition of their own
            cached = self._games.get((key, variant, draft))
            if cached is None or cached.watcher.changed():
                source = self.sources[key]._replace(variant=variant, draft=draft or None)
                cached = self._games[key, variant, draft] = (
                    _kept(source) if draft else _todays(source)
                )
            return cached

    def keep_today(self, key: str, variant: str | None) -> int:
        """Return the number of the draft that today's files are, or 0 if they can't be kept."""
        kept = self._keep(self.sources[key]._replace(variant=variant)) if self._keep else None
        return kept.number if kept else 0

    def number_of(self, key: str) -> int:
        """A page knows a game by this number, and so never learns its folder."""
        return list(self.sources).index(key)

    def offers(self) -> list[tuple[str, Game]]:
        """Return every game and variant that can be scored now."""
        found = []
        for key in self.sources:
            try:
                games = self._with_variants(key, 0)
            except PnpError:  # the preview says what is wrong with its files
                games = self._as_printed(key)
            found += [(key, each) for each in games if not box_problems(each)]
        return found

    def _with_variants(self, key: str, draft: int) -> list[Game]:
        game = self.get(key, None, draft).game
        return [game, *(self.get(key, name, draft).game for name in game.manifest.variants)]

    def _as_printed(self, key: str) -> list[Game]:
        with suppress(PnpError):
            if printed := last_printed(history_of(self.sources[key])):
                return self._with_variants(key, printed)
        return []


def _todays(source: Source) -> CachedGame:
    watcher = FileWatcher()
    with watcher.tracking():
        return CachedGame(load_game(source), watcher)


def _kept(source: Source) -> CachedGame:
    """Only the draft's own file is watched, in case it is pruned. Later drafts are nothing to it."""
    assert source.draft
    path, watcher = history_of(source).path(source.draft), FileWatcher()
    with watcher.tracking():
        note_use(path)
    game = replace(load_game(source), warnings=())
    return CachedGame(game, watcher, f"{source.draft}-{fingerprint(game)[:8]}")
