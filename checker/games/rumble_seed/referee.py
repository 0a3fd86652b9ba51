"""Assemble Rumble Seed's referee."""

from checker.games.rumble_seed.explanation import explain
from checker.games.rumble_seed.legality import problems
from checker.games.rumble_seed.scoring import winner_under
from checker.games.rumble_seed.tableau import read_tableau, to_data
from checker.referee import Referee, sole_winner

REFEREE = Referee(read_tableau, to_data, problems, explain, sole_winner(winner_under))
