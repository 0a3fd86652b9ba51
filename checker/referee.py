"""Define the functions that each game's subpackage provides, and look them up by game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from checker.report import Result
from checker.tableau.form_fields import Form, Kind
from checker.tableau.nodes import Node
from components.files.yaml_reader import Document
from components.language import Text
from components.model.game import Game
from components.model.rulings import Rulings
from components.problems import InputError, Place, Problem
from components.rulesets import PACKAGES

BoxT = TypeVar("BoxT")
TableauT = TypeVar("TableauT")


@dataclass(frozen=True)
class Referee(Generic[BoxT, TableauT]):
    box: Callable[[Game], BoxT]
    read: Callable[[BoxT, Node], TableauT]
    """Read a tableau, adding any problems to the node. Score it only if there are none."""
    to_data: Callable[[BoxT, TableauT], dict[str, object]]
    problems: Callable[[BoxT, TableauT, Document | None], Iterable[Problem]]
    explain: Callable[[BoxT, TableauT], Result]
    winner_under: Callable[[BoxT, TableauT, Rulings], int | None]
    """Return the seat that would have won under other readings of the rulings."""
    form: Callable[[BoxT, Kind], Form]
    """Return the questions that the prompts ask, and that a blank tableau lists."""


def referee_of(game: Game) -> Referee[Any, Any]:
    if game.rules not in PACKAGES:
        message = Text(
            f"'{game.id}' only prints: it names no rules to score by.",
            f"「{game.id}」は印刷専用で、採点に使うルールが指定されていません。",
        )
        fix = Text(
            f"Give its game.yaml a 'referee' with one of these rules: {', '.join(PACKAGES)}.",
            f"game.yaml の referee にルール（{'、'.join(PACKAGES)}）を指定してください。",
        )
        raise InputError(Problem("no-rules", message, fix, Place(str(game.folder))))
    referee: Referee[Any, Any] = import_module(
        f"checker.games.{PACKAGES[game.rules]}.referee"
    ).REFEREE
    return referee


def form_of(game: Game, kind: Kind) -> Form:
    referee = referee_of(game)
    return referee.form(referee.box(game), kind)
