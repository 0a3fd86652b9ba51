"""The parts of Sotsugyo's referee, put together."""

from checker.referee import Referee
from checker.sotsugyo.explanation import explain
from checker.sotsugyo.history import winner_under
from checker.sotsugyo.legality import problems
from checker.sotsugyo.tableau import read_tableau, to_data
from components.rulesets.sotsugyo.box import read_box

REFEREE = Referee(read_box, read_tableau, to_data, problems, explain, winner_under)
