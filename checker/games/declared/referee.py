"""Assemble the referee of a declared scoring."""

from checker.games.declared.explanation import explain, winners_under
from checker.games.declared.legality import problems
from checker.games.declared.tableau_data import read_tableau, to_data
from checker.referee import Referee

REFEREE = Referee(read_tableau, to_data, problems, explain, winners_under)
