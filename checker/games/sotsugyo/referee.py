"""Sotsugyo's `Referee`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from checker.games.sotsugyo.explanation import explain
from checker.games.sotsugyo.legality import problems
from checker.games.sotsugyo.tableau import Tableau, read_tableau, to_data
from checker.games.sotsugyo.whole_game import winner_under
from checker.games.sotsugyo.year_end import year_end
from checker.referee import Referee
from checker.result import Result
from checker.year_end import YearEnd
from components.files.yaml_reader import Document
from components.problems import Problem
from rules.game import Game
from rules.rulings import Rulings
from rules.sotsugyo.box import Box
from rules.sotsugyo.ruleset import SotsugyoRules
from rules.tableau.nodes import Node


@dataclass(frozen=True)
class SotsugyoReferee(Referee):
    box: Box
    tableau: Tableau

    @classmethod
    def read(cls, game: Game, root: Node, rulings: Rulings) -> Self:
        box = SotsugyoRules(game).box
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

    def settle(self) -> YearEnd:
        return year_end(self.box, self.tableau)
