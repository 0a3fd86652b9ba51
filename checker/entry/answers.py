"""Track the answers given so far, validate them, and build a tableau from them."""

from dataclasses import replace
from typing import Any, NamedTuple

from checker.carried import CANT_CARRY
from checker.check import read
from checker.legality import wrong_size
from checker.tableau.common_parts import VERSION
from checker.tableau.form_fields import (
    ADJUSTMENTS,
    COMMON,
    CORRECTIONS,
    RULINGS,
    Field,
    Kind,
    claim_field,
    corrections_field,
    field_of,
    number_in,
    rulings_field,
)
from checker.tableau.former_titles import renames_of
from components.files.yaml_reader import Document
from components.language import Lang, Text, same
from components.messages import tr
from components.problems import NOWHERE, Problem, has_error
from rules.game import Game
from rules.holds import CLAIM, GAP, NAME, Hold, Holds, Question
from rules.rulesets import holds_of, ruleset_of
from rules.tableau.nodes import Node

PLAYERS = Question("players", tr("Players"), tr("how many"), required=True)
_ANY_COUNT = range(1, 13)
_CONFLICTS = ("duplicate-", "over-supply", "too-many-workers", CANT_CARRY)


class Step(NamedTuple):
    """One question, about one seat or (with no seat) about the whole game."""

    question: Hold
    seat: int | None = None

    @property
    def id(self) -> str:
        return self.question.key if self.seat is None else f"{self.seat + 1}.{self.question.key}"

    @property
    def unfinished(self) -> str:
        """The key for an interrupted answer, which is offered again but doesn't count as given."""
        return f"{self.id}.unfinished"


def asked(holds: Holds, kind: Kind) -> list[Hold]:
    """Return the questions about each player."""
    questions = [NAME, *holds.player]
    return [*questions, CLAIM] if kind == "final" else questions


class Answers:
    def __init__(self, game: Game, kind: Kind) -> None:
        self.game, self.kind = game, kind
        self.holds = holds_of(game, year_end=kind == "year")
        self.counts = tuple(game.manifest.players or _ANY_COUNT)
        self.fields = {hold.key: field_of(hold) for hold in self.holds.every} | COMMON
        self.fields[PLAYERS.key] = number_in(self.counts)
        self.fields[CLAIM.key] = claim_field(fractions=ruleset_of(game).has_fractions)
        self.fields[RULINGS.key] = rulings_field(game.open_points)
        self.adjustments = ADJUSTMENTS if kind == "final" else CORRECTIONS
        if kind == "year":
            self.fields[CORRECTIONS.key] = corrections_field(self.holds)
        self.typed: dict[str, str] = {}
        """Each step's answer as it was typed."""
        self.choices: dict[int, dict[str, list[str]]] = {}
        """For each seat, its `choices`. They are asked for last, once the cards are all known."""

    def field(self, step: Step) -> Field:
        return self.fields[step.question.key]

    def steps(self) -> list[Step]:
        """Return every step in order. Adjustments and rulings get a step only once there are any."""
        steps = [Step(question) for question in (*self.holds.table, PLAYERS)]
        for seat in range(self.seats):
            steps += [Step(question, seat) for question in asked(self.holds, self.kind)]
            adjusting = Step(self.adjustments, seat)
            if adjusting.id in self.typed:
                steps.append(adjusting)
        if RULINGS.key in self.typed:
            steps.append(Step(RULINGS))
        return steps

    @property
    def seats(self) -> int:
        return int(self.value(Step(PLAYERS)) or 0)

    def default(self, step: Step) -> str:
        """Return the answer that pressing Enter alone gives."""
        for key in (step.unfinished, step.id):
            if key in self.typed:
                return self.typed[key]
        if step.question.key == "name" and step.seat is not None:
            return f"P{step.seat + 1}"
        return str(self.counts[0]) if step.question == PLAYERS else ""

    def read(self, step: Step, typed: str) -> tuple[Any, list[Problem]]:
        node = Node(Document("", typed), [], typed, brief=True, renames=renames_of(self.game))
        if step.question.required and node.empty:
            message = tr("This needs an answer.")
            node.complain("missing-key", message, tr("'?' lists the choices."))
        value = self.field(step).read(node)
        if has_error(node.problems):  # a prompt shows which card it took, so needs no warning
            return None, node.problems
        if value is None or value is False or value in ("", [], {}):
            # In a round, '-' says that it was played and gave nothing. Enter says nothing at all.
            return (GAP if step.question.round and node.entered else None), []
        return value, []

    def value(self, step: Step) -> Any:
        return self.read(step, self.typed.get(step.id, ""))[0]

    def shown(self, step: Step) -> Text:
        value = self.value(step)
        hold = step.question
        if value is None and (hold.round or hold.blank_is_missing):
            return tr("left blank") if hold.default is None else same(str(hold.default))
        if value is None or (hold.round and value == GAP):
            return tr("none")
        return self.field(step).show(value)

    def drawing(self, step: Step, lang: Lang) -> list[str]:
        value = self.value(step)
        return step.question.drawing(value, lang) if isinstance(value, list) else []

    def problems(self, step: Step, typed: str) -> list[Problem]:
        """Return an answer's problems, including conflicts with the answers before it."""
        value, problems = self.read(step, typed)
        if problems or step.question in (PLAYERS, RULINGS, CORRECTIONS):
            return problems
        if step.question.round and value == GAP:
            return []
        if faults := list(step.question.faults(value, NOWHERE)):
            return faults
        if wrong := wrong_size(step.question, value, NOWHERE):
            return [wrong]
        return [] if value is None else self._conflicts(step, value)

    def _conflicts(self, step: Step, value: Any) -> list[Problem]:
        steps = self.steps()
        earlier = steps[: steps.index(step)] if step in steps else []
        table = {s.question.key: self.value(s) for s in earlier if s.question.shared}
        seats = self._seats(earlier)
        owner = table if step.seat is None else seats[step.seat]
        owner[step.question.key] = value
        if step.seat is not None and self.kind == "year":
            table = {}  # as a final tableau: the box's limits are the same at a year end
        found = read(Document("", table | {"players": seats}), self.game, None).illegal
        return [
            replace(problem, place=NOWHERE)
            for problem in found
            if problem.severity == "error" and problem.code.startswith(_CONFLICTS)
        ]

    def pending(self, after: Step | None = None) -> Step | None:
        """Return the first step past `after` that is unanswered, or invalid since a correction."""
        steps = self.steps()
        for step in steps[steps.index(after) + 1 if after in steps else 0 :]:
            if step.id not in self.typed or self.problems(step, self.typed[step.id]):
                return step
        return None

    def data(self) -> dict[str, Any]:
        general = {question.key: self.value(Step(question)) for question in self.holds.table}
        general = {"variant": self.game.variant, "rulings": self.value(Step(RULINGS)), **general}
        given = {key: value for key, value in general.items() if value is not None}
        players = self._seats(self.steps())
        for seat, choices in self.choices.items():
            players[seat]["choices"] = choices
        return {"version": VERSION, "game": self.game.id, **given, "players": players}

    def _seats(self, steps: list[Step]) -> list[dict[str, Any]]:
        seats: list[dict[str, Any]] = [{} for _ in range(self.seats)]
        for step in steps:
            if step.seat is not None and (value := self.value(step)) is not None:
                seats[step.seat][step.question.key] = value
        return seats
