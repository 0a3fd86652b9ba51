"""Edit one element of a template, and never another that borrows its keys through an alias."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from components.editing.yaml_edits import YamlText
from components.editing.yaml_nodes import Node, parse_nodes
from components.files.yaml_reader import KeyPath
from components.files.yaml_writing import Value
from components.problems import PnpError


class TemplateText:
    def __init__(self, text: YamlText) -> None:
        self._text = text
        self.get = text.get

    def set(self, path: KeyPath, value: Value) -> None:
        self._alone(path, lambda: self._text.set(path, value))

    def unset(self, path: KeyPath) -> None:
        """Remove a key. Under `<<`, that may uncover a borrowed value, which is removed too."""
        for _ in range(2):
            if path[-1] in (self.get(path[:-1]) or {}):
                self._alone(path, lambda: self._text.remove(path))

    def remove(self, path: KeyPath) -> None:
        self._alone(path[:-1], lambda: self._text.remove(path))

    def insert(self, path: KeyPath, index: int, value: Value) -> None:
        self._alone(path, lambda: self._text.insert(path, index, value))

    def move(self, path: KeyPath, index: int, new_index: int) -> None:
        self._alone(path, lambda: self._text.move(path, index, new_index))

    def _alone(self, path: KeyPath, change: Callable[[], None]) -> None:
        """Make a change. If anything outside `path` feels it, write the aliases out first."""
        text = self._text
        before = text.text, text.data
        with suppress(PnpError):
            change()
            if _without(text.data, path) == _without(before[1], path):
                return
        text.text, text.data = before
        root = parse_nodes(text.text)
        for borrower in reversed(list(_borrowers(root, ()))) if root else ():
            text.set(borrower, text.get(borrower))
        change()


def _without(data: Any, path: KeyPath) -> Any:
    if not path:
        return None
    step, rest = path[0], path[1:]
    if isinstance(data, list):
        return [_without(item, rest) if at == step else item for at, item in enumerate(data)]
    mapping = data if isinstance(data, dict) else {}
    return mapping | {step: _without(mapping.get(step), rest) or None}


def _borrowers(node: Node, path: KeyPath) -> Iterator[KeyPath]:
    """Yield the path of each alias, and of each mapping that has `<<`."""
    if node.kind == "alias" or any(key.value == "<<" for key in node.keys):
        yield path
        return
    for index, child in enumerate(node.children):
        yield from _borrowers(child, (*path, node.keys[index].value if node.keys else index))
