"""Parse YAML or JSON into plain data, with the line number of every key.

Every scalar stays text, so `No`, `007` and `1:30` are kept as typed. The models convert text to
numbers where they need one.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.problems import Place, Problem, excerpt

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[KeyPath, int] = field(default_factory=dict)
    tagged: tuple[KeyPath, ...] = ()
    """The values that started with `!`, which YAML takes for a tag and drops."""
    anchored: frozenset[KeyPath] = frozenset()
    """The mappings and lists that have an anchor, such as `&base`."""
    merged: frozenset[KeyPath] = frozenset()
    """Those of them that another mapping takes in with `<<`."""
    folded: frozenset[KeyPath] = frozenset()
    """The values that were typed on several lines with no `|`, which YAML joins into one."""
    warnings: tuple[Problem, ...] = ()
    """What to tell the user about how its file was decoded."""

    def place(self, *path: str | int) -> Place:
        """Return the place of a key. If it has no line, use that of its nearest ancestor."""
        prefixes = (path[:length] for length in range(len(path), -1, -1))
        line = next((self.lines[key] for key in prefixes if key in self.lines), 0)
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
        return Place(self.name, line, excerpt(key.lstrip(".")))

    def strings(self) -> Iterator[str]:
        return strings_in(self.data)


def strings_in(data: object) -> Iterator[str]:
    """Yield every value that is text, however deep it lies. Keys are left out."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list):
        for value in data.values() if isinstance(data, Mapping) else data:
            yield from strings_in(value)


def read_document(path: Path) -> Document:
    decoded = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
    return replace(parse_document(decoded.text, str(path)), warnings=decoded.warnings)


def parse_document(text: str, name: str, warnings: list[Problem] | None = None) -> Document:
    """With `warnings`, read another tool's list of cards as most tools would.

    The later of two like keys wins, and documents between `---` lines are the items of a list.
    """
    # PyYAML is slow to load, and reading a table needs none of it.
    from components.files.yaml_parser import parse  # noqa: PLC0415

    return Document(name, *parse(text, name, warnings))
