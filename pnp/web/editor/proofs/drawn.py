"""Keep a game's faces from one proof to the next, since paper, ink and bleed change none of them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

from components.language import Lang
from components.model.sizes import Size
from components.model.source import Source
from components.problems import Problem
from layout.booklets.pages import booklets
from layout.cards.digest import FaceDigests, QuickDigests
from layout.cards.faces import FaceDrawer
from layout.marks import Page
from output.kit.drawing import DrawnKit
from output.kit.pdfs import BuildOptions, as_printed
from pnp.worked_examples import worked_example
from rules.game import Game
from rules.loading import read_game

_KEPT = 2

Booklets = tuple[dict[str, list[Page]], list[Problem]]


class DrawnGame:
    """Unlike a build, it goes on past errors, and has whatever can be drawn."""

    def __init__(self, game: Game, as_drawn: Game, lang: Lang, plain_backs: bool) -> None:
        self.game = game
        self.drawer = FaceDrawer(as_drawn, lang)
        self.pieces = list(self.drawer.pieces(plain_backs))
        self.problems = list(self.drawer.problems)
        self.quick_digests = QuickDigests()
        self._digests = FaceDigests()
        self._booklets: dict[tuple[Size, bool], Booklets] = {}

    def booklets(self, options: BuildOptions) -> Booklets:
        key = options.paper.size, options.booklet
        if key not in self._booklets:
            drawer = self.drawer
            drawer.problems[:] = self.problems
            pages = booklets(drawer, self.pieces, options.paper, worked_example, options.booklet)
            self._booklets[key] = pages, [p for p in drawer.problems if p not in self.problems]
        return self._booklets[key]

    def kit(self, options: BuildOptions) -> DrawnKit:
        """Return what `draw_kit` would, but with its errors among its warnings."""
        selection = options.selection
        selection.check(self.game)
        is_whole = options.mode in ("all", "changed") and not selection.named
        pages, problems = self.booklets(options) if is_whole else ({}, [])
        problems = [*self.problems, *problems]
        return DrawnKit(
            self.game, self.drawer, self.pieces, selection, pages, problems, self._digests, {}
        )


class Drawings:
    """The latest drawings of one game. Hold `lock` while using it, or anything that it returns."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._read: tuple[Hashable, Game, list[Problem]] | None = None
        self._drawn: OrderedDict[Hashable, DrawnGame] = OrderedDict()

    def read(self, source: Source, version: str) -> tuple[Game, list[Problem]]:
        """`version` changes whenever the game's files do."""
        key = version, source.draft
        if not self._read or self._read[0] != key:
            self._read = None
            self._drawn.clear()
            self._read = key, *read_game(source)
        return self._read[1], self._read[2]

    def drawn(
        self, game: Game, options: BuildOptions, finish: Callable[[Game], Game] | None = None
    ) -> DrawnGame:
        """`game` is the one that was read last."""
        plain_backs = options.paper.backs != "none" and not game.has_backs
        key = options.card_size, options.ids, options.scan_marks, plain_backs, finish
        if key not in self._drawn:
            as_drawn = finish(game) if finish else as_printed(game, options)
            self._drawn[key] = DrawnGame(game, as_drawn, options.lang, plain_backs)
            if len(self._drawn) > _KEPT:
                self._drawn.popitem(last=False)
        self._drawn.move_to_end(key)
        return self._drawn[key]
