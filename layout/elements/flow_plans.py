"""Draw a row or a column, arranging it only once for all cards that have the same shape.

An arrangement follows from which children are present, and from the answers to its questions,
such as how high a text is. So a card that gives the same answers gets the same arrangement.
"""

from dataclasses import dataclass, field

from components.loading.assets import Assets
from components.problems import Problem
from layout.elements.drawing import CompiledElement, draw_element, wrapped
from layout.elements.fields import Scope
from layout.elements.flow import Arranger
from layout.elements.flow_items import Item, gather
from layout.elements.flow_needs import Answer, Question, answer
from layout.elements.flow_stacking import Step
from layout.elements.scaling import Scaling
from layout.marks import Mark, Rect

_MOST_PLANS = 1024


@dataclass
class _Fork:
    """The next question, with where each answer leads. The last fork has the plan."""

    question: Question | None = None
    onward: dict[Answer, "_Fork"] = field(default_factory=dict)
    plan: list[Step] | None = None


class FlowDrawer:
    def __init__(
        self, compiled: CompiledElement, box: Rect, scaling: Scaling, assets: Assets
    ) -> None:
        self._compiled, self._box, self._scaling, self._assets = compiled, box, scaling, assets
        self._forks: dict[tuple[int, ...], _Fork] = {}
        """The first fork for each set of children."""
        self._plans = 0

    def draw(self, scope: Scope, problems: list[Problem]) -> list[Mark]:
        items: list[Item] = []
        if not gather(self._compiled, scope, items):
            return []
        present = tuple([id(item.compiled) for item in items])
        plan = None if scope.watcher else self._known_plan(present, items)
        if plan is None:
            plan = self._new_plan(present, items)
        return self._run(plan, items, problems)

    def _known_plan(self, present: tuple[int, ...], items: list[Item]) -> list[Step] | None:
        fork = self._forks.get(present)
        while fork and fork.question:
            fork = fork.onward.get(answer(fork.question, items, self._assets))
        return fork.plan if fork else None

    def _new_plan(self, present: tuple[int, ...], items: list[Item]) -> list[Step]:
        answers: dict[Question, Answer] = {}

        def ask(question: Question) -> Answer:
            if question not in answers:
                answers[question] = answer(question, items, self._assets)
            return answers[question]

        plan = Arranger(self._scaling, ask).arrange(items, self._box)
        if self._plans < _MOST_PLANS:
            self._plans += 1
            fork = self._forks.setdefault(present, _Fork())
            for question, given in answers.items():
                fork.question = question
                fork = fork.onward.setdefault(given, _Fork())
            fork.plan = plan
        return plan

    def _run(self, plan: list[Step], items: list[Item], problems: list[Problem]) -> list[Mark]:
        marks: list[Mark] = []
        for index, placed, inner in plan:
            item = items[index]
            if inner is None:
                values = item.values if item.children is None else None
                marks += draw_element(placed, item.scope, self._scaling, problems, values)
            else:
                assert placed.finish
                start = len(item.scope.trail or ())
                drawn = self._run(inner, items, problems)
                marks += wrapped(drawn, placed.finish.wrap(item.scope), item.scope, start)
        return marks
