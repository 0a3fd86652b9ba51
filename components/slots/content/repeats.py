"""Print once the words that two columns have in every row."""

from collections.abc import Sequence
from itertools import combinations

from components.language import fold
from components.model.game import Card
from components.model.parts import Part
from components.tables.vocabulary import meaning_of, says

_BY_PROMINENCE = ("title", "type", "color", "text", "items", "tag", "flavor", "note")
"""The roles that print words. Of two equal columns, the one with the earlier role prints."""
_PLAIN_HEADINGS = ("title", "text", "flavor", "type", "subtype", "suit", "color", "notes", "id")


def without_repeats(parts: Sequence[Part], cards: Sequence[Card]) -> list[Part]:
    """A repeat stays a part, which is blank where it agrees. So a later edit to it still prints."""
    changed = {part.field: part for part in parts}
    worded = [part for part in parts if part.role in _BY_PROMINENCE and not part.truths]
    worded.sort(key=lambda part: _BY_PROMINENCE.index(part.role))
    repeats: set[str] = set()
    for first, second in combinations(worded, 2):
        if repeats.isdisjoint((first.field, second.field)) and _same_words(first, second, cards):
            repeats.add(second.field)
            changed[first.field] = _standing_for(changed[first.field], second)
            blanks = (*second.blanks, blank_like(first))
            changed[second.field] = second._replace(role="tag", blanks=blanks, colors=False)
    return list(changed.values())


def blank_like(first: Part) -> str:
    """Return the entry of `blanks` that stands for whatever another part holds on the same card."""
    return f"{{{first.field}}}"


def is_repeat(part: Part, parts: Sequence[Part]) -> bool:
    return any(blank_like(other) in part.blanks for other in parts)


def _same_words(first: Part, second: Part, cards: Sequence[Card]) -> bool:
    """Equal numbers or ticks are two facts, such as an attack and a defence of 2."""
    for card in cards:
        one, other = card.text(first.field), card.text(second.field)
        if list(map(fold, one)) != list(map(fold, other)):
            return False
    cells = {card.text(first.field).of("en") for card in cards}
    return any(map(_is_words, cells))


def _is_words(cell: str) -> bool:
    if says(cell, "yes") or says(cell, "no") or (cell.isascii() and len(cell) < 2):
        return False
    return cell[:1].isalpha() or sum(map(str.isalpha, cell)) > 2


def _standing_for(first: Part, second: Part) -> Part:
    """Keep what the repeat told a player: its colour, and a label such as "Immune to"."""
    first = first._replace(colors=first.colors or second.colors)
    tells = second.label and meaning_of(second.heading) not in _PLAIN_HEADINGS
    if not tells or first.role == "title" or second.role in ("type", "color"):
        return first
    label = " / ".join(dict.fromkeys(filter(None, (first.label, second.label))))
    is_kind = first.role in ("type", "color")  # which print no label
    return first._replace(label=label, role="tag" if is_kind else first.role)
