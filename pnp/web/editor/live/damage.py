"""Find damage inside pictures, as in a half-saved one. It shows only when they are decoded."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from components.art.pictures import Image
from components.files.watch import FileState
from components.model.sizes import PAPER_SIZES
from components.problems import PnpError, Problem
from layout.cards.faces import Piece
from layout.cards.warnings import pictures
from layout.marks import Page, Picture
from output.pdf import painter
from output.pdf.pixels import PAINTING


class PictureDamage:
    """Each picture is decoded once, and again only when its file changes."""

    def __init__(self) -> None:
        self._tried: dict[Path, tuple[FileState, tuple[Problem, ...]]] = {}

    def problems(self, pieces: Iterable[Piece], pause: Callable[[], None]) -> Iterator[Problem]:
        """Yield each problem with the cards that it spoils. `pause` is called between pictures."""
        art: dict[Image, Picture] = {}
        cards: dict[Image, dict[str, None]] = defaultdict(dict)
        for card_id, image, picture in _pictures_in(pieces):
            art[image] = picture
            cards[image][card_id] = None
        for image, picture in art.items():
            state, tried = image.state(), self._tried.get(image.path)
            if not tried or tried[0] != state:
                pause()
                tried = self._tried[image.path] = state, _decoding_problems(picture)
            yield from (replace(problem, cards=tuple(cards[image])) for problem in tried[1])


def _pictures_in(pieces: Iterable[Piece]) -> Iterator[tuple[str, Image, Picture]]:
    for piece in pieces:
        for face in filter(None, (piece.front, piece.back)):
            for picture in pictures(face.marks):
                if isinstance(picture.image, Image):
                    yield piece.card.id, picture.image, picture


def _decoding_problems(picture: Picture) -> tuple[Problem, ...]:
    try:
        with PAINTING:
            painter.render([Page(PAPER_SIZES["a4"], (picture,))], painter.Settings("", dpi=10))
    except PnpError as error:
        return error.problems
    return ()
