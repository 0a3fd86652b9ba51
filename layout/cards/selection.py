"""Choose which of a game's pieces a build prints, and at what size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from components.language import fold
from components.messages import tr
from components.model.game import Card, Deck
from components.model.sizes import Size
from components.problems import FileError, Place, unknown
from layout.cards.faces import Piece
from layout.marks import Face, Rect, cut_shape
from rules.game import Game

_MARGINS = 6
"""The usual safe margins on both sides of a card, which don't shrink with it."""
_DECK, _CARD = tr("deck"), tr("card")


@dataclass(frozen=True)
class Selection:
    """The pieces to print: the named decks plus the named cards, or all if none is named.

    An id may contain `*`. A card may be named by its whole title instead.
    """

    decks: Sequence[str] = ()
    cards: Sequence[str] = ()
    players: int | None = None
    blanks: Mapping[str, int] = field(default_factory=dict)
    """The number of spare blank cards for each deck. The key "" means the largest deck."""

    @property
    def named(self) -> bool:
        return bool(self.decks or self.cards)

    def takes(self, piece: Piece) -> bool:
        deck = piece.deck
        if self.players is not None and self.players < deck.entry.min_players:
            return False
        if not self.named or _matches(deck.id, self.decks):
            return True
        has_title = not _titles(piece.card).isdisjoint(map(fold, self.cards))
        return has_title or _matches(piece.continues or piece.card.id, self.cards)

    def check(self, game: Game) -> None:
        decks, cards = [deck.id for deck in game.decks], [card.id for card in game.cards()]
        if self.cards:
            cards += (title for card in game.cards() for title in card.text("title") if title)
        wanted = (
            ("--deck", "unknown-deck", _DECK, self.decks, decks),
            ("--blanks", "unknown-deck", _DECK, list(filter(None, self.blanks)), decks),
            ("--card", "unknown-card", _CARD, self.cards, cards),
        )
        problems = []
        for option, code, kind, names, known in wanted:
            for name in names:
                if not any(_matches(other, [name]) for other in known):
                    problems.append(unknown(code, kind, name, known, Place(key=option)))
        allowed = game.manifest.players
        if allowed and self.players is not None and self.players not in allowed:
            kind = tr("player count")
            problems.append(
                unknown(
                    "player-count", kind, self.players, map(str, allowed), Place(key="--players")
                )
            )
        if problems:
            raise FileError(*problems)

    def blank_pieces(self, pieces: Sequence[Piece]) -> Iterator[Piece]:
        """Yield pieces with empty fronts to write on, and the backs of their decks."""
        if not self.blanks:
            return
        firsts = {piece.deck.id: piece for piece in reversed(pieces)}
        largest = max(
            reversed(firsts.values()),
            key=lambda piece: (piece.deck.entry.kind == "card", piece.deck.count),
            default=None,
        )
        for name, count in self.blanks.items():
            if name:
                models = [piece for deck, piece in firsts.items() if _matches(deck, [name])]
            else:
                models = [largest] if largest else []
            for model in models:
                yield _blank_like(model, count)


def _blank_like(model: Piece, count: int) -> Piece:
    deck = model.deck
    cut = cut_shape(deck.die, Rect(0, 0, *deck.size))
    frame = cut.grown(-min(deck.entry.safe, 2.2))._replace(stroke="#b4b4b4", radius=1.5)
    card = Card("", deck.id, count, False, {}, {}, deck.place)
    return Piece(card, deck, Face(deck.size, (frame,), deck.die), model.back)


def _titles(card: Card) -> set[str]:
    return {fold(title) for title in card.text("title") if title}


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fold(name) == fold(p) or fnmatchcase(fold(name), fold(p)) for p in patterns)


def with_card_size(game: Game, size: Size) -> Game:
    """Resize the decks that have the game's card size to `size`.

    Tokens shrink by as much, so that they still fit on the cards. With a board, they must fit that.
    """
    old = game.manifest.card_size
    shrink: float = 1
    for new_side, old_side in zip(sorted(size), sorted(old), strict=True):
        if old_side > _MARGINS:
            shrink = min(shrink, (new_side - _MARGINS) / (old_side - _MARGINS))
    has_board = any(deck.entry.kind == "board" for deck in game.decks)

    def resized(deck: Deck) -> Deck:
        if deck.entry.kind == "token" and not has_board:
            return deck.resized(Size(*(round(side * shrink, 1) for side in deck.size)))
        if sorted(deck.size) != sorted(old) or deck.entry.kind != "card":
            return deck
        if deck.entry.template == "default" and not deck.entry.landscape:
            return deck.resized(size)
        return deck.resized(Size(*sorted(size, reverse=deck.size.width > deck.size.height)))

    return replace(game, decks=tuple(map(resized, game.decks)))
