"""Cache the scorer's games and card pictures, reloading each game when its files change."""

import secrets
import threading
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from components.drafts.history import history_of
from components.drafts.printings import last_printed
from components.files.watch import FileWatcher, note_use
from components.language import Lang
from components.loading.games import bundled_ids, find_game, find_source
from components.model.source import Source
from components.problems import PnpError
from layout.cards.faces import FaceDrawer
from layout.marks import Face
from output.raster import rasteriser
from playtest.engines import engine_of
from playtest.records.fingerprint import fingerprint
from playtest.scorer.tap_form import TapForm
from rules.game import Game
from rules.loading import load_game
from rules.rulesets import box_problems

if TYPE_CHECKING:
    from checker.photos.vision.reading import PhotoReader

_DPI = 84
"""The pictures' resolution, for a card about 65 CSS pixels wide at three device pixels to each."""
_LARGE_DPI = 300
_BATCH = 30


@dataclass
class CachedGame:
    game: Game
    watcher: FileWatcher
    edition: str = field(default_factory=lambda: secrets.token_hex(4))
    """New at each reading of today's files. An open page renews its cards when it changes."""
    _pictures: dict[tuple[Lang, str], bytes] = field(default_factory=dict)
    _readers: dict[Lang, "PhotoReader"] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @cached_property
    def tap_form(self) -> TapForm:
        return engine_of(self.game).tap_form()

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.game)

    def picture(self, card: str, lang: Lang) -> bytes | None:
        """Return a card's PNG, or None if it is in no palette.

        Its neighbours in the palette are drawn with it, which is far quicker than one by one.
        """
        with self._lock:
            if (lang, card) not in self._pictures and card in self._cards:
                start = self._cards.index(card) // _BATCH * _BATCH
                fronts = self._fronts(lang)
                drawn = [key for key in self._cards[start : start + _BATCH] if key in fronts]
                pngs = rasteriser.pngs(rasteriser.FaceImage(fronts[key], _DPI) for key in drawn)
                self._pictures.update(zip(((lang, key) for key in drawn), pngs, strict=True))
            return self._pictures.get((lang, card))

    def large_picture(self, card: str, lang: Lang) -> bytes | None:
        with self._lock:
            face = self._fronts(lang).get(card) if card in self._cards else None
            images = [rasteriser.FaceImage(face, _LARGE_DPI)] if face else []
            return next(iter(rasteriser.pngs(images)), None)

    def photo_reader(self, lang: Lang) -> "PhotoReader":
        from pnp.scanning import photo_reader  # noqa: PLC0415  (it needs the extra)

        if lang not in self._readers:
            self._readers[lang] = photo_reader(self.game, lang)
        return self._readers[lang]

    @cached_property
    def _cards(self) -> list[str]:
        players = max(self.game.manifest.players, default=99)
        form = self.tap_form
        holds = [*form.zones(form.years, players), *form.zones(0, players)]
        if form.role:
            holds.append(form.role)
        cards: list[str] = []
        for hold in holds:
            cards += (item.card for item in hold.items)
        return list(dict.fromkeys(cards))

    @cached_property
    def _faces(self) -> dict[Lang, dict[str, Face]]:
        return {}

    def _fronts(self, lang: Lang) -> dict[str, Face]:
        if lang not in self._faces:
            with nullcontext() if self.game.draft else self.watcher.tracking():
                pieces = FaceDrawer(self.game, lang).pieces()
                self._faces[lang] = {piece.card.id: piece.front for piece in pieces}
        return self._faces[lang]


class GameCache:
    """A cache of the bundled games, keyed by id, and of the `--game` game, keyed by folder."""

    def __init__(self, own: Source | None) -> None:
        self.sources = {name: Source(name) for name in bundled_ids()}
        self.own: str | None = None
        if own:
            folder = find_source(own).resolve()
            bundled = (name for name in self.sources if find_game(name).resolve() == folder)
            self.own = next(bundled, str(folder))
            self.sources.pop(self.own, None)
            self.sources = {self.own: own, **self.sources}  # it is offered first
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
