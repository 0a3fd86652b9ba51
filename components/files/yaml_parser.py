"""Build plain data from YAML or JSON text. Use it through yaml_reader.py, which loads it on demand."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from components import limits
from components.messages import tr
from components.problems import FileError, Place, Problem, duplicate_key, stop_on_error

_KeyPath = tuple[str | int, ...]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BARE_COLOR = re.compile(r":\s+(#(?:[0-9a-fA-F]{3}){1,2})\s*(?:#.*)?$")
_NESTING = tr("levels of nesting")
_VALUES = tr("values, with aliases written out")
_LATER_WINS = tr("The later one is printed.")


class Parsed(NamedTuple):
    data: Any
    lines: dict[_KeyPath, int]
    tagged: tuple[_KeyPath, ...]
    anchored: frozenset[_KeyPath] = frozenset()
    merged: frozenset[_KeyPath] = frozenset()
    folded: frozenset[_KeyPath] = frozenset()


def parse(text: str, name: str, warnings: list[Problem] | None) -> Parsed:
    try:
        return _Builder(text, name, warnings).build()
    except yaml.YAMLError as error:
        # JSON allows tabs and \ud83d-style pairs where YAML does not.
        as_yaml = _json_as_yaml(text)
        if as_yaml is not None and as_yaml != text:
            return Parsed(parse(as_yaml, name, warnings).data, {}, ())
        mark = getattr(error, "problem_mark", None)
        reason = getattr(error, "problem", None) or getattr(error, "reason", "")
        message = tr("Not valid YAML or JSON: {reason}.", reason=reason)
        fix = tr(
            "Check the indentation (spaces, not tabs), brackets and quotes on this line and the one before."
        )
        place = Place(name, mark.line + 1 if mark else 0)
        raise FileError(Problem("syntax", message, fix, place)) from None


def _json_as_yaml(text: str) -> str | None:
    def rewrite(match: re.Match[str]) -> str:
        token = match.group()
        return " " if token == "\t" else json.dumps(json.loads(token), ensure_ascii=False)

    try:
        json.loads(text)
        plain = re.sub(r'\t|"(?:[^"\\]|\\.)*"', rewrite, text)
        plain.encode()
    except (ValueError, RecursionError):
        return None
    return plain


def _is_folded(scalar: Any) -> bool:
    return bool(scalar.style != "|" and scalar.end_mark.line > scalar.start_mark.line)


class _Builder:
    """Build data from parser events. Tags are ignored, so a file can't create objects."""

    def __init__(self, text: str, name: str, warnings: list[Problem] | None) -> None:
        self.warnings = warnings
        self.name = name
        self.source = text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.lines: dict[_KeyPath, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.anchored: dict[int, _KeyPath] = {}
        """Where each anchored mapping or list is written, by its identity."""
        self.merged: set[_KeyPath] = set()
        self.tagged: list[_KeyPath] = []
        self.folded: set[_KeyPath] = set()
        self.values = 0
        self.deepest = 0
        self.problems: list[Problem] = []

    def build(self) -> Parsed:
        found = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (data := self.node(event, ())) is not None:
                found.append(data)
                if len(found) > 1 and self.warnings is None:
                    raise self.error("a second document after '---'", event)
        if self.warnings is None:
            stop_on_error(self.problems)
        else:
            first = {problem.value: problem for problem in reversed(self.problems)}
            self.warnings += (
                replace(p, severity="warning", fix=_LATER_WINS) for p in first.values()
            )
        if len(found) > 1:
            return Parsed(found, {}, ())
        paths = frozenset(self.anchored.values()), frozenset(self.merged), frozenset(self.folded)
        return Parsed(found[0] if found else None, self.lines, tuple(self.tagged), *paths)

    def node(self, event: Any, path: _KeyPath) -> Any:
        """Return the data that starts at `event`. An alias counts as all that it stands for."""
        before, outer = self.values, self.deepest
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(
                    f"'*{event.anchor}' is not defined; quote text that starts with *", event
                )
            data, size, depth = self.anchors[event.anchor]
            self.count(size, len(path) + depth, path)
            return data
        self.deepest = 0
        self.count(1, len(path), path)
        if isinstance(event, yaml.ScalarEvent):
            data = self.scalar(event)
            if event.tag is not None and not event.tag.startswith("tag:"):
                self.tagged.append(path)
            if _is_folded(event):
                self.folded.add(path)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = [self.node(item, (*path, index)) for index, item in enumerate(self.children())]
        else:
            data = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.values - before, self.deepest - len(path))
            if isinstance(data, dict | list):
                self.anchored[id(data)] = path
        self.deepest = max(self.deepest, outer)
        return data

    def count(self, values: int, depth: int, path: _KeyPath) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise limits.refuse(_NESTING, limits.NESTING, Place(self.name, self.lines[path]))
        if self.values > limits.DOCUMENT_VALUES:
            raise limits.refuse(_VALUES, limits.DOCUMENT_VALUES, Place(self.name, self.lines[path]))

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any) -> str | None:
        if event.style or event.value not in ("", "~", "null"):
            return str(event.value)
        # To YAML, `fill: #ff0000` is an empty value and a comment.
        line = "".join(self.source[event.start_mark.line : event.start_mark.line + 1])
        color = _BARE_COLOR.match(line, max(event.start_mark.column - 1, 0))
        return color.group(1) if color else None

    def mapping(self, path: _KeyPath) -> dict[str, Any]:
        data: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self.children():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error("a key must be plain text; quote text that starts with {", event)
            key = str(event.value)
            if key in data:
                self.problems.append(duplicate_key(key, Place(self.name, line)))
            self.lines[(*path, key)] = line
            value = self.node(next(self.events), (*path, key))
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                merged |= self.merge(sources)
            else:
                data[key] = value
        return merged | data

    def merge(self, sources: list[dict[str, Any]]) -> dict[str, Any]:
        """Of the mappings in `<<: [*a, *b]`, the earlier wins."""
        merged: dict[str, Any] = {}
        for source in sources:
            merged |= {key: value for key, value in source.items() if key not in merged}
            if id(source) in self.anchored:
                self.merged.add(self.anchored[id(source)])
        return merged

    @staticmethod
    def error(reason: str, event: Any) -> yaml.YAMLError:
        return yaml.MarkedYAMLError(problem=reason, problem_mark=event.start_mark)
