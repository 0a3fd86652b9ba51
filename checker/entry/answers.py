"""Track the answers given so far, validate them, and build a tableau from them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from checker.carried import CANT_CARRY, things_on
from checker.check import read
from checker.entry.progress import has_teams
from checker.entry.questions import PLAYERS, Played, Step, in_order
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
from rules.holds import CLAIM, GAP, Hold
from rules.rulesets import holds_of, ruleset_of
from rules.tableau.nodes import Node

_ANY_COUNT = range(1, 13)
_CONFLICTS = ("duplicate-", "over-supply", "too-many-workers", CANT_CARRY)


class Answers:
    def __init__(self, game: Game, kind: Kind) -> None:
        self.game, self.kind = game, kind
        self.holds = holds_of(game, year_end=kind == "year")
        self.counts = tuple(game.manifest.players or _ANY_COUNT)
        self.is_in_stages = bool(self.holds.most_rounds) or has_teams(game)
        """Whether the players take turns to answer, as they do for each round."""
        self.fields = dict(COMMON)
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
        self._read: dict[tuple[str, str], tuple[Any, list[Problem]]] = {}
        self._ordered: tuple[dict[str, str], list[Step]] | None = None
        """The steps, with the answers that they follow from."""

    def field(self, step: Step) -> Field:
        if step.question.key not in self.fields:
            self.fields[step.question.key] = field_of(step.question)
        return self.fields[step.question.key]

    def steps(self) -> list[Step]:
        """Return every step in order. Adjustments and rulings get a step only once there are any."""
        if self._ordered is None or self._ordered[0] != self.typed:
            rulings = [Step(RULINGS)] if RULINGS.key in self.typed else []
            self._ordered = dict(self.typed), [*in_order(self), *rulings]
        return self._ordered[1]

    def place_of(self, step: Step | None) -> int | None:
        """Return a step's index among the steps, if it is one of them."""
        ids = (other.id for other in self.steps()) if step else ()
        return next((at for at, other in enumerate(ids) if step and other == step.id), None)

    def adjusting(self, seat: int) -> list[Step]:
        step = Step(self.adjustments, seat)
        return [step] if step.id in self.typed else []

    def sides(self) -> list[Step]:
        """Return a step for each team or player that has a score."""
        return [step for step in self.steps() if step.question is CLAIM]

    def ends_a_round(self, step: Step) -> bool:
        """Return whether an answer leaves nothing of its round to be asked."""
        number = step.question.round
        if not number or isinstance(step.question, Played):
            return False
        return all(s.id in self.typed for s in self.steps() if s.question.round == number)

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
        if isinstance(step.question, Played):
            return "y" if self._has_answers(step.question.round - 1) else "n"
        return str(self.counts[0]) if step.question == PLAYERS else ""

    def _has_answers(self, number: int) -> bool:
        steps = (step for step in self.steps() if not isinstance(step.question, Played))
        return any(self.typed.get(step.id) for step in steps if step.question.round == number)

    def read(self, step: Step, typed: str) -> tuple[Any, list[Problem]]:
        key = (step.question.key, typed)
        if key not in self._read:
            self._read[key] = self._read_afresh(step, typed)
        return self._read[key]

    def _read_afresh(self, step: Step, typed: str) -> tuple[Any, list[Problem]]:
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
        if value is None and hold.blank_is_missing:
            return tr("left blank") if hold.default is None else same(str(hold.default))
        if value is None or (hold.round and value == GAP):
            return tr("none")
        return self.field(step).show(value)

    def drawing(self, step: Step, lang: Lang) -> list[str]:
        value = self.value(step)
        return step.question.drawing(value, lang) if isinstance(value, list) else []

    def problems(self, step: Step, typed: str, may_conflict: bool = True) -> list[Problem]:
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
        if value is None or not may_conflict or _takes_nothing(step.question):
            return []
        earlier = self.steps()[: self.place_of(step) or 0]
        return self._conflicts(earlier, {step: value})

    def _conflicts(self, steps: Sequence[Step], more: Mapping[Step, Any]) -> list[Problem]:
        data = self._data([*steps, *more], more)
        if self.kind == "year" and any(step.seat is not None for step in more):
            data = {"players": data["players"]}  # the box's limits are those of a final tableau
        return [
            replace(problem, place=NOWHERE)
            for problem in read(Document("", data), self.game, None).illegal
            if problem.severity == "error" and problem.code.startswith(_CONFLICTS)
        ]

    def pending(self, after: Step | None = None) -> Step | None:
        """Return the first step past `after` that is unanswered, or invalid since a correction."""
        steps, at = self.steps(), self.place_of(after)
        later = steps[0 if at is None else at + 1 :]
        answered = list(takewhile(lambda step: step.id in self.typed, later))

        # A long match has many answers, so one look at them all comes before a look at each.
        may_conflict = bool(answered) and (
            not self.is_in_stages or bool(self._conflicts(steps, {}))
        )
        for step in answered:
            if self.problems(step, self.typed[step.id], may_conflict):
                return step
        return next(iter(later[len(answered) :]), None)

    def data(self) -> dict[str, Any]:
        data = self.data_of(self.steps())
        for seat, choices in self.choices.items():
            data["players"][seat]["choices"] = choices
        return data

    def data_of(self, steps: Sequence[Step]) -> dict[str, Any]:
        """Return the tableau that the answers to some of the steps make."""
        head = {"variant": self.game.variant, "rulings": self.value(Step(RULINGS))}
        given = {key: value for key, value in head.items() if value is not None}
        data = self._data(steps, self._sign_of_the_last_round(steps))
        return {"version": VERSION, "game": self.game.id, **given, **data}

    def _sign_of_the_last_round(self, steps: Sequence[Step]) -> dict[Step, Any]:
        """A round that was played and gave nothing needs one entry, or it wouldn't be scored."""
        held = [s for s in steps if s.question.round and not isinstance(s.question, Played)]
        last = [s for s in held if s.question.round == held[-1].question.round > 1]
        if any(self.value(step) is not None for step in last):
            return {}
        for step in last:
            hold = step.question
            if not hold.blank_is_missing or hold.default is not None:
                return {step: hold.default if hold.blank_is_missing else GAP}
        return {}

    def _data(self, steps: Sequence[Step], instead: Mapping[Step, Any]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        seats: list[dict[str, Any]] = [{} for _ in range(self.seats)]
        for step in steps:
            key = step.question.key
            value = instead[step] if step in instead else self.value(step)
            if value is None:
                continue
            if step.question.shared:
                table[key] = value
            elif step.team and step.question is CLAIM:  # each player has their team's score
                for seat in step.team.seats:
                    seats[seat][key] = value
            elif step.seat is not None:
                seats[step.seat][key] = value
        return table | {"players": seats}


def _takes_nothing(hold: Hold) -> bool:
    """Return whether it is a round's hold with no supply, such as a bid."""
    is_limited = things_on(hold) or any(item.supply is not None for item in hold.items)
    return bool(hold.round) and not is_limited
