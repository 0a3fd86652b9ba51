"""Compile the checks, steps and conditions of one round or of the end, for players and for teams."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from components.files.yaml_reader import Document, KeyPath
from components.messages import tr
from components.problems import Place, Problem
from rules.declared.compiled import Box, Check
from rules.declared.endings import Condition, compile_conditions
from rules.declared.names import Names, Whose
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.operators import logic, negation
from rules.formulas.expressions import OWN, Scope, boolean
from rules.formulas.sides import TEAM
from rules.formulas.spelling import name_key, unknown_name
from rules.formulas.values import FormulaError
from rules.model.ties import CheckEntry
from rules.section import Part
from rules.step_keys import rule_of
from rules.steps.choosing import ChoiceStep
from rules.steps.compiler import Compiler
from rules.steps.entry import StepEntry
from rules.steps.entry_compiler import EntryCompiler, Failed
from rules.steps.phrases import tidied
from rules.steps.step import AnyStep


@contextmanager
def _before_the_steps(part: Part) -> Iterator[None]:
    """Say why a check doesn't know a name that the designer can see just above it."""
    try:
        yield
    except FormulaError as error:
        names = (step.new_name for step in part.stage.steps if step.new_name)
        if any(error.message == unknown_name("", tr("name"), name, ()).message for name in names):
            error.fix = tr("Checks come before the steps. Write the formula in place of its name.")
        raise


class StageCompiler:
    def __init__(self, box: Box, document: Document, names: Names) -> None:
        self.box, self.names, self._document = box, names, document
        self.problems: list[Problem] = []

    def place(self, start: KeyPath, path: KeyPath) -> Place:
        return self._document.place("scoring", *start, *path)

    def entry(self, *start: str | int) -> EntryCompiler:
        return EntryCompiler(partial(self.place, start), self.problems)

    def compiler(self, path: KeyPath, scope: Scope, number: int, only_cards: str = "") -> Compiler:
        sign = -1 if self.box.scoring.wins == "lowest" else 1
        locate = partial(self.place, path)
        return Compiler(
            scope, locate, self.problems, number=number, sign=sign, only_cards=only_cards
        )

    @contextmanager
    def noting_columns(self) -> Iterator[None]:
        """Note the columns that the next step reads, or after the last step all that decides."""
        columns = self.box.columns
        earlier = columns.used
        columns.used = self.box.columns_read.setdefault(len(self.box.steps), set())
        try:
            yield
        finally:
            columns.used = earlier | columns.used

    def checks(self, part: Part, number: int) -> None:
        for index, check in enumerate(part.stage.checks):
            with suppress(Failed):
                compiler = self.entry(*part.path, "checks", index)
                self._check(check, compiler, part, number)

    def _check(self, entry: CheckEntry, compiler: EntryCompiler, part: Part, number: int) -> None:
        scope, failing = self.names.scope(None, part.of_teams), []
        for key, typed in (("if", entry.if_), ("unless", entry.unless)):
            if typed is not None:
                with compiler.at(key), _before_the_steps(part):
                    condition = compile_formula(typed, scope)
                    boolean(condition)
                    failing.append(condition if key == "if" else negation(condition))
        say = compiler.sentence("say", entry.say, scope)
        fails = logic("and", failing)
        is_a_teams = TEAM in fails.reads and OWN not in fails.reads
        team_slot = self.names.team_slot if is_a_teams else None
        place = compiler.locate(())
        self.box.checks.append(Check(fails, say, entry.warning, place, number, team_slot))

    def steps(
        self,
        part: Part,
        number: int,
        first: int,
        cards: Sequence[str],
        after_each: Callable[[StepEntry], None] | None = None,
    ) -> None:
        """`first` is the first step of the round, and `cards` name the lists that a step may mean."""
        only_cards = cards[0] if len(cards) == 1 else ""
        for index, entry in enumerate(part.stage.steps):
            scope = self.names.scope(first, part.of_teams)
            compiler = self.compiler((*part.path, "steps", index), scope, number, only_cards)
            try:
                with self.noting_columns():
                    step = rule_of(entry)(entry, compiler)
            except Failed:
                if entry.new_name:
                    self.names.broken.add(entry.new_name)
                continue
            is_a_teams = part.of_teams or self._is_about_no_one_player(step)
            step.limit_to(self.names.team_slot if is_a_teams else None, self.names.leavers_slot)
            self.add(step, "team" if is_a_teams else "player", scope)
            if after_each:
                after_each(entry)

    def _is_about_no_one_player(self, step: AnyStep) -> bool:
        """Such a step counts once for a team. For each player, it would count several times."""
        if self.box.team_slot is None or OWN in step.reads:
            return False
        looks_at_nothing = not any(isinstance(read, int) for read in step.reads)
        return not (isinstance(step, ChoiceStep) and looks_at_nothing)  # each chooses freely

    def add(self, step: AnyStep, whose: Whose, scope: Scope) -> None:
        if step.result:
            name, like, label = step.result
            earlier = scope.names.get(name_key(name))
            if label is None:  # a result that replaces a hold goes on under its label
                label = earlier.data if earlier and earlier.op == "name" else tidied(name)
            step.earlier = earlier
            step.slot = self.names.add(name, label, like, whose)
        self.box.steps.append(step)

    def conditions(
        self, parts: Sequence[Part], key: str, first: int, adjusted: bool = True
    ) -> tuple[Condition, ...]:
        """Compile `wins_if` or `out_if`: the players', and then the teams'."""
        found: list[Condition] = []
        for stage, path, of_teams in parts:
            if entries := getattr(stage, key):
                scope = self.names.scope(first, of_teams, "adjusted" if adjusted else "plain")
                with suppress(Failed), self.noting_columns():
                    found += compile_conditions(self.entry(*path), key, entries, scope)
        return tuple(found)
