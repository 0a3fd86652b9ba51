"""The elements of one side's template as a tree, through its includes, each with its place in its file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from components import limits
from components.files.yaml_reader import KeyPath
from components.loading.templates import TemplateFile, Templates
from components.model.design.elements.nesting import KINDS, Element, IncludeElement
from components.problems import NOWHERE, InputError

Placing = Literal["free", "row", "column", "under"]
LISTS = ("group", "under", "row", "column")
"""The keys that hold further elements, in the order that those are drawn."""


def id_of(address: KeyPath) -> str:
    return ".".join(map(str, address))


@dataclass(eq=False)
class Entry:
    address: KeyPath
    """As a compiled element has it."""
    source: TemplateFile
    path: KeyPath
    """Within `source`."""
    element: Element
    written: dict[str, Any]
    placing: Placing
    parent: "Entry | None"
    children: list["Entry"] = field(default_factory=list)
    included: TemplateFile | None = None

    @cached_property
    def id(self) -> str:
        return id_of(self.address)

    @cached_property
    def kind(self) -> str:
        return next(key for key in KINDS if key in self.written)

    @property
    def is_flowing(self) -> bool:
        return self.placing in ("row", "column")

    @property
    def is_flow(self) -> bool:
        return self.kind in ("row", "column")

    @property
    def is_group(self) -> bool:
        return self.kind in ("group", "include")

    @property
    def is_spliced(self) -> bool:
        """Whether it is an include whose elements are children of the row or column around it."""
        return bool(self.is_flowing and self.included and self.included.template.flexible)

    def ancestors(self) -> Iterator["Entry"]:
        """From its parent outward."""
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def family(self) -> Iterator["Entry"]:
        """Yield it and all that is in it."""
        yield self
        for child in self.children:
            yield from child.family()


class Outline:
    """`version` may give another version of each file, to stand in for it."""

    def __init__(
        self,
        source: TemplateFile,
        templates: Templates,
        version: Callable[[TemplateFile], TemplateFile] = lambda source: source,
    ) -> None:
        self.source, self.templates, self._version = version(source), templates, version
        self.by_id: dict[str, Entry] = {}
        self.top = self._file(self.source, (), "free", None)

    def _file(
        self, source: TemplateFile, address: KeyPath, placing: Placing, parent: Entry | None
    ) -> list[Entry]:
        written = (source.document.data or {}).get("elements") or []
        items = list(zip(source.template.elements, written, strict=True))
        return self._list(items, source, ("elements",), address, placing, parent)

    def _list(
        self,
        items: Sequence[tuple[Element, dict[str, Any]]],
        source: TemplateFile,
        path: KeyPath,
        address: KeyPath,
        placing: Placing,
        parent: Entry | None,
    ) -> list[Entry]:
        entries = []
        for index, (element, written) in enumerate(items):
            own = Entry(
                (*address, index), source, (*path, index), element, written, placing, parent
            )
            self.by_id[own.id] = own
            # A template may include itself, which drawing it reports.
            if len(address) < 2 * limits.NESTING and len(self.by_id) < limits.TEMPLATE_ELEMENTS:
                self._add_children(own)
            entries.append(own)
        return entries

    def _add_children(self, entry: Entry) -> None:
        element = entry.element
        if isinstance(element, IncludeElement):
            with suppress(InputError):  # drawing reports it
                part = self.templates.included(element.include, entry.source, NOWHERE)
                entry.included = self._version(part)
                placing = entry.placing if entry.is_spliced else "free"
                address = (*entry.address, "include")
                entry.children = self._file(entry.included, address, placing, entry)
        for key in (key for key in LISTS if entry.written.get(key)):
            items = list(zip(getattr(element, key), entry.written[key], strict=True))
            path, address = (*entry.path, key), (*entry.address, key)
            entry.children += self._list(items, entry.source, path, address, placing_in(key), entry)


def placing_in(key: str) -> Placing:
    """Return how the elements are placed that a key holds."""
    return key if key in ("row", "column", "under") else "free"  # type: ignore[return-value]
