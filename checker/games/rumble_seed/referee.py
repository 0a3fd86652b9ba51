"""Rumble Seed's `Referee`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from checker.games.rumble_seed.explanation import explain
from checker.games.rumble_seed.legality import problems
from checker.games.rumble_seed.scoring import winner_under
from checker.games.rumble_seed.tableau import Tableau, read_tableau, to_data
from checker.referee import Referee
from checker.result import Result
from components.files.yaml_reader import Document
from components.problems import Problem
from rules.game import Game
from rules.rulings import Rulings
from rules.rumble_seed.box import Box
from rules.rumble_seed.ruleset import RumbleSeedRules
from rules.tableau.nodes import Node


@dataclass(frozen=True)
class RumbleSeedReferee(Referee):
    box: Box
    tableau: Tableau

    @classmethod
    def read(cls, game: Game, root: Node, rulings: Rulings) -> Self:
        box = RumbleSeedRules(game).box
        tableau = read_tableau(box, root)
        return cls(box, tableau._replace(rulings={**tableau.rulings, **rulings}))

    @property
    def rulings(self) -> Rulings:
        return self.tableau.rulings

    def to_data(self) -> dict[str, object]:
        return to_data(self.box, self.tableau)

    def problems(self, document: Document | None) -> Iterable[Problem]:
        return problems(self.box, self.tableau, document)

    def explain(self) -> Result:
        return explain(self.box, self.tableau)

    def winners_under(self, rulings: Rulings) -> tuple[int, ...]:
        seat = winner_under(self.box, self.tableau, rulings)
        return () if seat is None else (seat,)
