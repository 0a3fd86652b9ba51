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
        opener, closer = delimiters[index], None
        index += 1
        _, after = _sides(text, opener)
        for later in range(index, min(index + _FARTHEST, len(delimiters))) if after.strip() else ():
            left, right = _sides(text, delimiters[later])
            if _closes(text, opener, delimiters[later], bold):
                closer = later if closer is None or not right.isdigit() else closer
                if not (right.isdigit() and left.isalnum()):  # in `**Deal X**2 damage**`, go on
                    break
            elif not left.strip() and right.strip():
                break  # a nearer opener
        if closer is not None:
            yield opener, delimiters[closer]
            index = closer + 1


def _sides(text: str, delimiter: Delimiter) -> tuple[str, str]:
    start, end = delimiter.span()
    before = "\n" if text[max(start - 2, 0) : start] == "\\n" else text[max(start - 1, 0) : start]
    return before, text[end : end + 1]


def _closes(text: str, opener: Delimiter, closer: Delimiter, bold: bool) -> bool:
    (before, first), (last, after) = _sides(text, opener), _sides(text, closer)
    content = text[opener.end() : closer.start()]
    if not last.strip():
        return False
    if opener[0][0] == "_":
        clear = not (_WORD.match(before) or _WORD.match(after) or "\n" in content)
        return clear and bool(_HAS_CONTENT.search(content)) and not after.isdigit()
    after_operand = before.isalnum() or before in (")", "}")
    if after_operand and (first.isdigit() or first in "(-") and (after.isdigit() or after == "("):
        return False  # X**2 then Y**2
    if _WORD.match(before) or (before == ")" and not bold):
        # Inside a word only letters are bold, as in card**s**. `a**b**c` would be too, so no one
        # letter stands for a whole word on both sides.
        word = re.search(r"\w*$", text[max(opener.start() - 2, 0) : opener.start()])
        whole_word = bool(word and len(word[0]) > 1)
        return bold and (bool(_LETTERS.fullmatch(content)) or not after.isalnum()) and whole_word
    if bold:
        return True
    plain = not (after.isdigit() or _WORD.match(after) or last in _OPERATORS or "\n" in content)
    return plain and bool(_HAS_CONTENT.search(content))
