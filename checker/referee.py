"""Define the functions that each game's subpackage provides, and look them up by game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from checker.report import Result
from checker.tableau.nodes import Node
from components.files.yaml_reader import Document
from components.problems import Problem
from rules.game import Game
from rules.rulesets import package_of
from rules.rulings import Rulings

BoxT = TypeVar("BoxT")
TableauT = TypeVar("TableauT")


@dataclass(frozen=True)
class Referee(Generic[BoxT, TableauT]):
    read: Callable[[BoxT, Node], TableauT]
    """Read a tableau, adding any problems to the node. Score it only if there are none."""
    to_data: Callable[[BoxT, TableauT], dict[str, object]]
    problems: Callable[[BoxT, TableauT, Document | None], Iterable[Problem]]
    explain: Callable[[BoxT, TableauT], Result]
    """Raises `InputError` if a score can't be worked out."""
    winners_under: Callable[[BoxT, TableauT, Rulings], tuple[int, ...]]
    """Return the seats that would have won under other readings of the rulings."""


def referee_of(game: Game) -> Referee[Any, Any]:
    referee: Referee[Any, Any] = import_module(f"checker.games.{package_of(game)}.referee").REFEREE
    return referee


def sole_winner(
    winner_under: Callable[[BoxT, TableauT, Rulings], int | None],
) -> Callable[[BoxT, TableauT, Rulings], tuple[int, ...]]:
    """Adapt the scorer of a game whose win is never shared."""

    def winners(box: BoxT, tableau: TableauT, rulings: Rulings) -> tuple[int, ...]:
        seat = winner_under(box, tableau, rulings)
        return () if seat is None else (seat,)

    return winners
