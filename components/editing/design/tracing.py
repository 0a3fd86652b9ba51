"""Find an element again in a template that has changed. Its id is only its place, so that won't do."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from components.editing.design.outline import LISTS, Entry, Outline

Mark = Callable[[Entry], object]


def _own_keys(entry: Entry) -> dict[str, Any]:
    return {key: value for key, value in sorted(entry.written.items()) if key not in LISTS}


def _whole(entry: Entry) -> object:
    return entry.kind, _own_keys(entry), [_whole(child) for child in entry.children]


def _content(entry: Entry) -> object:
    """What it prints or holds, wherever it lies and however it looks."""
    if entry.kind in LISTS:
        return entry.kind, [_content(child) for child in entry.children]
    return entry.kind, entry.written[entry.kind]


def _all_but_content(entry: Entry) -> object:
    return entry.kind, _own_keys(entry) | {entry.kind: None}


def _in_its_list(entry: Entry) -> object:
    """Equal elements differ only by what holds them, and by their order."""
    return _whole(entry), entry.address[:-1]


def traced(old: Outline, new: Outline) -> dict[str, Entry]:
    """Return what each old id has become. One that is gone, or might be either of two, is left out."""
    found: dict[str, Entry] = {}
    before, after = list(old.by_id.values()), list(new.by_id.values())
    rounds = ((_whole, False), (_in_its_list, True), (_content, False), (_all_but_content, False))
    for mark, is_in_order in rounds:
        candidates = _by(mark, after)
        for key, alike in _by(mark, before).items():
            if len(alike) == len(candidates[key]) and (is_in_order or len(alike) == 1):
                found.update(zip((entry.id for entry in alike), candidates[key], strict=True))
        taken = set(found.values())
        before = [entry for entry in before if entry.id not in found]
        after = [entry for entry in after if entry not in taken]
    return found


def _by(mark: Mark, entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    alike = defaultdict(list)
    for entry in entries:
        alike[repr(mark(entry))].append(entry)
    return alike
