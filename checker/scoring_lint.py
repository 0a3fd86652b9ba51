"""Check a declared scoring beyond what loading does: run its examples, and look for likely slips."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from checker.check import check
from checker.tableau.reader import read_tableau
from components.files.access import inside
from components.messages import SPACE, composed, join, tr
from components.problems import Place, PnpError, Problem, excerpt
from rules.declared.compiled import Box
from rules.formulas.compiling.candidates import tame
from rules.formulas.expressions import Expr
from rules.formulas.values import FormulaError, number
from rules.formulas.words.grammar import SIGNS
from rules.game import Game
from rules.rulesets import box_problems, declared_box

_Use = tuple[Expr, Expr]
"""Some cards, and a column of theirs."""
_TAKE_NUMBERS = (*SIGNS, "<", "<=", ">", ">=", "sum", "max", "min", "average", "highest", "lowest")
_NO_CLAIM = tr("This example claims no score, so it proves little.")
_ADD_CLAIM = tr("Give each player 'claimed'.")


def scoring_problems(game: Game) -> Iterator[Problem]:
    if game.scoring is None or box_problems(game):
        return
    box = declared_box(game)
    assert box is not None
    document = game.scoring.document
    yield from _cells_that_are_no_numbers(box)
    for key, slot in box.rulings.items():
        if slot not in box.reads:
            message = tr("No step depends on the ruling '{key}'.", key=key)
            fix = tr("Name it in a formula, or as a majority's 'ties'.")
            yield Problem(
                "unused-ruling", message, fix, document.place("scoring", "rulings", key), "warning"
            )
    for index, name in enumerate(box.scoring.examples):
        try:
            yield from _example(game, name, document.place("scoring", "examples", index))
        except PnpError as error:
            yield from error.problems


def _example(game: Game, name: str, place: Place) -> Iterator[Problem]:
    """An example is of the variant that it names, whichever is being checked."""
    document = read_tableau(str(inside(game.folder, name, place)))
    named = isinstance(document.data, dict) and document.data.get("variant")
    report = check(document, game, variant=None if named else "none")
    yield from (problem for problem in report.problems if problem not in game.warnings)
    if report.players and all(player.claimed is None for player in report.players):
        yield Problem("example-unclaimed", _NO_CLAIM, _ADD_CLAIM, document.place(), "warning")


def _cells_that_are_no_numbers(box: Box) -> Iterator[Problem]:
    """Warn once for each column that is used as a number, with every card that has none there."""
    found: dict[tuple[str, str], dict[str, Problem]] = defaultdict(dict)
    for cards, column in _columns_as_numbers(box):
        for card in tame(cards, column.data, box.columns):
            try:
                number(box.columns.cells(card)[column.data])
            except FormulaError as error:
                place = error.cell.place if error.cell else card.place
                problem = Problem("not-a-number", error.message, error.fix, place, "warning")
                if error.code != "formula":  # it can't be read at all, whatever the game does
                    problem = replace(problem, code=error.code, severity="error")
                found[column.data, problem.code].setdefault(card.id, problem)
    yield from (_as_one(problems, box) for problems in found.values())


def _as_one(by_card: Mapping[str, Problem], box: Box) -> Problem:
    first, *others = by_card
    problem = by_card[first]
    if not others:
        return problem
    names = join(box.columns.name_of(box.columns.cards[key]) for key in others)
    short = composed([names], lambda lang: excerpt(names.of(lang), 200))
    also = tr("The same goes for: {cards}.", cards=short)
    return replace(problem, message=join((problem.message, also), SPACE), cards=tuple(by_card))


def _columns_as_numbers(box: Box) -> Iterator[_Use]:
    for step in box.steps:
        for expr in step.every_formula:
            # Under `if`, a step may never meet a single card that has no number.
            is_guarded = step.only_if is not None and expr is not step.only_if
            for cards, column in _uses(expr, step.loops, as_number=expr in step.amounts):
                if not (is_guarded and cards.kind == "card"):
                    yield cards, column
    for tie in box.ties:
        yield from _uses(tie.expr, {}, as_number=True)


def _uses(expr: Expr, loops: Mapping[int, Expr], as_number: bool) -> Iterator[_Use]:
    """Yield each column that `expr` reads as a number, with the cards that it reads it from.

    `loops` has the list of each enclosing loop, if all of its cards are sure to get here.
    """
    if expr.op == "field" and expr.words is not None and as_number:
        owner = expr.args[0]
        cards = loops.get(min(owner.loops)) if owner.op == "item" else owner
        if cards and cards.kind in ("card", "cards") and cards.op != "item":
            yield cards, expr

    # What follows a condition may never be worked out.
    reached = expr.args[:1] if expr.op in ("if", "and", "or") else expr.args
    for arg in reached:
        inner = dict(loops) | dict.fromkeys(arg.loops - expr.loops, expr.args[0])
        yield from _uses(arg, inner, expr.op in _TAKE_NUMBERS)
