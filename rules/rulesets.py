"""Find a game's ruleset.

Each ruleset is imported only when a game uses it, so that a table's build imports none.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING

from components.messages import tr
from components.problems import InputError, Problem
from rules.game import Game
from rules.holds import Holds
from rules.pads import Pad
from rules.round_keys import last_round_named
from rules.ruleset import BundledRuleset, Ruleset

if TYPE_CHECKING:
    from rules.declared.compiled import Box as DeclaredBox


def _sotsugyo() -> type[BundledRuleset[object]]:
    from rules.sotsugyo.ruleset import SotsugyoRules

    return SotsugyoRules


def _rumble_seed() -> type[BundledRuleset[object]]:
    from rules.rumble_seed.ruleset import RumbleSeedRules

    return RumbleSeedRules


BUNDLED_RULESETS = {"sotsugyo": _sotsugyo, "rumble-seed": _rumble_seed}
"""By the id that a manifest gives under `referee`."""
DECLARED = "declared"
"""The `rules` of every game whose scoring is in its own folder."""


def bundled_ruleset(rules: str) -> type[BundledRuleset[object]] | None:
    load = BUNDLED_RULESETS.get(rules)
    return load() if load else None


def ruleset_of(game: Game) -> Ruleset[object]:
    """A game with no rules of its own is scored as a declared one, by its column of points."""
    if bundled := bundled_ruleset(game.rules):
        return bundled(game)
    from rules.declared.ruleset import DeclaredRules

    return DeclaredRules(game)


def declared_box(game: Game) -> "DeclaredBox | None":
    """Return the manifest's `scoring`, compiled, if it has one."""
    if game.rules != DECLARED:
        return None
    from rules.declared.ruleset import DeclaredRules

    return DeclaredRules(game).box


def require_scorable(game: Game) -> None:
    """Raise `InputError` unless the game's rules can be played with its cards."""
    _ = ruleset_of(game).box


def box_problems(game: Game) -> tuple[Problem, ...]:
    """Return the problems that stop the game's rules from being played with its cards."""
    try:
        require_scorable(game)
    except InputError as error:
        return error.problems
    return ()


def holds_of(game: Game, players: int = 0, year_end: bool = False, rounds: int = 0) -> Holds:
    """A long match lists only its first rounds, unless `rounds` asks for more."""
    if rounds and not year_end:
        return ruleset_of(game).holds_of_rounds(players, rounds)
    holds = ruleset_of(game).holds(players, year_end)
    if year_end and not holds.years:
        message = tr("'{id}' has no year ends.", id=game.id)
        fix = tr("Score it with pnp check.")
        raise InputError(Problem("no-settlement", message, fix, value=game.id))
    return holds


def holds_for(game: Game, tableau: object, players: int = 0) -> Holds:
    """Return the holds of every round that a tableau's plain data names."""
    holds = holds_of(game, players)
    if holds.most_rounds <= holds.rounds:
        return holds
    return holds_of(game, players, rounds=last_round_named(holds, tableau))


def pads_of(game: Game) -> list[Pad]:
    if game.settings is None and game.scoring is None:
        return []
    return ruleset_of(game).pads()


def unprinted_columns(game: Game) -> Collection[str] | None:
    """Return the columns that are there for the rules alone, or None if any may be."""
    if game.rules:
        return ruleset_of(game).unprinted_columns()
    has_unreadable_scoring = game.manifest.scoring is not None
    return None if has_unreadable_scoring else ()
