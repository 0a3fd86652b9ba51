"""Compile a game's declared scoring against its cards, and report all that is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from components.files.yaml_reader import Document, KeyPath
from components.messages import tr
from components.numbers import parse_number
from components.problems import Place, Problem, stop_on_error
from rules.declared.compiled import Box, Check
from rules.declared.declaration import points_column
from rules.declared.hold_compiler import HoldCompiler, together
from rules.declared.names import Names
from rules.declared.play import play_problems
from rules.formulas.columns import Columns, name_key
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.operators import list_of, logic, negation
from rules.formulas.expressions import Expr, boolean, constant
from rules.formulas.values import FormulaError, Word
from rules.game import Game
from rules.hold_keys import any_cards, collections
from rules.model.ties import CheckEntry
from rules.named.sum import SumEntry
from rules.section import Rounds, Scoring, Stage
from rules.step_keys import rule_of
from rules.steps.compiler import Compiler, Result
from rules.steps.entry import StepEntry
from rules.steps.entry_compiler import EntryCompiler, Failed
from rules.steps.naming import Gathering
from rules.steps.phrases import tidied
from rules.steps.step import AnyStep
from rules.steps.tie_breaks import compile_tie_breaks


def read_box(game: Game) -> Box:
    scoring, document = game.scoring or (Scoring(), Document(str(game.folder), None))
    compiler = _BoxCompiler(Box(game, scoring, Columns(game)), document)
    compiler.compile()
    stop_on_error(dict.fromkeys(compiler.root_problems()))
    return compiler.box


class _BoxCompiler:
    def __init__(self, box: Box, document: Document) -> None:
        self.box, self._document = box, document
        self._problems: list[Problem] = []
        self._names = Names(box)
        self._holds = HoldCompiler(box, self._names)

    def compile(self) -> None:
        box = self.box
        self._constants()
        scoring = self._with_what_is_unsaid(box.scoring)
        self._holds.compile(scoring, self._entry(), 0)
        cards_of_rounds = self._rounds(scoring.rounds) if scoring.rounds else []
        box.held.sort(key=lambda held: not held.round)  # a tableau lists the rounds first
        self._stage(scoring, (), 0, cards_of_rounds)
        with suppress(Failed), self._noting_columns():
            box.ties = compile_tie_breaks(self._entry(), "ties", scoring.ties, self._names.scope(0))
        self._holds.finish()
        if not self._problems:
            self._problems += _without_effect(box)
            self._problems += play_problems(box, partial(self._document.place, "scoring", "play"))

    def root_problems(self) -> list[Problem]:
        """Leave out the problems that only follow from a name whose own entry is wrong."""

        def only_follows(problem: Problem) -> bool:
            names_it = any(f"'{name}'" in problem.message.en for name in self._names.broken)
            return names_it and problem.code in ("unknown-field", "missing-key")

        causes = [problem for problem in self._problems if not only_follows(problem)]
        return causes or self._problems

    def _place(self, start: KeyPath, path: KeyPath) -> Place:
        return self._document.place("scoring", *start, *path)

    def _entry(self, *start: str | int) -> EntryCompiler:
        return EntryCompiler(partial(self._place, start), self._problems)

    def _with_what_is_unsaid(self, scoring: Scoring) -> Scoring:
        """With no holds, a player has any cards. With no steps, their points are added up."""
        box = self.box
        stages = [scoring, scoring.rounds] if scoring.rounds else [scoring]
        if box.game.decks and not any(stage.holds or stage.table for stage in stages):
            decks = [deck.id for deck in box.game.decks]
            cards = any_cards(decks, tr("Cards"))
            scoring = scoring.model_copy(update={"holds": {"cards": cards}})
        if not (scoring.steps or scoring.rounds):
            box.points = points_column(box.columns)
            box.columns.count_blanks_as(box.points, 0)
            step = SumEntry.model_construct(sum=f"`{box.points}`")
            scoring = scoring.model_copy(update={"steps": [step]})
        return scoring

    @contextmanager
    def _noting_columns(self) -> Iterator[None]:
        """Note the columns that the next step reads, or after the last step the tie-breaks."""
        columns = self.box.columns
        earlier = columns.used
        columns.used = self.box.columns_read[len(self.box.steps)] = set()
        try:
            yield
        finally:
            columns.used = earlier | columns.used

    def _constants(self) -> None:
        scoring, columns = self.box.scoring, self.box.columns
        for key, typed in scoring.numbers.items():
            with suppress(Failed), self._entry().at("numbers", key):
                self._names.known[name_key(key)] = _number_or_table(typed)
        for key, typed in scoring.blanks.items():
            with suppress(Failed), self._entry().at("blanks", key):
                number = parse_number(typed)
                columns.count_blanks_as(
                    columns.field(key), Word(typed) if number is None else number
                )
        for point in self.box.game.known_points:
            like = replace(constant(Word("")), words={key: Word(key) for key in point.readings})
            label = tr("the ruling {ruling}", ruling=point.id)
            self.box.rulings[point.id] = self._names.add(point.id, label, like, own=False)

    def _rounds(self, rounds: Rounds) -> list[str]:
        """Compile each round, then name all the rounds' holds together. Return those of cards."""
        names = self._names
        before = dict(names.known)
        entered: dict[str, list[Expr]] = {}
        for number in range(1, rounds.count + 1):
            names.known = before | {"round": constant(number)}
            for key, hold in self._holds.compile(rounds, self._entry("rounds"), number).items():
                entered.setdefault(key, []).append(hold)
                label = tr("{hold} so far", hold=hold.data)
                so_far = replace(together(entered[key]), op="name", args=(), data=label)
                names.known[f"{name_key(key)}_so_far"] = so_far
            self._stage(rounds, ("rounds",), number, [])
        names.known = before
        self._gather(rounds, entered)
        return [key for key in collections(rounds.holds) if key in entered]

    def _gather(self, rounds: Rounds, entered: Mapping[str, list[Expr]]) -> None:
        for key, of_each_round in entered.items():
            label = (rounds.holds | rounds.table)[key].label or tidied(key)
            compiler = Compiler(
                self._names.scope(), partial(self._place, ("rounds",)), self._problems
            )
            step = Gathering(Result(key, together(of_each_round), label), compiler)
            self._add(step, own=key in rounds.holds)

    def _stage(self, stage: Stage, path: KeyPath, number: int, lists: Sequence[str]) -> None:
        """Compile the checks and steps of one round or of the end.

        `lists` name the player's cards, for a stage that has no hold of cards itself.
        """
        for index, check in enumerate(stage.checks):
            with suppress(Failed):
                self._check(check, self._entry(*path, "checks", index), number)

        own = collections(stage.holds) or lists
        first = len(self.box.steps) if number else 0
        for index, entry in enumerate(stage.steps):
            compiler = Compiler(
                self._names.scope(first),
                partial(self._place, (*path, "steps", index)),
                self._problems,
                number=number,
                sign=1 if self.box.scoring.wins == "highest" else -1,
                only_cards=own[0] if len(own) == 1 else "",
            )
            self._step(entry, compiler)

    def _check(self, entry: CheckEntry, compiler: EntryCompiler, number: int) -> None:
        scope = self._names.scope()
        failing = []
        for key, typed in (("if", entry.if_), ("unless", entry.unless)):
            if typed is not None:
                with compiler.at(key):
                    condition = compile_formula(typed, scope)
                    boolean(condition)
                    failing.append(condition if key == "if" else negation(condition))
        say = compiler.sentence("say", entry.say, scope)
        fails = logic("and", failing)
        self.box.checks.append(Check(fails, say, entry.warning, compiler.locate(()), number))

    def _step(self, entry: StepEntry, compiler: Compiler) -> None:
        try:
            with self._noting_columns():
                step = rule_of(entry)(entry, compiler)
        except Failed:
            if entry.new_name:
                self._names.broken.add(entry.new_name)
        else:
            self._add(step)

    def _add(self, step: AnyStep, own: bool = True) -> None:
        if step.result:
            name, like, label = step.result
            earlier = self._names.known.get(name_key(name))
            if label is None:  # a result that replaces a hold goes on under its label
                label = earlier.data if earlier and earlier.op == "name" else tidied(name)
            step.slot = self._names.add(name, label, like, own)
        self.box.steps.append(step)


def _without_effect(box: Box) -> Iterator[Problem]:
    """Refuse a wild card or a cancellation that comes after the steps that it was meant for."""
    reads = box.reads
    for step in box.steps:
        if step.must_be_used and step.slot not in reads:
            message = tr("No later step uses what this one gives.")
            fix = tr("Move it above the steps that it should change.")
            yield Problem("formula", message, fix, step.place)


def _number_or_table(typed: str | list[str]) -> Expr:
    if isinstance(typed, list):
        return list_of([_number_or_table(entry) for entry in typed])
    number = parse_number(typed)
    if number is None:
        message = tr("'{typed}' is not a number.", typed=typed)
        raise FormulaError(message, code="bad-value")
    return constant(number)
