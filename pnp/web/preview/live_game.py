"""Follow a game that is being edited, keeping its last good faces and its current problems."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from checker.scoring_lint import scoring_problems
from components.art.pictures import Image
from components.files.watch import FileState, FileWatcher
from components.language import Lang
from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from components.problems import PnpError, Problem, has_error
from layout.cards.digest import QuickDigests
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.warnings import pictures
from layout.marks import Page, Picture
from output.kit.lint import each_once, lint_drawn, lint_languages
from output.kit.printed_cards import booklet_digests
from output.pdf import painter
from output.pdf.pixels import PAINTING
from pnp.worked_examples import worked_example
from rules.loading import read_game

_TRIED_AT_ONCE = 24
"""The most changed pictures that one reading decodes. The rest are decoded when scrolled to."""
_HARMLESS = ("wrong-total",)
"""The codes of game-wide errors that affect no face."""


class DrawnCard(NamedTuple):
    piece: Piece
    front: str
    back: str
    """`front` and `back` are the digests of the two faces."""
    stale: bool = False
    problems: tuple[Problem, ...] = ()


class LiveGame:
    """A game being edited, in one variant and one language. Not thread-safe."""

    def __init__(self, source: Source, lang: Lang, plain_backs: bool) -> None:
        self.source, self.lang, self.plain_backs = source, lang, plain_backs
        self.version = ""
        self.drawer: FaceDrawer | None = None
        """The drawer from the last reading that got as far as drawing."""
        self.designs: list[DrawnCard] = []
        self.good: dict[str, DrawnCard] = {}
        self.problems: list[Problem] = []
        """The problems that belong to no card."""
        self.printable = False
        self.booklets: dict[str, list[Page]] = {}
        self.languages: list[Lang] = []
        self._general: list[Problem] = []
        self._designs: list[DrawnCard] = []
        self._read_problems: list[Problem] = []
        self._later: list[Problem] = []
        self._book_digests: dict[str, str] = {}
        self._unchecked: tuple[FaceDrawer, list[Piece]] | None = None
        self._tried: dict[Path, tuple[FileState, tuple[Problem, ...]]] = {}
        self._seen: dict[Path, FileState] = {}
        self._suspects: set[Path] = set()
        self._watcher = FileWatcher()

    def refresh(self) -> None:
        """Read the game again if its files changed or a picture failed to paint.

        All but the cards is checked on the call after a reading, so that no card waits for it.
        """
        if not self.version or self._suspects or self._watcher.changed():
            self._read()
            self._suspects.clear()
            self._show()
        elif unchecked := self._unchecked:
            self._unchecked = None
            self._check_the_rest(*unchecked)

    @property
    def files(self) -> list[Path]:
        """Those that were read or looked for."""
        return list(self._watcher.states)

    def suspect(self, problems: Iterable[Problem]) -> None:
        """Note problems found while painting, so that the next refresh decodes their pictures."""
        named = {Path(problem.place.file) for problem in problems}
        self._suspects |= (named & self._seen.keys()) - self._tried.keys()

    def _read(self) -> None:
        self._watcher, self._unchecked = FileWatcher(), None
        try:
            with self._watcher.tracking():
                game, problems = read_game(self.source)
                drawer = FaceDrawer(game, self.lang)
                pieces = list(drawer.pieces(self.plain_backs and not game.has_backs))
                languages = drawer.assets.languages
                self.languages = [*languages.required, *languages.written]
        except PnpError as error:
            self._later, self.printable = [], False
            self._merge([], list(error.problems), {})
            return
        self._merge(pieces, problems + drawer.problems, self._damage(pieces))
        if pieces or not self.drawer:
            self.drawer = drawer
        self._read_problems = problems
        self.printable = not has_error(problems + drawer.problems)
        self._unchecked = drawer, pieces

    def _check_the_rest(self, drawer: FaceDrawer, pieces: list[Piece]) -> None:
        """Run the rest of `pnp lint`: the booklets, the other languages and the scoring."""
        game, whole = drawer.game, not has_error(self._read_problems)
        with self._watcher.tracking():
            books = lint_drawn(drawer, pieces, worked_example, whole)
            found = [*self._read_problems, *drawer.problems]
            self.printable = not has_error(found)
            for lang in lint_languages(game, self.lang):
                if lang == self.lang:
                    continue
                other = FaceDrawer(game, lang)
                lint_drawn(other, list(other.pieces()), worked_example, whole)
                found += other.problems
            if game.scoring and not has_error(found):
                found += scoring_problems(game)
        known = set(self._general)
        for design in self._designs:
            known.update(design.problems)
        later = [problem for problem in each_once(found) if problem not in known]
        digests = booklet_digests(books, QuickDigests())
        if (digests, later) != (self._book_digests, self._later):
            self.booklets, self._book_digests, self._later = books, digests, later
            self._show()

    def _show(self) -> None:
        own, rest = _by_card(self._later, {d.piece.card.id: d for d in self._designs}, {})
        self.problems = list(dict.fromkeys(self._general + rest))
        designs = []
        for design in self._designs:
            problems = dict.fromkeys((*design.problems, *own[design.piece.card.id]))
            designs.append(design._replace(problems=tuple(problems)))
        self.designs = designs
        self.version = token_hex(6)

    def _damage(self, pieces: list[Piece]) -> dict[str, list[Problem]]:
        """Return the problems of damaged pictures, by card id.

        Damage inside a picture, as in a half-saved one, shows only when it is decoded.
        """
        used = list(_pictures_in(pieces))
        art = {path: picture for _, path, picture in used}
        now = {path: p.image.state() for path, p in art.items() if isinstance(p.image, Image)}
        self._tried = {p: tried for p, tried in self._tried.items() if tried[0] == now.get(p)}
        changed = [path for path in art if self._seen.get(path) != now[path]]
        for path in {*changed[:_TRIED_AT_ONCE], *(self._suspects & art.keys())}:
            self._tried[path] = now[path], _decoding_problems(art[path])
        self._seen = now
        damage: dict[str, list[Problem]] = defaultdict(list)
        for card, path, _ in used:
            if path in self._tried:
                damage[card] += self._tried[path][1]
        return damage

    def _merge(
        self, pieces: list[Piece], problems: list[Problem], damage: dict[str, list[Problem]]
    ) -> None:
        """Update the cards, keeping the last good version of any that an error spoils or hides."""
        digests = QuickDigests()
        drawn: dict[str, DrawnCard] = {}
        for piece in pieces:
            back = digests.of(piece.back) if piece.back else ""
            drawn.setdefault(piece.card.id, DrawnCard(piece, digests.of(piece.front), back))
        lost = _hidden_by_errors(self.good, drawn, problems)
        own, self._general = _by_card(problems, drawn, lost)
        all_spoiled = has_error(p for p in self._general if p.code not in _HARMLESS)
        designs, good = [], {}
        for key in _in_order(list(drawn), list(self.good), lost):
            found = tuple(dict.fromkeys(own[key] + damage.get(key, [])))
            if key in drawn and not all_spoiled and not has_error(found):
                design = good[key] = drawn[key]
            elif key in self.good:
                good[key] = self.good[key]
                design = good[key]._replace(stale=True)
            else:
                design = drawn[key]
            designs.append(design._replace(problems=found))
        self._designs, self.good = designs, good


def _pictures_in(pieces: list[Piece]) -> Iterator[tuple[str, Path, Picture]]:
    """Yield each use of a picture file, with the card's id and the file's path."""
    for piece in pieces:
        for face in filter(None, (piece.front, piece.back)):
            for picture in pictures(face.marks):
                if isinstance(picture.image, Image):
                    yield piece.card.id, picture.image.path, picture


def _decoding_problems(picture: Picture) -> tuple[Problem, ...]:
    try:
        with PAINTING:
            painter.render([Page(PAPER_SIZES["a4"], (picture,))], painter.Settings("", dpi=10))
    except PnpError as error:
        return error.problems
    return ()


def _hidden_by_errors(
    good: dict[str, DrawnCard], drawn: dict[str, DrawnCard], problems: list[Problem]
) -> dict[str, DrawnCard]:
    """Return the cards that are gone because of an error, and not because they were removed.

    Either an error is about that card or its row, or its deck can't be drawn and no row is to blame.
    """
    errors = [problem.place for problem in problems if problem.severity == "error"]
    taken = {design.piece.card.place[:2] for design in drawn.values()}
    named = {place.card for place in errors}
    drawn_decks = {design.piece.deck.id for design in drawn.values()}
    rows = {place[:2] for place in errors if place.line and place.card not in good} - taken
    unplaced = any(not place.card for place in errors)
    hidden = {}
    for key, design in good.items():
        blamed = key in named or design.piece.card.place[:2] in rows
        deck_is_gone = unplaced and design.piece.deck.id not in drawn_decks
        if key not in drawn and (blamed or deck_is_gone):
            hidden[key] = design
    return hidden


def _by_card(
    problems: list[Problem], drawn: dict[str, DrawnCard], lost: dict[str, DrawnCard]
) -> tuple[dict[str, list[Problem]], list[Problem]]:
    """Split problems into those of each card and the rest.

    A row too wrong to have an id is matched to its card by file and line.
    """
    rows = defaultdict(list)
    for key, design in (drawn | lost).items():
        place = design.piece.card.place
        if place.line:
            rows[place.file, place.line].append(key)
    own, rest = defaultdict(list), []
    for problem in dict.fromkeys(problems):
        place = problem.place
        named = [key for key in problem.cards or (place.card,) if key in drawn or key in lost]
        cards = named or rows.get((place.file, place.line), [])
        for key in cards:
            own[key].append(problem)
        if not cards:
            rest.append(problem)
    return own, rest


def _in_order(now: list[str], before: list[str], lost: dict[str, DrawnCard]) -> list[str]:
    """Return the current card ids, with each lost card after the one that it used to follow."""
    after: dict[str | None, list[str]] = defaultdict(list)
    last, present = None, set(now)
    for key in before:
        if key in lost:
            after[last].append(key)
        elif key in present:
            last = key
    ordered = after[None]
    for key in now:
        ordered += [key, *after[key]]
    return ordered
