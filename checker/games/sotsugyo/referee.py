"""Assemble Sotsugyo's referee."""

from checker.games.sotsugyo.explanation import explain
from checker.games.sotsugyo.legality import problems
from checker.games.sotsugyo.tableau import read_tableau, to_data
from checker.games.sotsugyo.whole_game import winner_under
from checker.referee import Referee, sole_winner

REFEREE = Referee(read_tableau, to_data, problems, explain, sole_winner(winner_under))
