"""Say of each card what bots ignore, so that no verdict rests on it."""

import re

from checker.games.declared.running_score import RunningScore
from components.language import fold
from components.model.game import Card
from components.numbers import Number, parse_number
from components.tables.vocabulary import meaning_of, means
from playtest.engine import Blind, Candidate
from rules.declared.compiled import Box
from rules.declared.play import play_key
from rules.formulas.spelling import name_key
from rules.formulas.values import Word
from rules.steps.cells import MANUAL


def candidates(box: Box) -> list[list[Candidate]]:
    """Group the cards by the first of a player's holds that can take them."""
    reader = _Reader(box)
    groups, seen = [], set[str]()
    for hold, held in enumerate(box.held):
        decks = held.decks - seen
        if decks and not held.hold.shared:
            groups.append([reader.candidate(card, hold) for card in box.columns.of_decks(decks)])
            seen |= decks
    return groups


class _Reader:
    def __init__(self, box: Box) -> None:
        self._box, self._running = box, RunningScore(box, 1)
        self._costs, scored = cost_columns(box), scored_columns(box)
        names = (name for name in box.columns.headings if not _only_names(name))
        self._unscored = [name for name in names if name_key(name) not in scored]
        self._fixed_numbers = {
            held.slot
            for held in box.held
            if held.hold.is_amount and play_key(held) not in box.scoring.play
        }
        # A card that helps towards a goal, or picks a team, is worth more than its points show.
        self._deciding = box.behind(frozenset[int | str]().union(*(e.reads for e in box.deciding)))

    def candidate(self, card: Card, hold: int) -> Candidate:
        box, acts = self._box, has_action(self._box, card)
        amounts = {name: self._amount(card, name) for name in (*self._costs, *self._unscored)}
        figures = {
            name: amount
            for name, amount in amounts.items()
            if name not in self._costs and isinstance(amount, Number)
        }
        unpaid = [amounts[name] for name in self._costs if name in self._unscored]
        steps = self._running.steps_that_see(hold, box.columns.copy_of(card))
        needs_a_number = any(self._fixed_numbers & box.behind(step.reads) for step in steps)
        blind: Blind | None = None
        if acts:
            blind = "text"
        elif needs_a_number:
            blind = "number"
        elif box.held[hold].slot in self._deciding:
            blind = "goal"
        return Candidate(
            card.id,
            cost=tuple(amounts[name] for name in self._costs),
            figures=figures,
            blind=blind,
            combines=not all(step.is_card_by_card for step in steps),
            unplayed=(unpaid, figures, card.text("text").of("en") if acts else ""),
        )

    def _amount(self, card: Card, column: str) -> Number | str:
        cell = self._box.columns.text(card, column).of("en").strip()
        number = parse_number(cell or "0")
        return cell if number is None else number


def _only_names(heading: str) -> bool:
    return heading in ("deck", "text", "flavor") or meaning_of(heading) in ("id", "title", "count")


def cost_columns(box: Box) -> list[str]:
    """Return the columns headed like "Cost" or "Wood cost", or named for a number that players hold."""
    purses = {name_key(play_key(held)) for held in box.held if held.hold.kind == "number"}
    scored, found = scored_columns(box), []
    for heading in box.columns.headings:
        words = [heading, *re.findall(r"[^\W_]+", heading)]
        if any(means(word, "cost") for word in words) or name_key(heading) in purses - scored:
            found.append(heading)
    return found


def scored_columns(box: Box) -> set[str]:
    """Return the columns that a step or a tie-break reads. A check gives no points."""
    return {name_key(name) for names in box.columns_read.values() for name in names}


def has_action(box: Box, card: Card) -> bool:
    """Return whether a card has text that no formula of its own stands for."""
    cells = [box.columns.cells(card)[field] for field in box.columns.formulas]
    if any(type(cell) is Word and fold(cell) == MANUAL for cell in cells):
        return True
    return any(card.text("text")) and all(cell == "" for cell in cells)
