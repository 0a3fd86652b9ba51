"""The problems of a picture that can't be found, or that is found twice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import PurePosixPath

from components.art.picture_index import PictureIndex
from components.files.links.addresses import is_address, last_part, without_secrets
from components.language import Text, same
from components.messages import tr, tr_n
from components.problems import Place, Problem, excerpt

STAND_INS = "placeholders"
"""The code of the warning that lists the pictures for which stand-ins are printed."""
_MOST_LISTED = 40
_MOST_COMPARED = 500


def offering_stand_in(problem: Problem) -> Problem:
    fix = tr("{fix} To print a stand-in for now, give --placeholders.", fix=problem.fix)
    return replace(problem, fix=fix)


def file_name(name: str) -> str:
    """Return the last part of a picture's path or address."""
    if is_address(name):
        return last_part(name) or without_secrets(name)
    return PurePosixPath(name.replace("\\", "/")).name or name


def not_found(name: str, index: PictureIndex, place: Place) -> Problem:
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
            "The game's folder is too large to search whole, so give the picture's path from there."
        )
    elif near := _nearest(name, index):
        fix = tr("Did you mean '{name}'?", name=near)
    else:
        fix = tr("Put it in the game's folder, or in a folder below that.")
    return Problem("missing-file", message, fix, place, value=shown)


def lies_outside(name: str, place: Place) -> Problem:
    shown = _shown(name)
    message = tr("'{path}' is not a file inside the game's folder.", path=shown)
    fix = tr("Copy the file into that folder and give its path from there.")
    return Problem("outside-folder", message, fix, place, value=shown)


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


def stand_ins_warning(missing: Mapping[str, Place]) -> Problem:
    """Return the one warning for all the missing pictures, given where each is first named."""
    count = len(missing)
    message = tr_n(
        "{count} picture is missing, with a stand-in printed instead: {names}.",
        "{count} pictures are missing, with a stand-in printed instead: {names}.",
        count,
        names=_listed([_shown(name) for name in missing]),
    )
    fix = tr("Put each in the game's folder or below it; --changed then prints just those cards.")
    place = Place(next(iter(missing.values())).file)
    return Problem(STAND_INS, message, fix, place, "warning", str(count))


def _shown(name: str) -> str:
    return excerpt(without_secrets(name), 120) if is_address(name) else excerpt(name)


def _listed(names: Sequence[str]) -> Text:
    first = ", ".join(names[:_MOST_LISTED])
    rest = len(names) - _MOST_LISTED
    if rest <= 0:
        return same(first)
    return tr("{first} and {rest} more", first=first, rest=rest)


def _nearest(name: str, index: PictureIndex) -> str:
    """Return the path of the picture whose name is most like `name`, if any is."""
    stem = PurePosixPath(file_name(name)).stem
    if found := index.find(stem):
        return found[0]
    paths = reversed(index.paths[:_MOST_COMPARED])
    stems = {path.rpartition("/")[2].rpartition(".")[0].casefold(): path for path in paths}
    near = get_close_matches(stem.casefold()[:100], stems, n=1, cutoff=0.75)
    return stems[near[0]] if near else ""
