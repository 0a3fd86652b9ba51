"""Assemble Rumble Seed's referee."""

from checker.games.rumble_seed.explanation import explain
from checker.games.rumble_seed.form import form
from checker.games.rumble_seed.legality import problems
from checker.games.rumble_seed.scoring import winner_under
from checker.games.rumble_seed.tableau import read_tableau, to_data
from checker.referee import Referee
from components.rulesets.rumble_seed.box import read_box

REFEREE = Referee(read_box, read_tableau, to_data, problems, explain, winner_under, form)
