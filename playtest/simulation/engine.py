"""The interface through which bots play every game."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from importlib import import_module
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from components.language import Text
from components.messages import tr
from components.model.game import Card
from components.numbers import Number
from components.problems import Problem
from rules.game import Game
from rules.rulesets import package_of

Action = Hashable
Log = Callable[[Text], None]
"""A function that receives each line of a game's transcript."""
Measure = tuple[str, str, Number, int]
"""A measurement's kind, name and amount, and the chances that the amount is out of."""

AGAINST_CHECKS = "games-against-checks"
"""In `Played.counts`, it marks a tableau that the checker would refuse."""
_ATTEMPTS = 12


class IllegalActionError(Exception):
    """An action that the rules forbid. `rule` states the rule that it breaks."""

    def __init__(self, rule: Text) -> None:
        super().__init__(rule.en)
        self.rule = rule


class Played(NamedTuple):
    """A finished game. Scores and winner are the checker's."""

    tableau: Any
    """The checker's final tableau, with every `claimed` filled in."""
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

    def share(self, seat: int) -> Number:
        """Return a seat's part of the win."""
        return Fraction(1, len(self.shared)) if seat in self.shared else seat == self.winner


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
    blind: Literal["text", "number"] | None
    """Whether its worth rests on its text, or on a number that bots never change."""
    combines: bool
    """Whether its points depend on the cards beside it."""
    unplayed: tuple[object, ...]
    """All that it says which makes no difference to bots."""


class Valuation(NamedTuple):
    """How a game's cards are valued in points."""

    measure: Callable[[Any, Played, Random], Iterable[Measure]]
    """A function that yields a finished game's `adds`, `adds-anywhere` and `pair`."""
    peers: Callable[[Any], list[list[Candidate]]]
    """A function that groups the cards that compete for the same place."""
    highest_wins: Callable[[Any], bool]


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


@dataclass(frozen=True)
class Engine:
    deal: Callable[[Any, int, Random, Log | None], State]
    """A function that deals a game from its box and a player count.

    All of the game's chance comes from the `Random`.
    """
    bots: Mapping[str, Callable[[Any], Bot]]
    """Each bot's factory, called once with the box.

    Every game has `random`, `greedy` and `look-ahead`.
    """
    unsimulated: Callable[[Any], Iterable[Omission]]
    holdable: Callable[[Any], Mapping[str, Text]]
    """A function that names every card that `Played.held` can list."""
    counts: Mapping[str, Text] = field(default_factory=dict)
    trials: Mapping[str, Text] = field(default_factory=dict)
    """The label of each bot that keeps to one strategy, to test it against the others."""
    assumptions: Callable[[Any, int], list[Text]] = lambda box, players: []
    """A function that says what the game leaves open about its play, for a player count."""
    valuation: Valuation | None = None


def engine_of(game: Game) -> Engine:
    engine: Engine = import_module(f"playtest.games.{package_of(game)}.engine").ENGINE
    return engine


def not_simulated(card: Card, name: Text) -> Omission:
    message = tr(
        "{name} has a free-text effect, which is not simulated: it plays as if it did nothing.",
        ja="{name}の効果は自由記述のため、シミュレーションでは何も起こらないものとして扱います。",
        name=name,
    )
    fix = tr("Give it a typed effect to have it played.", ja="型のある効果にすると反映されます。")
    what = tr("the effect of {name}", ja="{name}の効果", name=name)
    return Omission(
        what, Problem("not-simulated", message, fix, card.place, "warning", cards=(card.id,))
    )


def random_bot(box: object) -> Bot:
    return lambda view, actions, rng: rng.choice(actions)


def play(
    engine: Engine, box: Any, bots: Sequence[Bot], seed: str, log: Log | None = None
) -> Played:
    """Play one game. The deal depends only on the seed, so other bots and rules can replay it.

    A game that ends against its own checks is dealt again, a few times at most.
    """
    for attempt in range(_ATTEMPTS):
        own = f"{seed} {attempt}" if attempt else seed
        if attempt and log:
            log(tr("That breaks a check: deal again.", ja="checks に反するので、配り直します。"))
        state, rng = engine.deal(box, len(bots), Random(f"deal {own}"), log), Random(f"bots {own}")
        while not state.over:
            actions = state.legal_actions()
            state.apply(
                bots[state.current](state.view(), actions, rng) if len(actions) > 1 else actions[0]
            )
        if not (played := state.result()).counts.get(AGAINST_CHECKS):
            break
    return played
