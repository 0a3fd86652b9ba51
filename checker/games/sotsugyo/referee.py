"""Assemble Sotsugyo's referee."""

from checker.games.sotsugyo.explanation import explain
from checker.games.sotsugyo.form import form
from checker.games.sotsugyo.legality import problems
from checker.games.sotsugyo.tableau import read_tableau, to_data
from checker.games.sotsugyo.whole_game import winner_under
from checker.referee import Referee
from components.rulesets.sotsugyo.box import read_box

REFEREE = Referee(read_box, read_tableau, to_data, problems, explain, winner_under, form)
