"""Compile a game's declared scoring against its cards, and report all that is wrong with it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from components.files.yaml_reader import Document
from components.messages import tr
from components.numbers import parse_number
from components.problems import Problem, stop_on_error
from rules.declared.compiled import Box
from rules.declared.declaration import points_column, points_headings
from rules.declared.endings import Ending, compile_condition, compile_grades
from rules.declared.hold_compiler import HoldCompiler
from rules.declared.lineup import Lineup, compile_lineup
from rules.declared.names import Names
from rules.declared.play import play_problems
from rules.declared.rounds import RoundsCompiler
from rules.declared.stages import StageCompiler
from rules.declared.team_slips import team_slips
from rules.formulas.columns import Columns
from rules.formulas.compiling.operators import list_of
from rules.formulas.expressions import Expr, constant
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError, Word
from rules.game import Game
from rules.hold_keys import any_cards, collections
from rules.named.sum import SumEntry
from rules.section import Part, Rounds, Scoring
from rules.steps.entry_compiler import Failed
from rules.steps.tie_breaks import TieBreak, compile_tie_breaks

_ROUNDS_ALWAYS_LISTED = 20
_FIRST_ROUNDS = 2
"""A longer match begins with these. The second shows any mistake in what the first carries."""


def read_box(game: Game, rounds: int = 0) -> Box:
    """A long match is compiled only as far as `rounds`."""
    scoring, document = game.scoring or (Scoring(), Document(str(game.folder), None))
    personal = frozenset[str]()
    while True:
        compiler = _BoxCompiler(Box(game, scoring, Columns(game)), document)
        # A carried value is the team's, until a step turns out to make it each player's own.
        more = compiler.compile(rounds, personal)
        if more <= personal:
            break
        personal |= more
    stop_on_error(dict.fromkeys(compiler.root_problems()))
    return compiler.box


def _rounds_to_compile(rounds: Rounds, wanted: int) -> int:
    if rounds.count and (rounds.always or rounds.count <= _ROUNDS_ALWAYS_LISTED):
        return rounds.count
    return max(wanted, _FIRST_ROUNDS)


class _BoxCompiler:
    def __init__(self, box: Box, document: Document) -> None:
        self.box, self._document = box, document
        self._names = Names(box)
        self._stages = StageCompiler(box, document, self._names)
        self._problems, self._entry = self._stages.problems, self._stages.entry
        self._holds = HoldCompiler(box, self._names)

    def compile(self, rounds: int, personal: frozenset[str]) -> frozenset[str]:
        """Return the carried values that were taken for the team's, but are each player's."""
        box = self.box
        self._constants()
        scoring = self._with_what_is_unsaid(box.scoring)
        parts = [Part(scoring, ())]
        self._holds.compile(parts[0], self._entry(), 0)
        try:
            self._make_teams(scoring)
        except Failed:  # all that speaks of teams would fail with it
            return personal
        if scoring.teams:
            parts.append(Part(scoring.teams, ("teams",), of_teams=True))
            self._holds.compile(parts[1], self._entry("teams"), 0)

        cards_of_rounds = []
        if scoring.rounds:
            compiler = RoundsCompiler(scoring.rounds, self._stages, self._holds, personal)
            cards_of_rounds = compiler.compile(_rounds_to_compile(scoring.rounds, rounds))
            personal = compiler.carried.turned_personal
        box.held.sort(key=lambda held: not held.round)  # a tableau lists the rounds first
        self._last_steps(parts, cards_of_rounds)
        self._who_wins(parts)
        self._holds.finish()
        if not self._problems:
            self._problems += [*_without_effect(box), *team_slips(box)]
            self._problems += play_problems(box, partial(self._document.place, "scoring", "play"))
        return personal

    def _make_teams(self, scoring: Scoring) -> None:
        box, compiler = self.box, self._entry("teams")
        if scoring.wins == "together":
            with compiler.at():
                if scoring.teams and scoring.teams.says_who:
                    message = tr("With 'wins: together', everybody is in one team.")
                    raise FormulaError(message, tr("Remove one of the two."), code="bad-value")
            lineup = Lineup(None, None, box.new_slot(), 0, compiler.locate(()))
        elif scoring.teams:
            lineup = compile_lineup(scoring.teams, compiler, self._names.scope(), box.new_slot(), 0)
        else:
            return
        box.lineups.append(lineup)
        box.team_slot = self._names.team_slot = lineup.slot

    def _last_steps(self, parts: Sequence[Part], cards_of_rounds: Sequence[str]) -> None:
        of_anybody = [key for part in parts for key in collections(part.stage.holds)]
        for part in parts:
            self._stages.checks(part, 0)
        for part in parts:
            cards = collections(part.stage.holds) or of_anybody or cards_of_rounds
            self._stages.steps(part, 0, 0, cards)

    def _who_wins(self, parts: Sequence[Part]) -> None:
        box, stages, scoring = self.box, self._stages, self.box.scoring
        scope = self._names.scope(0, box.team_slot is not None, "adjusted")
        goal = None
        with suppress(Failed), stages.noting_columns():
            box.ties = compile_tie_breaks(self._entry(), "ties", scoring.ties, scope)
        with suppress(Failed), stages.noting_columns():
            if scoring.goal is not None:
                goal = compile_condition(self._entry(), ["goal"], scoring.goal, scope)
        with suppress(Failed):
            box.grades = compile_grades(self._entry(), scoring.grades)
        wins, out = (stages.conditions(parts, key, 0) for key in ("wins_if", "out_if"))
        box.ending = Ending(wins, out, goal)
        box.aims = tuple(_aims(box))
        with suppress(Failed), self._entry().at("wins"):
            has_verdict = box.aims or scoring.grades or self._problems
            if scoring.wins == "together" and not has_verdict:
                message = tr("Nothing says whether the players have won.")
                fix = tr("Add 'goal', such as 'goal: score >= 20', or 'grades'.")
                raise FormulaError(message, fix, code="missing-key")

    def root_problems(self) -> list[Problem]:
        """Leave out the problems that only follow from a name whose own entry is wrong."""

        def only_follows(problem: Problem) -> bool:
            names_it = any(f"'{name}'" in problem.message.en for name in self._names.broken)
            return names_it and problem.code in ("unknown-field", "missing-key")

        causes = [problem for problem in self._problems if not only_follows(problem)]
        return causes or self._problems

    def _with_what_is_unsaid(self, scoring: Scoring) -> Scoring:
        """With no holds, a player has any cards. With no steps, their points are added up."""
        box = self.box
        stages = scoring.stages
        if box.game.decks and not any(stage.holds or stage.table for stage in stages):
            decks = [deck.id for deck in box.game.decks]
            cards = any_cards(decks, tr("Cards"))
            scoring = scoring.model_copy(update={"holds": {"cards": cards}})
        has_steps = scoring.rounds or any(stage.steps for stage in stages)
        if not has_steps and _needs_points(scoring, box.columns):
            box.points = points_column(box.columns)
            box.columns.count_blanks_as(box.points, 0)
            step = SumEntry.model_construct(sum=f"`{box.points}`")
            scoring = scoring.model_copy(update={"steps": [step]})
        return scoring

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
            self.box.rulings[point.id] = self._names.add(point.id, label, like, "table")


def _needs_points(scoring: Scoring, columns: Columns) -> bool:
    """A game that is decided by a goal or a condition may have no points at all."""
    has_conditions = any(stage.wins_if or stage.out_if for stage in scoring.stages)
    if not (scoring.goal or has_conditions):
        return True
    return bool(collections(scoring.holds)) and len(points_headings(columns)) == 1


def _aims(box: Box) -> Iterator[TieBreak]:
    for number, ending in (*enumerate(box.round_ends, 1), (0, box.ending)):
        yield from (out.as_aim(True, number, box.rounds_slot) for out in ending.out)
        for wanted in filter(None, (*ending.wins, ending.goal)):
            yield wanted.as_aim(False, number, box.rounds_slot)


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
