"""Split shorthand, such as `b13 r2` or `f3 wa1`, into its terms.

In shorthand a name may be cut to any prefix that no other name shares.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from components.language import Text, fold
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_GAPS = re.compile(r"[\s,、;:=・/\[\]{}「」()]+")
NAME = r"[^\W\d_]+(?:[-_][^\W\d_]+)*"


def abbreviated(node: Node, word: str) -> Node:
    return replace(node, data=word or "?", brief=True)


def terms(node: Node, patterns: Iterable[re.Pattern[str]], wanted: Text) -> list[re.Match[str]]:
    """Return the matches of the first pattern that covers the whole value."""
    parts = [item.data for item in node.items()]
    text = _GAPS.sub(" ", fold(" ".join(map(str, parts)))).strip()
    if not any(isinstance(part, dict | list) for part in parts):
        if text in NOTHING:
            return []
        for pattern in patterns:
            matches, at = [], 0
            while match := pattern.match(text, at):
                matches.append(match)
                at = match.end()
            if at == len(text):
                return matches
    node.refuse(wanted)
    return []
