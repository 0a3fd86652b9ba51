"""Follow a game that is being edited, keeping its last good faces and its current problems."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from components.art.pictures import Image
from components.files.watch import FileState, FileWatcher
from components.language import Lang
from components.loading.games import read_game
from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from components.problems import PnpError, Problem, has_error
from layout.booklets.pages import booklets
from layout.cards.digest import QuickDigests
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.warnings import pictures
from layout.marks import Page, Picture
from layout.sheets.paper import Paper
from output.pdf import painter
from output.raster import rasteriser
from pnp.worked_examples import worked_example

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
        self.booklets: list[str] = []
        self.languages: list[Lang] = []
        self._general: list[Problem] = []
        self._booklet_problems: list[Problem] = []
        self._unchecked: list[Piece] | None = None
        self._tried: dict[Path, tuple[FileState, tuple[Problem, ...]]] = {}
        self._seen: dict[Path, FileState] = {}
        self._suspects: set[Path] = set()
        self._watcher = FileWatcher()

    @property
    def problems(self) -> list[Problem]:
        """The problems that belong to no card."""
        return list(dict.fromkeys(self._general + self._booklet_problems))

    def refresh(self) -> None:
        """Read the game again if its files changed or a picture failed to paint.

        The rulebook is checked on the call after a reading, so that no card waits for it.
        """
        if not self.version or self._suspects or self._watcher.changed():
            self._read()
            self._suspects.clear()
            self.version = token_hex(6)
        elif self._unchecked is not None and self.drawer:
            pieces, self._unchecked = self._unchecked, None
            self._check_booklets(self.drawer, pieces)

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
            self._merge([], list(error.problems), {})
            return
        self._merge(pieces, problems + drawer.problems, self._damage(pieces))
        if pieces or not self.drawer:
            self.drawer = drawer
        if not has_error(problems + drawer.problems):
            self._unchecked = pieces

    def _check_booklets(self, drawer: FaceDrawer, pieces: list[Piece]) -> None:
        count = len(drawer.problems)
        try:
            with self._watcher.tracking():
                kinds = list(booklets(drawer, pieces, Paper(), worked_example))
        except PnpError as error:
            kinds = self.booklets
            drawer.problems += error.problems
        found = [p for p in drawer.problems[count:] if p not in drawer.problems[:count]]
        if (kinds, found) != (self.booklets, self._booklet_problems):
            self.booklets, self._booklet_problems, self.version = kinds, found, token_hex(6)

    def _damage(self, pieces: list[Piece]) -> dict[str, list[Problem]]:
        """Return the problems of damaged pictures, by card id.

        Damage inside a picture, as in a half-saved one, shows only when it is decoded.
        """
        used = [
            (piece.card.id, picture.image.path, picture)
            for piece in pieces
            for face in filter(None, (piece.front, piece.back))
            for picture in pictures(face.marks)
            if isinstance(picture.image, Image)
        ]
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
        digests, drawn = QuickDigests(), dict[str, DrawnCard]()
        for piece in pieces:
            back = digests.of(piece.back) if piece.back else ""
            drawn.setdefault(piece.card.id, DrawnCard(piece, digests.of(piece.front), back))
        lost = {k: d for k, d in self.good.items() if k not in drawn} if has_error(problems) else {}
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
        self.designs, self.good = designs, good


def _decoding_problems(picture: Picture) -> tuple[Problem, ...]:
    try:
        with rasteriser.PAINTING:
            painter.render([Page(PAPER_SIZES["a4"], (picture,))], painter.Settings("", dpi=10))
    except PnpError as error:
        return error.problems
    return ()


def _by_card(
    problems: list[Problem], drawn: dict[str, DrawnCard], lost: dict[str, DrawnCard]
) -> tuple[dict[str, list[Problem]], list[Problem]]:
    """Split problems into those of each card and the rest.

    A row too wrong to have an id is matched to its card by file and line.
    """
    rows = defaultdict(list)
    for key, design in (drawn | lost).items():
        if (place := design.piece.card.place).line:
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
    return [*after[None], *(each for key in now for each in (key, *after[key]))]
