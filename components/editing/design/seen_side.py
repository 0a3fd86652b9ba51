"""A side's elements as the user saw them when they began an edit, and where those are now."""

from collections.abc import Iterator
from typing import Any

from components.editing.design.outline import Entry, Outline
from components.editing.design.own_copy import file_of, is_own
from components.editing.design.tracing import traced
from components.editing.game_files import GameFiles
from components.files.own_names import MANIFEST
from components.loading.templates import TemplateFile, parsed_template


class SeenSide:
    """`files` give what the user saw, and `now` is drawn from what is on the disk."""

    def __init__(self, files: GameFiles, now: Outline) -> None:
        self._files = files
        self._changed: set[str] = set()
        self.by_id: dict[str, Entry] = now.by_id
        """Each element as it is now, by the id that it had."""
        self.is_rearranged = False
        sources = [now.source, *(each.included for each in now.by_id.values() if each.included)]
        own = {file_of(source) for source in sources if is_own(source)}
        if self._has_another_design():
            self.by_id, self.is_rearranged = {}, True
        elif any(map(files.is_behind, own)):
            seen = Outline(now.source, now.templates, self._as_seen)
            self.by_id = traced(seen, now)
            stayed = {name for name, entry in self.by_id.items() if entry.id == name}
            self.is_rearranged = not stayed == seen.by_id.keys() == now.by_id.keys()

    def catch_up(self) -> None:
        """Have the edit change the files as they are now."""
        for name in (MANIFEST, *self._changed):
            self._files.catch_up(name)

    def _as_seen(self, source: TemplateFile) -> TemplateFile:
        if not (is_own(source) and self._files.is_behind(name := file_of(source))):
            return source
        self._changed.add(name)
        return parsed_template(self._files.text(name), source.document.name, False)

    def _has_another_design(self) -> bool:
        if not self._files.is_behind(MANIFEST):
            return False
        with self._files.yaml(MANIFEST) as seen, self._files.as_now().yaml(MANIFEST) as now:
            return sorted(_designs(seen.data)) != sorted(_designs(now.data))


def _designs(data: Any, deck: object = "") -> Iterator[str]:
    """Yield each theme and template that a manifest chooses."""
    if isinstance(data, list):
        for item in data:
            yield from _designs(item, deck)
    elif isinstance(data, dict):
        deck = data.get("id", deck)
        yield from (f"{deck} {k} {data[k]}" for k in ("theme", "template", "back") if k in data)
        yield from _designs(list(data.values()), deck)
