"""Draw the faces of a game's cards, and report whatever would misprint."""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from components.art.missing_pictures import STAND_INS, once_a_picture, stand_ins_warning
from components.art.pictures import Image
from components.language import Lang
from components.model.game import Card, Deck
from components.model.sizes import Size
from components.problems import PnpError, has_error
from components.shapes.dies import Die
from layout.cards.continuing import part_id
from layout.cards.deck_drawer import DeckDrawer, DeckOptions, Sides
from layout.cards.drawing_tools import DrawingTools
from layout.cards.revision_mark import Spot
from layout.cards.scan_marks import Tiles, alike_marks, is_marked
from layout.cards.warnings import image_warnings, unused_columns
from layout.marks import Face, Mark
from rules.game import Game

_SMALL_DECK = 400
"""Up to this many cards, starting a worker never pays."""
_NUMBERED_ITEMS = 9
"""How many items of a list among the rules' numbers a template may name."""


class Piece(NamedTuple):
    """A card or token to print."""

    card: Card
    deck: Deck
    front: Face
    back: Face | None = None
    """The back, if there is one. Identical backs are the same object."""
    scan_tiles: Tiles = ()
    continues: str = ""
    """The id of the card whose text goes on here, if this is a further card for that."""
    continues_on_back: bool = False
    is_finished_face: bool = False
    """Whether its front is one picture, on which pnp prints nothing."""
    revision_spot: Spot | None = None
    revision: int = 0
    """The draft in which it first said what it says now, or 0 until a build has looked that up."""


class FaceDrawer(DrawingTools):
    """Draw the faces of one game in one language, and collect the problems found."""

    game: Game

    def __init__(self, game: Game, lang: Lang) -> None:
        super().__init__(game, lang)
        self._reported_images: set[Image] = set()
        self._backs: dict[tuple[Size, tuple[Mark, ...], Die, float], Face] = {}
        self._compiled: dict[str, tuple[DeckDrawer, bool]] = {}

    def pieces(
        self, every_back: bool = False, only: Container[str] | None = None
    ) -> Iterator[Piece]:
        """Yield a piece for each design that has copies, or for `only` those ids.

        With `every_back`, a design that has no back gets a plain one.
        """
        if only is None:
            self.problems += alike_marks(self.game)
        for deck in self.game.decks:
            try:
                yield from self._deck(deck, every_back, is_marked(self.game, deck), only)
            except PnpError as error:
                self.problems += error.problems
        if not has_error(self.problems):  # a faulty template may use columns that were not seen
            self.problems += unused_columns(self.game, self.used_names)
        self._gather_problems()
        self.report_stand_ins()

    def alone(self, card: Card) -> tuple[Piece | None, bool]:
        """Draw one card quickly, and tell whether that gave no error. Its deck is compiled once."""
        deck = next(deck for deck in self.game.decks if deck.id == card.deck)
        known = len(self.problems)
        try:
            if deck.id not in self._compiled:
                drawer = self.deck_drawer(deck, False)
                self._compiled[deck.id] = drawer, not has_error(self.problems[known:])
            drawer, is_sound = self._compiled[deck.id]
            piece = next(self._pieces(card, deck, drawer.draw(card)))
        except PnpError:
            return None, False
        return piece, is_sound and not has_error(self.problems[known:])

    def report_stand_ins(self) -> None:
        """Add the warning that lists every stand-in drawn so far, or bring it up to date."""
        if self.assets.stand_ins:
            codes = [problem.code for problem in self.problems]
            at = codes.index(STAND_INS) if STAND_INS in codes else len(codes)
            self.problems[at : at + 1] = [stand_ins_warning(self.assets.stand_ins)]

    def pieces_of(self, decks: tuple[Deck, ...]) -> Iterator[Piece]:
        """Yield the pieces of decks that are not in `game.decks`, such as the aids."""
        for deck in decks:
            try:
                yield from self._deck(deck, False)
            except PnpError as error:
                self.problems += error.problems
        self._gather_problems()

    def fields_named(self, deck: Deck) -> set[str]:
        """Return the fields that a deck's templates name, without drawing a card."""
        earlier, self.used_names = self.used_names, set()
        DeckDrawer(self, deck, DeckOptions(False, False, _rule_fields(self.game)))
        named, self.used_names = self.used_names, earlier | self.used_names
        fields = {name.partition(".")[0] for name in named}
        for name in named:  # {subject.field} is the field that an entry of that set names
            if name.endswith(".field"):
                fields.update(self.game.sets.get(name.partition(".")[0], ()))
        return fields

    def deck_drawer(self, deck: Deck, every_back: bool) -> DeckDrawer:
        """Return what draws a deck's sides one at a time."""
        options = DeckOptions(every_back, is_marked(self.game, deck), _rule_fields(self.game))
        return DeckDrawer(self, deck, options)

    def _gather_problems(self) -> None:
        """Add the problems that are each told once for many cards."""
        self.problems[:] = once_a_picture(self.problems, self._title_of)
        self.problems += [each for each in self.assets.warnings if each not in self.problems]
        self.problems += self.codes.take_problems()
        self.problems += self.proof.take_problems()

    def _title_of(self, card_id: str) -> str:
        card = self._cards.get(card_id)
        return (card and card.text("title").of(self.lang)) or card_id

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return {card.id: card for card in self.game.cards()}

    def _deck(
        self, deck: Deck, every_back: bool, marked: bool = False, only: Container[str] | None = None
    ) -> Iterator[Piece]:
        cards = [card for card in deck.cards if card.count and (only is None or card.id in only)]
        if only is not None and not cards:
            return
        options = DeckOptions(every_back, marked, _rule_fields(self.game))
        drawn = _draw(DeckDrawer(self, deck, options), cards)
        for card, sides in zip(cards, drawn, strict=True):
            yield from self._pieces(card, deck, sides)

    def _pieces(self, card: Card, deck: Deck, sides: Sides) -> Iterator[Piece]:
        (front, spot), back = sides.front, sides.back
        if back:
            back = self._backs.setdefault((back.size, back.marks, back.die, back.radius), back)
        elif deck.entry.kind == "standee":
            back = front
        self.problems += image_warnings(front, card, self._reported_images)
        if back:
            self.problems += image_warnings(back, card, self._reported_images)
        yield Piece(
            card,
            deck,
            front,
            back,
            sides.scan_tiles,
            continues_on_back=sides.continues_on_back,
            is_finished_face=sides.is_finished_face,
            revision_spot=spot,
        )
        for number, (face, spot) in enumerate(sides.further, start=2):
            part = card._replace(id=part_id(card.id, number))
            yield Piece(part, deck, face, back, continues=card.id, revision_spot=spot)


def _rule_fields(game: Game) -> dict[str, str]:
    fields = {f"rulings.{name}": reading for name, reading in game.rulings.items()}
    for name, value in game.numbers.items():
        if isinstance(value, list):  # {referee.discards-1} is the first; blank beyond the last
            for index in range(_NUMBERED_ITEMS):
                fields[f"{name}-{index + 1}"] = str(value[index]) if index < len(value) else ""
        else:
            fields[name] = str(value)
    return fields


def _draw(drawer: DeckDrawer, cards: Sequence[Card]) -> Iterator[Sides]:
    if len(cards) <= _SMALL_DECK:
        return map(drawer.draw, cards)
    # Only a large deck needs this, and subprocess is slow to load.
    from layout.cards.parallel.sharing import draw_shared  # noqa: PLC0415

    return draw_shared(drawer, cards)
