"""Find the columns that name a card's picture, its icons and its back."""

from collections.abc import Container
from itertools import islice

from components.art.picture_index import PictureIndex
from components.guessing.candidates import Candidate
from components.model.parts import LeftOff

_TRIED = 40
_MOST_ICONS = 4


def mark_pictures(
    candidates: list[Candidate], index: PictureIndex, embedded: Container[str], stand_ins: bool
) -> None:
    """`stand_ins` is whether missing pictures are wanted all the same."""
    if not any(c.role == "back" for c in candidates):
        _mark_back([c for c in candidates if not c.role])
    pictures = []
    for candidate in candidates:
        if candidate.role or not _may_be_pictures(candidate):
            continue
        if _prints_pictures(candidate, index, embedded, stand_ins):
            pictures.append(candidate)
        else:
            candidate.release(_why_not_pictures(candidate))
    pictures.sort(key=lambda c: (not c.standard, "icon" in c.hints, not c.contents.varied))
    if pictures and not any(c.role == "image" for c in candidates):
        pictures.pop(0).take("image", "image")
    for icon in sorted(pictures, key=lambda c: c.column.position)[:_MOST_ICONS]:
        icon.role = "icon"


def _mark_back(free: list[Candidate]) -> None:
    backs = [c for c in free if c.meaning == "back" or ("back" in c.hints and c.contents.is_files)]
    back = min(backs, key=lambda c: not c.standard, default=None)
    if back and (back.standard or not (back.contents.is_ticks or back.contents.is_numbers)):
        back.take("back", "back")


def _prints_pictures(
    candidate: Candidate, index: PictureIndex, embedded: Container[str], stand_ins: bool
) -> bool:
    contents = candidate.contents
    named = contents.is_files or contents.is_links
    usual = candidate.standard == "image"
    if usual and not contents.is_links and (named or contents.mostly(_is_one_word, 0.5)):
        return True  # what is missing is an error
    names = list(islice(contents.values, _TRIED))
    found = sum(bool(name in embedded or index.find(name)) for name in names)
    enough = 1 if contents.is_files else len(names) / 2
    return found >= enough or (stand_ins and named and contents.varied)


def _why_not_pictures(candidate: Candidate) -> LeftOff | None:
    contents = candidate.contents
    if contents.is_links:
        return "links"
    meant = contents.is_files or candidate.meaning in ("image", "icon")
    if contents.varied and (meant or contents.mostly(_is_one_word)):
        return "no-pictures"
    return None  # a few names that recur say something of play, so they print as words


def _may_be_pictures(candidate: Candidate) -> bool:
    if candidate.standard:
        return candidate.standard == "image"
    if candidate.contents.is_files:
        return True
    lettered = any(char.isalpha() for value in candidate.contents.values for char in value)
    lettered = lettered or candidate.contents.is_whole_numbers
    return lettered and (candidate.hints[:1] == ("image",) or "icon" in candidate.hints)


def _is_one_word(value: str) -> bool:
    return " " not in value
