"""Give the scratch folders that drafts are read from the names that people see in their place."""

from pathlib import Path

_names: dict[str, str] = {}


def name_scratch(folder: Path, name: str) -> None:
    # A path may have been resolved, as /var is to /private/var on a Mac.
    _names[str(folder)] = _names[str(folder.resolve())] = name


def without_scratch(text: str) -> str:
    for folder in sorted(_names, key=len, reverse=True):
        text = text.replace(folder, _names[folder])
    return text
