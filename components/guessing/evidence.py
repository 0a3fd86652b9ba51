"""Add up the weights in evidence.toml, for one reading of a column, a row or a sheet."""

import tomllib
from collections.abc import Callable, Container
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from components.model.parts import Role

Clues = Callable[[str], float]
"""Gives the clue of that name, from 0 to 1."""
ONE_TO_A_SIDE: tuple[Role, ...] = ("title", "image", "cost", "value", "color")
ONE_TO_A_CARD: tuple[Role, ...] = ("id", "count", "back")
SINGLE_ROLES = (*ONE_TO_A_SIDE, *ONE_TO_A_CARD)


@cache
def _evidence() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def margin() -> float:
    """Return the lead that settles a reading."""
    return float(_evidence()["margin"])


def column_scores(clues: Clues, barred: Container[Role]) -> dict[Role, float]:
    """Return the score of each part that comes near the best of those that columns may share."""
    scores: dict[Role, float] = {}
    floor = -inf
    for role, weights in _shared_first().items():
        if role not in barred and (score := _score(weights, clues, floor)) > floor:
            scores[role] = score
            if role not in SINGLE_ROLES:
                floor = max(floor, score - margin())
    return {role: scores[role] for role in _evidence()["column"] if role in scores}


@cache
def _shared_first() -> dict[Role, dict[str, float]]:
    return dict(sorted(_evidence()["column"].items(), key=lambda item: item[0] in SINGLE_ROLES))


def has_lapsed(role: Role, clues: Clues) -> bool:
    """Return whether a column no longer holds what it was once left off for."""
    test = _evidence()["lapses"].get(role)
    return bool(test) and _strength(test, clues) > 0.5


def answer_score(question: str, clues: Clues) -> float:
    """Return the score of a yes to a question such as `header`. A no scores 0."""
    return _score(_evidence()[question], clues)


def _score(weights: dict[str, float], clues: Clues, floor: float = -inf) -> float:
    """What speaks against a reading is not looked into if it is below the `floor` already."""
    score = sum(
        w * _strength(term, clues) for term, w in weights.items() if w > 0 or term == "base"
    )
    against = ((term, w) for term, w in weights.items() if w < 0 and term != "base")
    for term, weight in against:
        if score <= floor:
            break
        score += weight * _strength(term, clues)
    return score


def _strength(term: str, clues: Clues) -> float:
    strength = 1.0
    for name, is_denied in _factors(term):
        strength *= 1 - clues(name) if is_denied else clues(name)
        if not strength:
            break  # so that a costly clue is worked out only where it matters
    return strength


@cache
def _factors(term: str) -> list[tuple[str, bool]]:
    """Return each clue, and whether it has a `not`. A heading's come first, as they cost least."""
    names = term.split(" & ") if term != "base" else []
    factors = [(name.removeprefix("not "), name.startswith("not ")) for name in names]
    return sorted(factors, key=lambda factor: " " not in factor[0])
