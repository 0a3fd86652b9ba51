"""Look up `{field}` and `{field.attribute}` in manifests and templates. Nothing is evaluated."""

import re
from collections.abc import Mapping

from components.language import Text
from components.model.manifest import Sets

NAME = r"[^\W\d][\w -]*(?:\.[\w-]+)?"
_DOUBLED = r"(?<=\{)\{[^{}]*\}\}"
PLACEHOLDER = re.compile(rf"(?!{_DOUBLED})\{{({NAME})\}}")
"""A field in a manifest's text. `{{name}}` is none, but a code, as it is in a table's cell."""


def look_up(name: str, fields: Mapping[str, str | Text], sets: Sets) -> str | Text | None:
    """Return a field's value, or None if `name` is unknown.

    For `color.ink`, return the `ink` that the set `color` gives to this card's colour.
    """
    if name in fields:
        return fields[name]
    field, _, attribute = name.partition(".")
    key = fields.get(field)
    if isinstance(key, str) and field in sets:
        return sets[field].get(key, {}).get(attribute) if key else ""
    return None


def known_names(fields: Mapping[str, str | Text], sets: Sets) -> list[str]:
    attributes = (
        f"{field}.{attribute}"
        for field, key in fields.items()
        if isinstance(key, str)
        for attribute in sets.get(field, {}).get(key, {})
    )
    return [*fields, *attributes]
