"""Read typed values from a tableau's document, noting a problem for each wrong one.

Reading never stops at a mistake: what is wrong is left out, so the rest can still be checked.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from components.files.yaml_reader import Document, KeyPath
from components.language import Text, fold
from components.messages import tr
from components.numbers import Number, parse_number
from components.problems import Place, Problem, duplicate_key, excerpt
from rules.tableau.keys import ALIASES
from rules.tableau.names import Renames, Vocabulary
from rules.tableau.typed_lists import phrases

T = TypeVar("T")

_NUMBER = re.compile(r"([+-]?[0-9]{1,6})(?:\.0+)? ?(?:点|枚|年目?)?")
_DOTTED_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{2}0")
_MINUS = str.maketrans("−ー‐–", "----")
_MAPPING = tr("keys with values, such as {a: 1}")
_LIST = tr("a list, such as [a, b]")
_WORD = tr("one name or number")


class Named(Protocol):
    """A key that has other names too, such as a hold."""

    @property
    def key(self) -> str: ...

    @property
    def aliases(self) -> Sequence[str]: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Node:
    """One value of a document. Its data is None where it is left out or empty."""

    document: Document
    problems: list[Problem]
    data: Any
    path: KeyPath = ()
    player: str = ""
    brief: bool = False
    """Whether a name may be abbreviated, as at a prompt, which shows how it was understood."""
    renames: Renames | None = None

    @property
    def place(self) -> Place:
        return self.document.place(*self.path)._replace(player=excerpt(self.player))

    @property
    def empty(self) -> bool:
        blank = isinstance(self.data, str) and not self.data.strip()
        return blank or self.data in (None, [], {})

    @property
    def entered(self) -> bool:
        """Whether anything was written here, if only `[]` or `none`."""
        return bool(self.data.strip()) if isinstance(self.data, str) else self.data is not None

    def child(self, key: str | int, data: Any) -> "Node":
        path = (*self.path, key)
        return Node(self.document, self.problems, data, path, self.player, self.brief, self.renames)

    def peek(self, key: str) -> "Node":
        """Return one key's node, without checking the other keys."""
        items = self.data.items() if isinstance(self.data, dict) else ()
        names = _keys((key,))
        found = ((typed, value) for typed, value in items if names.find(str(typed)))
        return self.child(*next(found, (key, None)))

    def complain(self, code: str, message: Text, fix: Text) -> None:
        value = "" if self.empty else excerpt(self.data)
        self.problems.append(Problem(code, message, fix, self.place, value=value))

    def refuse(self, wanted: Text) -> None:
        shown = excerpt(self.data)
        message = tr("'{typed}' won't do here.", typed=shown)
        fix = tr("Give {wanted}.", wanted=wanted)
        self.complain("bad-value", message, fix)

    def required(self) -> "Node":
        if self.empty:
            key = self.path[-1]
            message = tr("'{key}' is missing.", key=key)
            fix = tr("Add it.")
            self.problems.append(Problem("missing-key", message, fix, self.place, value=str(key)))
        return self

    def entries(self, keys: Vocabulary[T]) -> Iterator[tuple[T, "Node"]]:
        """Yield a mapping's keys with their nodes, reporting unknown and duplicate keys.

        An unknown key is reported even if it has no value, like the 3 in `{blue: 1, 3}`.
        """
        if not isinstance(self.data, dict):
            if not self.empty:
                self.refuse(_MAPPING)
            return
        seen = set()
        for typed, value in self.data.items():
            node = self.child(str(typed), value)
            if (key := keys.find(str(typed))) is None:
                self.problems.append(keys.unknown(str(typed), node.place))
            elif key in seen:
                self.problems.append(duplicate_key(str(key), node.place))
            else:
                seen.add(key)
                node.note_renamed(str(typed), keys.taken_for(str(typed)))
                yield key, node

    def fields(self, *keys: str | Named) -> dict[str, "Node"]:
        """Return a node for each of `keys`, given or not, and report any other key."""
        names = (key if isinstance(key, str) else key.key for key in keys)
        return {name: self.child(name, None) for name in names} | dict(self.entries(_keys(keys)))

    def items(self) -> list["Node"]:
        """Return a list's non-empty items. A single value counts as a list of one."""
        if isinstance(self.data, list | tuple):
            nodes = (self.child(index, item) for index, item in enumerate(self.data))
            return [node for node in nodes if not node.empty]
        if self.empty:
            return []
        if isinstance(self.data, dict):
            self.refuse(_LIST)
            return []
        return [self]

    def text(self) -> str:
        if self.empty:
            return ""
        if isinstance(self.data, dict | list | tuple):
            self.refuse(_WORD)
            return ""
        return str(self.data).strip()

    def number(self, least: int | None = None) -> int | None:
        if self.empty or self._may_be_thousands():
            return None
        match = _NUMBER.fullmatch(fold(str(self.data)).translate(_MINUS))
        if match and (least is None or int(match[1]) >= least):
            return int(match[1])
        if least is None:
            self.refuse(tr("a whole number"))
        else:
            self.refuse(tr("a whole number, {least} or more", least=least))
        return None

    def fraction(self) -> Number | None:
        """Return a number that need not be whole."""
        if self._may_be_thousands():
            return None
        typed = self.text().removesuffix("点").translate(_MINUS)
        if (number := parse_number(typed)) is None and typed:
            self.refuse(tr("a number"))
        return number

    def _may_be_thousands(self) -> bool:
        """Refuse `1.000`, which is a thousand in much of the world."""
        typed = fold(str(self.data))
        if not _DOTTED_THOUSANDS.fullmatch(typed):
            return False
        thousands, decimal = typed.replace(".", ""), typed.rstrip("0").rstrip(".")
        message = tr("'{typed}' can be read in two ways.", typed=typed)
        fix = tr("Write {thousands} or {decimal}.", thousands=thousands, decimal=decimal)
        self.complain("unclear-number", message, fix)
        return True

    def one(self, names: Vocabulary[T]) -> T | None:
        if not (typed := self.text()):
            return None
        if (thing := names.find(typed, self.brief)) is None:
            self.problems.append(names.unknown(typed, self.place, self.brief))
        self.note_renamed(typed, names.taken_for(typed))
        return thing

    def note_renamed(self, typed: str, title: Text | None) -> None:
        """Say which card a title from another draft was taken for."""
        if title is None:
            return
        shown = excerpt(typed)
        message = tr(
            "'{typed}' is taken to be '{title}', which is the same card under another title.",
            typed=shown,
            title=title,
        )
        self.problems.append(
            Problem("former-title", message, place=self.place, severity="warning", value=shown)
        )

    def many(self, names: Vocabulary[T]) -> tuple[T, ...]:
        return tuple(thing for item in self.split(names) if (thing := item.one(names)) is not None)

    def split(self, names: Vocabulary[T], runs: bool = False) -> Iterator["Node"]:
        """Yield a list's items, splitting any string that holds several.

        With `runs`, `225` is 2, 2 and 5.
        """
        for item in self.items():
            if not isinstance(item.data, str):
                yield item
                continue
            # In a file, `22` by itself is as likely to be a sum or a typo as two cards.
            doubtful = not self.brief and re.fullmatch("[0-9]{2}", fold(item.data))
            apart = runs and names.single_digits and not doubtful
            found = phrases(item.data, lambda name: names.find(name, self.brief) is not None, apart)
            if found is None:
                shown = excerpt(item.data)
                message = tr("'{typed}' can be read in two ways.", typed=shown)
                fix = tr("Put commas between the entries.")
                item.complain("ambiguous", message, fix)
            yield from (replace(item, data=phrase) for phrase in found or ())


@lru_cache(maxsize=256)
def _keys(keys: tuple[str | Named, ...]) -> Vocabulary[str]:
    aliases: dict[str, Sequence[str]] = {}
    for key in keys:
        if isinstance(key, str):
            aliases[key] = ALIASES.get(key, ())
        else:
            aliases[key.key] = key.aliases
    return Vocabulary("unknown-key", tr("key"), {key: [key] for key in aliases}, aliases)
