"""A compiled formula, and the scope of names in which it is compiled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.columns import Columns
from rules.formulas.held_in import HeldIn
from rules.formulas.values import FormulaError, Seat, Value, number, show, truth

Kind = Literal[
    "", "number", "truth", "text", "card", "player", "cards", "players", "groups", "list"
]
"""What a formula gives, as far as is known before it runs. `groups` is a list of lists of cards."""
Piece = Literal["card", "piece", "space"]
ITEM_OF: Mapping[Kind, Kind] = {"cards": "card", "players": "player", "groups": "cards", "list": ""}
LIST_OF: Mapping[Kind, Kind] = {"card": "cards", "player": "players", "cards": "groups"}

OWN, OTHERS, SO_FAR, ALL_ROUNDS = "own", "others", "so far", "all rounds"
"""With the slots of names, what a formula can read: this player's things, others', the points of
earlier steps, and whether those include earlier rounds'."""

IT = tr("it")
"""The label of the item that a test or a column is asked of."""
COUNT_THEM = tr("For cards, write count(hand) or sum(hand, points).")

Run = Callable[[Seat], Value]


@dataclass(frozen=True, slots=True, eq=False)
class Expr:
    op: str
    """An operator, a function's name, or `const`, `name`, `item`, `field`, `theirs` or `cell`."""
    run: Run
    kind: Kind = ""
    args: tuple["Expr", ...] = ()
    data: Any = None
    """A constant's value, a name's label, or a column's field."""
    reads: frozenset[int | str] = frozenset()
    loops: frozenset[int] = frozenset()
    """The depths of the enclosing loops whose items it looks at."""
    decks: frozenset[str] = frozenset()
    """The decks that its cards can come from."""
    words: Mapping[str, Value] | None = None
    """Every word that it can give, by each spelling, if those are known."""
    size: int = 1
    origin: "Expr | None" = None
    """For a name, a list that has all of its cards."""
    held_in: HeldIn = frozenset()
    """The holds that its cards can come from, or the players that it can give."""
    is_hold: bool = False
    """Whether it has every card of those holds."""
    is_sole: bool = False
    """Whether it is a player's only list of cards, which a sentence needn't name."""
    piece: Piece = "card"
    """What players call one of its cards: a token or a place on a map is no card to them."""
    called: Text | None = None
    """For a constant whose value would mislead, its name: "the round". For the group of a step's
    `by`, what its cards share: "that color"."""

    def parts(self) -> Iterator["Expr"]:
        """Yield this expression and every one inside it."""
        yield self
        for arg in self.args:
            yield from arg.parts()


def combined(op: str, run: Run, kind: Kind, args: Sequence[Expr], data: Any = None) -> Expr:
    """Make an expression that reads whatever its arguments do."""
    none: frozenset[Any] = frozenset()
    return Expr(
        op,
        run,
        kind,
        tuple(args),
        data,
        none.union(*(arg.reads for arg in args)),
        none.union(*(arg.loops for arg in args)),
        none.union(*(arg.decks for arg in args)),
        size=1 + sum(arg.size for arg in args),
        held_in=none.union(*(arg.held_in for arg in args if arg.kind not in ("number", "truth"))),
        piece=next((arg.piece for arg in args if arg.kind in ("cards", "groups")), "card"),
    )


def constant(value: Value) -> Expr:
    kind: Kind = "number"
    if isinstance(value, bool):
        kind = "truth"
    elif isinstance(value, str):
        kind = "text"
    return Expr("const", lambda seat: value, kind, data=value)


def numeric(expr: Expr) -> Callable[[Seat], Number]:
    """Return a function that gives the expression's value as a number, or fails."""
    if expr.kind not in ("", "number", "truth"):
        raise misplaced(expr, tr("a number"), COUNT_THEM)
    run = expr.run
    if expr.kind == "number":
        return run
    return lambda seat: value if type(value := run(seat)) is int else number(value)


def boolean(expr: Expr) -> Callable[[Seat], bool]:
    if expr.op == "const" and expr.kind != "truth":
        typed = show(expr.data).of("en")
        asked = f'COLUMN = "{typed}"' if expr.kind == "text" else f"COLUMN = {typed}"
        fix = tr("Say what it is compared with: {asked}.", asked=asked)
        raise misplaced(expr, tr("a condition"), fix)
    if expr.kind == "list":
        fix = tr("Write has(others, crown), or all(…).")
        raise misplaced(expr, tr("a condition"), fix)
    is_choice = expr.op in ("name", "theirs") and expr.kind in ("", "text")
    if is_choice and expr.words and all(map(truth, expr.words.values())):
        asked = f'… = "{next(iter(expr.words.values()))}"'
        fix = tr("Say which is meant: {asked}.", asked=asked)
        raise misplaced(replace(expr, kind="text"), tr("a condition"), fix)
    run = expr.run
    return run if expr.kind == "truth" else lambda seat: truth(run(seat))


def misplaced(expr: Expr, wanted: Text, fix: Text) -> FormulaError:
    found = _KINDS.get(expr.kind, _KINDS["list"])
    message = tr("There is {found} where {wanted} is needed.", found=found, wanted=wanted)
    return FormulaError(message, fix)


_KINDS = {
    "number": tr("a number"),
    "truth": tr("a condition"),
    "text": tr("text"),
    "card": tr("a card"),
    "player": tr("a player"),
    "cards": tr("a list of cards"),
    "list": tr("a list"),
}


class Loop(NamedTuple):
    """An enclosing loop."""

    names: tuple[str, ...]
    item: Expr
    bare: bool = True
    """Whether a column's name alone means that of this item."""


@dataclass(frozen=True)
class Scope:
    columns: Columns
    names: Mapping[str, Expr] = field(default_factory=dict)
    loops: tuple[Loop, ...] = ()
    earlier: range | None = None
    """The steps of this round that come before, if there are points by now."""
    step: int = 0
    """The index of the step. A tie-break's is one past the last."""

    def looping(
        self,
        over: Expr,
        names: tuple[str, ...],
        label: Text,
        bare: bool = True,
        kind: Kind | None = None,
        called: Text | None = None,
    ) -> "Scope":
        """Return the scope inside a loop over the items of a list."""
        depth = len(self.loops)
        own: Kind = ITEM_OF.get(over.kind, over.kind) if kind is None else kind
        item = Expr(
            "item",
            lambda seat: seat.bound[depth],
            own,
            data=label,
            loops=frozenset([depth]),
            decks=over.decks,
            words=over.words,
            held_in=over.held_in,
            piece=over.piece,
            called=called,
        )
        return replace(self, loops=(*self.loops, Loop(names, item, bare)))

    @property
    def item(self) -> Expr:
        return self.loops[-1].item

    @property
    def depth(self) -> int:
        """The depth of the innermost loop."""
        return len(self.loops) - 1
