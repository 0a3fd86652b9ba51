"""Change one value of a YAML text by replacing its characters, so that comments and layout stay."""

import re
import textwrap
from contextlib import suppress
from typing import Any

import yaml

from components.editing.yaml_nodes import Node, parse_nodes
from components.files import yaml_writing as writing
from components.files.yaml_reader import KeyPath, parse_document
from components.files.yaml_writing import Value, on_one_line
from components.messages import tr
from components.problems import InputError, Place, PnpError, Problem

_COMMENT = re.compile(r"#.*")
_COMMENTS_ABOVE = re.compile(r"(?:^[ \t]*#.*\n)+\Z", re.MULTILINE)


class YamlText:
    """A YAML file that is being edited. Each method leaves `text` valid, or raises `PnpError`."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.data: Any = parse_document(text, name).data
        """As pnp reads it, with every scalar as text."""

    def get(self, path: KeyPath) -> Any:
        """Return None for what isn't there."""
        data = self.data
        for step in path:
            in_list = isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data)
            data = data[step] if in_list or (isinstance(data, dict) and step in data) else None
        return data

    def set(self, path: KeyPath, value: Value) -> None:
        """Give a key or an item a value. Keys that are missing on the way are added."""
        nodes = self._nodes_along(path)
        if not nodes:
            self._replace(len(self.text), len(self.text), self._first_lines(path, value))
            return
        found, rest = len(nodes) - 1, path[len(nodes) - 1 :]
        if rest and nodes[-1].kind == "mapping":
            self._add_key(
                nodes, str(rest[0]), _with_value(self.get(path[: found + 1]), rest[1:], value)
            )
        else:  # an alias is written out, so that the edit changes no other use of it
            self._rewrite(nodes, _with_value(self.get(path[:found]), rest, value))

    def remove(self, path: KeyPath) -> None:
        nodes = self._nodes_along(path)
        if len(nodes) <= len(path):
            self._remove_unwritten(path)
            return
        parent = nodes[-2]
        if len(parent.children) == 1 and len(path) > 1:
            self.set(path[:-1], [] if parent.kind == "list" else {})
        else:
            self._replace(*self._extent(parent, _position(parent, path[-1])), "")

    def insert(self, path: KeyPath, index: int, value: Value) -> None:
        """Put an item into the list at `path`, before the one that has `index`, or else last."""
        nodes, items = self._nodes_along(path), self.get(path) or []
        if len(nodes) <= len(path) or not nodes[-1].children:
            self.set(path, [*items[:index], value, *items[index:]])
        elif nodes[-1].is_flow:
            self._insert_in_brackets(nodes[-1], index, on_one_line(value))
        else:
            indent = self._column(self._dash(nodes[-1], 0))
            self._insert_lines(nodes[-1], index, " " * indent + writing.item(value, indent) + "\n")

    def move(self, path: KeyPath, index: int, new_index: int) -> None:
        """Move an item within its list, with its comments, so that it then has `new_index`."""
        if index == new_index:
            return
        nodes, value = self._nodes_along((*path, index)), self.get((*path, index))
        if len(nodes) > len(path) + 1 and self._has_whole_lines(nodes[-2]):
            start, end = self._lines_of(nodes[-2], index)
            lines = self.text[start:end].removesuffix("\n") + "\n"
            self._replace(start, end, "", check=False)
            self._insert_lines(self._nodes_along(path)[-1], new_index, lines)
        else:
            self.remove((*path, index))
            self.insert(path, new_index, value)

    def move_key(self, path: KeyPath, key: str, new_path: KeyPath) -> None:
        """Move a key to the end of another mapping. Between blocks, it takes its comments along."""
        self.remove((*new_path, key))
        self.set((*new_path, key), self.get((*path, key)))
        if self._copy_lines(path, key, new_path):
            parent = self._nodes_along(path)[-1]
            if len(parent.children) > 1:
                self._replace(*self._lines_of(parent, _position(parent, key)), "")
                return
        self.remove((*path, key))

    def _copy_lines(self, path: KeyPath, key: str, new_path: KeyPath) -> bool:
        """Write a key's copy as the key itself is written, if both are in blocks."""
        nodes, target = self._nodes_along((*path, key)), self._nodes_along(new_path)[-1]
        if len(nodes) <= len(path) + 1 or nodes[-2].is_flow or not _is_block(target):
            return False
        start, end = self._lines_of(nodes[-2], _position(nodes[-2], key))
        lines = textwrap.dedent(self.text[start:end]).rstrip() + "\n"
        text, data, indent = self.text, self.data, " " * self._column(target.keys[0].start)
        with suppress(InputError):  # as when it has an anchor, which can't be there twice
            self._replace(
                *self._extent(target, _position(target, key)), textwrap.indent(lines, indent)
            )
        if self.data != data:  # its lines mean something else there
            self.text, self.data = text, data
        return self.text != text

    def _nodes_along(self, path: KeyPath) -> list[Node]:
        """Return the root and each node on the way to `path`, as far as that is written out."""
        try:
            root = parse_nodes(self.text)
        except yaml.YAMLError:  # JSON with tabs, which pnp reads but can't place
            raise InputError(self._cannot()) from None
        nodes = [root] if root else []
        for step in path if root else ():
            position = nodes[-1].position(step)
            if position is None:
                break
            nodes.append(nodes[-1].children[position])
        return nodes

    def _first_lines(self, path: KeyPath, value: Value) -> str:
        ended = "" if self.text.endswith("\n") or not self.text else "\n"
        return f"{ended}{writing.on_lines(_with_value(None, path, value), 0)}\n"

    def _add_key(self, nodes: list[Node], key: str, value: Value) -> None:
        mapping = nodes[-1]
        if mapping.is_flow:
            written = on_one_line({key: value})[1:-1]
            self._insert_in_brackets(mapping, len(mapping.children), written)
            return
        indent, end = self._column(mapping.keys[0].start), self._line_end(mapping.end)
        self._replace(end, end, f"\n{' ' * indent}{writing.entry(key, value, indent)}")

    def _rewrite(self, nodes: list[Node], value: Value) -> None:
        node, parent = nodes[-1], nodes[-2] if len(nodes) > 1 else None
        if parent is None:
            self._replace(node.start, node.end, writing.on_lines(value, 0) if value else "{}")
        elif parent.is_flow or not (writing.needs_lines(value) or _is_block(node)):
            space = " " if node.start == node.end else ""
            self._replace(node.start, node.end, space + on_one_line(value))
        elif parent.kind == "mapping":
            key = parent.keys[parent.children.index(node)]
            colon = self.text.index(":", key.end) + 1
            self._replace(colon, node.end, writing.after_colon(value, self._column(key.start)))
        else:
            dash = self._dash(parent, parent.children.index(node))
            self._replace(dash, node.end, writing.item(value, self._column(dash)))

    def _remove_unwritten(self, path: KeyPath) -> None:
        """Remove a value that an alias or `<<` brings in, by writing out what holds it."""
        holder = self.get(path[:-1])
        if self.get(path) is not None:
            rest = holder.copy()
            del rest[path[-1]]
            self.set(path[:-1], rest)

    def _extent(self, parent: Node, index: int) -> tuple[int, int]:
        """Return the characters to delete, for one child to be gone."""
        start, is_last = self._start(parent, index), index == len(parent.children) - 1
        if not parent.is_flow and self._starts_its_line(start):
            return start - self._column(start), self._next_line(parent.children[index].end)
        if not is_last:
            return start, self._start(parent, index + 1)
        return parent.children[index - 1].end if index else start, parent.children[index].end

    def _insert_in_brackets(self, parent: Node, index: int, written: str) -> None:
        if index < len(parent.children):
            at = self._start(parent, index)
            self._replace(at, at, f"{written}, ")
        elif parent.children:
            at = parent.children[-1].end
            self._replace(at, at, f", {written}")
        else:
            self._replace(parent.end - 1, parent.end - 1, written)

    def _insert_lines(self, parent: Node, index: int, lines: str) -> None:
        if index >= len(parent.children):
            end = self._line_end(parent.end)
            self._replace(end, end, "\n" + lines.removesuffix("\n"))
        elif self._starts_its_line(dash := self._dash(parent, index)):
            start, _ = self._lines_of(parent, index)
            self._replace(start, start, lines)
        else:  # the first item of a list that is itself an item
            self._replace(dash, dash, lines.lstrip(" ") + " " * self._column(dash))

    def _has_whole_lines(self, parent: Node) -> bool:
        return not parent.is_flow and self._starts_its_line(self._dash(parent, 0))

    def _lines_of(self, parent: Node, index: int) -> tuple[int, int]:
        """Return an item's lines, with the comments just above it."""
        start, end = self._extent(parent, index)
        earliest = self._next_line(parent.children[index - 1].end) if index else 0
        comments = _COMMENTS_ABOVE.search(self.text[:start], max(earliest, start - 2000))
        return comments.start() if comments else start, end

    def _start(self, parent: Node, index: int) -> int:
        if parent.kind == "mapping":
            return parent.keys[index].start
        return parent.children[index].start if parent.is_flow else self._dash(parent, index)

    def _dash(self, parent: Node, index: int) -> int:
        after = parent.children[index - 1].end if index else max(parent.start - 1, 0)
        between = self.text[after : parent.children[index].start]
        return after + _COMMENT.sub(lambda comment: " " * len(comment[0]), between).rindex("-")

    def _column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1

    def _starts_its_line(self, offset: int) -> bool:
        return not self.text[offset - self._column(offset) : offset].strip()

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def _next_line(self, offset: int) -> int:
        return min(self._line_end(offset) + 1, len(self.text))

    def _replace(self, start: int, end: int, written: str, check: bool = True) -> None:
        text = self.text[:start] + written + self.text[end:]
        if check:
            try:
                self.data = parse_document(text, self.name).data
            except PnpError:  # as when it had an anchor that is used further down
                raise InputError(self._cannot()) from None
        self.text = text

    def _cannot(self) -> Problem:
        message = tr("This part of the file is written in a way that the editor can't change.")
        fix = tr("Change it in a text editor.")
        return Problem("cannot-edit", message, fix, Place(self.name))


def _is_block(node: Node) -> bool:
    return bool(node.children) and not node.is_flow


def _position(parent: Node, step: str | int) -> int:
    position = parent.position(step)
    assert position is not None
    return position


def _with_value(data: Any, path: KeyPath, value: Value) -> Value:
    """Return a copy of `data` that has `value` at `path`."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = list(data) if isinstance(data, list) else []
        old = items[step] if step < len(items) else None
        return [*items[:step], _with_value(old, rest, value), *items[step + 1 :]]
    mapping = data if isinstance(data, dict) else {}
    return mapping | {step: _with_value(mapping.get(step), rest, value)}
