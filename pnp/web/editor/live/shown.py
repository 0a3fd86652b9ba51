"""The cards as the editor shows them. One that an error spoils or hides keeps its last good faces."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from components.model.game import Card
from components.problems import Problem, has_error
from layout.cards.digest import FaceDigests
from layout.cards.faces import Piece
from layout.marks import Face

_HARMLESS = ("wrong-total",)
"""The codes of game-wide errors that affect no face."""


class ShownCard(NamedTuple):
    card: Card
    front: str
    back: str
    """The names of its pictures: the digests of its faces, once those are drawn."""
    faces: tuple[Face, Face | None] | None = None
    continues: str = ""
    stale: bool = False


Cards = Mapping[str, ShownCard]


def shown_card(piece: Piece, digests: FaceDigests) -> ShownCard:
    """It doesn't keep the piece, whose deck would keep every other card of that reading."""
    back = digests.of(piece.back) if piece.back else ""
    faces = piece.front, piece.back
    return ShownCard(piece.card, digests.of(piece.front), back, faces, piece.continues)


class Merged(NamedTuple):
    cards: dict[str, ShownCard]
    good: dict[str, ShownCard]


def with_last_good(now: Cards, good: Cards, problems: Sequence[Problem]) -> Merged:
    """Return the cards to show, and the last good faces of each."""
    lost = _hidden_by_errors(good, now, problems)
    errors = [problem for problem in problems if problem.severity == "error"]
    cards_of = cards_by_problem(errors, {**now, **lost})
    spoiled = {key for keys in cards_of.values() for key in keys}
    all_spoiled = has_error(p for p in errors if not cards_of[p] and p.code not in _HARMLESS)

    merged = Merged({}, {})
    for key in _in_order(list(now), list(good), lost):
        is_sound = key in now and not all_spoiled and key not in spoiled
        if is_sound and now[key].faces:
            merged.good[key] = now[key]
        elif key in good:
            merged.good[key] = good[key]
        if is_sound or key not in good:
            merged.cards[key] = now[key]
        else:
            card = now.get(key, good[key]).card
            merged.cards[key] = good[key]._replace(card=card, stale=True)
    return merged


def cards_by_problem(problems: Iterable[Problem], cards: Cards) -> dict[Problem, list[str]]:
    """Return the ids of the cards that each problem is about.

    A row too wrong to have an id is matched to its card by file and line.
    """
    found: dict[Problem, list[str]] = {problem: [] for problem in problems}
    rows = defaultdict(list)
    for key, shown in cards.items() if found else ():
        if shown.card.place.line:
            rows[shown.card.place[:2]].append(key)
    for problem in found:
        named = [key for key in problem.cards or (problem.place.card,) if key in cards]
        found[problem] = named or rows.get(problem.place[:2], [])
    return found


def _hidden_by_errors(good: Cards, now: Cards, problems: Sequence[Problem]) -> Cards:
    """Return the cards that are gone because of an error, and not because they were removed.

    Either an error is about that card or its row, or its deck can't be drawn and no row is to blame.
    """
    errors = [problem.place for problem in problems if problem.severity == "error"]
    if not errors:
        return {}
    taken = {shown.card.place[:2] for shown in now.values()}
    named = {place.card for place in errors}
    drawn_decks = {shown.card.deck for shown in now.values()}
    rows = {place[:2] for place in errors if place.line and place.card not in good} - taken
    unplaced = any(not place.card for place in errors)
    hidden = {}
    for key, shown in good.items():
        blamed = key in named or shown.card.place[:2] in rows
        deck_is_gone = unplaced and shown.card.deck not in drawn_decks
        if key not in now and (blamed or deck_is_gone):
            hidden[key] = shown
    return hidden


def _in_order(now: list[str], before: list[str], lost: Cards) -> list[str]:
    """Return the current card ids, with each lost card after the one that it used to follow."""
    if not lost:
        return now
    after: dict[str | None, list[str]] = defaultdict(list)
    last, present = None, set(now)
    for key in before:
        if key in lost:
            after[last].append(key)
        elif key in present:
            last = key
    ordered = after[None]
    for key in now:
        ordered += [key, *after[key]]
    return ordered
