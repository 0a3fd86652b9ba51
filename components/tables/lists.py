"""Turn the lists of cards in a YAML or JSON file into grids."""

from collections.abc import Iterator
from typing import Any

from components.files.yaml_reader import Document, KeyPath
from components.language import LANGS
from components.language_tags import parse_tag
from components.tables.grids import Grid, check_extent
from components.tables.vocabulary import meaning_of

Listed = list[tuple[KeyPath, dict[str, Any]]]
"""Cards, each with its place in the document."""


def read_lists(document: Document, stem: str) -> list[Grid]:
    """Return a grid for each list. A file that is one list is named `stem`."""
    lists = list(_lists(document.data, (), stem))
    names = [name for name, _ in lists]
    return [
        _grid(f"{name} {n + 1}" if name in names[:n] else name, cards, document)
        for n, (name, cards) in enumerate(lists)
    ]


def _lists(data: Any, path: KeyPath, name: str) -> Iterator[tuple[str, Listed]]:
    """Yield each list of cards, and each mapping of cards by their titles, however deep."""
    if isinstance(data, list):
        yield from _lists_in_list(data, path, name)
    elif isinstance(data, dict) and _is_by_title(data):
        yield name, [((*path, key), _titled(key, card or {})) for key, card in data.items()]
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _lists(value, (*path, key), name if key == "cards" and path else key)


def _lists_in_list(data: list[Any], path: KeyPath, name: str) -> Iterator[tuple[str, Listed]]:
    """A list holds either cards, or decks that each have a list of `cards`."""
    items = [((*path, n), item) for n, item in enumerate(data) if item]
    if not all(isinstance(item, dict) and _own_cards(item) for _, item in items):
        yield name, [(at, _as_card(item)) for at, item in items]
        return
    for at, deck in items:
        key = _own_cards(deck)
        yield from _lists(deck[key], (*at, key), _deck_name(deck, name))


def _deck_name(deck: dict[str, Any], default: str) -> str:
    for key, value in deck.items():
        if meaning_of(key) in ("title", "type", "id") and isinstance(value, str):
            return value
    return default


def _own_cards(item: dict[str, Any]) -> str:
    """Return the key under which a deck lists its cards, or blank for what is itself a card."""
    return next((k for k, v in item.items() if k.lower() == "cards" and isinstance(v, list)), "")


def _is_by_title(data: dict[str, Any]) -> bool:
    cards = [card for card in data.values() if card]
    if not cards or not all(isinstance(card, dict) and not _own_cards(card) for card in cards):
        return False
    return sum(map(_has_text, cards)) > len(cards) / 2


def _has_text(card: dict[str, Any]) -> bool:
    return any(isinstance(value, str) for value in card.values())


def _as_card(item: Any) -> dict[str, Any]:
    if not isinstance(item, dict):
        return {"text": item}
    (key, inner), *others = item.items()
    under_its_title = not others and isinstance(inner, dict) and not meaning_of(key)
    return _titled(key, inner) if under_its_title else item


def _titled(key: str, card: dict[str, Any]) -> dict[str, Any]:
    has_title = any(meaning_of(name) == "title" for name in card)
    return {"key" if has_title else "name": key} | card


def _grid(name: str, cards: Listed, document: Document) -> Grid:
    rows = [dict(_cells(card, "")) for _, card in cards]
    header = list(dict.fromkeys(heading for row in rows for heading in row))
    check_extent(len(rows), len(header), document.place())
    lines, number = [(0, header)], 0
    for (at, _), row in zip(cards, rows, strict=True):
        number = max(document.place(*at).line, number + 1)  # cards may share a line
        if any(row.values()):
            lines.append((number, [row.get(heading, "") for heading in header]))
    return Grid(name, lines, header_first=True, syntax="yaml")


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
        return ", ".join(_labelled(key, _text(item, ", ")) for key, item in value.items())
    return (value or "").strip()


def _labelled(key: str, text: str) -> str:
    if meaning_of(key) in ("title", "text"):
        return text
    return f"{key}: {text}" if text else key
