"""The `Referee` of every game that declares its scoring."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from checker.games.declared.by_totals import by_totals
from checker.games.declared.explanation import explain, winners_under
from checker.games.declared.legality import problems
from checker.games.declared.nameable import nameable
from checker.games.declared.tableau import Tableau
from checker.games.declared.tableau_data import read_tableau, to_data
from checker.referee import Referee
from checker.result import OpenChoice, Result
from components.files.yaml_reader import Document
from components.problems import Problem
from rules.declared.compiled import Box
from rules.declared.ruleset import DeclaredRules
from rules.game import Game
from rules.rulesets import holds_for
from rules.rulings import Rulings
from rules.tableau.nodes import Node


@dataclass(frozen=True)
class DeclaredReferee(Referee):
    box: Box
    tableau: Tableau

    @classmethod
    def read(cls, game: Game, root: Node, rulings: Rulings) -> Self:
        box = DeclaredRules(game).box_of_rounds(holds_for(game, root.data).rounds)
        tableau = read_tableau(box, root)
        return cls(box, tableau._replace(rulings={**tableau.rulings, **rulings}))

    @classmethod
    def by_totals(
        cls, game: Game, reported: Result, rows: Sequence[Mapping[str, object]]
    ) -> Result | None:
        return by_totals(DeclaredRules(game).box, reported, rows)

    @property
    def rulings(self) -> Rulings:
        return self.tableau.rulings

    def to_data(self) -> dict[str, object]:
        return to_data(self.box, self.tableau)

    def problems(self, document: Document | None) -> Iterable[Problem]:
        return problems(self.box, self.tableau, document)

    def explain(self) -> Result:
        return explain(self.box, self.tableau)

    def nameable(self) -> list[OpenChoice]:
        return nameable(self.box, self.tableau)

    def winners_under(self, rulings: Rulings) -> tuple[int, ...]:
        return winners_under(self.box, self.tableau, rulings)
