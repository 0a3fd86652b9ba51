"""The values that a formula works on: numbers, words, cards, players and lists of those."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Self

from components import limits
from components.language import Text, fold, same
from components.messages import SPACE, composed, join, tr
from components.model.game import Card
from components.numbers import Number, exact, written
from components.problems import Place, excerpt
from rules.formulas.lattices import Footprint

Value = Any
"""A `Number`, a bool, a `Word`, a `CardCopy`, a `Seat`, or a tuple of those."""

NAME = "@"
"""The field that says which card a copy counts as: its id, unless it is wild."""
_NOTHING = same("")
_NO = ("", "false", "no", "n", "-", "×", "いいえ", "なし")
_LISTED = 12
_MOST_COUNTED = 200


class Cell(NamedTuple):
    """Where a value was written, and how."""

    card: Card
    card_name: Text
    heading: str
    typed: str

    @property
    def place(self) -> Place:
        return self.card.place._replace(key=self.heading, card=excerpt(self.card_name.of("en"), 30))


class Word(str):
    """Text, folded so that it compares without case. A blank cell is the empty word."""

    shown: Text
    cell: Cell | None

    def __new__(cls, text: str, shown: Text | None = None, cell: Cell | None = None) -> Self:
        self = super().__new__(cls, " ".join(fold(text).split()))
        self.shown, self.cell = shown or same(text), cell
        return self


class Words(tuple[Value, ...]):
    """A cell that lists several things, such as `wood, stone`."""

    shown: Text
    cell: Cell


BLANK = Word("")
HIDDEN = Word("")
"""Any cell of a face-down card. Unlike a blank, it is known to add nothing."""
_LIST_TYPES = frozenset([tuple, Words])


class Spot(NamedTuple):
    """Where a card lies in a row, a grid or a map, from 1."""

    hold: str
    row: int
    column: int
    footprint: Footprint | None = None
    """How it lies on a map."""


class CardCopy:
    """One physical card. Two copies of a card are never the same object."""

    __slots__ = (
        "card",
        "cells",
        "entry",
        "face_down",
        "find",
        "itself",
        "name",
        "plain",
        "spot",
        "turned",
    )

    def __init__(
        self,
        card: Card,
        name: Text,
        cells: Mapping[str, Value],
        spot: Spot | None,
        find: Callable[[Word], frozenset[str]],
    ) -> None:
        self.card, self.name, self.cells, self.spot = card, name, cells, spot
        self.find = find
        """A function from a typed name to the ids of the game's cards that have it."""
        self.itself = self
        """For a wild card in disguise, the copy as it was entered."""
        self.plain = self
        """For a card with extras, the copy without them."""
        self.entry = card.id
        """How a tableau writes it, with any extras."""
        self.turned = 0
        """In degrees, clockwise."""
        self.face_down = False

    def altered(self, cells: Mapping[str, Value], spot: Spot | None) -> "CardCopy":
        """Return a copy that lies as this one does."""
        copy = CardCopy(self.card, self.name, cells, spot, self.find)
        copy.entry, copy.turned, copy.face_down = self.entry, self.turned, self.face_down
        return copy


class Tie(NamedTuple):
    """Cards, or groups of cards, among which a step went by the order of their list."""

    step: int
    candidates: tuple[Value, ...]
    taken: int
    """How many of them came first."""


class Work:
    """The steps that may still be taken, which bounds the time and memory of a scoring."""

    __slots__ = ("left", "ties")

    def __init__(self) -> None:
        self.left = limits.SCORING_WORK
        self.ties: list[Tie] | None = None
        """Where formulas note their ties, if anybody wants to know of them."""

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise FormulaError(
                tr(
                    "Scoring takes more than {scoring_work:,} steps.",
                    scoring_work=limits.SCORING_WORK,
                ),
                tr(
                    "Give the step fewer cards or groups to go through, or split its formula with 'let'."
                ),
                code="over-limit",
            )


class Seat:
    """One player, as a formula sees them."""

    __slots__ = (
        "bound",
        "choices",
        "claims",
        "index",
        "name",
        "players",
        "points",
        "table",
        "values",
        "work",
    )

    def __init__(self, name: str, index: int, values: list[Value], steps: int, work: Work) -> None:
        self.name, self.index, self.work = name, index, work
        self.values = values
        """What each name stands for, by its slot."""
        self.points: list[Number] = [0] * steps
        self.bound: list[Value] = [BLANK] * (limits.FORMULA_NESTING * 2)
        """The item that each enclosing loop has reached, the outermost first."""
        self.table: tuple[Seat, ...] = ()
        self.players = 0
        """How many are playing, or 0 for a formula that is tried outside a game."""
        self.choices: Mapping[str, tuple[str, ...]] = {}
        """What the player says that their wild cards and choices are."""
        self.claims: dict[tuple[int, str, int], CardCopy] = {}
        """For a round, a key of `choices` and one of its entries, the wild card that took it."""


class FormulaError(Exception):
    """A formula that is wrong, or can't be worked out. `cell` is the one at fault, if any."""

    def __init__(
        self, message: Text, fix: Text = _NOTHING, cell: Cell | None = None, code: str = "formula"
    ) -> None:
        super().__init__(message.en)
        self.message, self.fix, self.cell, self.code = message, fix, cell, code
        self.formula: Cell | None = None
        """The cell whose formula was being worked out."""


def show(value: Value) -> Text:
    """Write a value for a player. A long list is cut short."""
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, Word | Words):
        return value.shown if value else tr("blank")
    if isinstance(value, CardCopy):
        return value.name
    if isinstance(value, Seat):
        return same(value.name)
    if not isinstance(value, tuple):
        return same(written(value))
    return _show_list(value) if value else tr("none")


def _show_list(values: tuple[Value, ...]) -> Text:
    shown = [_show_item(value) for value in values[:_MOST_COUNTED]]
    if type(values[0]) is CardCopy:  # copies of a card are named once
        counted = list(Counter(shown).items())[:_LISTED]
    else:
        counted = [(name, 1) for name in shown[:_LISTED]]
    parts = [join((name, same(f"×{n}")), SPACE) if n > 1 else name for name, n in counted]
    if more := len(values) - sum(n for _, n in counted):
        parts.append(tr("and {more} more", more=more))
    return join(parts)


def _show_item(value: Value) -> Text:
    return join((same("("), show(value), same(")")), "") if type(value) is tuple else show(value)


def number(value: Value) -> Number:
    if type(value) is int:
        return value
    if isinstance(value, int | Fraction):
        return int(value) if isinstance(value, bool) else value
    if value is HIDDEN:
        return 0
    if cell := getattr(value, "cell", None):
        raise _no_number_in(cell)
    fix = tr("Use count, sum or max to make it one.")
    raise wrong_kind(value, tr("a number"), fix if isinstance(value, tuple) else _NOTHING)


def _no_number_in(cell: Cell) -> FormulaError:
    card, column = cell.card_name, cell.heading
    if cell.typed:
        message = tr(
            "The {column} of {card} is '{typed}', where a number is needed.",
            column=column,
            card=card,
            typed=excerpt(cell.typed, 30),
        )
        fix = tr("Put a number there, or leave such cards out.")
    else:
        message = tr(
            "The {column} of {card} is blank, where a number is needed.", column=column, card=card
        )
        fix = tr("Type 0 there, or give the scoring 'blanks: {{{column}: 0}}'.", column=column)
    return FormulaError(message, fix, cell)


def wrong_kind(value: Value, wanted: Text, fix: Text = _NOTHING) -> FormulaError:
    if value is BLANK:
        return FormulaError(
            tr("There is nothing where {wanted} is needed.", wanted=wanted),
            tr("Allow for a card that isn't there: A if has(CARDS) else 0."),
        )
    shown = show(value)
    short = composed([shown], lambda lang: excerpt(shown.of(lang)))
    message = tr("'{value}' is not {wanted}.", value=short, wanted=wanted)
    return FormulaError(message, fix, getattr(value, "cell", None))


def whole(value: Value) -> int:
    if not isinstance(found := number(value), int):
        raise wrong_kind(value, tr("a whole number"))
    return found


def bounded(value: Number) -> Number:
    if max(abs(value.numerator), value.denominator) > limits.FORMULA_NUMBER:
        raise too_large()
    return exact(value)


def too_large() -> FormulaError:
    most = f"{limits.FORMULA_NUMBER:,}"
    message = tr("A number is beyond {most}.", most=most)
    return FormulaError(message, code="over-limit")


def items(value: Value) -> tuple[Value, ...]:
    """Return a value as a list. One thing is a list of one, and a blank is empty."""
    if isinstance(value, tuple):
        return value
    return () if type(value) is Word and not value else (value,)


def filled_in(values: Iterable[Value]) -> tuple[Value, ...]:
    """Leave out the blanks of a list such as `hand.tags`, which are nothing to count."""
    return tuple([value for value in values if value != ""])


def has_lists(values: Iterable[Value]) -> bool:
    return not _LIST_TYPES.isdisjoint(map(type, values))


def listed(values: Sequence[Value], work: Work) -> tuple[Value, ...]:
    """Make a list, within the limits. It may hold lists, but no lists of lists."""
    inner = [value for value in values if isinstance(value, tuple)]
    size = len(values) + sum(map(len, inner))
    if size > limits.FORMULA_LIST or any(type(v) is tuple for row in inner for v in row):
        raise too_long()
    work.spend(size)
    return tuple(values)


def too_long() -> FormulaError:
    most = f"{limits.FORMULA_LIST:,}"
    message = tr("A list has more than {most} items, or more than two levels.", most=most)
    return FormulaError(message, code="over-limit")


def truth(value: Value) -> bool:
    return value not in _NO if type(value) is Word else bool(value)


def as_name(value: Value) -> Word:
    """Return a word or a number as the name of a card."""
    return value if type(value) is Word else Word(show(value).en)
