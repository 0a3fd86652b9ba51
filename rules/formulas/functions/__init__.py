"""The functions that a formula can call, in a module for each subject."""

from rules.formulas.functions import counting, grouping, picking, places, single_values
from rules.formulas.functions.function import Function

FUNCTIONS: dict[str, Function] = {
    **counting.FUNCTIONS,
    **grouping.FUNCTIONS,
    **picking.FUNCTIONS,
    **places.FUNCTIONS,
    **single_values.FUNCTIONS,
}

ALIASES = {
    **dict.fromkeys(("countif", "countifs", "counta", "len"), "count"),
    "any": "has",
    "filter": "only",
    "neighbors": "neighbours",
    "isblank": "blank",
    "int": "floor",
    "ceil": "ceiling",
    "trunc": "rounddown",
}
"""What spreadsheets and Python call the same functions."""
