"""Say which column of a table to shorten. Its automatic cards have no box that a user could widen."""

from collections.abc import Iterable
from dataclasses import replace

from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import SPACE, join, tr
from components.model.game import Card, Deck
from components.model.parts import LongText
from components.problems import Problem
from components.slots.content.side import standard_parts

_TOO_LONG = ("overflow", "small-text")
_IN_THE_TEXT = ("text", "flavor", "note", "tag", "items", "stat", "back")
_APART = ("title", "type", "cost", "value")


def is_too_full(problems: Iterable[Problem]) -> bool:
    return any(problem.code in _TOO_LONG for problem in problems)


def with_advice(
    problem: Problem, card: Card, deck: Deck, back: bool, long_text: LongText | None
) -> Problem:
    if problem.code not in _TOO_LONG:
        return problem
    parts = deck.parts or standard_parts(deck)
    side = [part for part in parts if (part.on_back or part.role == "back") == back]
    cells = {part: max(card.text(part.field), key=len) for part in side}
    # The problem quotes the start of its text, which shows whether that has a box to itself.
    quoted = problem.value.removesuffix("…")
    suspects = [p for p in side if p.role in _APART and quoted and cells[p].startswith(quoted)]
    suspects = suspects or [part for part in side if part.role in _IN_THE_TEXT and cells[part]]
    if not suspects:
        return problem
    longest = max(suspects, key=lambda part: len(cells[part]))
    in_folder = deck.place.file.endswith(MANIFEST)
    fixes = [_shorten(longest.heading, in_folder)]
    if longest.role in _IN_THE_TEXT and not back and long_text != "card":
        fixes.append(_continue(long_text, in_folder))
    return replace(problem, fix=join(fixes, SPACE))


def _shorten(heading: str, in_folder: bool) -> Text:
    if in_folder:
        return tr(
            "The longest column here is '{heading}'. Shorten it, list it under the deck's 'hide', or give a larger --card-size.",
            heading=heading,
        )
    return tr(
        "The longest column here is '{heading}'. Shorten it, leave it off with --hide {typed}, or give a larger --card-size.",
        heading=heading,
        typed=heading if heading.isalnum() else f'"{heading}"',
    )


def _continue(tried: LongText | None, in_folder: bool) -> Text:
    back, card = (
        f"'long_text: {to}'" if in_folder else f"--long-text {to}" for to in ("back", "card")
    )
    if tried:
        return tr(
            "It is too long for both sides, but {card} continues it on further cards.", card=card
        )
    return tr(
        "Or let it continue on the back with {back}, or on a second card with {card}.",
        back=back,
        card=card,
    )
