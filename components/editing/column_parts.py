"""Change what a column becomes on the cards, in a manifest or in a lone table's remembered reading."""

from collections.abc import Collection
from typing import Any

from components.editing.yaml_edits import YamlText
from components.files.yaml_reader import KeyPath
from components.language import fold
from components.model.game import Deck
from components.model.parts import FIELD_OF_ROLE, STANDARD_FIELDS, Role

_ONCE_REPLACED: dict[str, Role] = {
    "title": "tag",
    "id": "note",
    "count": "stat",
    "image": "hidden",
    "back": "hidden",
}
"""A card has one of each of these fields. This is the part of the column that had it before."""


def changed_parts(deck: Deck, heading: str, role: Role) -> dict[str, Role]:
    """Return the new part of the column, and of any that must give way to it."""
    on_back = {part.heading for part in deck.parts if part.on_back}
    field, changes = FIELD_OF_ROLE.get(role), {}
    for other, its_role in deck.entry.parts.items():
        is_same_side = (other in on_back) == (heading in on_back)
        if field and is_same_side and FIELD_OF_ROLE.get(its_role) == field:
            changes[other] = _ONCE_REPLACED[field]
    return changes | {heading: role}


def entry_path(manifest: YamlText, deck: Deck, variant: str | None) -> KeyPath | None:
    """Return where the manifest names a deck's table."""
    for decks in (("variants", variant or "", "decks"), ("decks",)):
        for index, entry in enumerate(manifest.get(decks) or []):
            if entry.get("id") == deck.id and "table" in entry:
                return (*decks, index)
    return None


def set_in_manifest(manifest: YamlText, entry: KeyPath, changes: dict[str, Role]) -> None:
    for heading, role in changes.items():
        _unhide(manifest, entry, heading, role)
        for field, filler in dict(manifest.get((*entry, "columns")) or {}).items():
            if field in STANDARD_FIELDS and fold(filler) == fold(heading) and field != role:
                _remove(manifest, (*entry, "columns"), field)
        manifest.set((*entry, "parts", heading), role)


def set_in_memory(memory: YamlText, deck: Deck, changes: dict[str, Role]) -> None:
    """Keep the table's order, as pnp writes it, so that the next reading leaves the file alone."""
    path = ("sheets", deck.id, "parts")
    parts = (memory.get(path) or {}) | changes
    memory.set(path, {heading: parts[heading] for heading in deck.entry.parts if heading in parts})


def forget_columns(manifest: YamlText, entry: KeyPath, gone: Collection[str]) -> None:
    """Remove all that a deck's entry says of some columns."""
    for key in ("parts", "labels", "columns", "hide"):
        said: Any = manifest.get((*entry, key)) or []
        steps = list(said) if isinstance(said, dict) else list(range(len(said)))
        for step in reversed(steps):
            if (step if key in ("parts", "labels") else said[step]) in gone:
                _remove(manifest, (*entry, key), step)


def _unhide(manifest: YamlText, entry: KeyPath, heading: str, role: Role) -> None:
    hidden = [fold(name) for name in manifest.get((*entry, "hide")) or []]
    if role != "hidden" and fold(heading) in hidden:
        _remove(manifest, (*entry, "hide"), hidden.index(fold(heading)))


def _remove(manifest: YamlText, holder: KeyPath, step: str | int) -> None:
    """A key goes with the last thing in it."""
    manifest.remove(holder if len(manifest.get(holder)) == 1 else (*holder, step))
