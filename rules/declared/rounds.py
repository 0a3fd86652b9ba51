"""Compile the rounds of a scoring, one after another, and what ends the match."""

import re
from contextlib import suppress

from components.messages import tr
from rules.declared.added_steps import Elimination, Sharing
from rules.declared.carried import Carried, so_far
from rules.declared.endings import Ending, compile_condition, compile_target
from rules.declared.hold_compiler import HoldCompiler, together
from rules.declared.lineup import Lineup, compile_lineup
from rules.declared.names import Whose
from rules.declared.stages import StageCompiler
from rules.formulas.compiling.operators import logic
from rules.formulas.expressions import OWN, Expr, constant
from rules.formulas.sides import TEAM
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError
from rules.hold_keys import collections
from rules.named.let import LetEntry
from rules.section import Part, Rounds
from rules.steps.compiler import Result
from rules.steps.entry_compiler import Failed
from rules.steps.naming import Gathering
from rules.steps.phrases import tidied

_OWN = frozenset[int | str]([OWN])


class RoundsCompiler:
    def __init__(
        self, rounds: Rounds, stages: StageCompiler, holds: HoldCompiler, personal: frozenset[str]
    ) -> None:
        self._rounds, self._stages, self._holds = rounds, stages, holds
        self._box, self._names = stages.box, stages.names
        self._before = dict(self._names.known)
        self._entered: dict[str, list[Expr]] = {}
        self._held: set[str] = set()
        """The names that the round has before its steps."""
        self._out: list[Expr] = []
        """Whether a player is out at the start, and after each round."""
        self.carried = Carried(rounds, stages, personal)

    def compile(self, count: int) -> list[str]:
        """Compile `count` rounds, then name their holds together. Return those of cards."""
        names = self._names
        with suppress(Failed):
            self._refuse_misplaced_keys()
        if self._rounds.out_if or (self._rounds.teams and self._rounds.teams.out_if):
            names.out = Expr("name", lambda seat: False, "truth", data=tr("Out"), reads=_OWN)
            self._out.append(names.out)
        for number in range(1, count + 1):
            self._round(number)
            if self._stages.problems:  # the other rounds would only repeat them
                break
        names.known = self.carried.after_the_rounds() | self._before
        names.for_teams, names.team_slot, names.leavers_slot = {}, self._box.team_slot, None
        names.out = names.out and self.carried.latest(self._out)
        self._gather()
        held = self._rounds.holds | (self._rounds.teams.holds if self._rounds.teams else {})
        return [key for key in collections(held) if key in self._entered]

    def _refuse_misplaced_keys(self) -> None:
        rounds, compiler = self._rounds, self._stages.entry("rounds")
        with compiler.at("always"):
            if rounds.always and (rounds.count is None or rounds.has_ending):
                message = tr("'always' is for a fixed number of rounds.")
                raise FormulaError(message, tr("Give 'count' alone, or remove 'always'."))
        with compiler.at("play_on_if_tied"):
            if rounds.play_on_if_tied and not (rounds.target or rounds.until):
                message = tr("Nothing says when the match would end.")
                raise FormulaError(message, tr("Add 'target' or 'until'."), code="missing-key")
        with compiler.at("teams"):
            if rounds.teams and rounds.teams.says_who and self._box.team_slot is not None:
                raise FormulaError(
                    tr("The teams are the same for the whole game, so a round can't make others."),
                    tr("Say who is in which team in one place only."),
                )

    def _round(self, number: int) -> None:
        rounds, stages, names = self._rounds, self._stages, self._names
        names.known, names.for_teams = self._before | {"round": constant(number)}, {}
        names.team_slot = self._box.team_slot
        names.leavers_slot = self._box.round_ends[-1].out_slot if number > 1 else None
        parts = [Part(rounds, ("rounds",))]
        holds = self._holds.compile(parts[0], stages.entry("rounds"), number)
        if rounds.teams and self._make_teams(number):
            parts.append(Part(rounds.teams, ("rounds", "teams"), of_teams=True))
            holds |= self._holds.compile(parts[1], stages.entry("rounds", "teams"), number)
        self._name_what_came_before(holds)

        first = len(self._box.steps)
        for part in parts:
            stages.checks(part, number)
        for part in parts:
            cards = collections(part.stage.holds) or collections(rounds.holds)
            if not cards and rounds.teams:
                cards = collections(rounds.teams.holds)
            stages.steps(part, number, first, cards, self._note_let)
        self._share_points(number, first)
        self.carried.at_the_end_of_a_round()
        self._box.round_ends.append(self._ending(parts, number, first))

    def _make_teams(self, number: int) -> bool:
        """Return whether the round has teams: the game's, or else its own."""
        box, entry = self._box, self._rounds.teams
        if box.team_slot is None and entry:
            with suppress(Failed):
                compiler, scope = self._stages.entry("rounds", "teams"), self._names.scope()
                box.lineups.append(compile_lineup(entry, compiler, scope, box.new_slot(), number))
                self._names.team_slot = box.lineups[-1].slot
                with compiler.at():
                    self._refuse_teams_that_never_change(box.lineups[-1])
        return self._names.team_slot is not None

    def _refuse_teams_that_never_change(self, lineup: Lineup) -> None:
        """Those were meant to have one score, and here each player would have their own."""
        of_the_round = {held.slot for held in self._box.held if held.round == lineup.round}
        names_the_round = lineup.entry and re.search(r"(?i)\bround\b", lineup.entry.by or "")
        if not (names_the_round or (lineup.by and lineup.by.reads & of_the_round)):
            raise FormulaError(
                tr("These teams are the same in every round."),
                tr("Say who is in which team under the game's 'teams', beside 'rounds'."),
            )

    def _name_what_came_before(self, holds: dict[str, Expr]) -> None:
        known = self._names.known
        for key, hold in holds.items():
            self._entered.setdefault(key, []).append(self.carried.as_a_players(hold))
            known[f"{name_key(key)}_so_far"] = so_far(self._entered[key])
        self._held = set(known)
        self.carried.begin_a_round()

    def _note_let(self, entry: object) -> None:
        if isinstance(entry, LetEntry) and name_key(entry.let) not in self._held:
            self.carried.note_let(name_key(entry.let))

    def _share_points(self, number: int, first: int) -> None:
        box, slot = self._box, self._names.team_slot
        steps = [step.index for step in box.steps[first:] if step.team_slot is not None]
        if steps and slot is not None and slot != box.team_slot:
            scope = self._names.scope(first)
            compiler = self._stages.compiler(("rounds", "teams"), scope, number)
            box.steps.append(Sharing(steps, slot, compiler))

    def _ending(self, parts: list[Part], number: int, first: int) -> Ending:
        rounds, stages = self._rounds, self._stages
        if not rounds.has_ending:
            return Ending()

        # Adjustments belong to no round, so they put nobody out.
        ending = Ending(out=stages.conditions(parts, "out_if", first, adjusted=False))
        if ending.out:
            ending = ending._replace(out_slot=self._eliminate(ending, number, first))
        ending = ending._replace(wins=stages.conditions(parts, "wins_if", first))
        scope = self._names.scope(first, self._box.team_slot is not None, "adjusted")
        compiler = stages.entry("rounds")
        with suppress(Failed), stages.noting_columns():
            if rounds.until is not None:
                until = compile_condition(compiler, ["until"], rounds.until, scope)
                ending = ending._replace(until=until)
            if rounds.target is not None:
                ending = ending._replace(target=compile_target(compiler, rounds.target, scope))
        return ending

    def _eliminate(self, ending: Ending, number: int, first: int) -> int:
        names = self._names
        assert names.out
        is_out = logic("or", [names.out, *(condition.expr for condition in ending.out)])
        step = Elimination(is_out, self._stages.compiler(("rounds",), names.scope(first), number))
        step.slot = self._box.new_slot()
        self._box.steps.append(step)
        names.out = names.in_slot(step.slot, tr("Out"), is_out, "player")
        self._out.append(names.out)
        return step.slot

    def _gather(self) -> None:
        rounds, names = self._rounds, self._names
        for key, of_each_round in self._entered.items():
            label, scope = rounds.entries[key].label or tidied(key), names.scope()
            compiler = self._stages.compiler(("rounds",), scope, 0)
            step = Gathering(Result(key, together(of_each_round), label), compiler)
            self._stages.add(step, _whose(of_each_round[0]), scope)
            total = f"{name_key(key)}_so_far"
            if not self._box.columns.has(total):
                names.known.setdefault(total, names.known[name_key(key)])


def _whose(hold: Expr) -> Whose:
    if OWN in hold.reads:
        return "player"
    return "team" if TEAM in hold.reads else "table"
