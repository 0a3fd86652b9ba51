"""Keep a card from reading like a row of a spreadsheet. Every cell still prints."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from components.language import fold
from components.model.parts import Part
from components.slots.content.phrases import Cells
from components.tables.vocabulary import meaning_of, meanings_of, says, words_of

_IDLE_STEMS = ("list_of", "phrase_text", "phrase_line", "idle_label")
_SHORTEST_HALF = 4
_FEWEST_NUMBERED = 8
_SHORT_FOR_NUMBER = ("#", "no", "no.", "nr", "num", "index")
"""Under "Number", the figures may be what the game is played with."""


def without_leftovers(parts: Sequence[Part], cells: Cells, settled: Collection[str]) -> list[Part]:
    """`settled` are the fields that a phrase has worded already, or that only repeat another."""
    free = [part for part in parts if part.field not in settled and not part.group]
    series = Counter(_stem(part) for part in free if part.role in ("text", "tag"))
    tidied = {}
    for part in free:
        tidy = part._replace(label=_plain_label(part))
        if part.role in ("text", "tag") and _is_in_a_series(part, series):
            tidy = _as_a_line(tidy)
        elif (part.role == "stat" and _is_for_filing(part, cells(part.field), parts)) or (
            part.role == "tag" and not part.label and _is_always_yes(cells(part.field))
        ):
            tidy = tidy._replace(role="note")
        elif part.role == "tag" and _are_pictograms(part, cells(part.field)):
            tidy = tidy._replace(role="type", label="")
        tidied[part.field] = tidy
    return [tidied.get(part.field, part) for part in parts]


def _plain_label(part: Part) -> str:
    """A spreadsheet calls a column with no heading "Column 5"."""
    if re.fullmatch(r"(?i)(?:column|unnamed:?|spalte|colonne|columna|列) ?\d+", part.label):
        return ""
    return _in_two_words(re.sub(r"(?i) \((?:default|optional|required)\)$", "", part.label))


def _in_two_words(label: str) -> str:
    """Part a heading that was typed as one word, such as "Manacost"."""
    if label.isascii() and label.isalpha() and label.istitle():
        for cut in range(_SHORTEST_HALF, len(label) - _SHORTEST_HALF + 1):
            start, end = label[:cut], label[cut:]
            if end in ("cost", "text", "type", "points", "value") and meanings_of(start):
                return f"{start} {end}"
    return label


def _stem(part: Part) -> str:
    """Return what "Word 1" and "Word 2" have in common, or blank for a label with no number."""
    label = _plain_label(part)
    stem = re.sub(r"\d+$|^\d+(?=\D)", "", label)  # the number comes first in 1行目
    return fold(stem).strip() if stem != label else ""


def _is_in_a_series(part: Part, series: Counter[str]) -> bool:
    """A "Text 2" is in one even by itself, since the first may be headed just "Text"."""
    stem = _stem(part)
    carries_on = part.role == "text" and (says(stem, "idle_label") or says(stem, "phrase_line"))
    return bool(stem) and (series[stem] > 1 or carries_on)


def _as_a_line(part: Part) -> Part:
    """The items of a series are all set alike. "Word 1" says nothing, but "Level 1" does."""
    is_idle = any(says(_stem(part), meaning) for meaning in _IDLE_STEMS)
    if part.colors or part.truths or part.files:
        return part
    return part._replace(role="text", label="" if is_idle else part.label)


def _is_for_filing(part: Part, cells: Collection[str], parts: Sequence[Part]) -> bool:
    """Return whether it is an id, or numbers the rows of cards that have words to be played by."""
    if not any(other.role in ("title", "text") for other in parts):
        return False
    is_numbering = len(cells) >= _FEWEST_NUMBERED and fold(part.heading) in _SHORT_FOR_NUMBER
    return is_numbering or "id" in words_of(part.heading)


def _is_always_yes(cells: Collection[str]) -> bool:
    return all(says(cell, "yes") for cell in cells)


def _are_pictograms(part: Part, cells: Collection[str]) -> bool:
    """Under "Emoji" or "Icon", such cells need no label."""
    is_named = fold(part.heading) == "emoji" or meaning_of(part.heading) == "icon"
    return is_named and not any(map(str.isalnum, "".join(cells)))
