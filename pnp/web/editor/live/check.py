"""Run all of `pnp lint` on one reading of a game, in a thread that gives way to the user."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from checker.scoring_lint import scoring_problems
from components.files.watch import FileWatcher
from components.language import Lang
from components.model.source import Source
from components.problems import PnpError, Problem, has_error
from layout.cards.digest import QuickDigests
from layout.cards.faces import FaceDrawer, Piece
from output.kit.lint import each_once, lint_drawn, lint_languages
from pnp.web.editor.live.damage import PictureDamage
from pnp.web.editor.live.garbage import collect_garbage
from pnp.web.editor.live.priority import NAP_SECONDS, Priority
from pnp.web.editor.live.shown import ShownCard, shown_card
from pnp.worked_examples import worked_example
from rules.game import Game
from rules.loading import read_game


class Reading(NamedTuple):
    game: Game
    lang: Lang
    problems: Sequence[Problem]
    watcher: FileWatcher
    unverified: Source | None
    """Where the game came from, if it was kept from before its templates changed."""


class Drawn(NamedTuple):
    cards: dict[str, ShownCard]
    problems: list[Problem]
    """Those of drawing the cards."""
    later: list[Problem] | None = None
    """Those of the booklets, the other languages and the scoring, once they are known."""


class _OutdatedError(Exception):
    """The game has been read again."""


class Check:
    """It changes nothing that others hold, and so needs no lock. `drawn` is what it has found so far."""

    def __init__(self, reading: Reading, damage: PictureDamage, priority: Priority) -> None:
        self.drawn: Drawn | None = None
        self.has_other_cards = False
        """Whether a game that was kept must be read again after all."""
        self._reading, self._damage, self._priority = reading, damage, priority
        self._is_outdated = False
        self._hurry = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self._is_outdated = True
        self._hurry.set()

    def finish(self) -> None:
        self._hurry.set()
        self._thread.join()

    def _pause(self) -> None:
        while not (self._priority.is_quiet or self._hurry.is_set()):
            self._hurry.wait(NAP_SECONDS)
        if self._is_outdated:
            raise _OutdatedError

    def _run(self) -> None:
        with suppress(_OutdatedError), self._reading.watcher.tracking():
            try:
                self._check()
            except PnpError as error:
                found = self.drawn or Drawn({}, list(error.problems))
                self.drawn = found._replace(later=list(error.problems))

    def _check(self) -> None:
        self._tidy(is_idle=False)
        if self._reading.unverified and not self._is_read_alike(self._reading.unverified):
            self.has_other_cards = True
            return
        drawer = FaceDrawer(self._reading.game, self._reading.lang)
        pieces = self._pieces(drawer)
        digests = QuickDigests()
        cards: dict[str, ShownCard] = {}
        for piece in pieces:
            self._pause()
            cards.setdefault(piece.card.id, shown_card(piece, digests))
        damage = self._damage.problems(pieces, self._pause)
        self.drawn = drawn = Drawn(cards, [*drawer.problems, *damage])

        self._pause()
        known = {*self._reading.problems, *drawn.problems}
        later = [problem for problem in self._the_rest(drawer, pieces) if problem not in known]
        self.drawn = drawn._replace(later=later)
        self._tidy(is_idle=True)

    def _is_read_alike(self, source: Source) -> bool:
        try:
            game, problems = read_game(source)
        except PnpError:
            return False
        self._pause()
        return (game.decks, problems) == (self._reading.game.decks, self._reading.problems)

    def _tidy(self, is_idle: bool) -> None:
        self._pause()
        if not self._hurry.is_set():
            collect_garbage(is_idle)
            self._pause()

    def _pieces(self, drawer: FaceDrawer) -> list[Piece]:
        pieces = []
        for piece in drawer.pieces():
            self._pause()
            pieces.append(piece)
        return pieces

    def _the_rest(self, drawer: FaceDrawer, pieces: list[Piece]) -> list[Problem]:
        game, lang, read_problems, *_ = self._reading
        whole = not has_error(read_problems)
        lint_drawn(drawer, pieces, worked_example, whole)
        found = [*read_problems, *drawer.problems]
        for other_lang in lint_languages(game, lang):
            if other_lang != lang:
                other = FaceDrawer(game, other_lang)
                lint_drawn(other, self._pieces(other), worked_example, whole)
                found += other.problems
        self._pause()
        if game.scoring and not has_error(found):
            found += scoring_problems(game)
        return each_once(found)
