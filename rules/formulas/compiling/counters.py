"""`count(birds.eggs)` and `has(birds.eggs)` ask about eggs, though the list has a number for each bird."""

from rules.formulas.compiling.name_words import with_its_words
from rules.formulas.compiling.over_lists import tested, totalled
from rules.formulas.expressions import IT, Expr, Scope
from rules.formulas.functions import FUNCTIONS
from rules.formulas.names import attribute


def of_counters(function: str, listed: Expr, scope: Scope) -> Expr | None:
    """Compile `count` or `has` of a list. Return None unless that is of counters or markers."""
    if listed.op != "field" or listed.kind != "list" or function not in ("count", "has"):
        return None
    carried = scope.columns.carried.get(listed.data)
    if carried is None or carried.kind not in ("number", "truth"):
        return None
    cards = listed.args[0]
    inner = scope.looping(cards, ("it",), IT)
    on_each = with_its_words(attribute(inner.item, listed.data, inner), inner)
    if function == "count" and carried.kind == "number":
        return totalled("sum", cards, on_each, inner)
    return tested(function, FUNCTIONS[function], cards, [on_each], inner)
