"""Find the columns that name a card's picture, its icons and its back."""

from collections.abc import Container
from itertools import islice

from components.art.picture_index import PictureIndex
from components.guessing.candidates import Candidate

_TRIED = 40
_MOST_ICONS = 4


def mark_pictures(
    candidates: list[Candidate], index: PictureIndex, embedded: Container[str], stand_ins: bool
) -> None:
    """`stand_ins` is whether missing pictures are wanted all the same."""

    def are_found(candidate: Candidate) -> bool:
        names = list(islice(candidate.contents.values, _TRIED))
        found = sum(bool(name in embedded or index.find(name)) for name in names)
        return found >= (1 if candidate.contents.is_files else len(names) / 2)

    free = [c for c in candidates if not c.role]
    if not any(c.role == "back" for c in candidates):
        backs = sorted(
            (c for c in free if c.meaning == "back" or ("back" in c.hints and c.contents.is_files)),
            key=lambda c: not c.standard,
        )
        for back in backs[:1]:
            if back.standard or not (back.contents.is_ticks or back.contents.is_numbers):
                back.take("back", "back")
    pictures = []
    for candidate in (c for c in free if not c.role and _may_be_pictures(c)):
        contents, usual = candidate.contents, candidate.standard == "image"
        named = contents.is_files or contents.is_links
        if usual and not contents.is_links and (named or contents.mostly(_is_one_word, 0.5)):
            pictures.append(candidate)  # what is missing is an error
        elif are_found(candidate) or (stand_ins and named and contents.varied):
            pictures.append(candidate)
        elif contents.is_links:
            candidate.release("links")
        elif contents.varied and (
            named or candidate.meaning in ("image", "icon") or contents.mostly(_is_one_word)
        ):
            candidate.release("no-pictures")
        else:  # a few names that recur say something of play, so they print as words
            candidate.release()
    pictures.sort(key=lambda c: (not c.standard, "icon" in c.hints, not c.contents.varied))
    if pictures and not any(c.role == "image" for c in candidates):
        pictures.pop(0).take("image", "image")
    for icon in sorted(pictures, key=lambda c: c.column.position)[:_MOST_ICONS]:
        icon.role = "icon"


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
