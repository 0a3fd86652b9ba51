"""A deck's rows in a YAML or JSON list. Each language and each key of a group is a column."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from components import limits
from components.editing.game_files import GameFiles
from components.editing.tables import list_text
from components.editing.tables.deck_table import Cells, DeckTable, TableColumn, TableRow
from components.editing.yaml_edits import YamlText
from components.files.yaml_reader import KeyPath, parse_document
from components.files.yaml_writing import on_one_line
from components.language_tags import parse_tag
from components.loading.rows import expand_each, too_many_cards
from components.messages import tr
from components.model.manifest import Sets
from components.problems import NOWHERE, PnpError
from components.tables.table import Row

_STEP = "\t"
"""It parts the steps of a path, in a column's key."""

Steps = tuple[str, ...]


class ListedTable(DeckTable):
    def __init__(self, files: GameFiles, file: str, path: KeyPath, sets: Sets) -> None:
        self._files, self.file, self.path, self.first = files, file, path, 1
        self._yaml = YamlText(files.text(file), file)
        items = self._yaml.get(path)
        if not (isinstance(items or [], list) and all(isinstance(i, dict) for i in items or [])):
            raise self.refusal(tr("Give a list of cards, each starting with '- '."))
        self._items: list[dict[str, Any]] = items or []
        self._paths = _paths_in(self._items)
        self._languages = _languages_of(self._paths)
        # A text that has no translation shows under every language.
        self._paths = [path for path in self._paths if path not in self._languages]
        self.columns = list(map(self._column, self._paths))
        lines = parse_document(self._yaml.text, file).lines
        self.rows = [
            TableRow(lines.get((*path, n), 0), self._cells(item), _designs(item, sets))
            for n, item in enumerate(self._items)
        ]

    def _column(self, steps: Steps) -> TableColumn:
        heading = ": ".join(steps)
        if steps[:-1] in self._languages:
            heading = f"{': '.join(steps[:-1])} ({steps[-1]})"
        field = steps[1] if steps[0] == "each" and steps[1:] else steps[0]
        is_own_key = len(steps) == 1 or (len(steps) == 2 and steps[:1] in self._languages)
        return TableColumn(_STEP.join(steps), heading, steps[0] if is_own_key else "", (field,))

    def _cells(self, item: dict[str, Any]) -> dict[str, str]:
        cells: dict[str, str] = {}
        for steps, value in _leaves(item, ()):
            shown = [(*steps, lang) for lang in self._languages.get(steps, ())] or [steps]
            if text := _shown(value):
                cells |= {_STEP.join(each): text for each in shown}
        return cells

    def set(self, cells: Cells) -> None:
        by_row: dict[int, dict[Steps, str]] = {}
        for (number, key), value in cells.items():
            if not 0 < number <= len(self._yaml.get(self.path) or []):
                raise self.out_of_step()
            by_row.setdefault(number - 1, {})[tuple(key.split(_STEP))] = value.strip()
        self._change({index: partial(self._set_row, own) for index, own in by_row.items()})

    def _change(self, changes: dict[int, list_text.RowChange]) -> None:
        self._yaml = list_text.with_rows_changed(self._yaml, self.path, changes)

    def _set_row(self, cells: dict[Steps, str], yaml: YamlText, row: KeyPath) -> None:
        for steps, value in cells.items():
            at = (*row, *steps)
            old, holder = yaml.get(at), yaml.get(at[:-1])
            if isinstance(holder, str) and steps[:-1] in self._languages:
                sides = dict.fromkeys(self._languages[steps[:-1]], holder)
                if value != holder:
                    yaml.set(at[:-1], sides | {steps[-1]: value})
            elif _is_group(old) or (holder and not isinstance(holder, dict)):
                if value:
                    raise self.refusal(tr("This card has that in another column. Change it there."))
            elif value != _shown(old):
                self._set_cell(yaml, row, steps, value)

    def _set_cell(self, yaml: YamlText, row: KeyPath, steps: Steps, value: str) -> None:
        at = (*row, *steps)
        if not value and self._is_optional(steps):
            is_last = len(steps) > 1 and len(yaml.get(at[:-1])) == 1
            yaml.remove(at[:-1] if is_last else at)
            if yaml.get(at) is None:  # or else `<<` still brings it in
                return
        typed = _typed(value, yaml.get(at), steps, self.file)
        if isinstance(typed, str):
            list_text.set_in_style(yaml, at, typed)
        else:
            yaml.set(at, typed)

    def _is_optional(self, steps: Steps) -> bool:
        """A blank cell's key goes if other rows do without it too, and the column remains."""
        having = sum(_STEP.join(steps) in row.cells for row in self.rows)
        return steps[0] == "each" or 1 < having < len(self.rows)

    def arrange(self, start: int, stop: int, sources: Sequence[int | None]) -> None:
        count = len(self._items)
        if not 0 < start <= stop <= count + 1 or not all(0 < n <= count for n in sources if n):
            raise self.out_of_step()
        if count + len(sources) - (stop - start) > limits.CARDS:
            raise too_many_cards(NOWHERE)
        moved = [number - 1 if number else None for number in sources]
        indexes = [*range(start - 1), *moved, *range(stop - 1, count)]
        self._yaml = list_text.with_rows(self._yaml, self.path, indexes)

    def add_column(self, heading: str) -> str:
        """A column is there once any row has its key. In the last row, it comes last."""
        if not self._yaml.get(self.path):
            self.arrange(1, 1, [None])
        last = len(self._yaml.get(self.path)) - 1
        if self._yaml.get((*self.path, last, heading)) is None:
            self._yaml.set((*self.path, last, heading), "")
        return heading

    def rename_column(self, column: TableColumn, heading: str) -> None:
        def rename(yaml: YamlText, row: KeyPath) -> None:
            list_text.rename_key(yaml, (*row, column.typed), heading)

        self._change({n: rename for n, item in enumerate(self._items) if column.typed in item})

    def delete_column(self, column: TableColumn) -> None:
        steps = tuple(column.key.split(_STEP))

        def delete(yaml: YamlText, row: KeyPath) -> None:
            holder = yaml.get((*row, *steps[:-1]))
            if isinstance(holder, dict) and steps[-1] in holder:
                is_last = len(steps) > 1 and len(holder) == 1
                yaml.remove((*row, *(steps[:-1] if is_last else steps)))

        self._change({n: delete for n, item in enumerate(self._items) if steps[0] in item})

    def save(self) -> None:
        is_json = self.file.lower().endswith(".json")
        text = self._yaml.text
        self._files.write_text(self.file, list_text.as_json(text) if is_json else text)


def _is_group(value: Any) -> bool:
    """`text: {title}`, without quotes, is a text."""
    return isinstance(value, dict) and any(inner is not None for inner in value.values())


def _leaves(item: dict[str, Any], above: Steps) -> Iterator[tuple[Steps, Any]]:
    for key, value in item.items():
        if _is_group(value):
            yield from _leaves(value, (*above, key))
        else:
            yield (*above, key), value


def _paths_in(items: list[dict[str, Any]]) -> list[Steps]:
    """In the order that they first come, with each group's columns together."""
    paths = list(dict.fromkeys(steps for item in items for steps, _ in _leaves(item, ())))
    keys = list(dict.fromkeys(steps[0] for steps in paths))
    return sorted(paths, key=lambda steps: keys.index(steps[0]))


def _languages_of(paths: list[Steps]) -> dict[Steps, list[str]]:
    groups: dict[Steps, list[str]] = {}
    for steps in paths:
        if len(steps) > 1 and steps[0] != "each":
            groups.setdefault(steps[:-1], []).append(steps[-1])
    return {group: keys for group, keys in groups.items() if all(map(parse_tag, keys))}


def _is_plain_list(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _shown(value: Any) -> str:
    if _is_plain_list(value):
        return ("\n" if "," in "".join(value) else ", ").join(value)
    if isinstance(value, dict):
        return "{" + ", ".join(value) + "}" if value else ""
    return on_one_line(value) if isinstance(value, list) else str(value or "").strip()


def _typed(text: str, old: Any, steps: Steps, file: str) -> Any:
    """Return a cell's text as the kind of value that was there. `each` takes a list or a range."""
    if isinstance(old, list) and not _is_plain_list(old) and text.startswith("["):
        return parse_document(text, file).data
    if steps[0] == "each" and re.fullmatch(r"all|\d+\s*(?:-|–|\.\.)\s*\d+", text):
        return text
    if text and (_is_plain_list(old) or steps[0] == "each"):
        items = text.split("\n" if "\n" in text or "," in "".join(old or ()) else ",")
        return [item.strip() for item in items if item.strip()]
    return text


def _designs(item: dict[str, Any], sets: Sets) -> int:
    with suppress(PnpError):  # reading the game reports it
        return sum(1 for _ in expand_each(Row(item, NOWHERE, patterns=True), sets))
    return 0
