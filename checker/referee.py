"""What all other code may ask of a game's referee. `checker.referees` finds a game's own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from checker.result import OpenChoice, Result
from checker.year_end import YearEnd
from components.files.yaml_reader import Document
from components.problems import Problem
from rules.game import Game
from rules.rulings import Rulings
from rules.tableau.nodes import Node


class Referee(ABC):
    """Judges one tableau. Each game's referee keeps a box and a tableau of that game's own types."""

    @classmethod
    @abstractmethod
    def read(cls, game: Game, root: Node, rulings: Rulings) -> Self:
        """Read a tableau, adding any problems to the node. Score it only if there are none.

        `rulings` override the tableau's own. Raise `InputError` if the game can't be scored.
        """

    @classmethod
    def by_totals(
        cls, game: Game, reported: Result, rows: Sequence[Mapping[str, object]]
    ) -> Result | None:
        """Add who won to the players' own totals, as far as those say. None if they are not enough.

        `rows` are the players as plain data. A tie-break needs the cards, so a tie has no winner.
        """
        if any(player.claimed is None for player in reported.players):
            return None
        totals = [player.score for player in reported.players]
        leaders = [seat for seat, total in enumerate(totals) if total == max(totals)]
        return reported.won_by(leaders) if len(leaders) == 1 else reported

    @property
    @abstractmethod
    def rulings(self) -> Rulings:
        """The readings in force."""

    @abstractmethod
    def to_data(self) -> dict[str, object]:
        """Return the tableau as plain data that can be read again."""

    @abstractmethod
    def problems(self, document: Document | None) -> Iterable[Problem]:
        """List what the box or the rules rule out."""

    @abstractmethod
    def explain(self) -> Result:
        """Score the tableau. Raise `InputError` if a score can't be worked out."""

    @abstractmethod
    def winners_under(self, rulings: Rulings) -> tuple[int, ...]:
        """Return the seats that would have won under other readings of the rulings."""

    def nameable(self) -> list[OpenChoice]:
        """Return what players could name under their `choices`. It may raise `InputError`."""
        return []

    def settle(self) -> YearEnd:
        """Settle a year end. Only a game whose holds have `years` is asked to."""
        raise NotImplementedError
