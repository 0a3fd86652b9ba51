"""Take a list apart into where its items come from, and what they must be like."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.words.shapes import is_this_card

MIRRORED = {"==": "==", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class Test(NamedTuple):
    """A condition on each item of a list."""

    expr: Expr
    depth: int | None
    """That of the loop over the items, or None if the condition doesn't look at them."""
    holds: bool = True
    is_as_typed: bool = True
    """Whether it picks the items that the formula asks for, and not those that fail."""

    def is_item(self, expr: Expr) -> bool:
        return expr.op == "item" and self.depth in expr.loops

    def is_column(self, expr: Expr) -> bool:
        """Return whether it is one cell of the card, or one figure of the player, being asked."""
        is_single = expr.op in ("field", "theirs") and expr.kind not in ITEM_OF
        return is_single and self.is_item(expr.args[0])

    def comparison(self) -> tuple[Expr, str, Expr] | None:
        """Return the item's side, the relation, and a side that is the same for every item."""
        if self.expr.op not in MIRRORED:
            return None
        op, (own, other) = self.expr.op, self.expr.args
        if self.depth in other.loops:
            op, own, other = MIRRORED[op], other, own
        if self.depth in other.loops:
            return None
        return own, op if self.holds else OPPOSITE[op], other


class Selection(NamedTuple):
    source: Expr
    tests: tuple[Test, ...] = ()
    near: Expr | None = None
    """The call, such as `neighbours`, that takes only the cards near another."""
    but_this: bool = False
    """Whether the card that is being scored is left out."""

    @property
    def is_whole(self) -> bool:
        """Whether the place where the cards lie says all about them."""
        return not (self.tests or self.near or self.but_this or self.is_carried)

    @property
    def is_carried(self) -> bool:
        """Whether they are cards that other cards carry, as in `birds.tucked`."""
        source = self.source
        return source.op == "field" and source.kind == "cards" and source.data != "carrier"


def selected(listed: Expr) -> Selection:
    """Take apart a list, such as `only(hand - card, type="tree")`."""
    if listed.op == "only":
        return asked_by(listed)
    if listed.op == "without" and is_this_card(listed.args[1]):
        return selected(listed.args[0])._replace(but_this=True)
    if listed.op in FUNCTIONS and FUNCTIONS[listed.op].fields == ("cards", "card"):
        inner = selected(listed.args[0])
        if inner.near is None:
            return inner._replace(near=listed)
    return Selection(listed)


def asked_by(call: Expr, passing: bool = True) -> Selection:
    """Return the items that pass the test of a call such as `count`, or else those that fail."""
    selection = selected(call.args[0])
    if len(call.args) == 1 or (call.args[1].op == "const" and passing):
        return selection
    tests = split(Test(call.args[1], own_depth(call), passing, is_as_typed=passing))
    return selection._replace(tests=(*selection.tests, *tests))


def own_depth(call: Expr) -> int | None:
    """Return the depth of a call's loop, if its second argument is asked of each item."""
    return max(call.args[1].loops - call.loops, default=None) if len(call.args) > 1 else None


def split(test: Test) -> tuple[Test, ...]:
    """Split a test into conditions that must all be met."""
    return tuple(_parts(test))


def _parts(test: Test) -> Iterator[Test]:
    op, args = test.expr.op, test.expr.args
    if op == "not":
        yield from _parts(test._replace(expr=args[0], holds=not test.holds))
    elif op == ("and" if test.holds else "or"):
        for arg in args:
            yield from _parts(test._replace(expr=arg))
    else:
        yield test
