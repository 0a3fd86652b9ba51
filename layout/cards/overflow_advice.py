"""Say which column of a table to shorten. Its automatic cards have no box that a user could widen."""

from dataclasses import replace

from components.files.own_names import MANIFEST
from components.messages import tr
from components.model.game import Card, Deck
from components.problems import Problem

_TOO_LONG = ("overflow", "small-text")
_IN_THE_TEXT = ("text", "flavor", "note", "tag", "items", "stat", "back")
_APART = ("title", "type", "cost", "value")


def with_advice(problem: Problem, card: Card, deck: Deck, back: bool) -> Problem:
    if problem.code not in _TOO_LONG:
        return problem
    side = [part for part in deck.parts if (part.on_back or part.role == "back") == back]
    cells = {part: max(card.text(part.field), key=len) for part in side}
    # The problem quotes the start of its text, which shows whether that has a box to itself.
    quoted = problem.value.removesuffix("…")
    suspects = [p for p in side if p.role in _APART and quoted and cells[p].startswith(quoted)]
    suspects = suspects or [part for part in side if part.role in _IN_THE_TEXT and cells[part]]
    if not suspects:
        return problem
    heading = max(suspects, key=lambda part: len(cells[part])).heading
    if deck.place.file.endswith(MANIFEST):
        fix = tr(
            "The longest column here is '{heading}'. Shorten it, list it under the deck's 'hide', or give a larger --card-size.",
            heading=heading,
        )
        return replace(problem, fix=fix)
    fix = tr(
        "The longest column here is '{heading}'. Shorten it, leave it off with --hide {typed}, or give a larger --card-size.",
        heading=heading,
        typed=heading if heading.isalnum() else f'"{heading}"',
    )
    return replace(problem, fix=fix)
