"""What all other code may ask of a game's turns and bots. `playtest.engines` finds a game's own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from checker.referee import Referee
from components.language import Text
from components.messages import tr
from components.model.game import Card
from components.numbers import Number
from components.problems import Problem
from playtest.scorer.tap_form import TapForm
from rules.game import Game

Action = Hashable
Log = Callable[[Text], None]
"""A function that receives each line of a game's transcript."""
Measure = tuple[str, str, Number, int]
"""A measurement's kind, name and amount, and the chances that the amount is out of."""

Blind = Literal["text", "number", "goal"]

AGAINST_CHECKS = "games-against-checks"
"""In `Played.counts`, it marks a tableau that the checker would refuse."""
_ATTEMPTS = 12


class IllegalActionError(Exception):
    """An action that the rules forbid. `rule` states the rule that it breaks."""

    def __init__(self, rule: Text) -> None:
        super().__init__(rule.en)
        self.rule = rule


class TeamPlayed(NamedTuple):
    name: Text
    """It is the same in every game."""
    seats: tuple[int, ...]
    is_fixed: bool
    """Whether it always has these seats."""


class Ending(NamedTuple):
    """How a game ended, where more than each player's own points decide."""

    teams: tuple[TeamPlayed, ...] = ()
    together: bool = False
    won: bool | None = None
    """Whether a co-operative or solo game met its goal."""
    grades: tuple[int, ...] = ()
    """Each side's index among `Engine.grades`, or -1 below the lowest."""
    rounds: int = 0
    """How many rounds a match took."""
    is_unfinished: bool = False
    has_points: bool = True
    by_points: bool = True
    """Whether the winner has the best score."""


class Played(NamedTuple):
    """A finished game. Scores and winner are the checker's."""

    referee: Referee
    """The checker's referee of the final tableau, which has every `claimed` filled in."""
    roles: tuple[str, ...]
    """Each seat's subject, disciple or other role, or blank."""
    scores: tuple[Number, ...]
    winner: int | None
    tie_break: bool
    turns: int
    """The number of turns that all the players took together."""
    held: tuple[tuple[str, ...], ...]
    """Each seat's cards, by id: in a bundled game, its skills, treasures or masters' majorities."""
    counts: Mapping[str, int]
    """What else happened, and how often, under the keys of `Engine.counts`."""
    shared: tuple[int, ...] = ()
    """The seats that share the win, if there is no one winner."""
    offers: Mapping[str, tuple[int, int]] = {}
    """How often each card was taken, and how often it was one of several choices."""
    things: Any = None
    """What the engine's `Valuation` needs of the table."""
    ending: Ending | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared if self.winner is None else (self.winner,)

    @property
    def sides(self) -> Sequence[int]:
        """The first seat of each team, or else every seat."""
        if self.ending and self.ending.teams:
            return [team.seats[0] for team in self.ending.teams]
        return range(len(self.scores))

    @property
    def winning_sides(self) -> list[int]:
        return [seat for seat in self.sides if seat in self.winners]

    def share(self, seat: int) -> Number:
        """Return a seat's part of the win. Each player of a team has the whole team's."""
        if seat in self.shared:
            return Fraction(1, len(self.winning_sides))
        return 1 if seat == self.winner else 0


class Omission(NamedTuple):
    """A part of a game that isn't played, in a few words and as a warning."""

    what: Text
    problem: Problem


class Candidate(NamedTuple):
    """What decides whether bots can judge a card."""

    id: str
    cost: tuple[object, ...]
    """Its cell in each column of costs. Bots pay nothing."""
    figures: Mapping[str, Number]
    """Its other numbers that give no points. Any of them might be a cost too."""
    blind: Blind | None
    """Whether its worth rests on its text, on a number that bots never change, or on a goal."""
    combines: bool
    """Whether its points depend on the cards beside it."""
    unplayed: tuple[object, ...]
    """All that it says which makes no difference to bots."""


class Valuation(NamedTuple):
    """How a game's cards are valued in points."""

    measure: Callable[[Played, Random], Iterable[Measure]]
    """A function that yields a finished game's `adds`, `adds-anywhere` and `pair`."""
    peers: Callable[[], list[list[Candidate]]]
    """A function that groups the cards that compete for the same place."""
    highest_wins: bool


def pair_key(first: str, second: str) -> str:
    return f"{first}\n{second}" if first < second else f"{second}\n{first}"


class State(Protocol):
    """A game in progress, including its hidden cards. Bots get only its `view`."""

    @property
    def current(self) -> int:
        """The seat that must act."""

    @property
    def over(self) -> bool: ...

    def legal_actions(self) -> Sequence[Action]: ...

    def apply(self, action: Any) -> None:
        """Take an action. If it is illegal, raise `IllegalActionError` and change nothing."""

    def view(self) -> Any:
        """Return what the current player can see."""

    def cards(self) -> Iterable[Hashable]:
        """Return every card of the game, wherever it lies now."""

    def result(self) -> Played: ...


Bot = Callable[[Any, Sequence[Any], Random], Action]
"""A function that picks a legal action from a view. No choice depends on an earlier game."""


class Engine(ABC):
    """Plays one loaded game. Each game's engine keeps a box of that game's own type."""

    counts: ClassVar[Mapping[str, Text]] = MappingProxyType({})
    """The label of each key of `Played.counts`."""
    trials: ClassVar[Mapping[str, Text]] = MappingProxyType({})
    """The label of each bot that keeps to one strategy, to test it against the others."""

    def __init__(self, game: Game) -> None:
        """Raise `InputError` if the game can't be scored."""
        self.game = game

    @abstractmethod
    def deal(self, players: int, rng: Random, log: Log | None) -> State:
        """Deal a game. All of its chance comes from `rng`."""

    @property
    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        """What makes each bot. Every game has `random`, `greedy` and `look-ahead`."""

    @abstractmethod
    def unsimulated(self) -> Iterable[Omission]: ...

    @abstractmethod
    def holdable(self) -> Mapping[str, Text]:
        """Name every card that `Played.held` can list."""

    def assumptions(self, players: int) -> list[Text]:
        """Say what the game leaves open about its play."""
        return []

    def grades(self) -> Sequence[Text]:
        """Name the grades of a score, the lowest first."""
        return ()

    def break_rules(self) -> Mapping[str, Text]:
        """Name, by its id, each rule that may come into force during a game."""
        return {}

    @property
    def valuation(self) -> Valuation | None:
        return None

    def tap_form(self) -> TapForm:
        """Return the form that phones fill in. A game with year ends has one of its own."""
        return TapForm(self.game)


def not_simulated(card: Card, name: Text) -> Omission:
    message = tr(
        "{name} has a free-text effect, which is not simulated: it plays as if it did nothing.",
        name=name,
    )
    fix = tr("Give it a typed effect to have it played.")
    what = tr("the effect of {name}", name=name)
    return Omission(
        what, Problem("not-simulated", message, fix, card.place, "warning", cards=(card.id,))
    )


def random_bot() -> Bot:
    return lambda view, actions, rng: rng.choice(actions)


def play(engine: Engine, bots: Sequence[Bot], seed: str, log: Log | None = None) -> Played:
    """Play one game. The deal depends only on the seed, so other bots and rules can replay it.

    A game that ends against its own checks is dealt again, a few times at most.
    """
    played = _play_once(engine, bots, seed, log)
    for attempt in range(1, _ATTEMPTS):
        if not played.counts.get(AGAINST_CHECKS):
            break
        if log:
            log(tr("That breaks a check: deal again."))
        played = _play_once(engine, bots, f"{seed} {attempt}", log)
    return played


def _play_once(engine: Engine, bots: Sequence[Bot], seed: str, log: Log | None) -> Played:
    state = engine.deal(len(bots), Random(f"deal {seed}"), log)
    rng = Random(f"bots {seed}")
    while not state.over:
        actions = state.legal_actions()
        if len(actions) > 1:
            state.apply(bots[state.current](state.view(), actions, rng))
        else:
            state.apply(actions[0])
    return state.result()
