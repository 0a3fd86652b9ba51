"""Show the keys that are in no list, such as a goal or a target, as lists of the editor's entries.

The page then adds, changes and deletes them as it does rules.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from components.editing.tables.list_text import rename_key
from components.editing.yaml_edits import YamlText
from components.files.yaml_reader import KeyPath
from components.messages import tr
from components.problems import InputError, Problem
from rules.forms.game_words import as_written
from rules.forms.written import Data, as_list, at_path, mapping
from rules.formulas.spelling import name_key

_TWICE = Problem("duplicate-key", tr("The game has this already. Change that one."))
_MOST_READINGS = 8


class Setting(ABC):
    def __init__(self, *path: str) -> None:
        self.path = path
        """From `scoring` to the mapping that has the keys."""

    @abstractmethod
    def entries(self, scoring: Data) -> list[Data]: ...

    @abstractmethod
    def write(self, manifest: YamlText, path: KeyPath, old: Data, new: Data) -> None:
        """Replace one entry of the mapping at `path`. An entry that isn't there is empty."""


class Keys(Setting):
    """Each entry is a few keys of one mapping. A key goes to the first entry that can have it."""

    def __init__(self, *path: str, groups: Sequence[tuple[Sequence[str], Sequence[str]]]) -> None:
        """A group has the keys of which any one makes an entry, and those that may come along."""
        super().__init__(*path)
        self._groups = groups

    def entries(self, scoring: Data) -> list[Data]:
        left, found = dict(mapping(at_path(scoring, self.path))), []
        for main, others in self._groups:
            if any(key in left for key in main):
                found.append({key: left.pop(key) for key in (*main, *others) if key in left})
        return found

    def write(self, manifest: YamlText, path: KeyPath, old: Data, new: Data) -> None:
        if any(manifest.get((*path, key)) is not None for key in new.keys() - old.keys()):
            raise InputError(_TWICE)
        change_keys(manifest, path, old, new)


class Named(Setting):
    """Each entry is one key of a mapping, with its value."""

    def __init__(self, *path: str, key: str, value: str = "") -> None:
        """An entry has them under the names `key` and `value`."""
        super().__init__(*path)
        self._key, self._value = key, value

    def entries(self, scoring: Data) -> list[Data]:
        named = mapping(at_path(scoring, self.path))
        return [{self._key: key} | self._shown(value) for key, value in named.items()]

    def write(self, manifest: YamlText, path: KeyPath, old: Data, new: Data) -> None:
        was, now = old.get(self._key), str(new.get(self._key, ""))
        if not new:
            manifest.remove((*path, str(was)))
            return
        if now != was and now in mapping(manifest.get(path)):
            raise InputError(_TWICE)
        if was is not None and now != was:
            rename_key(manifest, (*path, was), now)
        before, after = manifest.get((*path, now)), self._written(new)
        if isinstance(before, dict) and isinstance(after, dict):
            change_keys(manifest, (*path, now), before, after)
        elif before != after:
            manifest.set((*path, now), after)

    def _shown(self, value: object) -> Data:
        return {self._value: value}

    def _written(self, entry: Data) -> Data | str:
        value: Data | str = entry.get(self._value, "")
        return value


class Carried(Named):
    """A carried value needs a rule that changes it, and that rule needs the value."""

    def write(self, manifest: YamlText, path: KeyPath, old: Data, new: Data) -> None:
        super().write(manifest, path, old, new)
        rounds, was, now = path[:-1], str(old.get("name", "")), str(new.get("name", ""))
        if not old:
            steps = (*rounds, "steps")
            manifest.insert(steps, len(as_list(manifest.get(steps))), _keeping(now))
            return
        for steps in ((*rounds, "steps"), (*rounds, "teams", "steps")):
            for at, step in reversed(list(enumerate(as_list(manifest.get(steps))))):
                if not new and name_key(str(mapping(step).get("let", ""))) == name_key(was):
                    manifest.remove((*steps, at))
                elif step == _keeping(was) and now != was:
                    manifest.set((*steps, at), _keeping(now))


def _keeping(name: str) -> Data:
    return {"let": as_written(name), "is": as_written(name)}


class Rulings(Named):
    def _shown(self, value: object) -> Data:
        shown = {key: item for key, item in mapping(value).items() if key != "readings"}
        for at, (name, meaning) in enumerate(mapping(mapping(value).get("readings")).items(), 1):
            shown |= {f"reading_{at}": name, f"meaning_{at}": meaning}
        return shown

    def _written(self, entry: Data) -> Data:
        others, readings = dict(entry), {}
        others.pop(self._key, None)
        for at in range(1, _MOST_READINGS + 1):
            name, meaning = others.pop(f"reading_{at}", ""), others.pop(f"meaning_{at}", "")
            if bool(name) != bool(meaning) or str(name) in readings:
                message = tr("Give each reading a name of its own, and say what it means.")
                raise InputError(Problem("missing-key", message))
            if name:
                readings[str(name)] = meaning
        return others | {"readings": readings}


def change_keys(manifest: YamlText, path: KeyPath, old: Data, new: Data) -> None:
    """Go key by key, so that the others keep their comments, quotes and anchors."""
    for key, value in new.items():
        if old.get(key) != value:
            manifest.set((*path, key), value)
    for key in old.keys() - new.keys():
        manifest.remove((*path, key))


_LINEUP = [(("by", "seats", "count", "size"), ("names",))]
_ENDINGS = [
    (("target",), ("play_on_if_tied", "reshuffled")),
    (("until",), ("play_on_if_tied", "reshuffled")),
    (("count",), ("always", "reshuffled")),
]

SETTINGS: dict[str, Setting] = {
    "lineup": Keys("teams", groups=_LINEUP),
    "round-lineup": Keys("rounds", "teams", groups=_LINEUP),
    "endings": Keys("rounds", groups=_ENDINGS),
    "carry": Carried("rounds", "carry", key="name", value="start"),
    "goal": Keys(groups=[(("goal",), ())]),
    "grades": Named("grades", key="least", value="name"),
    "rulings": Rulings("rulings", key="name"),
}
"""By the name of each one's list on the page."""
