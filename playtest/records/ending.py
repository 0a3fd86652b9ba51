"""What a saved game has besides its scores and winners: its teams, and how it went against a goal."""

from typing import Literal, NamedTuple

from checker.result import BLANK, Result
from components.language import Text, bilingual

Outcome = Literal["won", "lost"]


class Team(NamedTuple):
    name: Text
    """Blank if it is known only by its players."""
    seats: tuple[int, ...]


class Ending(NamedTuple):
    teams: tuple[Team, ...] = ()
    """A co-operative game has one, of everybody."""
    outcome: Outcome | None = None
    grade: Text = BLANK

    def team_of(self, seat: int) -> Team | None:
        return next((team for team in self.teams if seat in team.seats), None)

    def fits(self, players: int) -> bool:
        """Return whether every player is in one team, if there are teams."""
        seats = sorted(seat for team in self.teams for seat in team.seats)
        is_seated = seats == list(range(players)) and all(team.seats for team in self.teams)
        return (is_seated or not self.teams) and self.outcome in (None, "won", "lost")


def ending_of(result: Result) -> Ending:
    teams = []
    for team in result.teams:
        has_name = team.is_named and not result.together
        teams.append(Team(bilingual(team.name) if has_name else BLANK, team.seats))
    return Ending(tuple(teams), result.outcome, bilingual(result.grade or BLANK))
