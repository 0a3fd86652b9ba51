"""Find where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_BARE_COLOR = re.compile(r"[ \t]+#(?:[0-9a-fA-F]{3}){1,2}(?=[ \t]*(?:#.*)?$)", re.MULTILINE)
"""YAML takes `fill: #ff0000` for a comment, but pnp reads the colour."""


@dataclass
class Node:
    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    end: int
    is_flow: bool = False
    """Whether it is written in brackets or braces."""
    value: str = ""
    keys: list["Node"] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    def position(self, step: str | int) -> int | None:
        """Return which of its children a key or an index means, if it is written here."""
        if self.kind == "list" and isinstance(step, int):
            return step if 0 <= step < len(self.children) else None
        names = [key.value for key in self.keys]
        return names.index(step) if isinstance(step, str) and step in names else None


def parse_nodes(text: str) -> Node | None:
    """Return None for a text that has only comments. Raise `yaml.YAMLError` for a broken one."""
    return _Reader(text).root()


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        # A mark's own index counts bytes in some versions of libyaml.
        self._line_starts = [0, *(match.end() for match in _LINE_END.finditer(text)), len(text)]

    def root(self) -> Node | None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                return self._node(event)
        return None

    def _offset(self, mark: Any) -> int:
        return min(self._line_starts[mark.line] + int(mark.column), len(self._text))

    def _node(self, event: Any) -> Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end)
        if isinstance(event, yaml.ScalarEvent):
            if start == end and (color := _BARE_COLOR.match(self._text, end)):
                return Node("scalar", self._text.index("#", end), color.end())
            # A text that is written after `|` takes in the line ends below it.
            end = start + len(self._text[start:end].rstrip())
            return Node("scalar", start, end, value=event.value)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        node = Node("mapping" if is_mapping else "list", start, end, bool(event.flow_style))
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if is_mapping:
                node.keys.append(self._node(event))
                event = next(self._events)
            node.children.append(self._node(event))
        node.end = self._offset(event.end_mark) if node.is_flow else node.children[-1].end
        return node
