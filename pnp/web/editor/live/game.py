"""A game that is being edited, with its current problems and its cards' last good faces."""

from collections.abc import Iterator
from pathlib import Path
from secrets import token_hex

from components.files.watch import note_use
from components.language import Lang
from components.loading.templates import templates_in
from components.messages import tr
from components.model.source import Source
from components.problems import PnpError, Problem
from layout.cards.digest import QuickDigests
from layout.cards.faces import FaceDrawer
from layout.marks import Face
from pnp.web.editor.live import undrawn
from pnp.web.editor.live.check import Check, Drawn, Reading
from pnp.web.editor.live.damage import PictureDamage
from pnp.web.editor.live.followed import FollowedFiles, are_all_among
from pnp.web.editor.live.priority import Priority
from pnp.web.editor.live.shown import ShownCard, cards_by_problem, shown_card, with_last_good
from pnp.web.editor.live.sketching import Sketcher
from rules.game import Game
from rules.loading import read_game


class LiveGame:
    """The game in one variant and one language. Not thread-safe."""

    def __init__(self, source: Source, lang: Lang, priority: Priority) -> None:
        self.source, self.lang = source, lang
        self.version = ""
        """It changes whenever the game is read again."""
        self.drawer: FaceDrawer | None = None
        """That of the last reading which gave a game. Its `problems` are not the game's."""
        self.languages: list[Lang] = []
        self.cards: dict[str, ShownCard] = {}
        self.problems: dict[Problem, list[str]] = {}
        """Each with the ids of its cards. While `is_checking`, some are the last reading's."""
        self.is_checking = False
        self.stamp = ""
        """It changes whenever anything above does."""
        self.sketcher = Sketcher()
        self._priority, self._damage = priority, PictureDamage()
        self._files = FollowedFiles()
        self._check: Check | None = None
        self._read_problems: list[Problem] = []
        self._drawn = Drawn({}, [], [])
        self._taken: Drawn | None = None
        self._good: dict[str, ShownCard] = {}

    @property
    def files(self) -> list[Path]:
        """Those that were read or looked for."""
        return list(self._files.states)

    @property
    def game(self) -> Game | None:
        """None while its files are too broken to read, when `drawer` has an earlier one."""
        return self.drawer.game if self.drawer and self._check else None

    def refresh(self) -> None:
        """Read the game again if its files have changed, and take in what the check has found."""
        changed = self._files.changed()
        if changed or not self.version:
            self._read(changed, self._unchanged_game(changed))
        elif self._check and self._check.has_other_cards:
            self._read(changed, None)
        elif self._check and self.is_checking:
            self._take(self._check)

    def finish_check(self) -> None:
        """Wait until `cards` and `problems` are complete."""
        while self._check and self.is_checking:
            self._check.finish()
            self.refresh()

    def close(self) -> None:
        if self._check:
            self._check.stop()
        self._check = None

    def _unchanged_game(self, changed: list[Path]) -> Game | None:
        """A template seldom bears on how the cards are read. The check makes sure of that."""
        game = self.game
        templates = templates_in(game.folder).values() if game else ()
        return (
            game if any(map(Path.is_file, changed)) and are_all_among(changed, templates) else None
        )

    def _read(self, changed: list[Path], game: Game | None) -> None:
        self.close()
        unverified = self.source if game else None
        self._files = self._files.carried_on(changed) if game else FollowedFiles(self.files)
        self.version = token_hex(6)
        try:
            with self._files.watcher.tracking():
                if game is None:
                    game, self._read_problems = read_game(self.source)
                only_cards_changed = bool(changed) and are_all_among(changed, _tables(game))
                self._prepare(game, only_cards_changed)
        except PnpError as error:
            self._read_problems = [_as_gone(problem) for problem in error.problems]
            self._drawn = Drawn({}, [], [])
        else:
            self._drawn = _still_true(self._drawn, game, only_cards_changed)
            reading = Reading(game, self.lang, self._read_problems, self._files.watcher, unverified)
            self._check, self._taken = Check(reading, self._damage, self._priority), None
        self.is_checking = self._check is not None
        self._show()

    def _prepare(self, game: Game, only_cards_changed: bool) -> None:
        drawer = FaceDrawer(game, self.lang)
        languages = drawer.assets.languages
        self.drawer, self.languages = drawer, [*languages.required, *languages.written]
        self.sketcher.follow(drawer, only_cards_changed)
        # An edit may start from a template before any card has been drawn from it.
        for path in templates_in(game.folder).values():
            note_use(path)

    def _take(self, check: Check) -> None:
        is_running, found = check.is_running, check.drawn
        if found is self._taken and is_running:
            return
        self._taken, self.is_checking = found, is_running
        if found:
            self.sketcher.catch_up()
        if found and found.later is None:
            self._drawn = found._replace(later=self._drawn.later)
        elif found:
            self._drawn = found
            self._files.drop_inherited()
        self._show()

    def _show(self) -> None:
        now, drawing_problems, later = self._drawn
        problems = [*self._read_problems, *drawing_problems]
        self.cards, self._good = with_last_good(now, self._good, problems)
        self.problems = cards_by_problem([*problems, *(later or ())], self.cards)
        self.stamp = token_hex(6)

    def faces_named(self, name: str) -> list[tuple[str, Face]]:
        """Return a picture's face with its digest, and then any to show if that can't be painted."""
        if named := undrawn.side_named(name):
            card_id, side = named
            choices = [self._draw(card_id), self._good.get(card_id)]
            return [face for shown in choices if shown for face in _face(shown, side)]
        for shown in (*self.cards.values(), *self._good.values()):
            if name in (shown.front, shown.back):
                return _face(shown, undrawn.FRONT if name == shown.front else undrawn.BACK)
        return []

    def _draw(self, card_id: str) -> ShownCard | None:
        """Return None if it has an error, and last good faces to show instead."""
        shown = self.cards.get(card_id)
        if not shown or shown.faces:
            return shown
        with self._files.watcher.tracking():
            piece, is_sound = self.sketcher.draw(shown.card)
        if not piece or (not is_sound and card_id in self._good):
            return None
        drawn = shown_card(piece, QuickDigests())
        if is_sound and card_id not in self._good:  # the first check may never get to it
            good = self._good | {card_id: drawn}
            self._good = {key: good[key] for key in self.cards if key in good}
        return drawn


def _as_gone(problem: Problem) -> Problem:
    """The game was there when it was opened, so its name is no mistake."""
    if problem.code != "unknown-game":
        return problem
    message = tr("The game has been moved, renamed or deleted.")
    return Problem("game-gone", message, tr("Put it back, or open it again from the start page."))


def _face(shown: ShownCard, side: int) -> list[tuple[str, Face]]:
    face = shown.faces[side] if shown.faces else None
    return [((shown.front, shown.back)[side], face)] if face else []


def _tables(game: Game) -> Iterator[Path]:
    """Yield the files that hold nothing but cards."""
    for deck in game.decks:
        if deck.entry.table:
            yield game.folder / deck.entry.table
        elif deck.header.file:
            yield Path(deck.header.file)


def _still_true(last: Drawn, game: Game, only_cards_changed: bool) -> Drawn:
    """Return what most likely holds for a new reading. An error that may be mended is left out."""
    cards = undrawn.cards_of(game, last.cards, only_cards_changed)

    def kept(problems: list[Problem]) -> Iterator[Problem]:
        for problem, keys in cards_by_problem(problems, last.cards).items():
            if all(key in cards for key in keys):
                is_untouched = only_cards_changed and all(cards[key].faces for key in keys)
                if is_untouched or problem.severity == "warning":
                    yield problem

    return Drawn(cards, list(kept(last.problems)), list(kept(last.later or [])))
