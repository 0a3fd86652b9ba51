"""Upgrade a build record of version 1, whose digests are of text as pnp 1.0 set it."""

from collections.abc import Iterator
from typing import get_args

from components.language import Lang
from components.model.game import Card, Deck
from components.model.parts import Printed
from components.model.sizes import Size
from components.problems import has_error
from components.tables.headings import SYNONYMS
from layout.booklets.pages import booklets
from layout.cards.digest import FaceDigests
from layout.cards.faces import FaceDrawer, Piece
from layout.rulebook.blocks import ExampleScorer
from layout.sheets.paper import Paper
from layout.text.release_1 import Release1Typesetter
from output.kit.build_record import BuildRecord
from output.kit.changed import booklet_digests
from rules.game import Game


def upgraded(record: BuildRecord, game: Game, lang: Lang, examples: ExampleScorer) -> BuildRecord:
    """Give today's digest to all that pnp 1.0 would still print as the record has it.

    The rest has been edited since. It keeps its old digest, and so counts as changed.
    """
    then, now = FaceDrawer(game, lang, Release1Typesetter), FaceDrawer(game, lang)
    old = {piece.card.id: piece for piece in _whole_pieces(then)}
    new = list(now.pieces(every_back=not game.has_backs))
    digests, cards = FaceDigests(), dict(record.cards)
    for card, deck, front, back, _ in new:
        if card.id not in old or card.id not in cards or _was_incomplete(card, deck):
            continue
        printed, earlier = cards[card.id], old[card.id]
        if printed.front == digests.of(earlier.front):
            printed = printed._replace(front=digests.of(front))
        if back and earlier.back and printed.back == digests.of(earlier.back):
            printed = printed._replace(back=digests.of(back))
        cards[card.id] = printed
    books = record.booklets
    if books:
        paper = Paper(Size(books.width, books.height))
        then.problems.clear()
        before = booklet_digests(booklets(then, list(old.values()), paper, examples))
        after = booklet_digests(booklets(now, new, paper, examples))
        same = [] if has_error(then.problems) else before.items() & books.digests.items()
        books = books._replace(
            digests=books.digests | {kind: after.get(kind, "") for kind, _ in same}
        )
    return BuildRecord(cards, record.last_reprint, books)


def _was_incomplete(card: Card, deck: Deck) -> bool:
    """Return whether a card of a single table has something that pnp 1.0 left off it."""
    new = (p for p in deck.parts if p.role in get_args(Printed) and p.field not in SYNONYMS)
    return any(set(card.text(part.field)) - {"", *part.blanks} for part in new)


def _whole_pieces(drawer: FaceDrawer) -> Iterator[Piece]:
    """Skip a card with a text that pnp 1.0 refused, since it would look as if that were blank."""
    for piece in drawer.pieces(every_back=not drawer.game.has_backs):
        if not has_error(drawer.problems):
            yield piece
        drawer.problems.clear()
