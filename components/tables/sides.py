"""Tell which columns are for the back of a card that has two sides of its own."""

from components.patterns import lazy_pattern
from components.tables.vocabulary import meaning_of, mentions, says

_FIRST_WORD = lazy_pattern(r"(?P<side>[^\W_]+?)(?:[ _.:-]+|(?<=[a-z])(?=[A-Z]))(?P<rest>.+)")
_LAST_WORD = lazy_pattern(r"(?P<rest>.+?)(?:[ _.:(-]+|(?<=[a-z])(?=[A-Z]))(?P<side>[^\W_]+)\)?")


def sides_of(names: dict[int, str]) -> tuple[dict[int, str], set[int]]:
    """Return the names without "front" and "back", and the positions of the back's columns.

    A lone "Back text" or "Back image" makes no second side. It is the card's `back`.
    """
    fronts, backs = _on_side(names, "front"), _on_side(names, "back_side")
    backs = {at: rest for at, rest in backs.items() if not mentions(rest, "layout")}
    worded = [rest for rest in backs.values() if meaning_of(rest) not in ("image", "color")]
    mirrored = not set(worded).isdisjoint(fronts.values())
    if not worded or (len(backs) < 2 and not mirrored):
        return names, set()
    if not mirrored and not any(meaning_of(rest) in ("title", "text") for rest in worded):
        return names, set()  # such as "Back row attack" and "Back row defence"
    return names | fronts | backs, set(backs)


def _on_side(names: dict[int, str], side: str) -> dict[int, str]:
    """Return the rest of each name that starts or ends with a word for that side."""
    found = {}
    for at, name in names.items():
        for split in (_LAST_WORD.fullmatch(name[:100]), _FIRST_WORD.fullmatch(name[:100])):
            if split and says(split["side"], side):
                found[at] = split["rest"]
    return found
