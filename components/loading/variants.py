"""Apply a variant's changes to a manifest."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any

from components.files.yaml_reader import Document, KeyPath
from components.language import fold
from components.messages import tr
from components.model.manifest import Manifest
from components.problems import FileError, Place, unknown

_MERGED = ("referee", "scoring", "rulings", "sets")
_REPLACED = ("title", "draft", "totals", "rulebook")
_LISTED = ("decks", "aids")


def variant_id(manifest: Manifest, typed: str | None, place: Place) -> str | None:
    """Return the id of the named variant, or None for the base game, which may be typed `none`."""
    if not typed or fold(typed) == "none":
        return None
    key = fold(typed).replace(" ", "-").replace("_", "-")
    for name, variant in manifest.variants.items():
        if key == fold(name) or fold(typed) in map(fold, variant.name or ()):
            return name
    raise FileError(unknown("unknown-variant", tr("variant"), typed, manifest.variants, place))


def overlaid(document: Document, name: str | None) -> Document:
    """Return the manifest with the variant `name` applied.

    A deck with a known id is changed key by key, and any other is added. Keys keep the line
    numbers where they were written.
    """
    if name is None:
        return document
    data = dict(document.data)
    variant = document.data["variants"][name] or {}
    moves: list[tuple[KeyPath, KeyPath]] = []  # where a value was written, and where it now lies
    for key in (*_MERGED, *_REPLACED):
        if variant.get(key) is not None:
            data[key] = _merged(data.get(key), variant[key]) if key in _MERGED else variant[key]
            moves.append((("variants", name, key), (key,)))
    for key in _LISTED:
        written = [((key,), data.get(key)), (("variants", name, key), variant.get(key))]
        data[key] = []
        for index, (entry, paths) in enumerate(_combined(written, variant.get("without") or ())):
            data[key].append(entry)
            moves += [(path, (key, index)) for path in paths]
    lines = dict(document.lines)
    for old, new in moves:
        for path, line in document.lines.items():
            if path[: len(old)] == old:
                lines[(*new, *path[len(old) :])] = line
    return replace(document, data=data, lines=lines)


def _combined(
    lists: Iterable[tuple[KeyPath, Any]], without: Container[str]
) -> list[tuple[Any, list[KeyPath]]]:
    """Combine the decks that have the same id. Return each with the places where it is written."""
    decks: dict[str, tuple[Any, list[KeyPath]]] = {}
    for path, entries in lists:
        for index, entry in enumerate(entries or ()):
            deck_id = str(entry.get("id"))
            if deck_id not in without:
                earlier, paths = decks.get(deck_id, ({}, []))
                decks[deck_id] = (earlier | entry, [*paths, (*path, index)])
    return list(decks.values())


def _merged(base: Any, change: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {key: _merged(base.get(key), value) for key, value in change.items()}
