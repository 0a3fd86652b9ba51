"""Read the value of a hold from a tableau, in whichever shape the hold has, as plain data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from checker.tableau.card_lists import read_grid, read_multiples
from checker.tableau.names import Vocabulary
from checker.tableau.nodes import Node
from checker.tableau.shorthand import read_cards, read_counts
from checker.tableau.typed_lists import NOTHING
from components.files.yaml_reader import KeyPath
from components.language import Text, fold, same
from components.messages import SPACE, join, tr
from rules.holds import GAP, Hold

_SUM = re.compile(r"[+-]?[0-9]{1,6}(?:[+-][0-9]{1,6}){1,99}")
_YES = ("yes", "y", "true", "1", "x", "✓", "○", "〇", "はい", "あり")
_NO = ("no", "n", "false", "0", "×", "いいえ", *NOTHING)


@lru_cache(maxsize=256)
def vocabulary(hold: Hold) -> Vocabulary[str]:
    names = {item.key: [item.key, *item.names] for item in hold.items}
    return Vocabulary(
        hold.unknown, hold.noun, names, {i.key: i.aliases for i in hold.items}, int(hold.multiples)
    )


def read_held(hold: Hold, node: Node) -> Any:
    """Return the value as a tableau writes it. What is wrong is left out, and noted in `node`."""
    match hold.shape:
        case "one":
            unsaid = not hold.required and vocabulary(hold).is_blank(node.data, NOTHING)
            return None if unsaid else node.one(vocabulary(hold))
        case "number":
            return _number(hold, node)
        case "yes-no":
            return _yes_or_no(node)
        case "counts":
            return dict(read_counts(node, vocabulary(hold), hold.form or hold.hint))
        case "suits":
            assert hold.suits
            cards = read_cards(node, vocabulary(hold.suits), _numbers(hold), hold.form or hold.hint)
            return as_value(hold, cards)
        case "grid":
            return read_grid(node, hold, vocabulary(hold))
    if hold.multiples:
        return read_multiples(node, vocabulary(hold))
    return as_value(hold, _listed(hold, node))


def as_value(hold: Hold, keys: Iterable[str]) -> Any:
    """Return the value that holds these items. A grid's are in reading order, with its gaps."""
    held = list(keys)
    match hold.shape:
        case "one":
            return held[-1] if held else None
        case "counts":
            return dict(Counter(held))
        case "suits":
            order = {item.key: n for n, item in enumerate(hold.items)}
            suits: dict[str, list[int]] = {}
            for key in sorted(held, key=lambda key: order.get(key, -1)):
                suit, _, number = key.rpartition("-")
                suits.setdefault(suit, []).append(int(number))
            return suits
        case "grid":
            return [held[n : n + hold.columns] for n in range(0, len(held), hold.columns)]
    return [int(key) if hold.runs and key.isdecimal() else key for key in held]


def copies(hold: Hold, value: Any) -> Iterator[tuple[str, int, KeyPath]]:
    """Yield each item's key, how many there are, and the path under the hold that lists them."""
    if not (value and hold.items):
        return
    match hold.shape:
        case "one":
            yield value, 1, ()
        case "number" | "yes-no":
            yield hold.items[0].key, int(value), ()
        case "counts":
            yield from ((key, count, (key,)) for key, count in value.items())
        case "suits":
            yield from ((f"{suit}-{n}", 1, (suit,)) for suit, row in value.items() for n in row)
        case "grid":
            yield from ((key, 1, ()) for row in value for key in row if key != GAP)
        case "list":
            yield from ((str(key), 1, ()) for key in value)


def show_held(hold: Hold, value: Any) -> Text:
    def name(key: object) -> Text:
        return same(GAP) if key == GAP else hold.by_key[str(key)].name

    match hold.shape:
        case "one":
            return name(value)
        case "number":
            return same(str(value))
        case "yes-no":
            return tr("yes", ja="はい") if value else tr("no", ja="いいえ")
        case "counts":
            return join(join((name(key), same(f"×{n}")), SPACE) for key, n in value.items())
        case "suits":
            assert hold.suits
            suits = hold.suits.by_key
            rows = ([suits[s].name, *(same(str(n)) for n in row)] for s, row in value.items())
            return join(join(row, " ") for row in rows)
        case "grid":
            return join(
                (join(map(name, row)) for row in value),
                tr("{first} / {second}", ja="{first} ／ {second}"),
            )
    return join(map(name, value))


def _listed(hold: Hold, node: Node) -> Iterator[str]:
    for item in node.split(vocabulary(hold), hold.runs):
        if refusal := hold.refusals.get(fold(str(item.data))):
            item.complain(refusal.code, refusal.message, refusal.fix)
        elif (key := item.one(vocabulary(hold))) is not None:
            yield key


@lru_cache(maxsize=16)
def _numbers(hold: Hold) -> dict[str, Vocabulary[str]]:
    """Return the vocabulary of each suit's cards, which are named by their numbers."""
    assert hold.suits
    found = {}
    for suit in hold.suits.items:
        parts = (item.key.rpartition("-") for item in hold.items)
        cards = {f"{start}-{n}": [n] for start, _, n in parts if start == suit.key}
        noun = Text(f"{suit.name.of('en').lower()} card", f"{suit.name.of('ja')}のカード")
        found[suit.key] = Vocabulary(hold.unknown, noun, cards)
    return found


def _number(hold: Hold, node: Node) -> int | None:
    assert hold.span
    least, most = hold.span
    if isinstance(node.data, str) and fold(node.data) in NOTHING:
        node = replace(node, data="0")
    typed = "+".join(map(str, node.data)) if isinstance(node.data, list) else str(node.data)
    if "+" in typed[1:] and _SUM.fullmatch(
        terms := fold(typed).replace(" ", "").replace("+-", "-")
    ):
        node = replace(node, data=sum(map(int, re.findall(r"-?[0-9]+", terms))))
    elif isinstance(node.data, list) and len(node.data) == 1:
        node = replace(node, data=node.data[0])
    if (number := node.number()) is not None and not least <= number <= most:
        node.refuse(
            tr(
                "a number from {least} to {most}",
                ja="{least} から {most} の数",
                least=least,
                most=most,
            )
        )
        return None
    return number


def _yes_or_no(node: Node) -> bool:
    typed = fold(node.text())
    if typed and typed not in (*_YES, *_NO):
        node.refuse(tr("yes or no", ja="yes か no"))
    return typed in _YES
