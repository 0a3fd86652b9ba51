"""`{field}` and `{field.attribute}` in manifests and templates: looked up, never evaluated."""

import re
from collections.abc import Mapping

from components.language import Text
from components.model.manifest import Sets

PLACEHOLDER = re.compile(r"\{([^\W\d][\w -]*(?:\.[\w-]+)?)\}")


def look_up(name: str, fields: Mapping[str, str | Text], sets: Sets) -> str | Text | None:
    """A field, or for `color.ink` what the set `color` says of this card's colour."""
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
