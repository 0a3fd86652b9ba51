"""A loaded game, with the rules that its manifest gives it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from components.model.game import PlainGame
from components.model.validation import Model
from components.problems import Problem
from rules.rulings import Ruling, Rulings

if TYPE_CHECKING:  # its models are slow to import, and most games that are printed have none
    from rules.section import Declaration


@dataclass(frozen=True)
class Game(PlainGame):
    rules: str = ""
    """The id of the game's ruleset; empty for a game that can only be printed."""
    settings: Model | None = None
    """The ruleset's settings, from `referee` in the manifest."""
    scoring: "Declaration | None" = None
    """The manifest's `scoring`."""
    open_points: tuple[Ruling, ...] = ()
    rulings: Rulings = field(default_factory=dict)
    """The reading of each open point, unless a tableau or an option says otherwise."""
    known_points: tuple[Ruling, ...] = ()
    """The open points of all variants. A reading may be set even for one that doesn't apply."""
    errors: tuple[Problem, ...] = ()
    """What reading it found wrong. Its cards may still be shown, but it can't be scored."""
    fingerprint: str = ""
    """That of the whole game, if this is only the part of it that a site publishes."""

    @property
    def numbers(self) -> dict[str, object]:
        """The numbers of its rules, by the placeholders that print them."""
        declared = self.scoring.model.numbers.items() if self.scoring else ()
        named: dict[str, object] = {f"scoring.{name}": value for name, value in declared}
        return named | {f"referee.{name}": value for name, value in self.settings or ()}
