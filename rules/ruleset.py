"""What all other code may ask of a game's rules. `rules.rulesets` finds a game's own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import ClassVar, Generic, NamedTuple, TypeVar

from components.model.effects import EffectReader
from components.model.validation import Model
from components.problems import Place
from rules.card_reading import needs
from rules.game import Game
from rules.holds import Holds
from rules.pads import Pad, Reminder
from rules.rulings import Ruling

BoxT = TypeVar("BoxT", covariant=True)


class BearsOnPlay(NamedTuple):
    """What makes one draft play differently from another, besides its numbers and effects."""

    fields: Collection[str]
    settings: object


class Ruleset(ABC, Generic[BoxT]):
    """The rules of one loaded game. Whatever needs the box raises `InputError` if it is wrong."""

    bundled: ClassVar[bool] = False
    """Whether pnp wrote these rules and their score pad. A tableau can then name them by id."""
    has_fractions: ClassVar[bool] = True
    """Whether a score may be other than a whole number."""
    has_choices: ClassVar[bool] = True
    """Whether a tableau may list a player's `choices`."""
    has_fixed_holds: ClassVar[bool] = False
    """Whether every draft has the same holds."""
    player_counts: ClassVar[tuple[int, ...]] = ()
    """The player counts of a manifest that lists none. If empty, any count will do."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def box(self) -> BoxT:
        """What the rules need of the game's cards. It is read once for each game."""
        if "box" not in self.game.memo:
            self.game.memo["box"] = self.read_box()
        box: BoxT = self.game.memo["box"]
        return box

    @abstractmethod
    def read_box(self) -> BoxT: ...

    @abstractmethod
    def holds(self, players: int, year_end: bool) -> Holds:
        """Return what a tableau lists. `players` is 0 if their number isn't known."""

    def holds_of_rounds(self, players: int, rounds: int) -> Holds:
        """Return the holds of at least so many rounds, or of as many as there can be."""
        return self.holds(players, year_end=False)

    @abstractmethod
    def pads(self) -> list[Pad]: ...

    @abstractmethod
    def scoring_rules(self) -> list[Reminder]:
        """Return the scoring as a list of rules, for a rulebook."""

    @abstractmethod
    def bears_on_play(self) -> BearsOnPlay: ...

    def fields_read(self) -> Collection[str]:
        """Return the fields that can change a score, other than a bundled game's numbers and effects."""
        return self.bears_on_play().fields

    @abstractmethod
    def unprinted_columns(self) -> Collection[str] | None:
        """Return the columns that are there for the rules alone, or None if any may be."""


class BundledRuleset(Ruleset[BoxT]):
    """Rules that are written in Python. A manifest names them under `referee`."""

    bundled = True
    has_fractions = False
    has_choices = False
    has_fixed_holds = True

    settings_model: ClassVar[type[Model]]
    """The other keys of `referee`."""
    effects: ClassVar[Mapping[str, Mapping[str, EffectReader]]]
    """For each deck, the fields that hold effects."""
    rulings: ClassVar[tuple[Ruling, ...]]
    played_fields: ClassVar[tuple[str, ...]]
    """The fields that the rules read, other than numbers and effects."""
    unused_fields: ClassVar[Mapping[str, Collection[str]]] = MappingProxyType({})
    """For decks that share their rows, the fields that belong to the other deck's card."""

    def scoring_rules(self) -> list[Reminder]:
        raise needs("'scoring'", Place(str(self.game.folder / "game.yaml")))

    def bears_on_play(self) -> BearsOnPlay:
        assert self.game.settings is not None
        # Defaults are left out, so that a setting added to pnp doesn't make old drafts new.
        changed = self.game.settings.model_dump(mode="json", exclude_defaults=True)
        return BearsOnPlay(self.played_fields, changed)

    def unprinted_columns(self) -> None:
        return None
