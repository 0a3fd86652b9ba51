"""Write a value as YAML, in the style of pnp's own files: one line for each item of a list."""

import json
import re
from collections.abc import Mapping, Sequence

Value = str | float | bool | Sequence["Value"] | Mapping[str, "Value"] | None

_PLAIN = re.compile(r"(?:\w|-\d|\.\d)(?:[\w ./%()+-]*[\w./%()+-])?")
_NOT_TEXT = ("null", "Null", "NULL")


def on_one_line(value: Value) -> str:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, Mapping):
        pairs = (f"{_text(key)}: {on_one_line(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, Sequence):
        return "[" + ", ".join(map(on_one_line, value)) + "]"
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return json.dumps(value)


def _text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text not in _NOT_TEXT:
        return text
    # YAML takes a few characters for line breaks, or refuses them, unless they are escaped.
    unicode = text.encode(errors="replace").decode()  # a file's name need not be Unicode
    quoted = json.dumps(unicode, ensure_ascii=False)
    return "".join(
        char if char.isprintable() or char == "\u3000" else _escaped(char) for char in quoted
    )


def _escaped(char: str) -> str:
    return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"


class OnLines(dict[str, Value]):
    """A mapping that gets a line for each key, as one that will grow should."""


def needs_lines(value: Value) -> bool:
    """A list of mappings gets a line for each, and so does a mapping that holds such a list."""
    if isinstance(value, Mapping):
        is_asked = isinstance(value, OnLines) and bool(value)
        return is_asked or any(map(needs_lines, value.values()))
    is_list = isinstance(value, Sequence) and not isinstance(value, str)
    return is_list and any(isinstance(item, Mapping) for item in value)  # type: ignore[union-attr]


def entry(key: str, value: Value, indent: int) -> str:
    """Write a key and its value, for a line on which the key stands `indent` from the left."""
    return f"{_text(key)}:{after_colon(value, indent)}"


def after_colon(value: Value, indent: int) -> str:
    if not needs_lines(value):
        return f" {on_one_line(value)}"
    return f"\n{' ' * (indent + 2)}{on_lines(value, indent + 2)}"


def item(value: Value, indent: int) -> str:
    """Write an item of a list, for a line on which its dash stands `indent` from the left."""
    return f"- {on_lines(value, indent + 2) if needs_lines(value) else on_one_line(value)}"


def on_lines(value: Value, indent: int) -> str:
    """Write a mapping or a list that isn't empty. Its first line gets no indent of its own."""
    if isinstance(value, Mapping):
        lines = [entry(key, inner, indent) for key, inner in value.items()]
    else:
        assert isinstance(value, Sequence)
        lines = [item(inner, indent) for inner in value]
    return f"\n{' ' * indent}".join(lines)


def document(value: Mapping[str, Value]) -> str:
    return f"{on_lines(value, 0)}\n" if value else ""
