"""The kinds of thing that a card can carry. Each is read, written and seen in its own way."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from components import limits
from components.language import Text, fold, same
from components.messages import composed, join, tr, tr_in
from rules.formulas.columns import CarriedField
from rules.formulas.values import BLANK, Value
from rules.holds import Copies, Hold
from rules.shapes.carrying.laid import UNNAMED, Load, amount
from rules.shapes.items import as_noun, as_word, vocabulary, words_of
from rules.tableau.brackets import split_outside
from rules.tableau.names import Vocabulary
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NO, NOTHING, YES

_COUNT = re.compile(r"[x×*]? ?([0-9]{1,6}) ?[x×*個枚つ]?")
_SO_MANY_CARDS = re.compile(r"([0-9]{1,6}) ?(?:cards?|枚|more|others?|unknown|x? ?face[ -]?down)")
_COPIES = re.compile(r"(?P<many>[0-9]{1,6}) ?(?:[×*]|x )(?P<name>.+)")
_COPIES_AFTER = re.compile(r"(?P<name>.+?)(?:[×*]| x) ?(?P<many>[0-9]{1,6})")
_BETWEEN_CARDS = (re.compile(r" \+ "), re.compile(r"[+＋&]| and "))

Namer = Callable[[str], str]
"""Gives what to write for an item's key."""


class Typed(NamedTuple):
    """What was typed beside a carried thing's name, or in place of it."""

    text: str
    node: Node
    name: str = ""
    comes_first: bool = False
    """Whether it stood before the name, as in `3 tucked`."""


@dataclass(frozen=True, eq=False)
class Carried(Hold, ABC):
    """It is a hold of one card. Its value is a `Load`, and its `span` is how many a card may have."""

    is_named: ClassVar[bool] = False
    """Whether its items have names, which say by themselves what they are: `Forest (bear)`."""

    decks: frozenset[str] = frozenset()
    room: Mapping[str, int] = field(default_factory=dict)
    """For each card, how many it has room for, if a column says so."""
    allowed: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For each card, the items that it may carry, if a column says so."""
    usual: int = 0
    """How many counters a card has if a tableau doesn't say."""

    def usual_on(self, card: str) -> int:
        return self.usual and min(self.usual, self.span_on(card)[1])

    @abstractmethod
    def load(self, typed: Typed) -> Load | None:
        """Return what was typed, or None if that is no value of this."""

    @abstractmethod
    def written(self, load: Load, namer: Namer) -> str:
        """Return a load as a tableau writes it."""

    @property
    @abstractmethod
    def in_formulas(self) -> CarriedField:
        """What formulas know of it before a game is played."""

    @property
    @abstractmethod
    def sample(self) -> Load:
        """A load for an example."""

    def seen(self, load: Load) -> Value:
        """Return a load as formulas see it, unless it is of cards."""
        return load

    def read(self, node: Node) -> Load | None:
        return self.load(Typed(node.text(), node, self.key))

    def copies(self, value: Load) -> Iterator[Copies]:
        if isinstance(value, int):
            yield self.key, value, ()
        else:
            yield from ((key, 1, ()) for key in value if key != UNNAMED)

    def span_on(self, card: str) -> tuple[int, int]:
        """Return the least and the most that a card may have."""
        assert self.span
        least, most = self.span
        most = min(most, self.room.get(card, most))
        return min(least, most), most

    def has_room_on(self, card: str) -> bool:
        return self.span_on(card)[1] > 0 and self.allowed.get(card) != frozenset()

    def items_on(self, card: str) -> list[str]:
        """Return the keys of the items that a card may have."""
        allowed = self.allowed.get(card)
        return [key for key in self.by_key if allowed is None or key in allowed]


class Counters(Carried):
    """So many eggs."""

    def load(self, typed: Typed) -> Load | None:
        if not typed.text:  # `egg` is one, but `eggs` doesn't say how many
            return None if fold(typed.name).endswith("s") else 1
        return _count(typed.text)

    def written(self, load: Load, namer: Namer) -> str:
        return f"{load} {singular(self.key) if load == 1 else self.key}"

    def show(self, value: Load) -> Text:
        return so_many(amount(value), self.label)

    @property
    def in_formulas(self) -> CarriedField:
        least, most = self.span_on("")
        return CarriedField("number", self.label, 0, tuple(range(least, most + 1)))

    @property
    def sample(self) -> Load:
        least, most = self.span_on("")
        return min(max(least, self.usual + 1, 2), most)


class Marker(Carried):
    """Something that a card has or hasn't."""

    def load(self, typed: Typed) -> Load | None:
        answer = fold(typed.text)
        if answer in ("not", *NO):
            return 0
        return 1 if not answer or answer in YES else _count(answer)

    def written(self, load: Load, namer: Namer) -> str:
        return self.key if load == 1 else f"{load} {self.key}"

    def show(self, value: Load) -> Text:
        return as_noun(self.label)

    def seen(self, load: Load) -> Value:
        return bool(load)

    @property
    def in_formulas(self) -> CarriedField:
        return CarriedField("truth", self.label, False, (False, True))

    @property
    def sample(self) -> Load:
        return 1


class Token(Carried):
    """One of some words or cards, such as the animal on a tile."""

    is_named = True

    def load(self, typed: Typed) -> Load | None:
        names = vocabulary(self, typed.node.renames)
        if typed.name and names.is_blank(typed.text, {*NOTHING, "no"}):
            return ()
        key = _found(typed.text, names, typed.node)
        if key is None and typed.name and typed.text == "0":
            return ()
        return None if key is None else (key,)

    def written(self, load: Load, namer: Namer) -> str:
        assert isinstance(load, tuple)
        return f"{self.key} {namer(load[0])}"

    def show(self, value: Load) -> Text:
        assert isinstance(value, tuple)
        return _labelled(self.label, self.by_key[value[0]].name)

    def seen(self, load: Load) -> Value:
        assert isinstance(load, tuple)
        return as_word(self.by_key[load[0]])

    @property
    def in_formulas(self) -> CarriedField:
        if self.decks:
            return CarriedField("card", self.label, BLANK, decks=self.decks)
        words = words_of(self.items) | {"": BLANK}
        return CarriedField("word", self.label, BLANK, tuple(map(as_word, self.items)), words)

    @property
    def sample(self) -> Load:
        return tuple(self.by_key)[:1]


class Stack(Carried):
    """Cards, each of which is named or merely counted."""

    is_named = True
    is_collection = True

    def load(self, typed: Typed) -> Load | None:
        names, count = vocabulary(self, typed.node.renames), _count(typed.text)
        if count is not None and not typed.name:
            return None
        if count is not None and (typed.comes_first or not names.meanings(typed.text)):
            return _so_many(UNNAMED, count)
        if typed.name and not typed.text:
            return (UNNAMED,)
        return _cards(typed.text, names, typed.node, _BETWEEN_CARDS)

    def written(self, load: Load, namer: Namer) -> str:
        assert isinstance(load, tuple)
        names = [namer(key) for key in load if key != UNNAMED]
        if not names:
            return f"{len(load)} {self.key}"
        # A number by itself might be how many there are.
        parts = [f"card {name}" if _count(name) is not None else name for name in names]
        if rest := len(load) - len(names):
            parts.append(f"{rest} more")
        return f"{self.key} {' + '.join(parts)}"

    def show(self, value: Load) -> Text:
        assert isinstance(value, tuple)
        counts = Counter(value)
        rest = counts.pop(UNNAMED, 0)
        if not counts:
            return so_many(rest, self.label)
        parts = [_times(self.by_key[key].name, count) for key, count in counts.items()]
        if rest:
            parts.append(tr("{count} more", count=rest))
        return _labelled(self.label, join(parts, " + "))

    @property
    def in_formulas(self) -> CarriedField:
        return CarriedField("cards", self.label, (), decks=self.decks)

    @property
    def sample(self) -> Load:
        return (UNNAMED,)


def singular(name: str) -> str:
    """Return an English plural as one of it: `1 egg`, `1 berry`. Any other word stays."""
    return re.sub(r"(?<=[a-z]{2})(?<![siu])s$", "", re.sub(r"(?<=[rlnp])ies$", "y", name))


def so_many(count: int | str, label: Text) -> Text:
    things = as_noun(label)
    one = composed([things], lambda lang: singular(things.of(lang)))
    return tr_in("on a card", "{count} {things}", count=count, things=one if count == 1 else things)


def _labelled(label: Text, what: Text) -> Text:
    return tr_in("on a card", "{label} {what}", label=as_noun(label), what=what)


def _times(name: Text, count: int) -> Text:
    return name if count == 1 else join((name, same(f"×{count}")), " ")


def _count(text: str) -> int | None:
    if fold(text) in (*NOTHING, "no"):
        return 0
    found = _COUNT.fullmatch(fold(text))
    return int(found[1]) if found else None


def _found(name: str, names: Vocabulary[str], node: Node) -> str | None:
    if not name or (key := names.find(name, node.brief)) is None:
        return None
    node.note_renamed(name, names.taken_for(name))
    return key


def _so_many(key: str, count: int) -> tuple[str, ...] | None:
    return (key,) * count if count <= limits.HELD_CARDS else None


def _cards(
    text: str, names: Vocabulary[str], node: Node, separators: Sequence[re.Pattern[str]]
) -> tuple[str, ...] | None:
    """Read `Wren + 2x Owl + 3 more`. A title may have a plus in it, so the widest gaps go first."""
    if (cards := _copies_of_one(text.strip(), names, node)) is not None or not separators:
        return cards
    found: tuple[str, ...] = ()
    for part in split_outside(text, separators[0]):
        cards = _cards(part, names, node, separators[1:])
        if cards is None or len(found) > limits.HELD_CARDS:
            return None
        found += cards
    return found


def _copies_of_one(text: str, names: Vocabulary[str], node: Node) -> tuple[str, ...] | None:
    if (count := _count(text)) is not None and not text.isalpha():
        # With a card of that number too, it could be either.
        return None if names.meanings(text) else _so_many(UNNAMED, count)
    if key := _found(text, names, node):
        return (key,)
    if unnamed := _SO_MANY_CARDS.fullmatch(fold(text)):
        return _so_many(UNNAMED, int(unnamed[1]))
    if text.lower().startswith("card ") and (key := _found(text[5:], names, node)):
        return (key,)
    copies = _COPIES.fullmatch(fold(text)) or _COPIES_AFTER.fullmatch(fold(text))
    if copies and (key := _found(copies["name"].strip(), names, node)):
        return _so_many(key, int(copies["many"]))
    return None
