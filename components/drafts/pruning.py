"""Remove old drafts, and then the stored files that no other draft needs.

Every draft's JSON goes before any file does, so a kill at any point harms no remaining draft.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from components.drafts.history import History
from components.drafts.printings import read_printings
from components.drafts.publishings import ever_published
from components.language import Text
from components.messages import tr
from components.problems import InputError, Place, Problem, file_error

_BEING_KEPT = 3600
"""For this many seconds, a file that no draft names may belong to one that a build is keeping."""


class Pruning(NamedTuple):
    going: list[int]
    spared: dict[int, Text]
    """The drafts that stay although they are old, each with the reason."""
    overruled: dict[int, Text]
    """Those of `going` that are still needed, and go only because the user insists."""
    files: dict[str, int]
    """The size of each stored file that goes, by its digest."""
    unreadable: list[int]
    """The remaining drafts that can't be read. Any file may be theirs, so none goes."""


def plan_pruning(
    history: History,
    numbers: Sequence[int],
    keep: int | None,
    in_use: Mapping[int, Text],
    insist: bool = False,
) -> Pruning:
    """Plan to remove the drafts with these `numbers`, or else all but the last `keep`.

    `in_use` says why saved games need a draft. Naming a draft that is needed is an error.
    """
    history.require(numbers)
    wanted = sorted(set(numbers)) if keep is None else history.numbers()[:-keep]
    latest = _latest(history)
    needed = {**_in_a_box(history), **in_use}
    spared = {number: latest[number] for number in wanted if number in latest}
    if not insist:
        spared = {number: needed[number] for number in wanted if number in needed} | spared
    if spared and keep is None:
        raise InputError(*(_refusal(n, why, n in latest) for n, why in sorted(spared.items())))

    going = [number for number in wanted if number not in spared]
    overruled = {number: needed[number] for number in going if number in needed}
    return Pruning(going, spared, overruled, *_unneeded_files(history, going))


def prune(history: History, plan: Pruning) -> int:
    """Return how many bytes that freed."""
    freed = 0
    for path in map(history.path, plan.going):
        try:
            with suppress(FileNotFoundError):
                size = path.lstat().st_size
                path.unlink()
                freed += size
        except OSError as error:
            raise file_error(path, error, writing=True) from None
    # A build may have kept another draft while the user was being asked.
    needed, unreadable = _needed_files(history, going=())
    return freed if unreadable else freed + history.files.remove(plan.files.keys() - needed)


def _latest(history: History) -> dict[int, Text]:
    """The next draft takes its number from the very last, and its ids from the last readable."""
    numbers = history.numbers()[-1:]
    if readable := history.latest():
        numbers.append(readable.number)
    return dict.fromkeys(numbers, tr("it is the latest"))


def _in_a_box(history: History) -> dict[int, Text]:
    """A reprint starts from such a draft, and a check compares today's scores with it."""
    printings = read_printings(history)
    whole = dict.fromkeys(printings.whole.values(), tr("a whole box was last printed from it"))
    published = dict.fromkeys(
        ever_published(history), tr("it was published, so players may have it")
    )
    return published | whole | {printings.last: tr("it was printed last")}


def _refusal(number: int, why: Text, is_latest: bool) -> Problem:
    message = tr("Draft {number} can't be removed: {why}.", number=number, why=why)
    fix = tr("Leave it out.") if is_latest else tr("Leave it out, or add --force to insist.")
    return Problem("draft-needed", message, fix, Place(), value=str(number))


def _needed_files(history: History, going: Collection[int]) -> tuple[set[str], list[int]]:
    """Return the digests that the other drafts need, and the numbers of any that can't be read."""
    needed: set[str] = set()
    unreadable = set(history.numbers()) - set(going)
    for draft in history.newest_first():
        if draft.number not in going:
            needed |= draft.digests
            unreadable.discard(draft.number)
    return needed, sorted(unreadable)


def _unneeded_files(history: History, going: Collection[int]) -> tuple[dict[str, int], list[int]]:
    needed, unreadable = _needed_files(history, going)
    if unreadable:
        return {}, unreadable
    named, _ = _needed_files(history, going=())
    unneeded = {}
    for digest, size in history.files.sizes().items():
        if digest not in needed and (digest in named or _is_left_over(history, digest)):
            unneeded[digest] = size
    return unneeded, []


def _is_left_over(history: History, digest: str) -> bool:
    """Tell whether a file that no draft names was left by a build or a pruning that was killed."""
    with suppress(OSError):
        return time.time() - history.files.path(digest).stat().st_mtime > _BEING_KEPT
    return False
