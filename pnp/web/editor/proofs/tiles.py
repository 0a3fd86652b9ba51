"""Turn faces and pages into tiles, each with the pictures that a page may ask for."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple

from components.language import Text, same
from components.messages import tr, tr_n
from components.model.game import Deck
from components.shapes.paths import path_data
from layout.cards.digest import FaceDigests, QuickDigests
from layout.cards.faces import Piece
from layout.cards.ink import Ink, InkConverter
from layout.marks import Face, Page, Placed, Rect, outline_of
from layout.sheets.pages import pages
from output.kit.build import PlannedBuild
from output.raster.rasteriser import FaceImage

_SIZES = {"small": (130, 1000), "large": (300, 3000)}
"""The dots to the inch, and the most pixels on the longer side."""


class Tile(NamedTuple):
    id: str
    group: Text
    caption: Text
    face: Face
    picture: str
    cards: Sequence[str] = ()
    """The ids of the cards whose problems show on it."""
    placed: Sequence[tuple[Placed, Deck]] = ()
    is_clear: bool = False
    back: "Tile | None" = None

    def images(self) -> Iterator[tuple[str, FaceImage]]:
        for size, (dpi, most) in _SIZES.items():
            fitting = min(dpi, most / max(self.face.size) * 25.4)
            image = FaceImage(self.face, fitting, cut_out=True, clear=self.is_clear)
            yield f"{self.picture}-{size}", image
        if self.back:
            yield from self.back.images()

    def to_json(self, with_lines: bool) -> dict[str, object]:
        return {
            "id": self.id,
            "group": self.group,
            "caption": self.caption,
            "size": self.face.size,
            "picture": self.picture,
            "back": self.back and self.back.picture,
            "cards": self.cards,
            "lines": lines_of(self.placed) if with_lines else None,
        }


def lines_of(placed: Iterable[tuple[Placed, Deck]]) -> dict[str, str]:
    """Return the pieces' cut lines and safe lines, each as one SVG path."""
    cuts, safes = [], []
    for mark, deck in placed:
        cut = outline_of(mark, deck.entry.radius)
        cuts.append(path_data(cut.contours))
        safes.append(path_data(cut.grown(-deck.entry.safe).contours))
    return {"cut": " ".join(cuts), "safe": " ".join(safes)}


def alone(face: Face, deck: Deck) -> list[tuple[Placed, Deck]]:
    box = Rect(0, 0, *face.size)
    return [(Placed(face, box, 0, box), deck)]


def picture_name(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=12).hexdigest()


class Tiler:
    """Make tiles in one ink. A tile's picture keeps its name for as long as it looks the same."""

    def __init__(self, ink: Ink, digests: FaceDigests) -> None:
        self._ink, self._converter, self._digests = ink, InkConverter(ink), digests
        self._passing = QuickDigests()
        """For faces that are made anew for each proof, which `digests` would keep for ever."""

    def fronts(self, pieces: Iterable[Piece]) -> Iterator[Tile]:
        for piece in pieces:
            name = _name(piece)
            back = self._side(piece.back, [piece], name) if piece.back else None
            yield self._side(piece.front, [piece], name)._replace(back=back)

    def backs(self, pieces: Iterable[Piece]) -> Iterator[Tile]:
        """Yield one tile for each different back in each deck."""
        alike: dict[tuple[str, Face], list[Piece]] = {}
        for piece in pieces:
            if piece.back:
                alike.setdefault((piece.deck.id, piece.back), []).append(piece)
        for (_, back), group in alike.items():
            caption = _name(group[0])
            if others := len(group) - 1:
                caption = tr_n(
                    "{card} and {count} other", "{card} and {count} others", others, card=caption
                )
            yield self._side(back, group, caption)

    def _side(self, face: Face, pieces: list[Piece], caption: Text) -> Tile:
        deck, cards = pieces[0].deck, [piece.card.id for piece in pieces]
        picture = picture_name(self._digests.of(face), self._ink)
        inked = self._converter.face(face)
        return Tile(cards[0], deck.name, caption, inked, picture, cards, alone(face, deck))

    def pages(self, kind: str, group: Text, book: Iterable[Page]) -> Iterator[Tile]:
        for number, page in enumerate(book, start=1):
            face = Face(page.size, page.marks)
            picture = picture_name(self._passing.of(face), self._ink)
            inked = self._converter.face(face)
            yield Tile(f"{kind}-{number}", group, _page(number), inked, picture)

    def sheets(self, planned: PlannedBuild, group: Text) -> Iterator[Tile]:
        """Its pieces are inked already."""
        options, digests = planned.options, self._digests
        originals = {piece.card.id: piece for piece in planned.kit.pieces}
        owners = {slot.piece.front: slot.piece for s in planned.sheets for slot in s.slots}
        backs = {piece.back: piece for piece in planned.pieces if piece.back}
        # The faces were made for this paper. Their originals' digests are known, and say as much.
        made_as = options.ink, options.paper
        laid_out = pages(planned.sheets, options.paper, planned.kit.drawer)
        for number, page in enumerate(laid_out, start=1):
            placed, cards, contents, rest = [], [], [], []
            for mark in page.marks:
                if isinstance(mark, Placed) and (piece := owners.get(mark.face)):
                    original = originals.get(piece.card.id)
                    faces = (original.front, original.back) if original else (mark.face,)
                    known = [digests.of(face) for face in faces if face]
                    contents.append((known, original and original.revision, *mark[1:]))
                    placed.append((mark, piece.deck))
                    cards.append(piece.card.id)
                    continue
                if isinstance(mark, Placed) and mark.face in backs:
                    placed.append((mark, backs[mark.face].deck))
                rest.append(mark)
            own = self._passing.of(Face(page.size, tuple(rest)))
            picture, face = picture_name(own, contents, made_as), Face(page.size, page.marks)
            caption = _page(number, page.back)
            yield Tile(f"sheet-{number}", group, caption, face, picture, cards, placed)


def _name(piece: Piece) -> Text:
    title = piece.card.text("title")
    return title if any(title) else same(piece.card.id)


def _page(number: int, of_backs: bool = False) -> Text:
    if of_backs:
        return tr("Page {number} (backs)", number=number)
    return tr("Page {number}", number=number)
