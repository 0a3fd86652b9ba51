"""The problems of a picture that can't be found, or that is found twice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from components.art.picture_index import PictureIndex
from components.files.links.addresses import is_address, last_part, without_secrets
from components.language import Text, same
from components.messages import tr, tr_n
from components.problems import UNFOUND, Place, Problem, excerpt

STAND_INS = "placeholders"
"""The code of the warning that lists the pictures for which stand-ins are printed."""
_MOST_LISTED = 40
_MOST_CARDS = 8
_MOST_COMPARED = 500


def offering_stand_in(problem: Problem) -> Problem:
    fix = tr("{fix} To print a stand-in for now, give --placeholders.", fix=problem.fix)
    return replace(problem, fix=fix)


def file_name(name: str) -> str:
    """Return the last part of a picture's path or address."""
    if is_address(name):
        return last_part(name) or without_secrets(name)
    return PurePosixPath(name.replace("\\", "/")).name or name


def not_found(name: str, index: PictureIndex) -> Problem:
    shown = _shown(name)
    message = tr("There is no file '{name}'.", name=shown)
    if is_address(name):
        message = tr(
            "'{name}' is an address, and pnp never fetches one that it finds in a file.", name=shown
        )
        fix = tr(
            "Download the picture into the game's folder, under the same name or one that you write here."
        )
    elif index.cut_short:
        fix = tr(
            "The game's folder is too large to search whole, so give the picture's path from there, or its folder with --art FOLDER."
        )
    elif near := _nearest(name, index):
        fix = tr("Did you mean '{name}'? If it lies elsewhere, give --art FOLDER.", name=near)
    else:
        fix = tr("Put it in or below the game's folder, or name its folder with --art FOLDER.")
    return Problem("missing-file", message, fix, value=shown)


def lies_outside(name: str) -> Problem:
    shown = _shown(name)
    message = tr("'{path}' is not a file inside the game's folder.", path=shown)
    fix = tr("Name the folder that it is in with --art FOLDER, or copy it into the game's folder.")
    return Problem("outside-folder", message, fix, value=shown)


def found_twice(name: str, paths: Sequence[str], place: Place) -> Problem:
    shown = _shown(name)
    message = tr(
        "'{name}' could be any of {count} pictures: {paths}.",
        name=shown,
        count=len(paths),
        paths=_listed(paths),
    )
    fix = tr("Give the path of the one that you mean, or rename the others.")
    return Problem("ambiguous-file", message, fix, place, value=shown)


def once_a_picture(problems: Iterable[Problem], title_of: Callable[[str], str]) -> list[Problem]:
    """Join the errors that several cards give for one picture into one, which names the cards.

    `title_of` gives the name that people know a card by, from its id.
    """
    kept: list[Problem] = []
    firsts: dict[tuple[str, str], int] = {}
    cards: dict[int, list[str]] = {}
    for problem in problems:
        if problem.code not in UNFOUND or not problem.place.card:
            kept.append(problem)
            continue
        index = firsts.setdefault((problem.code, problem.value), len(kept))
        if index == len(kept):
            kept.append(problem)
        cards.setdefault(index, []).append(problem.place.card)
    for index, ids in cards.items():
        kept[index] = _with_cards(kept[index], tuple(dict.fromkeys(ids)), title_of)
    return kept


def _with_cards(
    problem: Problem, cards: tuple[str, ...], title_of: Callable[[str], str]
) -> Problem:
    if len(cards) == 1:
        return problem  # its place names the card
    message = tr(
        "{problem} It is on {count} cards: {cards}.",
        problem=problem.message,
        count=len(cards),
        cards=_listed([excerpt(title_of(card), 30) for card in cards], _MOST_CARDS),
    )
    return replace(problem, message=message, place=problem.place._replace(card=""), cards=cards)


def stand_ins_warning(missing: Mapping[str, Place]) -> Problem:
    """Return the one warning for all the missing pictures, given where each is first named."""
    count = len(missing)
    message = tr_n(
        "{count} picture is missing, with a stand-in printed instead: {names}.",
        "{count} pictures are missing, with a stand-in printed instead: {names}.",
        count,
        names=_listed([_shown(name) for name in missing]),
    )
    fix = tr(
        "Put each in or below the game's folder, or name their folder with --art FOLDER; --changed then prints just those cards."
    )
    place = Place(next(iter(missing.values())).file)
    return Problem(STAND_INS, message, fix, place, "warning", str(count))


def _shown(name: str) -> str:
    """Paths often differ only at their ends, so they are quoted at length."""
    return excerpt(without_secrets(name), 120) if is_address(name) else excerpt(name, 260)


def _listed(names: Sequence[str], most: int = _MOST_LISTED) -> Text:
    first = ", ".join(names[:most])
    rest = len(names) - most
    if rest <= 0:
        return same(first)
    return tr("{first} and {rest} more", first=first, rest=rest)


def _nearest(name: str, index: PictureIndex) -> str:
    """Return the path of the picture whose name is most like `name`, if any is."""
    stem = PurePosixPath(file_name(name)).stem
    if found := index.find(stem):
        return found[0]
    from difflib import get_close_matches  # noqa: PLC0415 (most decks lack no picture)

    paths = reversed(index.paths[:_MOST_COMPARED])
    stems = {path.rpartition("/")[2].rpartition(".")[0].casefold(): path for path in paths}
    near = get_close_matches(stem.casefold()[:100], stems, n=1, cutoff=0.75)
    return stems[near[0]] if near else ""
