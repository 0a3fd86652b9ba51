"""Add up the weights in evidence.toml, for one reading of a column, a row or a sheet."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from components.model.parts import Role

Clues = Callable[[str], float]
"""Gives the clue of that name, from 0 to 1."""


@cache
def _evidence() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def margin() -> float:
    """Return the lead that settles a reading."""
    return float(_evidence()["margin"])


def column_scores(clues: Clues) -> dict[Role, float]:
    return {role: _score(weights, clues) for role, weights in _evidence()["column"].items()}


def has_lapsed(role: Role, clues: Clues) -> bool:
    """Return whether a column no longer holds what it was once left off for."""
    test = _evidence()["lapses"].get(role)
    return bool(test) and _strength(test, clues) > 0.5


def answer_score(question: str, clues: Clues) -> float:
    """Return the score of a yes to a question such as `header`. A no scores 0."""
    return _score(_evidence()[question], clues)


def _score(weights: dict[str, float], clues: Clues) -> float:
    return sum(weight * _strength(term, clues) for term, weight in weights.items())


def _strength(term: str, clues: Clues) -> float:
    strength = 1.0
    for name in term.split(" & ") if term != "base" else ():
        strength *= 1 - clues(name[4:]) if name.startswith("not ") else clues(name)
        if not strength:
            break  # so that a costly clue is worked out only where it matters
    return strength
