"""The parts that export formats share: files to write, safe names, and pieces grouped by deck."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from components.language import Lang
from components.model.game import Deck
from layout.cards.faces import Piece
from layout.credits import credit_of_faces
from layout.marks import Face
from layout.text.markup.parser import plain_text

_UNSAFE = re.compile(r"[^\w-]+")
_RESERVED = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONGEST_NAME = 50  # characters of up to four bytes, where most disks allow 255 bytes


class File(NamedTuple):
    name: str
    """The file's path within the export, with forward slashes."""
    data: bytes


class Bundle(NamedTuple):
    """An export whose files are generated lazily."""

    total: int
    files: Iterator[File]


def credit_for(pieces: Iterable[Piece]) -> str:
    return credit_of_faces(face for piece in pieces for face in (piece.front, piece.back))


def with_credits(bundle: Bundle, pieces: Iterable[Piece]) -> Bundle:
    """Add a text file that credits the pieces' icons, if they need that."""
    credit = credit_for(pieces)
    if not credit:
        return bundle
    text = f"{credit}\nKeep this credit with the pictures when you share or print them.\n"
    # It goes first, since the last file is the one that the user is told to open.
    return Bundle(bundle.total + 1, chain([File("CREDITS.txt", text.encode())], bundle.files))


class FileNames:
    """Generate file stems that are valid on every system and differ by more than case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._numbers: dict[str, int] = {}

    def new(self, wanted: str) -> str:
        stem = _UNSAFE.sub("_", unicodedata.normalize("NFC", wanted))[:_LONGEST_NAME]
        if not stem or stem.startswith("-") or _RESERVED.fullmatch(stem):
            stem = f"_{stem}"
        name, key = stem, _folded(stem)
        while _folded(name) in self._taken:
            self._numbers[key] = self._numbers.get(key, 1) + 1
            name = f"{stem}~{self._numbers[key]}"
        self._taken.add(_folded(name))
        return name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).upper().casefold()


def by_deck(pieces: Iterable[Piece]) -> list[tuple[Deck, list[Piece]]]:
    groups = (list(group) for _, group in groupby(pieces, lambda piece: piece.deck.id))
    return [(group[0].deck, group) for group in groups]


def back_of(piece: Piece) -> Face:
    """Return the piece's back or a blank face, for formats in which every card has two sides."""
    return piece.back or Face(piece.front.size, (), piece.front.die.from_behind())


def one_line(text: str) -> str:
    """Put a user's text on one line, without the characters that XML or UTF-8 can't hold."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def card_name(piece: Piece, lang: Lang) -> str:
    """Return the card's title without its markup, or else its id."""
    title = one_line(plain_text(piece.card.text("title").of(lang)))
    return title or one_line(piece.card.id)
