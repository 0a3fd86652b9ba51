"""Draw the cards that a scorer's palettes show, and keep the pictures for as long as their game."""

import threading
from contextlib import nullcontext
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from components.language import Lang
from layout.cards.faces import FaceDrawer
from layout.marks import Face
from output.raster import rasteriser
from pnp.scorer.games import CachedGame

if TYPE_CHECKING:
    from checker.photos.vision.reading import PhotoReader

_DPI = 84
"""The pictures' resolution, for a card about 65 CSS pixels wide at three device pixels to each."""
_LARGE_DPI = 300
_BATCH = 30


class Pictures:
    def __init__(self, cached: CachedGame) -> None:
        self._game, self._watcher = cached.game, cached.watcher
        self._cards = _cards_of(cached)
        self._faces: dict[Lang, dict[str, Face]] = {}
        self._small: dict[tuple[Lang, str], bytes] = {}
        self._readers: dict[Lang, PhotoReader] = {}
        self._lock = threading.Lock()

    def small(self, card: str, lang: Lang) -> bytes | None:
        """Return a card's PNG, or None if it is in no palette.

        Its neighbours in the palette are drawn with it, which is far quicker than one by one.
        """
        with self._lock:
            if (lang, card) not in self._small and card in self._cards:
                start = self._cards.index(card) // _BATCH * _BATCH
                fronts = self._fronts(lang)
                drawn = [key for key in self._cards[start : start + _BATCH] if key in fronts]
                pngs = rasteriser.pngs(rasteriser.FaceImage(fronts[key], _DPI) for key in drawn)
                self._small.update(zip(((lang, key) for key in drawn), pngs, strict=True))
            return self._small.get((lang, card))

    def large(self, card: str, lang: Lang) -> bytes | None:
        with self._lock:
            face = self._fronts(lang).get(card) if card in self._cards else None
            images = [rasteriser.FaceImage(face, _LARGE_DPI)] if face else []
            return next(iter(rasteriser.pngs(images)), None)

    def photo_reader(self, lang: Lang) -> "PhotoReader":
        from pnp.scanning import photo_reader  # noqa: PLC0415  (it needs the extra)

        if lang not in self._readers:
            self._readers[lang] = photo_reader(self._game, lang)
        return self._readers[lang]

    def _fronts(self, lang: Lang) -> dict[str, Face]:
        if lang not in self._faces:
            with nullcontext() if self._game.draft else self._watcher.tracking():
                pieces = FaceDrawer(self._game, lang).pieces()
                self._faces[lang] = {piece.card.id: piece.front for piece in pieces}
        return self._faces[lang]


def _cards_of(cached: CachedGame) -> list[str]:
    players = max(cached.game.manifest.players, default=99)
    form = cached.tap_form
    holds = [*form.zones(form.years, players), *form.zones(0, players)]
    if form.role:
        holds.append(form.role)
    cards: list[str] = []
    for hold in holds:
        cards += (item.card for item in hold.items)
    return list(dict.fromkeys(cards))


_kept: WeakKeyDictionary[CachedGame, Pictures] = WeakKeyDictionary()
_keeping = threading.Lock()


def pictures_of(cached: CachedGame) -> Pictures:
    with _keeping:
        if cached not in _kept:
            _kept[cached] = Pictures(cached)
        return _kept[cached]
