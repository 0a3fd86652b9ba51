"""Compute Sotsugyo's final scores, in numbers only."""

from typing import NamedTuple

from checker.games.sotsugyo.tableau import Player, Tableau
from rules.sotsugyo.box import Box


class Tally(NamedTuple):
    hearts: int
    skills: int
    adjusted: int

    @property
    def score(self) -> int:
        return self.hearts + self.skills + self.adjusted


class Outcome(NamedTuple):
    tallies: tuple[Tally, ...]
    leaders: tuple[int, ...]
    """The seats with the most SKP."""
    winner: int | None
    """The winner's seat, or None if there are no players or the subjects don't break a tie."""


def tally(box: Box, player: Player) -> Tally:
    """Add up the SKP of sideways cards, skills and adjustments.

    Upright cards and markers are worth nothing.
    """
    hearts = sum(box.skp[card] for card in player.scored)
    skills = sum(box.skills[skill].skp for skill in player.skills)
    return Tally(hearts, skills, sum(adjustment.points for adjustment in player.adjustments))


def score(box: Box, tableau: Tableau) -> Outcome:
    """Score every player. The most SKP wins, and a tie goes to the highest subject number."""
    tallies = tuple(tally(box, player) for player in tableau.players)
    best = max((t.score for t in tallies), default=0)
    leaders = tuple(seat for seat, t in enumerate(tallies) if t.score == best)
    numbers = {seat: box.subjects[tableau.players[seat].subject] for seat in leaders}
    highest = [seat for seat in leaders if numbers[seat] == max(numbers.values())]
    return Outcome(tallies, leaders, highest[0] if len(highest) == 1 else None)
