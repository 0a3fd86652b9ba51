"""Turn the lists of cards in a YAML or JSON file into grids."""

from collections.abc import Iterator
from typing import Any

from components.files.yaml_reader import Document
from components.language import LANGS
from components.language_tags import parse_tag
from components.tables.grids import Grid, check_extent
from components.tables.list_entries import Listed
from components.tables.listed_cards import card_lists
from components.tables.vocabulary import meaning_of

_AMOUNTS = ("amount", "value", "count", "qty", "quantity")
_MOST_COLUMNS_OF_A_GROUP = 60
_THINGS = ("resource", "item", "stat", "currency")


def read_lists(document: Document, stem: str) -> list[Grid]:
    """Return a grid for each list. A file that is one list is named `stem`."""
    lists = card_lists(document, stem)
    names = [name for name, _ in lists]
    return [
        _grid(f"{name} {n + 1}" if name in names[:n] else name, cards, document)
        for n, (name, cards) in enumerate(lists)
    ]


def _grid(name: str, cards: Listed, document: Document) -> Grid:
    free = _freely_named(cards)
    rows = [dict(_cells(_with_lines(card, free), "")) for _, card in cards]
    header = list(dict.fromkeys(heading for row in rows for heading in row))
    check_extent(len(rows), len(header), document.place())
    lines, number = [(0, header)], 0
    for (at, _), row in zip(cards, rows, strict=True):
        number = max(document.place(*at).line, number + 1)  # cards may share a line
        if any(row.values()):
            lines.append((number, [row.get(heading, "") for heading in header]))
    return Grid(name, lines, header_first=True, syntax="yaml")


def _freely_named(cards: Listed) -> set[str]:
    """Return the groups whose keys are each card's own, as in `abilities: {Bite: …, Roar: …}`."""
    keys: dict[str, set[str]] = {}
    for _, card in cards:
        for name, value in card.items():
            if isinstance(value, dict):
                keys.setdefault(name, set()).update(value)
    return {name for name, own in keys.items() if len(own) > _MOST_COLUMNS_OF_A_GROUP}


def _with_lines(card: dict[str, Any], groups: set[str]) -> dict[str, Any]:
    """Make each of these groups a list, with a line for each key."""
    listed = {name: card[name] for name in groups if isinstance(card.get(name), dict)}
    return card | {name: [{k: v} for k, v in group.items()] for name, group in listed.items()}


def _cells(card: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    """Yield headings and cells. `cost: {wood: 1}` is the column `cost: wood`."""
    for key, value in card.items():
        if not isinstance(value, dict):
            yield prefix + key, _text(value, "\n")
        elif all(map(parse_tag, value)) and (len(value) > 1 or set(value) <= set(LANGS)):
            yield from ((f"{prefix}{key} ({lang})", _text(v, "\n")) for lang, v in value.items())
        else:
            yield from _cells(value, f"{prefix}{key}: ")


def _text(value: Any, between: str) -> str:
    """Write a list as lines, and anything inside it on its line."""
    if isinstance(value, list):
        return between.join(filter(None, (_text(item, ", ") for item in value)))
    if isinstance(value, dict):
        return _amount_of(value) or ", ".join(
            _labelled(key, _text(item, ", ")) for key, item in value.items()
        )
    return (value or "").strip()


def _amount_of(item: dict[str, Any]) -> str:
    """Write `{resource: wood, amount: 2}` as "2 wood"."""
    amounts = [key for key in item if key.lower() in _AMOUNTS]
    things = [key for key in item if key.lower() in _THINGS]
    if len(item) != 2 or not amounts or not things:
        return ""
    amount, thing = item[amounts[0]], item[things[0]]
    if not (isinstance(amount, str) and isinstance(thing, str) and amount.lstrip("+-").isdecimal()):
        return ""
    return f"{amount} {thing.strip()}"


def _labelled(key: str, text: str) -> str:
    if meaning_of(key) in ("title", "text"):
        return text
    return f"{key}: {text}" if text else key
