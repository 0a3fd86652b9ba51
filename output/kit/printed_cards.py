"""Describe drawn pieces and booklets as a build record holds them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.language import Lang
from layout.cards.digest import FaceDigests
from layout.cards.faces import Piece
from layout.marks import Face, Page
from output.kit.build_record import PrintedCard

Cards = dict[str, PrintedCard]

_LONGEST_TITLE = 120


class Printing(NamedTuple):
    """How pieces are being printed."""

    lang: Lang
    backs: bool
    digests: FaceDigests
    draft: int = 0

    def cards(self, pieces: Sequence[Piece]) -> Cards:
        cards = {}
        for piece in pieces:
            card = piece.card
            cards[card.id] = PrintedCard(
                title=card.text("title").of(self.lang)[:_LONGEST_TITLE],
                copies=card.count,
                front=front_digest(piece, self.digests),
                back=_back_digest(piece, self.digests) if self.backs else "",
                revision=piece.revision,
                draft=self.draft,
            )
        return cards


def front_digest(piece: Piece, digests: FaceDigests) -> str:
    """Digest all that is printed on the front of the sheet, which for a standee is both sides."""
    entry = piece.deck.entry
    digest = digests.of(piece.front)
    if piece.back and entry.kind == "standee":
        digest += digests.of(piece.back)
    if entry.radius:
        digest += f" {entry.radius:g}"
    return digest


def _back_digest(piece: Piece, digests: FaceDigests) -> str:
    return digests.of(piece.back) if piece.back else "blank"


def booklet_digests(
    booklets: Mapping[str, list[Page]], digests: FaceDigests | None = None
) -> dict[str, str]:
    digests = digests or FaceDigests()
    found = {}
    for kind, pages in booklets.items():
        found[kind] = " ".join(digests.of(Face(page.size, page.marks)) for page in pages)
    return found
