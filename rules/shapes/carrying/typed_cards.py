"""Read cards that may have extras, in each of the ways in which people write them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from components import limits
from components.language import Text, fold
from components.messages import SPACE, join, tr
from components.problems import excerpt, has_error
from rules.shapes.carrying.clauses import read_extras
from rules.shapes.carrying.extras import Extras
from rules.shapes.carrying.laid import Laid
from rules.tableau.brackets import as_text, groups, is_open, rejoined_with_places, split_outside
from rules.tableau.multiples import COMMAS, multiple_of, read_multiples, with_whole_titles
from rules.tableau.names import Vocabulary
from rules.tableau.nodes import Node

_CARD_KEYS = ("card", "id", "title", "カード")
_TIMES_AFTER = re.compile(r"\s*[x×*] ?(\d{1,6})(?=\s|$)")
_LONGEST_NAME = 300
"""In characters. The rest of a long list is not worth looking up, again and again."""
_LONGEST_TITLE = 8
"""In words."""


@dataclass(frozen=True)
class TypedCards:
    extras: Extras
    names: Vocabulary[str]
    example: Callable[[str], Text]
    """Writes a card with every extra. Given a blank, it chooses the card."""

    def one(self, node: Node) -> Laid | None:
        """Read a cell of a grid, or a hold of one card."""
        if isinstance(node.data, dict) and len(texts := list(_as_brackets(node.data))) == 1:
            node = replace(node, data=texts[0])
        text = node.text()
        name, inside, rest = self._first(text)
        if rest.strip():
            name, inside = text, ""
        if not name or self._lacks_brackets(replace(node, data=name)):
            return None
        card = replace(node, data=name).one(self.names)
        return None if card is None else self._with(card, inside, node)

    def many(self, node: Node) -> list[Laid]:
        """Read a list, with multiples."""
        found: list[Laid] = []
        for item in self._items(node):
            for cards in self._runs(item):
                found += cards
                if len(found) > limits.HELD_CARDS:
                    what = tr("cards in one place")
                    node.problems.append(limits.over_limit(what, limits.HELD_CARDS, node.place))
                    return []
        return found

    def _with(self, card: str, inside: str, node: Node) -> Laid | None:
        return read_extras(self.extras, card, inside, node, partial(self.example, card))

    def _items(self, node: Node) -> Iterator[Node]:
        """Yield the text between the commas that part cards."""
        items = [node]
        if isinstance(node.data, list):
            items = [node.child(at, item) for at, item in rejoined_with_places(node.data)]
        texts: list[Node] = []
        for item in items:
            if isinstance(item.data, dict):
                texts += (replace(item, data=text) for text in self._mapped(item))
            elif typed := item.text():
                whole = self.names.meanings(typed)
                parts = [typed] if whole else map(str.strip, split_outside(typed, COMMAS))
                texts += (replace(item, data=part) for part in parts if part)
        yield from with_whole_titles(texts, self.is_card)

    def _mapped(self, node: Node) -> Iterator[str]:
        """`{Otter: 2}` is two cards, unless the 2 could be what one carries."""
        if any(fold(key) in _CARD_KEYS for key in node.data):
            yield from _as_brackets(node.data)
            return
        for name, value in node.data.items():
            if not str(value).isdecimal():
                yield from _as_brackets({name: value})
            elif self.extras.carried:
                message = tr(
                    "'{typed}' can be read in two ways.", typed=excerpt(f"{name}: {value}")
                )
                fix = tr("For copies, write {typed}.", typed=excerpt(f"{value}x {name}"))
                node.complain("ambiguous", message, join((fix, self._fix), SPACE))
            else:
                yield f"{value}× {name}"

    def is_card(self, text: str, brief: bool = False) -> bool:
        name, _, rest = self._first(text.strip())
        return bool(self.names.meanings(name, brief)) and not rest.strip()

    def _first(self, text: str) -> tuple[str, str, str]:
        """Split off the first extras: return what is before, inside and after their brackets."""
        if len(text) <= _LONGEST_NAME and self.names.meanings(text):
            return text, "", ""
        name, end = text, len(text)
        inside: list[str] = []
        for start, stop in groups(text):
            if inside and text[end:start].strip():
                break
            if inside or not self._ends_a_title(text[:stop]):
                name = name if inside else text[:start].strip()
                inside.append(text[start + 1 : stop - 1])
                end = stop
        return name, ", ".join(inside), text[end:]

    def _ends_a_title(self, text: str) -> bool:
        """A title may have brackets of its own, as `Oak (old)` has."""
        words = text.split()
        endings = (" ".join(words[start:]) for start in range(-min(len(words), _LONGEST_TITLE), 0))
        return any(self.names.meanings(end) for end in endings if _has_name_and_brackets(end))

    def _runs(self, item: Node) -> Iterator[list[Laid]]:
        """Read `wren robin (2 eggs) 2x owl (1 egg)`: each run of cards up to a pair of brackets."""
        rest = str(item.data)
        while rest.strip():
            before, inside, rest = self._first(rest.strip())
            cards, alike = self._cards(replace(item, data=before))
            if times := _TIMES_AFTER.match(rest):
                more = min(int(times[1]), limits.HELD_CARDS + 1) * alike
                cards, alike = cards[: len(cards) - alike] + cards[-1:] * more, more
                rest = rest[times.end() :]
            plain = [self._with(card, "", item) for card in cards[: len(cards) - alike]]
            last = self._with(cards[-1], inside, item) if cards else None
            yield [laid for laid in plain + [last] * alike if laid]

    def _cards(self, node: Node) -> tuple[list[str], int]:
        """Return the cards before some brackets, and how many of the last those are about."""
        if node.empty:
            message = tr("These brackets follow no card.")
            node.complain("bad-value", message, self._fix)
            return [], 0
        trial = replace(node, problems=[])
        cards = read_multiples(trial, self.names)
        if not (has_error(trial.problems) and self._lacks_brackets(node)):
            node.problems.extend(trial.problems)
        is_multiple = multiple_of(trial, self.names) is not None
        return cards, len(cards) if is_multiple else min(len(cards), 1)

    def _lacks_brackets(self, node: Node) -> bool:
        """Complain of `Robin 2 eggs`, and of a bracket that is never closed."""
        text = str(node.data)
        if self.names.meanings(text, node.brief):
            return False
        if is_open(text):
            message = tr("A bracket in '{typed}' is not closed.", typed=excerpt(text))
            node.complain("bad-value", message, self._fix)
            return True
        words = re.sub(r"[:\[\]{}]| with ", " ", text).split()
        for length in range(min(len(words) - 1, _LONGEST_TITLE), 0, -1):
            name, rest = " ".join(words[:length]), " ".join(words[length:])
            card = self.names.find(name, node.brief)
            if card and self._with(card, rest, replace(node, problems=[])):
                message = tr("A card's extras go in brackets.")
                fix = tr("Write {typed}.", typed=excerpt(f"{name} ({rest})"))
                node.complain("bad-value", message, fix)
                return True
        return False

    @property
    def _fix(self) -> Text:
        return tr("Write it like this: {example}.", example=self.example(""))


def _has_name_and_brackets(text: str) -> bool:
    return any(start for start, _ in groups(text))


def _as_brackets(data: dict[str, Any]) -> Iterator[str]:
    """Rewrite `{card: Robin, eggs: 2}`, `{Robin: {eggs: 2}}` or `{Robin: 2 eggs}`."""
    named = next((key for key in data if fold(key) in _CARD_KEYS), None)
    if named is not None:
        data = {as_text(data[named]): {key: data[key] for key in data if key != named}}
    for name, extras in data.items():
        parts = extras if isinstance(extras, list) else [extras]
        yield f"{name} ({', '.join(map(as_text, parts))})"
