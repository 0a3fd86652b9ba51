"""Turn a `LiveGame`'s cards into the preview's tiles, each with the image to show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from components.language import Lang, Text
from components.messages import tr, tr_n
from components.model.game import Deck
from components.problems import Problem, excerpt
from components.shapes.paths import path_data
from layout.cards.digest import QuickDigests
from layout.cards.faces import FaceDrawer
from layout.cards.ink import InkConverter
from layout.marks import Face, Page, Placed, Rect, outline_of
from layout.sheets.backs import touching_backs_warnings
from layout.sheets.imposition import impose
from layout.sheets.pages import pages
from output.kit.pdfs import BuildOptions, prepared
from output.raster.rasteriser import FaceImage
from pnp.web.preview.live_game import DrawnCard

_DPI = 180
_MOST_PIXELS = 1400
_LARGE_DPI = 360
_MOST_LARGE_PIXELS = 2600


class Tile(NamedTuple):
    id: str
    group: str
    caption: str
    digest: str
    image: FaceImage
    guides: list[tuple[Placed, Deck]]
    """Each piece in the image, with its deck."""
    stale: bool = False
    problems: tuple[Problem, ...] = ()
    fields: tuple[tuple[str, str], ...] = ()
    back: "Tile | None" = None

    def images(self) -> dict[str, FaceImage]:
        """Return each picture that the page may ask for, by its digest."""
        dpi = min(_LARGE_DPI, _MOST_LARGE_PIXELS / max(self.image.size) * 25.4)
        own = {self.digest: self.image, f"{self.digest}-large": self.image._replace(dpi=dpi)}
        return own | (self.back.images() if self.back else {})

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "id": self.id,
            "group": self.group,
            "caption": self.caption,
            "digest": self.digest,
            "size": self.image.size,
            "guides": [_guide(placed, deck) for placed, deck in self.guides],
            "stale": self.stale,
            "fields": self.fields,
            "back": self.back and self.back.digest,
            "problems": worded(map(_brief, self.problems), lang),
        }


def _guide(placed: Placed, deck: Deck) -> list[object]:
    """Return a piece's box, its safe distance, whether it is round, and its cut and safe lines."""
    cut, safe = outline_of(placed, deck.entry.radius), deck.entry.safe
    lines = (path_data(shape.contours) for shape in (cut, cut.grown(-safe)))
    return [*(round(n, 2) for n in placed.box), safe, deck.die.kind == "round", *lines]


def worded(problems: Iterable[Problem], lang: Lang) -> list[tuple[str, str]]:
    ordered = sorted(problems, key=lambda problem: problem.severity != "error")
    return [(problem.severity, problem.describe(lang)) for problem in ordered]


def problems_of(shown: Iterable[Tile | DrawnCard]) -> tuple[Problem, ...]:
    """Return all their problems, each once."""
    return tuple(dict.fromkeys(chain.from_iterable(each.problems for each in shown)))


def _brief(problem: Problem) -> Problem:
    """Shorten the problem's path to a file name, as a whole path won't fit under a card."""
    return replace(problem, place=problem.place._replace(file=Path(problem.place.file).name))


def front_tiles(designs: list[DrawnCard], options: BuildOptions) -> Iterator[Tile]:
    ink_converter = InkConverter(options.ink)
    for design in designs:
        card = design.piece.card
        title = excerpt(card.text("title").of(options.lang), 40)
        caption = " · ".join(dict.fromkeys(filter(None, (card.id, title))))
        if card.count > 1:
            caption += f" ×{card.count}"
        face = ink_converter.face(design.piece.front)
        front = _tile(design, face, design.front, caption, options)
        back = None
        if design.piece.back:
            face = ink_converter.face(design.piece.back)
            back = _tile(design, face, design.back, caption, options)
        fields = ((name, card.text(name).of(options.lang)) for name in card.fields)
        yield front._replace(fields=tuple(field for field in fields if field[1]), back=back)


def page_tiles(book: list[Page], options: BuildOptions, lang: Lang) -> Iterator[Tile]:
    ink_converter, digests = InkConverter(options.ink), QuickDigests()
    for number, page in enumerate(book, start=1):
        face = Face(page.size, page.marks)
        caption = _page_caption(number).of(lang)
        digest = _digest(digests.of(face), options.ink)
        yield Tile(str(number), "", caption, digest, _image(ink_converter.face(face)), [])


def back_tiles(designs: list[DrawnCard], options: BuildOptions, lang: Lang) -> Iterator[Tile]:
    """Yield one tile for each different back in each deck."""
    ink_converter = InkConverter(options.ink)
    alike: dict[tuple[str, str], list[DrawnCard]] = {}
    for design in designs:
        alike.setdefault((design.piece.deck.id, design.back), []).append(design)
    for group in alike.values():
        first = group[0]
        if not first.piece.back:
            continue
        caption = first.piece.card.id
        if others := len(group) - 1:
            caption = tr_n(
                "{card} and {count} other", "{card} and {count} others", others, card=caption
            ).of(lang)
        tile = _tile(first, ink_converter.face(first.piece.back), first.back, caption, options)
        stale = all(design.stale for design in group)
        yield tile._replace(stale=stale, problems=problems_of(group))


def sheet_tiles(
    designs: list[DrawnCard], drawer: FaceDrawer, options: BuildOptions, lang: Lang
) -> tuple[list[Tile], list[Problem]]:
    """Return a tile for each page of the cards' PDF, and the warnings for this paper."""
    paper, digests = options.paper, QuickDigests()
    pieces = list(prepared((design.piece for design in designs), paper, InkConverter(options.ink)))
    owners: dict[Face | None, DrawnCard] = {}
    face_digests: dict[Face | None, str] = {}
    for design, piece in zip(designs, pieces, strict=True):
        owners[piece.front] = owners[piece.back] = design
        face_digests[piece.front] = design.front + design.back
        face_digests[piece.back] = design.back
    imposed = impose(pieces, paper)
    tiles = []
    for number, page in enumerate(pages(imposed, paper, drawer), start=1):
        placed, rest = [], []
        for mark in page.marks:
            if isinstance(mark, Placed) and mark.face in owners:
                placed.append(mark)
            else:
                rest.append(mark)
        # The cards' digests are known, so only the sheet's own marks need digesting.
        own_digest = digests.of(Face(page.size, tuple(rest)))
        contents = [(face_digests[mark.face], *mark[1:]) for mark in placed]
        fronts = [] if page.back else [owners[mark.face] for mark in placed]
        tiles.append(
            Tile(
                id=str(number),
                group="",
                caption=_page_caption(number, page.back).of(lang),
                digest=_digest(own_digest, contents, options.ink),
                image=_image(Face(page.size, page.marks)),
                guides=[(mark, owners[mark.face].piece.deck) for mark in placed],
                stale=any(design.stale for design in fronts),
                problems=problems_of(fronts),
            )
        )
    return tiles, list(touching_backs_warnings(imposed, paper))


def _page_caption(number: int, of_backs: bool = False) -> Text:
    if of_backs:
        return tr("Page {number} (backs)", number=number)
    return tr("Page {number}", number=number)


def _tile(design: DrawnCard, face: Face, digest: str, caption: str, options: BuildOptions) -> Tile:
    deck, box = design.piece.deck, Rect(0, 0, *face.size)
    return Tile(
        design.piece.card.id,
        deck.name.of(options.lang),
        caption,
        _digest(digest, options.ink, deck.entry.shape),
        _image(face),
        [(Placed(face, box, 0, box), deck)],
        design.stale,
        design.problems,
    )


def _image(face: Face) -> FaceImage:
    return FaceImage(face, min(_DPI, _MOST_PIXELS / max(face.size) * 25.4), cut_out=True)


def _digest(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=10).hexdigest()
