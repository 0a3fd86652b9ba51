"""Decide which asterisks and underscores mark emphasis, and which are arithmetic or names."""

import re
from collections.abc import Iterator

from components.patterns import lazy_pattern

_SPELLINGS = (("bold", ("**", "***")), ("italic", ("*", "***")), ("italic", ("_",)))
_WORD = lazy_pattern(r"[^\W_\u0e00-\u0eff\u2e80-\ud7ff\uf900-\uffef]")
"""A letter or digit of a script that puts spaces around its words."""
_LETTERS = lazy_pattern(r"[^\W\d_]+")
_HAS_CONTENT = lazy_pattern(r"[^\s!-/:-@\[-`{-~]")
_OPERATORS = "/+-=(×"
_FARTHEST = 50
"""How many delimiters may lie between a pair. This keeps a text of nothing else quick."""

Delimiter = re.Match[str]


def pair_emphasis(text: str, delimiters: list[Delimiter]) -> dict[int, tuple[list[str], bool]]:
    """Map the position of each paired delimiter to what it switches, and whether it opens."""
    switches: dict[int, tuple[list[str], bool]] = {}
    for change, spellings in _SPELLINGS:
        for pair in _pairs(text, [d for d in delimiters if d[0] in spellings], change == "bold"):
            for delimiter, opens in zip(pair, (True, False), strict=True):
                switches.setdefault(delimiter.start(), ([], opens))[0].append(change)
    # `***` can't both close one emphasis and open the other.
    return switches if _balanced(switches) else {}


def _balanced(switches: dict[int, tuple[list[str], bool]]) -> bool:
    depth = {"bold": 0, "italic": 0}
    for _, (changes, opens) in sorted(switches.items()):
        for change in changes:
            depth[change] += 1 if opens else -1
        if min(depth.values()) < 0:
            return False
    return not any(depth.values())


def _pairs(text: str, delimiters: list[Delimiter], bold: bool) -> Iterator[tuple[Delimiter, ...]]:
    index = 0
    while index < len(delimiters):
        closer = _closer_of(index, text, delimiters, bold)
        if closer is None:
            index += 1
        else:
            yield delimiters[index], delimiters[closer]
            index = closer + 1


def _closer_of(index: int, text: str, delimiters: list[Delimiter], bold: bool) -> int | None:
    """Return the index of the delimiter that closes the one at `index`, if that opens anything."""
    opener = delimiters[index]
    _, first = _sides(text, opener)
    if not first.strip():
        return None
    closer = None
    for later in range(index + 1, min(index + 1 + _FARTHEST, len(delimiters))):
        left, right = _sides(text, delimiters[later])
        if _closes(text, opener, delimiters[later], bold):
            if closer is None or not right.isdigit():
                closer = later
            if not (right.isdigit() and left.isalnum()):  # in `**Deal X**2 damage**`, go on
                break
        elif not left.strip() and right.strip():
            break  # a nearer opener
    return closer


def _sides(text: str, delimiter: Delimiter) -> tuple[str, str]:
    """Return the character before a delimiter, and the one after it."""
    start, end = delimiter.span()
    before = "\n" if text[max(start - 2, 0) : start] == "\\n" else text[max(start - 1, 0) : start]
    return before, text[end : end + 1]


def _closes(text: str, opener: Delimiter, closer: Delimiter, bold: bool) -> bool:
    before, first = _sides(text, opener)
    last, after = _sides(text, closer)
    content = text[opener.end() : closer.start()]
    if not last.strip():
        return False
    if opener[0][0] == "_":
        return not _WORD.match(before) and _may_be_italic(content, after)
    if _are_powers(before, first, after):
        return False
    if _WORD.match(before):
        return bold and _is_bold_inside_word(text, opener, content, after)
    if bold:
        return True
    return before != ")" and last not in _OPERATORS and _may_be_italic(content, after)


def _may_be_italic(content: str, after: str) -> bool:
    """Italics keep to one paragraph, end where a word ends, and hold more than punctuation."""
    if after.isdigit() or _WORD.match(after) or "\n" in content:
        return False
    return bool(_HAS_CONTENT.search(content))


def _are_powers(before: str, first: str, after: str) -> bool:
    """Return whether both delimiters stand between operands, as in `X**2 then Y**2`."""
    after_operand = before.isalnum() or before in (")", "}")
    return (
        after_operand and (first.isdigit() or first in "(-") and (after.isdigit() or after == "(")
    )


def _is_bold_inside_word(text: str, opener: Delimiter, content: str, after: str) -> bool:
    """Letters may be bold, as in `card**s**`. After one letter, as in `a**b**c`, it is arithmetic."""
    two_before = text[max(opener.start() - 2, 0) : opener.start()]
    if not re.fullmatch(r"\w\w", two_before):
        return False
    return bool(_LETTERS.fullmatch(content)) or not after.isalnum()
