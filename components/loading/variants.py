"""Apply a variant's changes to a manifest."""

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
    raise FileError(
        unknown("unknown-variant", tr("variant", ja="バリアント"), typed, manifest.variants, place)
    )


def overlaid(document: Document, name: str | None) -> Document:
    """Return the manifest with the variant `name` applied.

    A deck with a known id is changed key by key, and any other is added. Keys keep the line
    numbers where they were written.
    """
    if name is None:
        return document
    data, variant = dict(document.data), document.data["variants"][name] or {}
    moves: list[tuple[KeyPath, KeyPath]] = []
    for key in (*_MERGED, *_REPLACED):
        if variant.get(key) is not None:
            data[key] = _merged(data.get(key), variant[key]) if key in _MERGED else variant[key]
            moves.append((("variants", name, key), (key,)))
    for key in _LISTED:
        entries: dict[str, tuple[Any, list[KeyPath]]] = {}
        for path, listed in (((key,), data.get(key)), (("variants", name, key), variant.get(key))):
            for index, entry in enumerate(listed or ()):
                if (deck := str(entry.get("id"))) not in (variant.get("without") or ()):
                    before, paths = entries.get(deck, ({}, []))
                    entries[deck] = (before | entry, [*paths, (*path, index)])
        data[key] = [entry for entry, _ in entries.values()]
        moves += [
            (path, (key, n)) for n, (_, paths) in enumerate(entries.values()) for path in paths
        ]
    lines = dict(document.lines)
    for old, new in moves:
        lines |= {
            (*new, *path[len(old) :]): n
            for path, n in document.lines.items()
            if path[: len(old)] == old
        }
    return replace(document, data=data, lines=lines)


def _merged(base: Any, change: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {key: _merged(base.get(key), value) for key, value in change.items()}
