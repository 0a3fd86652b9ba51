"""Recognise the shapes of formula that players have a shorter way to say."""

from rules.formulas.expressions import ITEM_OF, OWN, Expr


def is_own(expr: Expr) -> bool:
    """Return whether it is the name of something that each player has."""
    return expr.op == "name" and OWN in expr.reads and expr.kind not in ("player", "players")


def is_typed(expr: Expr) -> bool:
    """Return whether it is a number or a word that stands in the formula."""
    return expr.op == "const" and expr.called is None


def is_zero(expr: Expr) -> bool:
    return is_typed(expr) and expr.data == 0


def is_negation(expr: Expr) -> bool:
    return expr.op == "*" and is_typed(expr.args[0]) and expr.args[0].data == -1


def is_held_list(expr: Expr) -> bool:
    """A list that is written out, such as [1, 2], reads as "1 or 2" instead."""
    return expr.kind in ITEM_OF and expr.op != "list"


def is_this_card(expr: Expr) -> bool:
    return expr.op == "item" and expr.kind == "card"


def is_size_of_a_group(expr: Expr) -> bool:
    """Return whether it is like `count(group)`."""
    return expr.op == "count" and [(a.op, a.kind) for a in expr.args] == [("item", "cards")]


def limit_of(expr: Expr) -> tuple[Expr, Expr] | None:
    """For a call like `min(coins, 5)`, return the amount and its limit."""
    if expr.op not in ("min", "max") or len(expr.args) != 2:
        return None
    amount, limit = sorted(expr.args, key=is_typed)
    is_limited = is_typed(limit) and not is_typed(amount) and amount.kind not in ITEM_OF
    return (amount, limit) if is_limited else None


def lots_of(expr: Expr) -> tuple[Expr, int] | None:
    """For `coins // 3` or `floor(coins / 3)`, return the amount and the size of a lot."""
    if expr.op in ("floor", "rounddown") and len(expr.args) == 1 and expr.args[0].op == "/":
        amount, size = expr.args[0].args
    elif expr.op == "//":
        amount, size = expr.args
    else:
        return None
    return (
        (amount, size.data) if is_typed(size) and type(size.data) is int and size.data > 1 else None
    )


def parity(expr: Expr, relation: str, other: Expr) -> tuple[Expr, bool] | None:
    """For a comparison like `value % 2 = 1`, return the number and whether it asks for odd."""
    is_halved = expr.op == "%" and is_typed(expr.args[1]) and expr.args[1].data == 2
    if is_halved and relation in ("==", "!=") and is_typed(other) and other.data in (0, 1):
        return expr.args[0], (other.data == 1) == (relation == "==")
    return None
