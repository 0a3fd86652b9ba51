"""Give each card its revision, which moves when what the card says has changed on paper."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from components.art.picture_index import SUFFIXES as PICTURES
from components.drafts.revisions import Revisions
from components.model.game import Deck
from layout.cards.digest import FaceDigests
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.revision_mark import Stamper
from layout.marks import Face, Icon, TextRun, leaves
from output.kit.printed_cards import front_digest

_WORDING = {"sets", "codes", "keywords"}
"""The keys of a manifest whose words a theme may print on a card."""


def revised(
    pieces: Sequence[Piece],
    drawer: FaceDrawer,
    digests: FaceDigests,
    revisions: Revisions,
    draft: int,
) -> list[Piece]:
    """Return the pieces with their revisions. One that was never printed so gets `draft`."""
    sayings = Sayings(pieces, drawer, digests)
    found = []
    for piece in pieces:
        card_id, face, words = piece.card.id, sayings.look(piece), sayings.words(piece)
        if number := revisions.of_face(card_id, face):
            revisions.add_words(card_id, words, number)
        else:
            number = revisions.add(card_id, face, words, draft)
        found.append(piece._replace(revision=number))
    return found


def with_marks(pieces: Iterable[Piece], drawer: FaceDrawer) -> Iterator[Piece]:
    stamper = Stamper(drawer.typesetter)
    for piece in pieces:
        front = stamper.stamped(piece.front, piece.revision_spot, piece.revision)
        yield piece if front is piece.front else piece._replace(front=front)


class Sayings:
    """Digest how a piece looks, and what it says. These digests are stored with a game's drafts."""

    def __init__(self, pieces: Sequence[Piece], drawer: FaceDrawer, digests: FaceDigests) -> None:
        self._game, self._lang, self._digests = drawer.game, drawer.lang, digests
        self._templates = drawer.assets.templates
        self._with_own_backs = _decks_with_own_backs(pieces)
        self._shared_words: dict[str, str] = {}

    def look(self, piece: Piece) -> str:
        digest = front_digest(piece, self._digests)
        return digest + "".join(map(self._digests.of, self._sides(piece)[1:]))

    def words(self, piece: Piece) -> str:
        """Two pieces with the same words play alike. In doubt, the words differ."""
        deck, lang = piece.deck, self._lang
        if deck.id not in self._shared_words:
            self._shared_words[deck.id] = self._words_of_deck(deck)
        said = [self._shared_words[deck.id]]
        for name, value in sorted(piece.card.fields.items()):
            cell = value if isinstance(value, str) else value.of(lang)
            if cell and not _is_only_look(name, cell, deck):
                said += (name, cell)
        if piece.is_finished_face:  # its picture may say anything
            said.append(self.look(piece))
        elif not self._templates.is_generated(deck.entry.template):
            said += (self._lettering(face, piece) for face in self._sides(piece))
        return blake2b("\0".join(said).encode(errors="replace"), digest_size=8).hexdigest()

    def _sides(self, piece: Piece) -> tuple[Face, ...]:
        if piece.back and piece.deck.id in self._with_own_backs:
            return piece.front, piece.back
        return (piece.front,)

    def _words_of_deck(self, deck: Deck) -> str:
        """A theme's own words are only its look, so list what the game gives it to print."""
        shape = f"{deck.entry.kind} {deck.size}"
        if not self._templates.is_generated(deck.entry.template):
            return shape
        game = self._game
        given = game.manifest.model_dump(include=_WORDING, exclude_defaults=True, warnings=False)
        labels = sorted((part.field, part.label) for part in deck.parts if part.label)
        # Only plain values go in, so that another version of pnp gets the same digest.
        return json.dumps([shape, labels, given, game.numbers, dict(game.rulings)], default=str)

    def _lettering(self, face: Face, piece: Piece) -> str:
        """Read a face's letters and icons, wherever they stand and however its lines are broken."""
        parts = []
        for mark in leaves(face.marks):
            if isinstance(mark, TextRun) and not mark.effects.outline_only:
                parts.append(mark.text)
            elif isinstance(mark, Icon) and not mark.icon.is_whole:  # not an emblem
                parts.append(self._digests.of_art(mark.icon))
        text = "".join("".join(parts).split())
        # Neither its id nor the draft's label tells a player anything.
        for unsaid in (piece.card.id, self._game.manifest.draft.of(self._lang)):
            text = text.replace("".join(unsaid.split()), "")
        return text.casefold()


def _decks_with_own_backs(pieces: Sequence[Piece]) -> set[str]:
    """A back that all of a deck's cards share is no part of what any of them says."""
    backs = defaultdict(set)
    for piece in pieces:
        backs[piece.deck.id].add(piece.back)
    own = {piece.deck.id for piece in pieces if piece.deck.has_second_face}
    return own | {deck for deck, faces in backs.items() if len(faces) > 1}


def _is_only_look(name: str, cell: str, deck: Deck) -> bool:
    return name == "image" or name in deck.unprinted.values() or cell.lower().endswith(PICTURES)
