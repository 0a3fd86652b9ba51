"""The names that a scoring has given so far, each with the slot that keeps its value."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from components.language import Text
from components.messages import tr
from rules.declared.compiled import Box
from rules.declared.still_playing import without_leavers
from rules.declared.team_names import (
    as_the_teams,
    names_for_a_player,
    names_for_a_team,
    of_all_members,
    pooled,
)
from rules.formulas.expressions import OWN, Expr, Scope
from rules.formulas.names import points_names
from rules.formulas.sides import SidesScope
from rules.formulas.spelling import name_key
from rules.formulas.values import Seat, Value

Whose = Literal["player", "team", "table"]
Score = Literal["plain", "adjusted"] | None
"""Whether a formula may name the `score`, and whether that includes adjustments."""


class Names:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.known: dict[str, Expr] = {}
        self.for_teams: dict[str, Expr] = {}
        """What a team's step has given a name that each player has too."""
        self.broken: set[str] = set()
        """The names whose own entries are wrong. A use of one is not reported again."""
        self.team_slot: int | None = None
        """Where each player's team is kept, if there are teams at this point."""
        self.out: Expr | None = None
        """Whether a player has left the match by this point, if they can."""
        self.leavers_slot: int | None = None
        """In a round, where it is kept whether a player left the match before it."""
        self._pooled = lru_cache(256)(pooled)
        self._for_a_player = lru_cache(2)(names_for_a_player)
        self._for_a_team = lru_cache(2)(names_for_a_team)

    def add(
        self, typed: str, label: Text, like: Expr, whose: Whose = "player", is_hold: bool = False
    ) -> int:
        """Give a name a new slot, and return that. An earlier use of the name keeps the old one.

        `like` is an expression of the same kind.
        """
        key, slot = name_key(typed), self._box.new_slot()
        name = replace(self.in_slot(slot, label, like, whose), is_hold=is_hold)
        earlier = self.known.get(key)
        if whose == "team" and earlier and OWN in earlier.reads:
            self.for_teams[key] = name
        else:
            self.known[key] = name
            self.for_teams.pop(key, None)
        return slot

    def in_slot(self, slot: int, label: Text, like: Expr, whose: Whose) -> Expr:
        team_slot = self.team_slot

        def own(seat: Seat) -> Value:
            return seat.values[slot]

        def teams(seat: Seat) -> Value:
            assert team_slot is not None
            return seat.values[team_slot].members[0].values[slot]

        reads = frozenset[int | str]([slot, OWN] if whose == "player" else [slot])
        if whose == "team":
            assert team_slot is not None
            reads = as_the_teams(reads, team_slot)
        return Expr(
            "name",
            teams if whose == "team" else own,
            like.kind,
            data=label,
            reads=reads,
            decks=like.decks,
            words=like.words,
            origin=like.origin,
            held_in=like.held_in,
        )

    def scope(
        self, first_step: int | None = None, of_teams: bool = False, score: Score = None
    ) -> Scope:
        """Return the scope of the next step, for a player or for a team.

        `first_step` is the first of its round. Without it, there are no points yet.
        """
        step = len(self._box.steps)
        earlier = None if first_step is None else range(first_step, step)
        names = dict(self.known)
        built_in = points_names(earlier, "round" in names)
        if score:
            built_in["score"] = replace(built_in["so_far"], data=tr("score"))
        if score == "adjusted":
            built_in["score"] = _with_adjustments(built_in["score"], self._box.adjustments_slot)
        if self.out:
            built_in["out"] = self.out
        scope = SidesScope(self._box.columns, names, earlier=earlier, step=step, built_in=built_in)
        if self.team_slot is None:
            scope = replace(scope, of_a_player=built_in | names)
        else:
            scope = self._with_teams(scope, self.team_slot, of_teams)
        if self.leavers_slot is None:
            return scope
        return without_leavers(scope, self.leavers_slot, self._box.team_slot)

    def _with_teams(self, scope: SidesScope, slot: int, of_teams: bool) -> SidesScope:
        points = {key: pooled(own, slot) for key, own in scope.built_in.items() if key != "out"}
        teams_built_in = self._for_a_team(slot) | points
        if self.out:
            teams_built_in["out"] = of_all_members(self.out, slot)
        teams_names = {key: self._pooled(own, slot) for key, own in scope.names.items()}
        teams_names |= self.for_teams

        # A team that stays together has one score, which is each of its players'.
        built_in = self._for_a_player(slot) | dict(scope.built_in)
        if slot == self._box.team_slot:
            built_in |= points
        return replace(
            scope,
            names=teams_names if of_teams else scope.names,
            built_in=teams_built_in if of_teams else built_in,
            of_a_player=built_in | dict(scope.names),
            of_a_team=teams_built_in | teams_names,
            is_a_teams=of_teams,
        )


def _with_adjustments(so_far: Expr, slot: int) -> Expr:
    def run(seat: Seat) -> Value:
        return so_far.run(seat) + (seat.values[slot] or 0)

    return replace(so_far, run=run, reads=so_far.reads | {slot})
