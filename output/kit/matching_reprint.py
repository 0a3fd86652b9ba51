"""Refuse a reprint whose cards would stand out from the deck that they go into."""

from collections.abc import Iterator

from components.messages import tr
from components.problems import Problem
from output.kit.build_record import BuildRecord

_WITHOUT_BACKS = Problem(
    "backs-left-out",
    tr("The deck was printed with backs. These cards would have none, so they would stand out."),
    tr(
        "Give the same --backs as before. To print the whole deck without backs, leave out --changed."
    ),
)


def mismatches(earlier: BuildRecord, ink: str, backs: bool, has_cards: bool) -> Iterator[Problem]:
    if earlier.ink not in ("", ink):
        yield _other_ink(earlier.ink, ink)
    if has_cards and earlier.has_backs and not backs:
        yield _WITHOUT_BACKS


def _other_ink(before: str, now: str) -> Problem:
    message = tr(
        "The deck was printed with --ink {before}. Cards with --ink {now} would not match it.",
        before=before,
        now=now,
    )
    fix = tr(
        "Give --ink {before}. To print the whole deck with --ink {now}, leave out --changed.",
        before=before,
        now=now,
    )
    return Problem("other-ink", message, fix, value=now)
