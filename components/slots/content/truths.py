"""Keep TRUE and FALSE from printing as words."""

from collections.abc import Collection

from components.language import fold
from components.model.parts import Part
from components.tables.truth_values import truth_of
from components.tables.vocabulary import mentions, says

_PICTURES = ("image", "face", "icon")
_WORDS = ("title", "text", "flavor", "back")


def without_truth_words(part: Part, cells: Collection[str], is_lone: bool = True) -> Part:
    """A flag shows its label for TRUE, and nothing for FALSE. Other parts show a tick or a cross.

    A part that `is_lone` may be a quiz's answer. Beside stats, one with no label is a flag.
    """
    truths = {cell: truth for cell in sorted(cells) if (truth := truth_of(cell)) is not None}
    if not truths or (part.role in _WORDS and _is_word_list(cells, truths)):
        return part
    if part.role in _PICTURES:
        return part._replace(blanks=(*part.blanks, *truths))
    if part.role == "flag" and part.label and not mentions(part.heading, "verdict"):
        return _flag(part, truths)
    if not (part.label or is_lone) and part.role in ("flag", "tag"):  # a bare cross says nothing
        noes = (cell for cell, truth in truths.items() if not truth)
        return part._replace(role="tag", truths=True, blanks=(*part.blanks, *noes), colors=False)
    if part.role == "flag":  # on a quiz card, a missing answer wouldn't be read as "false"
        blanks = tuple(b for b in part.blanks if truth_of(b) is None and not says(b, "no"))
        return part._replace(role="tag", truths=True, ticks=(), blanks=blanks)
    if part.role in ("type", "color", "items"):  # a tick means nothing without its label
        return part._replace(role="tag", truths=True)
    return part._replace(truths=True)


def _flag(part: Part, truths: dict[str, bool]) -> Part:
    ticks, blanks = list(part.ticks), list(part.blanks)
    for cell, truth in truths.items():
        listed = ticks if truth else blanks
        if fold(cell) not in map(fold, listed):
            listed.append(cell)
    return part._replace(ticks=tuple(ticks), blanks=tuple(blanks))


def _is_word_list(cells: Collection[str], truths: Collection[str]) -> bool:
    """Return whether "true" is one word among others that are written alike, as on flash cards."""
    cases = {_case(cell) for cell in truths}
    others = [cell for cell in cells if cell not in truths]
    alike = [cell for cell in others if _case(cell) in cases and cell[-1:].isalpha()]
    return len(alike) >= max(len(truths), len(others) / 2, 2)


def _case(cell: str) -> tuple[bool, bool]:
    return cell.isupper(), cell.islower()
