"""Split a list typed on one line, where names may hold spaces and digits may run together."""

import re
from collections.abc import Callable, Sequence

from components.language import fold

NOTHING = frozenset({"-", "ー", "−", "—", "none", "なし", "無し"})
"""Ways of saying that a list is empty."""
YES = ("yes", "y", "true", "1", "x", "✓", "○", "〇", "はい", "あり")
NO = ("no", "n", "false", "0", "×", "いいえ", *NOTHING)

_COMMAS = re.compile(r"[,，、､;；・/／\[\]［］「」\n]")
_ATOM = re.compile(r"(?:[0-9]|[^\W\d_ー]+)(?:[-ー](?=[^\W\d_])|(?<![0-9])[-ー](?=[0-9]))?")
_LONGEST = 8
_MOST_WORDS = 500

Known = Callable[[str], bool]


def phrases(text: str, known: Known, runs: bool = False) -> list[str] | None:
    """Return the entries of `text`, or None if it can be read in two ways.

    With `runs`, every digit is a word of its own. Unknown words stay together, so that a
    mistyped title can be reported whole.
    """
    if known(text):
        return [text]
    if fold(text) in NOTHING:
        return []
    found: list[str] = []
    for part in filter(None, map(str.strip, _COMMAS.split(text))):
        words = part.split()
        if known(part) or len(words) > _MOST_WORDS:
            found.append(part)
            continue
        readings = groupings(words, known)
        if runs and not readings:
            readings = groupings([atom for word in words for atom in _atoms(word)], known)
        if len(readings) > 1:
            return None
        found += readings[0] if readings else _salvage(words, known, runs)
    return found


def _atoms(word: str) -> list[str]:
    atoms = _ATOM.findall(fold(word))
    whole = "".join(atoms) == fold(word) and len(atoms) <= _MOST_WORDS
    return [atom.rstrip("-ー") for atom in atoms] if whole else [word]


def groupings(words: Sequence[str], known: Known) -> list[list[str]]:
    """Return up to two ways of grouping all of `words` into known names."""
    if len(words) > _MOST_WORDS:
        return []
    # ways[n] has the readings of the first n words.
    ways: list[list[list[str]]] = [[[]]]
    for end in range(1, len(words) + 1):
        found = []
        for start in range(max(end - _LONGEST, 0), end):
            name = " ".join(words[start:end])
            if ways[start] and known(name):
                found += [[*way, name] for way in ways[start]]
        ways.append(found[:2])
    return ways[-1]


def _salvage(words: Sequence[str], known: Known, runs: bool) -> list[str]:
    """Take the longest known name at each point, and keep the unknown words between together."""
    found: list[str] = []
    start, stray = 0, False
    while start < len(words):
        ends = range(min(start + _LONGEST, len(words)), start, -1)
        end = next((end for end in ends if known(" ".join(words[start:end]))), 0)
        word = words[start]
        if end:
            found.append(" ".join(words[start:end]))
        elif runs and len(readings := groupings(_atoms(word), known)) == 1:
            found += readings[0]
            end = start + 1
        elif stray and not (word.isdigit() and found[-1].isdigit()):
            found[-1] += f" {word}"
        else:
            found.append(word)
        start, stray = end or start + 1, not end
    return found
