"""Say what sort of badge suits a number, so that a theme can give each sort its own shape."""

from components.model.parts import Part
from components.slots.plan import CardPlan
from components.tables.contents import length

_WIDE = "wide"
_LONGEST = 3
"""How many characters fit a badge that is about as wide as it is high."""
_MOST_SHAPED = 6
"""More stats than this take two rows, which only low badges leave room for."""
_CODE_MARKS = frozenset("{[")
_ATTACKS = ("broadsword", "crossed-swords", "spiky-explosion", "fist", "biceps")
_BY_ICON = {
    **dict.fromkeys(_ATTACKS, "attack"),
    **dict.fromkeys(("shield", "breastplate"), "defense"),
    **dict.fromkeys(("hearts", "health-normal"), "health"),
    "two-coins": "cost",
    "laurels": "points",
}


def badge_of_column(part: Part, icon: str, plan: CardPlan) -> str:
    """`icon` is that of its resource, which tells what its label means in any language."""
    if part in (plan.cost, plan.value):
        return "cost" if part == plan.cost else "points"
    if len(plan.tiles) > _MOST_SHAPED:
        return _WIDE
    return _BY_ICON.get(icon.rpartition(":")[2], "other")


def badge_of_cell(columns_badge: str, cell: str) -> str:
    """A code such as `{G}` prints as a symbol or a chip, which needs a plain ground."""
    is_plain = cell.isprintable() and _CODE_MARKS.isdisjoint(cell)
    return columns_badge if is_plain and length(cell) <= _LONGEST else _WIDE
