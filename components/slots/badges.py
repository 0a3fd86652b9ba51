"""Say what sort of badge suits a number, so that a theme can give each sort its own shape."""

from components.emblems.resources import resource_icon
from components.model.parts import Part
from components.slots.plan import CardPlan
from components.tables.contents import length

_WIDE = "wide"
_LONGEST = 3
"""How many characters fit a badge that is about as wide as it is high."""
_MOST_BADGES = 4
_MOST_WIDE_BADGES, _LONGEST_BESIDE_OTHERS = 3, 4
_LABELS_IN_A_ROW = 40
"""The characters that fit under a row of badges."""
_MOST_IN_ONE_COLUMN, _MOST_IN_TWO_COLUMNS = 6, 10
_HALF_ROW, _THIRD_OF_A_ROW = 7, 9
"""The longest value in a table of two columns, and the longest label with its value in three."""
_SIGN_WIDTH = 3
"""The characters that a stat's sign is as wide as."""
_SIGNS = ("star", "diamond", "circle", "triangle", "hexagon", "moon", "sun", "drop", "leaf", "bolt")
_CODE_MARKS = frozenset("{[")
_ATTACKS = ("broadsword", "crossed-swords", "spiky-explosion", "fist", "biceps")
_BY_ICON = {
    **dict.fromkeys(_ATTACKS, "attack"),
    **dict.fromkeys(("shield", "breastplate"), "defense"),
    **dict.fromkeys(("hearts", "health-normal"), "health"),
    "two-coins": "cost",
    "laurels": "points",
}


def badge_of(part: Part, icon: str, plan: CardPlan) -> str:
    """It is the same on every card. `icon` tells what the label means, in any language."""
    if _is_wide(part, plan):
        return _WIDE
    if part in (plan.cost, plan.value):
        return "cost" if part == plan.cost else "points"
    return _BY_ICON.get(icon.rpartition(":")[2], "other")


def icon_of_stat(part: Part, plan: CardPlan) -> str:
    """Several stats with no headings each get a sign, which players can call them by."""
    if part.label or len(plan.tiles) < 2:
        return resource_icon(part.label)
    return _SIGNS[plan.tiles.index(part) % len(_SIGNS)]


def stat_columns(plan: CardPlan, has_text: bool) -> int:
    """Return the columns of a table of the stats, or 0 if they are few and short enough for badges."""
    tiles, longest = plan.tiles, plan.summary.longest
    if not tiles:
        return 0
    values = max(map(longest, tiles))
    labels = max(length(part.label) or _SIGN_WIDTH for part in tiles)
    has_room = len(tiles) <= _MOST_WIDE_BADGES and values <= _LONGEST_BESIDE_OTHERS
    is_mixed = len(tiles) > 1 and not has_room and any(_is_wide(part, plan) for part in tiles)
    if len(tiles) <= _MOST_BADGES and labels * len(tiles) <= _LABELS_IN_A_ROW and not is_mixed:
        return 0
    if values > _HALF_ROW or (not has_text and len(tiles) <= _MOST_IN_ONE_COLUMN):
        return 1
    suits_three = len(tiles) in (3, 6, 8, 9) or len(tiles) > _MOST_IN_TWO_COLUMNS
    return 3 if suits_three and labels + values <= _THIRD_OF_A_ROW else 2


def _is_wide(part: Part, plan: CardPlan) -> bool:
    """A code such as `{G}` prints as a symbol or a chip, which needs a plain ground."""
    cells = "".join(plan.summary.texts(part.field))
    is_plain = cells.isprintable() and _CODE_MARKS.isdisjoint(cells)
    return not is_plain or plan.summary.longest(part) > _LONGEST
