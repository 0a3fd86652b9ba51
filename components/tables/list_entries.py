"""Turn one entry of a YAML or JSON list into a card, in whichever form it was written."""

from typing import Any

from components.files.yaml_reader import KeyPath
from components.patterns import lazy_pattern
from components.tables.vocabulary import meaning_of

SIDES = ("front", "back")
_WRAPPERS = ("card", "data", "fields", "attributes", "properties")
_COMMENT_KEY = lazy_pattern(r"(?://|#\s).*|#|[_$]+comments?\d*_*")
_COUNT_FIRST = lazy_pattern(r"(?P<count>\d{1,3}) ?[x×] +(?P<rest>\S.*)")
_COUNT_LAST = lazy_pattern(r"(?P<rest>.*\S) +\(?[x×] ?(?P<count>\d{1,3})\)?")
_LONGEST_COUNTED = 200

Listed = list[tuple[KeyPath, dict[str, Any]]]
"""Cards, each with its place in the document."""


def is_comment(item: Any) -> bool:
    """JSON has no comments, so people put them in entries of their own, among the cards."""
    if isinstance(item, str):
        return item.startswith(("//", "# "))
    return isinstance(item, dict) and all(map(_COMMENT_KEY.fullmatch, item))


def as_card(item: Any) -> dict[str, Any]:
    if not isinstance(item, dict):
        return {"text": item}
    if len(item) == 1:
        ((key, inner),) = item.items()
        if isinstance(inner, dict) and not meaning_of(key) and key not in (*SIDES, *_WRAPPERS):
            return titled(key, inner)
    return _unwrapped(item)


def _unwrapped(item: dict[str, Any]) -> dict[str, Any]:
    """Read `{count: 3, card: {name: Imp}}` as one card that has both."""
    for key in _WRAPPERS:
        inner = item.get(key)
        if not isinstance(inner, dict):
            continue
        outer = {name: value for name, value in item.items() if name != key}
        is_the_card = not outer or (_names_title(inner) and not _names_title(outer))
        if is_the_card and outer.keys().isdisjoint(inner):
            return outer | inner
    return item


def _names_title(card: dict[str, Any]) -> bool:
    return any(meaning_of(key) == "title" for key in card)


def titled(key: str, card: dict[str, Any]) -> dict[str, Any]:
    """Return a card that stands under its title, or under its id if it has a title too."""
    front = card.get("front")
    has_title = _names_title(card) or (isinstance(front, dict) and _names_title(front))
    return {"key" if has_title else "name": key} | card


def with_fronts(cards: Listed) -> Listed:
    """Among cards with two sides, put what a card with one side has in the fronts' columns."""
    fronts = [card["front"] for _, card in cards if isinstance(card.get("front"), dict)]
    if not fronts:
        return cards
    on_front = {key for front in fronts for key in front}
    result = []
    for at, card in cards:
        if card.get("front") is None:
            front = {key: value for key, value in card.items() if key in on_front}
            card = {k: v for k, v in card.items() if k not in on_front} | {"front": front}
        result.append((at, card))
    return result


def with_counts(cards: Listed) -> Listed:
    """Read `3x Imp` and `Imp x3` as three copies, if half of a list is written so."""
    keys = {key for _, card in cards for key in card}
    key = "name" if "name" in keys else "text"
    if any(meaning_of(other) == "count" for other in keys) or (key == "text" and len(keys) > 1):
        return cards
    found = [_counted(card.get(key)) for _, card in cards]
    names = [name for name, _ in filter(None, found)]
    # "2x Damage" and "3x Damage" are two cards that multiply.
    if len(names) < max(2, len(cards) / 2) or len(set(names)) < len(names):
        return cards
    result = []
    for (at, card), counted in zip(cards, found, strict=True):
        result.append((at, card | {key: counted[0], "count": counted[1]} if counted else card))
    return result


def _counted(text: Any) -> tuple[str, str] | None:
    """A sentence, such as "2x points this turn.", is never a name with its copies."""
    if not isinstance(text, str) or len(text) > _LONGEST_COUNTED or text.endswith((".", "!")):
        return None
    found = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
    if not found or found["rest"][0].islower():
        return None
    return found["rest"], found["count"]
