"""The games that the scorer offers, each read again when its files change, with its cards' pictures."""

import threading
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from components.language import Lang
from components.loading.games import bundled_ids, find_game, load_game
from components.model.game import Game
from components.model.source import Source
from components.problems import PnpError
from layout.cards.faces import FaceDrawer
from layout.marks import Face
from output.raster import rasteriser
from playtest.scorer.tap_form import TapForm, tap_form_of

_DPI = 84
"""A card is about 65 CSS pixels wide, on a screen of three pixels to each."""
_DATA = (".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".ods")

Stamp = list[tuple[str, int, int]]


@dataclass
class CachedGame:
    game: Game
    stamp: Stamp
    _pictures: dict[tuple[Lang, str], bytes] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @cached_property
    def tap_form(self) -> TapForm:
        return tap_form_of(self.game)

    def picture(self, card: str, lang: Lang) -> bytes | None:
        """A palette's pictures are all drawn at once, which is far quicker than one by one."""
        with self._lock:
            if (lang, card) not in self._pictures:
                players = max(self.game.manifest.players, default=4)
                zones = (
                    zone
                    for stage in {self.tap_form.years, 0}
                    for zone in self.tap_form.zones(stage, players)
                )
                wanted = next(
                    (
                        [item.card for item in z.items]
                        for z in zones
                        if any(i.card == card for i in z.items)
                    ),
                    [],
                )
                fronts = self._fronts(lang) if wanted else {}
                drawn = [key for key in wanted if key in fronts]
                pngs = rasteriser.pngs(rasteriser.FaceImage(fronts[key], _DPI) for key in drawn)
                self._pictures.update(zip(((lang, key) for key in drawn), pngs, strict=True))
            return self._pictures.get((lang, card))

    @cached_property
    def _faces(self) -> dict[Lang, dict[str, Face]]:
        return {}

    def _fronts(self, lang: Lang) -> dict[str, Face]:
        if lang not in self._faces:
            self._faces[lang] = {
                piece.card.id: piece.front for piece in FaceDrawer(self.game, lang).pieces()
            }
        return self._faces[lang]


class GameCache:
    """The bundled games by their ids, and the game of `--game` by its folder."""

    def __init__(self, own: Source | None) -> None:
        self.sources = {name: Source(name) for name in bundled_ids()}
        self.own: str | None = None
        if own:
            folder = find_game(own.name).resolve()
            bundled = (name for name in self.sources if find_game(name).resolve() == folder)
            self.own = next(bundled, str(folder))
            self.sources = {self.own: own} | {
                k: v for k, v in self.sources.items() if k != self.own
            }
        self._editions: dict[tuple[str, str | None], CachedGame] = {}

    def get(self, key: str, variant: str | None) -> CachedGame:
        """Raises `PnpError` while the game's files are wrong: scoring by older ones could mislead."""
        source = self.sources[key]
        stamp = _stamp(Path(key)) if Path(key).is_absolute() else []
        edition = self._editions.get((key, variant))
        if edition is None or edition.stamp != stamp:
            edition = self._editions[key, variant] = CachedGame(
                load_game(source._replace(variant=variant)), stamp
            )
        return edition

    def offers(self) -> list[tuple[str, Game]]:
        """Every game and variant that can be scored now."""
        found = []
        for key in self.sources:
            try:
                game = self.get(key, None).game
                variants = [self.get(key, name).game for name in game.manifest.variants]
            except PnpError:
                continue  # the preview says what is wrong with it
            found += [(key, each) for each in (game, *variants) if each.rules]
        return found


def _stamp(path: Path) -> Stamp:
    files = (
        [path]
        if path.is_file()
        else [
            p for pattern in ("*", "*/*") for p in path.glob(pattern) if p.suffix.lower() in _DATA
        ]
    )
    stamp = []
    for file in sorted(files):
        try:
            stamp.append((file.name, file.stat().st_mtime_ns, file.stat().st_size))
        except OSError:
            continue
    return stamp
