"""Turn a `LiveGame`'s cards into the preview's tiles, each with the image to show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from components.language import Lang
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

_DPI, _MOST_PIXELS = 180, 1400
_LARGE_DPI, _MOST_LARGE_PIXELS = 360, 2600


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
            "look": self.digest,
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


def _brief(problem: Problem) -> Problem:
    """Shorten the problem's path to a file name, as a whole path won't fit under a card."""
    return replace(problem, place=problem.place._replace(file=Path(problem.place.file).name))


def front_tiles(designs: list[DrawnCard], options: BuildOptions) -> Iterator[Tile]:
    ink_converter = InkConverter(options.ink)
    for design in designs:
        card = design.piece.card
        title = excerpt(card.text("title").of(options.lang), 40)
        caption = " · ".join(dict.fromkeys(filter(None, (card.id, title))))
        caption += f" ×{card.count}" if card.count > 1 else ""
        front = _tile(
            design, ink_converter.face(design.piece.front), design.front, caption, options
        )
        behind = design.piece.back
        back = (
            _tile(design, ink_converter.face(behind), design.back, caption, options)
            if behind
            else None
        )
        fields = ((name, card.text(name).of(options.lang)) for name in card.fields)
        yield front._replace(fields=tuple(field for field in fields if field[1]), back=back)


def page_tiles(book: list[Page], options: BuildOptions, lang: Lang) -> Iterator[Tile]:
    ink_converter, digests = InkConverter(options.ink), QuickDigests()
    for number, page in enumerate(book, start=1):
        face = Face(page.size, page.marks)
        caption = tr("Page {number}", ja="{number}ページ", number=number).of(lang)
        digest = _digest(digests.of(face), options.ink)
        yield Tile(str(number), "", caption, digest, _image(ink_converter.face(face)), [])


def back_tiles(designs: list[DrawnCard], options: BuildOptions, lang: Lang) -> Iterator[Tile]:
    """Yield one tile for each different back in each deck."""
    ink_converter, alike = InkConverter(options.ink), dict[tuple[str, str], list[DrawnCard]]()
    for design in designs:
        alike.setdefault((design.piece.deck.id, design.back), []).append(design)
    for first, *rest in alike.values():
        if first.piece.back:
            more = tr_n(" and {count} other", " and {count} others", len(rest), ja=" ほか{count}種")
            caption = first.piece.card.id + (more.of(lang) if rest else "")
            yield _tile(
                first, ink_converter.face(first.piece.back), first.back, caption, options
            )._replace(
                stale=all(design.stale for design in (first, *rest)),
                problems=tuple(dict.fromkeys(p for d in (first, *rest) for p in d.problems)),
            )


def sheet_tiles(
    designs: list[DrawnCard], drawer: FaceDrawer, options: BuildOptions, lang: Lang
) -> tuple[list[Tile], list[Problem]]:
    """Return a tile for each page of the cards' PDF, and the warnings for this paper."""
    paper, digests = options.paper, QuickDigests()
    pieces = list(prepared((design.piece for design in designs), paper, InkConverter(options.ink)))
    owners = {
        face: (design, digest)
        for design, piece in zip(designs, pieces, strict=True)
        for face, digest in ((piece.front, design.front + design.back), (piece.back, design.back))
    }
    imposed, tiles = impose(pieces, paper), []
    for number, page in enumerate(pages(imposed, paper, drawer), start=1):
        placed = [m for m in page.marks if isinstance(m, Placed) and m.face in owners]
        rest = tuple(m for m in page.marks if not (isinstance(m, Placed) and m.face in owners))
        on_it = [owners[mark.face][0] for mark in placed]
        contents = [(owners[mark.face][1], *mark[1:]) for mark in placed]
        caption = tr("Page {number}", ja="{number}ページ", number=number).of(lang)
        tiles.append(
            Tile(
                str(number),
                "",
                caption + (tr(" (backs)", ja="（裏面）").of(lang) if page.back else ""),
                _digest(digests.of(Face(page.size, rest)), contents, options.ink),
                _image(Face(page.size, page.marks)),
                [(mark, design.piece.deck) for mark, design in zip(placed, on_it, strict=True)],
                not page.back and any(design.stale for design in on_it),
                () if page.back else tuple(dict.fromkeys(p for d in on_it for p in d.problems)),
            )
        )
    return tiles, list(touching_backs_warnings(imposed, paper))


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
