"""Find the columns that may each give the copies for one deck, as in a game of several factions."""

from collections.abc import Iterator
from itertools import groupby

from components.guessing.cell_kinds import copies
from components.guessing.deck_guess import DeckGuess
from components.guessing.evidence import answer_score
from components.tables.profiles import Profile

_FEWEST_CARDS = 8


def deck_columns(guess: DeckGuess) -> list[Profile]:
    """They stand side by side. Every card is in some deck, and most are in only one."""
    skipped = guess.thin.skipped("stubs")
    rows = [cells for number, cells in guess.body.lines if number not in skipped]
    for run in _runs(guess) if len(rows) >= _FEWEST_CARDS else ():
        positions = [profile.column.position for profile in run]
        decks = [sum(bool(cells[at] and copies(cells[at])) for at in positions) for cells in rows]
        is_spread = decks.count(0) <= 0.05 * len(rows) and 2 * decks.count(1) > len(rows)
        if is_spread and guess.copies(run, skipped) != len(rows):
            return run
    return []


def _runs(guess: DeckGuess) -> Iterator[list[Profile]]:
    weighing = guess.weighing

    def may_be_a_deck(profile: Profile) -> bool:
        is_open = weighing.is_guessed(profile) and guess.roles[profile] in ("stat", "count")
        return is_open and answer_score("deck_copies", weighing.clues[profile]) > 0

    for are_decks, run in groupby(guess.profiles, may_be_a_deck):
        if are_decks and len(columns := list(run)) > 1:
            yield columns
