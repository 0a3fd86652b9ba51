"""Compile a question about a hand, and sort a deck into the kinds of card that it tells apart."""

from collections.abc import Sequence

from components.messages import tr
from components.numbers import Number
from rules.formulas.columns import Columns
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import OTHERS, Expr, Scope, misplaced, numeric
from rules.formulas.functions import FUNCTIONS
from rules.formulas.held_in import ME, hold_of
from rules.formulas.questions import questions
from rules.formulas.values import CardCopy, FormulaError, Seat, Value, Work, truth
from rules.game import Game
from rules.rulesets import declared_box

_SLOT = 0


class Question:
    """Everything here raises `FormulaError` if the formula is wrong, or can't be worked out."""

    def __init__(self, game: Game, decks: Sequence[str], formula: str) -> None:
        self.columns, self.decks = Columns(game), decks
        if box := declared_box(game):
            declared = box.columns
            self.columns.blanks, self.columns.wild = declared.blanks, declared.wild
        label, reads = tr("the hand"), frozenset[int | str]([_SLOT])
        hand = Expr(
            "name",
            lambda seat: seat.values[_SLOT],
            "cards",
            (),
            label,
            reads,
            decks=frozenset(decks),
            held_in=hold_of("hand", ME),
        )
        self._expr = compile_formula(formula, Scope(self.columns, {"hand": hand}))
        if self._expr.kind not in ("truth", "number", ""):
            example = 'count(hand, type="fire") >= 2'
            raise misplaced(
                self._expr,
                tr("a condition or a number"),
                tr("Ask as in: {example}", example=example),
            )
        if OTHERS in self._expr.reads:
            message = tr("Odds are of one hand, with no other players.")
            raise FormulaError(message, tr("Ask of 'hand' alone."))
        self.is_condition = self._expr.kind == "truth"
        self._run = numeric(self._expr)
        self._seat = Seat("", 0, [()], 0, Work())
        self._seat.table = (self._seat,)

    def answer(self, hand: tuple[CardCopy, ...]) -> Number:
        self._seat.values[_SLOT], self._seat.work = hand, Work()
        return self._run(self._seat)

    @property
    def is_ordered(self) -> bool:
        """Whether the order in which the cards are drawn can change the answer."""
        if not self.columns.goes_by_order:
            return False
        for part in self._expr.parts():
            function = FUNCTIONS.get(part.op)
            if not (function and function.find_ties):
                continue
            if function.form != "key" or part.op == "matched" or len(self.columns.used) > 1:
                return True
            if part.args[1].op not in ("field", "item"):  # cards that differ can have equal keys
                return True
        return False

    def kinds(self) -> list[list[CardCopy]]:
        """Return the deck's physical cards, in groups whose members give the same answers."""
        found: dict[object, list[CardCopy]] = {}
        for card in self.columns.of_decks(self.decks):
            copies = [self.columns.copy_of(card, copy) for copy in range(card.count)]
            found.setdefault(self._likeness(copies[0]), []).extend(copies)
        return list(found.values())

    def _likeness(self, card: CardCopy) -> object:
        asked, cells = questions(self._expr, {_SLOT}), sorted(self.columns.used)
        whole = tuple(card.cells[field] for field in cells)
        if asked is None:
            return whole
        answers: list[Value] = []
        for question in asked:
            try:
                answer = question.answer(card, self._seat)
            except FormulaError:  # it may be in a branch that such a card never reaches
                return card
            answers.append(whole if question.function == "only" and truth(answer) else answer)
        return tuple(answers)
