"""Change many rows of a YAML list at once, with one reading of the whole text."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from components.editing.yaml_edits import YamlText
from components.editing.yaml_nodes import Node, parse_nodes
from components.files.yaml_reader import KeyPath
from components.files.yaml_writing import on_one_line
from components.problems import PnpError

RowChange = Callable[[YamlText, KeyPath], None]
"""It changes the row that lies at a path of a text."""

_DASH = re.compile(r"^[ \t]*-(?=\s)", re.MULTILINE)
_JSON_WORD = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null", re.ASCII)


def node_at(text: str, path: KeyPath) -> Node | None:
    """Return None for what is missing, or only brought in by an alias."""
    node = parse_nodes(text)
    for step in path:
        position = node.position(step) if node else None
        if node is None or position is None:
            return None
        node = node.children[position]
    return node


def with_rows_changed(whole: YamlText, path: KeyPath, changes: Mapping[int, RowChange]) -> YamlText:
    """Each row is changed as a small text of its own, unless it leans on an anchor elsewhere."""
    listed, text, left = node_at(whole.text, path), whole.text, []
    for index in sorted(changes, reverse=True):
        row = listed.children[index] if listed and listed.children else None
        changed = _changed_alone(text, row, changes[index], whole.name) if row else None
        if changed is None:
            left.append(index)
        text = changed or text
    whole = YamlText(text, whole.name)
    for index in left:
        changes[index](whole, (*path, index))
    return whole


def _changed_alone(text: str, row: Node, change: RowChange, name: str) -> str | None:
    if row.kind != "mapping" or text[row.start] == "&":
        return None
    indent = row.start - _line_start(text, row.start)
    end = row.end if row.is_flow else _line_end(text, row.end)
    with suppress(PnpError):
        alone = YamlText(" " * indent + text[row.start : end], name)
        change(alone, ())
        return text[: row.start] + (alone.text[indent:].rstrip("\n") or "{}") + text[end:]
    return None


def with_rows(whole: YamlText, path: KeyPath, sources: Sequence[int | None]) -> YamlText:
    """Make the list hold copies of these of its rows. None gives an empty one."""
    listed, text = node_at(whole.text, path), whole.text
    if path and not (listed and listed.children and sources):
        rows = whole.get(path)
        whole.set(path, [{} if index is None else rows[index] for index in sources])
        return whole
    assert listed
    if not (listed.children and sources):
        rows = "\n".join(["- {}"] * len(sources)) or "[]"
        if whole.name.lower().endswith(".json"):
            rows = json.dumps([{}] * len(sources))
        return YamlText(text[: listed.start] + rows + text[listed.end :], whole.name)
    arranged = _in_brackets if listed.is_flow else _on_lines
    return YamlText(arranged(text, listed, sources), whole.name)


def _in_brackets(text: str, listed: Node, sources: Sequence[int | None]) -> str:
    rows = listed.children
    gaps = [text[one.end : other.start] for one, other in pairwise(rows)]
    usual = "," + (re.sub(r"#.*|,", "", gaps[-1]) if gaps else " ")
    gaps = [*gaps, *[usual] * len(sources)][: len(sources) - 1]
    written = ["{}" if n is None else text[rows[n].start : rows[n].end] for n in sources]
    middle = "".join(row + gap for row, gap in zip(written, [*gaps, ""], strict=True))
    return text[: rows[0].start] + middle + text[rows[-1].end :]


def _on_lines(text: str, listed: Node, sources: Sequence[int | None]) -> str:
    """A row takes along the comments above it. Those of a deleted row stay."""
    above, lines = [], []
    start = at = _first_dash(text, _line_start(text, listed.start))
    for row in listed.children:
        dash = _first_dash(text, at)
        above.append(text[at:dash])
        at = _line_end(text, row.end) + 1
        lines.append(text[dash : at - 1] + "\n")
    kept = set(sources)
    for index in range(len(above)):
        if index not in kept and "#" in above[index]:
            heir = next((later for later in range(index, len(above)) if later in kept), None)
            if heir is not None:
                above[heir] = above[index] + above[heir]
    written = ""
    for source in sources:
        if source is None:
            written += lines[0][: lines[0].index("-")] + "- {}\n"
        else:
            written += above[source] + lines[source]
            above[source] = ""
    return text[:start] + written.removesuffix("\n") + text[at - 1 :]


def _first_dash(text: str, start: int) -> int:
    found = _DASH.search(text, start)
    assert found
    return found.start()


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def set_in_style(yaml: YamlText, path: KeyPath, value: str) -> None:
    """Write a text as the old one was written. Double quotes stay only if they were a choice."""
    node = node_at(yaml.text, path)
    if node and node.kind == "scalar" and node.value:
        old = yaml.text[node.start : node.end]
        were_needed = old[0] == '"' and not _tried(yaml, node, node.value, yaml.data)
        meant = YamlText(yaml.text, yaml.name)
        meant.set(path, value)
        styled = _tried(yaml, node, value if were_needed else _styled(value, old), meant.data)
        yaml.text, yaml.data = (styled or meant).text, meant.data
    else:
        yaml.set(path, value)


def _tried(yaml: YamlText, node: Node, written: str, meant: object) -> YamlText | None:
    """Return the text with `written` in the node's place, if that gives the data that is meant."""
    with suppress(PnpError):
        tried = YamlText(yaml.text[: node.start] + written + yaml.text[node.end :], yaml.name)
        if _stripped(tried.data) == _stripped(meant):
            return tried
    return None


def _styled(value: str, old: str) -> str:
    if old[0] == '"':
        return json.dumps(value, ensure_ascii=False)
    if old[0] == "'":
        return "'" + value.replace("'", "''") + "'"
    if block := re.match(r"([|>].*)(\n +)", old):
        return block[1] + "".join(block[2] + line for line in value.split("\n"))
    return value


def _stripped(data: object) -> object:
    """A text after `|` gains a line end."""
    if isinstance(data, dict):
        return {key: _stripped(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_stripped, data))
    return data.strip() if isinstance(data, str) else data


def rename_key(yaml: YamlText, path: KeyPath, name: str) -> None:
    """Give a key another name in its place."""
    mapping = node_at(yaml.text, path[:-1])
    position = mapping.position(path[-1]) if mapping else None
    if mapping and position is not None:
        key = mapping.keys[position]
        renamed = yaml.text[: key.start] + on_one_line(name) + yaml.text[key.end :]
        yaml.text, yaml.data = renamed, YamlText(renamed, yaml.name).data
    elif (value := yaml.get(path)) is not None:
        yaml.set((*path[:-1], name), value)
        yaml.remove(path)


def as_json(text: str) -> str:
    """Put quotes around what was written bare, as YAML allows and JSON doesn't."""
    root, pieces, at = parse_nodes(text), [], 0
    for node, is_key in _scalars(root) if root else ():
        written = text[node.start : node.end]
        if not written.startswith('"') and (is_key or not _JSON_WORD.fullmatch(written)):
            pieces += [text[at : node.start], json.dumps(node.value, ensure_ascii=False)]
            at = node.end
    return "".join(pieces) + text[at:]


def _scalars(node: Node) -> Iterator[tuple[Node, bool]]:
    if node.kind == "scalar":
        yield node, False
    for index, child in enumerate(node.children):
        if node.keys:
            yield node.keys[index], True
        yield from _scalars(child)
