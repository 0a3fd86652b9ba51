"""Check a declared scoring beyond what loading does: run its examples, and look for likely slips."""

from collections.abc import Iterator

from checker.check import check
from checker.tableau.reader import read_tableau
from components.files.access import inside
from components.formulas.compiling.candidates import tame
from components.formulas.expressions import Expr
from components.formulas.values import FormulaError, number
from components.language import Text
from components.model.game import Game
from components.problems import Place, PnpError, Problem
from components.rulesets import box_of, box_problems
from components.rulesets.declared.compiled import Box

_TOTALS = ("sum", "max", "min", "average")
_NO_CLAIM = Text(
    "This example claims no score, so it proves little.",
    "この例には申告がなく、得点を確かめられません。",
)
_ADD_CLAIM = Text("Give each player 'claimed'.", "各プレイヤーに claimed を書いてください。")


def scoring_problems(game: Game) -> Iterator[Problem]:
    if game.scoring is None or box_problems(game):
        return
    box, document = box_of(game), game.scoring.document
    yield from _cells_that_are_no_numbers(box)
    for key, slot in box.rulings.items():
        if slot not in box.reads:
            message = Text(
                f"No step depends on the ruling '{key}'.", f"裁定「{key}」を使う手順がありません。"
            )
            fix = Text(
                "Name it in a formula, or as a majority's 'ties'.",
                "式か、majority の ties で使ってください。",
            )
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
    """Warn once for each column that is added up, of the first cell that would stop a check."""
    found: dict[str, Problem] = {}
    for step in box.steps:
        uses = [use for part in step.parts.values() for use in _totals(part)]
        if step.rule == "each" and step.parts["what"].kind == "cards":
            uses.append((step.parts["what"], step.parts["points"]))
        for cards, column in uses:
            if (
                column.op != "field"
                or column.words is None
                or cards.kind != "cards"
                or cards.op == "item"
            ):
                continue
            for card in tame(cards, column.data, box.columns):
                try:
                    number(box.columns.cells(card)[column.data])
                except FormulaError as error:
                    place = error.cell.place if error.cell else card.place
                    found.setdefault(
                        column.data,
                        Problem("not-a-number", error.message, error.fix, place, "warning"),
                    )
    yield from found.values()


def _totals(expr: Expr) -> Iterator[tuple[Expr, Expr]]:
    if expr.op in _TOTALS and len(expr.args) == 2 and expr.args[1].loops - expr.loops:
        yield expr.args[0], expr.args[1]
    for arg in expr.args if expr.op != "if" else ():
        yield from _totals(arg)
