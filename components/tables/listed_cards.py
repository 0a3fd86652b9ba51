"""Find the lists of cards in a YAML or JSON document, however its tool has wrapped them."""

from collections.abc import Iterator
from typing import Any

from components.files.yaml_reader import Document, KeyPath
from components.language import fold
from components.tables.list_entries import (
    SIDES,
    Listed,
    as_card,
    is_comment,
    titled,
    with_counts,
    with_fronts,
)
from components.tables.vocabulary import meaning_of, words_of

_CARDS = {"cards", "karten", "cartes", "cartas", "carte", "kaarten", "karty", "карты", "カード"}
_DEFAULTS = {"default", "defaults"}
_TEMPLATES = {*_DEFAULTS, "template", "templates", "anchor", "anchors"}
_SHARED = {*_TEMPLATES, "base", "common", "shared"}
"""The words in the key of an anchor that only holds what several cards have in common."""
_METADATA = {"meta", "metadata", "schema"}
_BESIDE_CARDS = {
    *("config", "configuration", "settings", "options", "info", "authors", "credits", "changelog"),
    *("fonts", "styles", "layout", "layouts", "templates", "tags", "languages", "columns"),
}
"""The keys that describe the file if `cards` stands beside them. Otherwise they may be decks."""

Found = Iterator[tuple[str, Listed]]
"""Lists of cards, each with its name."""


def card_lists(document: Document, stem: str) -> list[tuple[str, Listed]]:
    """Return each list with its name. A file that is one list is named `stem`."""
    if _is_database(document.data):
        return list(_decks_in_database(document.data))
    found = _Search(document).lists(document.data, (), stem)
    return [(name, with_fronts(with_counts(cards))) for name, cards in found]


class _Search:
    def __init__(self, document: Document) -> None:
        self._anchored = document.anchored
        self._merged = document.merged

    def lists(self, data: Any, path: KeyPath, name: str) -> Found:
        """Yield each list of cards, and each mapping of cards by their titles, however deep."""
        if isinstance(data, list):
            yield from self._in_list(data, path, name)
        elif isinstance(data, dict):
            yield from self._in_mapping(data, path, name)

    def _in_mapping(self, data: dict[str, Any], path: KeyPath, name: str) -> Found:
        own = {key: value for key, value in data.items() if not self._is_shared(key, value, path)}
        if _is_one_card(own):
            yield name, [(path, own)]
        elif _is_by_title(own):
            cards = [((*path, key), titled(key, card or {})) for key, card in own.items()]
            yield name, _with_defaults(cards, self._defaults(data, path))
        elif rows := _by_column(own):
            yield name, [(path, row) for row in rows]
        else:
            for inner, cards in self._under_keys(own, path, name):
                yield inner, _with_defaults(cards, self._defaults(data, path))

    def _under_keys(
        self, data: dict[str, Any], path: KeyPath, name: str
    ) -> list[tuple[str, Listed]]:
        decks: list[tuple[str, Listed]] = []
        others: list[tuple[str, Listed]] = []
        has_cards = not _CARDS.isdisjoint(map(fold, data))
        about = _METADATA | _BESIDE_CARDS if has_cards else _METADATA
        for key, value in data.items():
            is_about = fold(key).lstrip("$_") in about
            for found in self.lists(value, (*path, key), name if key == "cards" and path else key):
                (others if is_about and not _are_playable(found[1]) else decks).append(found)
        return decks or others

    def _in_list(self, data: list[Any], path: KeyPath, name: str) -> Found:
        """A list holds either cards, or decks that each have a list of `cards`."""
        if rows := _by_row(data):
            yield name, [((*path, index), row) for index, row in enumerate(rows, 1)]
            return
        items = self._entries(data, path)
        if not (items and all(isinstance(item, dict) and _own_cards(item) for _, item in items)):
            yield name, list(self._cards(items, ()))
            return
        for at, deck in items:
            key = _own_cards(deck)
            for inner, cards in self.lists(deck[key], (*at, key), _deck_name(deck, name)):
                yield inner, _with_defaults(cards, self._defaults(deck, at))

    def _cards(
        self, items: list[tuple[KeyPath, Any]], groups: tuple[str, ...]
    ) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
        """Yield the cards of a list. Those that are gathered under a word keep it as `group`."""
        has_groups = any(_is_group(item) for _, item in items)
        for at, item in items:
            if _is_group(item):
                ((key, inner),) = item.items()
                yield from self._cards(self._entries(inner, (*at, key)), (*groups, key))
            elif not (has_groups and isinstance(item, dict) and not any(item.values())):
                card = as_card(item)
                heading = "listed under" if "group" in card else "group"
                yield at, card | {heading: ", ".join(groups)} if groups else card

    def _entries(self, data: list[Any], path: KeyPath) -> list[tuple[KeyPath, Any]]:
        """Return a list's items, except its comments and those that only hold an anchor."""
        items = [((*path, n), item) for n, item in enumerate(data) if item]
        mappings = [(at, item) for at, item in items if isinstance(item, dict)]
        if not mappings:
            return items
        plain = [item for at, item in mappings if not self._holds_merged(at, item)]
        are_titled = bool(plain) and all(_has_title(item) or is_comment(item) for item in plain)
        kept = []
        for at, item in items:
            if isinstance(item, dict):
                if all(self._is_shared(key, value, at) for key, value in item.items()):
                    continue
                # Among cards that all have names, a nameless entry that they merge is no card.
                if are_titled and self._holds_merged(at, item) and not _has_title(item, deep=True):
                    continue
            if not is_comment(item):
                kept.append((at, item))
        return kept

    def _holds_merged(self, path: KeyPath, item: dict[str, Any]) -> bool:
        return path in self._merged or all((*path, key) in self._merged for key in item)

    def _is_shared(self, key: str, value: Any, parent: KeyPath) -> bool:
        """Return whether a key only holds values for the cards to take."""
        if key in _DEFAULTS and isinstance(value, dict) and not _is_by_title(value):
            return key == "defaults" or not any(meaning_of(name) == "text" for name in value)
        if not self._anchored or not isinstance(value, dict | list):
            return False
        path = (*parent, key)
        inner = dict(enumerate(value)) if isinstance(value, list) else value
        if path in self._anchored and isinstance(value, dict):
            held = [value]
        elif inner and all((*path, each) in self._anchored for each in inner):
            held = [each for each in inner.values() if isinstance(each, dict)]
        else:
            return False
        words = set(words_of(key)) if key == key.lower() and " " not in key else set()
        if key.startswith(("_", ".", "x-")) or (words and words <= _TEMPLATES):
            return True
        # `base_unit` holds what units share, but `base_camp` has words of its own to print.
        meanings = {meaning_of(name) for each in held for name in each}
        return bool(words & _SHARED) and meanings.isdisjoint(("title", "text"))

    def _defaults(self, data: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        """Return the defaults beside a list. Those under an anchor go only where they are merged."""
        for key in sorted(_DEFAULTS):
            if isinstance(data.get(key), dict) and (*path, key) not in self._anchored:
                return dict(data[key])
        return {}


def _with_defaults(cards: Listed, defaults: dict[str, Any]) -> Listed:
    """Fill in what some cards give and others leave out. The rest may be a program's settings."""
    if not defaults:
        return cards
    given = {key for _, card in cards for key in card}
    wanted = {
        key: value
        for key, value in defaults.items()
        if key in given or meaning_of(key) not in ("", "layout", "notes", "id")
    }
    return [(at, card | {k: v for k, v in wanted.items() if k not in card}) for at, card in cards]


def _deck_name(deck: dict[str, Any], default: str) -> str:
    for key, value in deck.items():
        if meaning_of(key) in ("title", "type", "id") and isinstance(value, str):
            return value
    return default


def _own_cards(item: dict[str, Any]) -> str:
    """Return the key under which a deck lists its cards, or blank for what is itself a card."""
    for key, value in item.items():
        is_list = isinstance(value, list) or (isinstance(value, dict) and _is_by_title(value))
        if key.lower() in _CARDS and is_list:
            return key
    return ""


def _are_playable(cards: Listed) -> bool:
    """A deck may be called `options`, and then its entries have names and rules to print."""
    meanings = {meaning_of(key) for _, card in cards[:5] for key in card}
    return "title" in meanings and not meanings.isdisjoint(("text", "count", "cost"))


def _is_group(item: Any) -> bool:
    """Return whether an entry is a word with cards below it, as `- spells: [...]` is."""
    if not isinstance(item, dict) or len(item) != 1:
        return False
    (inner,) = item.values()
    if not isinstance(inner, list) or not all(isinstance(each, dict) for each in inner):
        return False
    return any(
        _has_title(each, deep=True) or _is_under_title(each) or _is_group(each) for each in inner
    )


def _is_under_title(item: dict[str, Any]) -> bool:
    return len(item) == 1 and all(isinstance(value, dict) for value in item.values())


def _has_title(item: dict[str, Any], deep: bool = False) -> bool:
    """`deep` looks into an entry's only key as well."""
    if any(meaning_of(key) == "title" for key in item):
        return True
    inner = item.values() if deep and len(item) == 1 else map(item.get, SIDES)
    return any(isinstance(value, dict) and _has_title(value) for value in inner)


def _is_one_card(data: dict[str, Any]) -> bool:
    return all(
        isinstance(data.get(side), dict) and _has_text(data[side]) for side in SIDES
    ) and not any(isinstance(value, list) for value in data.values())


def _is_by_title(data: dict[str, Any]) -> bool:
    cards = [card for card in data.values() if card]
    if not cards or not all(isinstance(card, dict) and not _own_cards(card) for card in cards):
        return False
    return sum(map(_has_text, cards)) > len(cards) / 2


def _has_text(card: dict[str, Any]) -> bool:
    sides = (card[side] for side in SIDES if isinstance(card.get(side), dict))
    return any(isinstance(value, str) for each in (card, *sides) for value in each.values())


def _is_row(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(cell, dict | list) for cell in value)


def _by_row(data: list[Any]) -> list[dict[str, Any]]:
    """Read a list of rows whose first is the header, as protograf and Google Sheets give."""
    if len(data) < 2 or not all(map(_is_row, data)):
        return []
    header, *rows = data
    is_header = len(set(header)) == len(header) > 1 and all(header) and any(map(meaning_of, header))
    if not is_header or any(len(row) > len(header) for row in rows):
        return []
    return [dict(zip(header, row, strict=False)) for row in rows]


def _by_column(data: dict[str, Any]) -> list[dict[str, Any]]:
    """Read a list for each column, all of one length, as Squib keeps its data."""
    if len(data) < 2 or not all(map(_is_row, data.values())):
        return []
    has_titles = any(meaning_of(key) == "title" and fold(key) not in _CARDS for key in data)
    if not has_titles or len({len(column) for column in data.values()}) > 1:
        return []
    return [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]


def _is_database(data: Any) -> bool:
    """Return whether this is a whole project as Cider exports it, which is a Dexie database."""
    if not isinstance(data, dict) or data.get("formatName") != "dexie":
        return False
    return isinstance(data.get("data"), dict) and isinstance(data["data"].get("data"), list)


def _decks_in_database(data: dict[str, Any]) -> Found:
    tables: dict[str, Listed] = {}
    for index, table in enumerate(data["data"]["data"]):
        if isinstance(table, dict) and isinstance(table.get("rows"), list):
            rows = [
                (("data", "data", index, "rows", n), row) for n, row in enumerate(table["rows"])
            ]
            tables[str(table.get("tableName"))] = [
                each for each in rows if isinstance(each[1], dict)
            ]
    names = {str(deck.get("id")): deck.get("name") for _, deck in tables.get("decks", [])}
    decks: dict[str, Listed] = {}
    for at, card in tables.get("cards", []):
        own = {key: value for key, value in card.items() if key not in ("deckId", "$types")}
        decks.setdefault(str(card.get("deckId")), []).append((at, own))
    for deck, cards in decks.items():
        yield str(names.get(deck) or "cards"), cards
