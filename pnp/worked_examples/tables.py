"""Score a rulebook's example tableau, and turn the checker's working into table rows."""

from collections.abc import Sequence

from checker.check import check
from checker.games.sotsugyo.settlement_explanation import numbers, working
from checker.games.sotsugyo.settlement_report import Settled, settle_year
from checker.report import Report
from components.files.yaml_reader import Document, read_document
from components.language import Lang, Text
from components.messages import tr
from components.numbers import written
from components.problems import Place, Problem
from layout.cards.faces import FaceDrawer
from layout.rulebook.blocks import Block, Paragraph, TableBlock
from layout.text.markup.parser import escape
from rules.rulesets import box_problems, holds_of

_TALLY = tr("Step|Points|Why", ja="項目|得点|内訳")
_WINS = tr(", **the winner**", ja="で**勝利**")
_YEAR = tr(
    "Player|Cards|Total|Cutoff|Scores|Keeps|Discards",
    ja="プレイヤー|内訳|合計|足切り|得点化|残す|捨てる",
)


def example_blocks(
    drawer: FaceDrawer, file: str, names: Sequence[str], place: Place
) -> list[Block] | None:
    """Return the rulebook blocks for the worked example in `file`.

    If the game as it now stands rules the tableau out, add a warning and return None.
    """
    document = _renamed(read_document(drawer.assets.file(file, place)), names)
    problems: Sequence[Problem]
    years = not box_problems(drawer.game) and holds_of(drawer.game).years
    if years and isinstance(document.data, dict) and "year" in document.data:
        year = settle_year(document, drawer.game)
        if year.ok and year.settled and year.standing == "settled":
            return [_year_end(year.settled, drawer.lang, place)]
        problems = year.problems
    else:
        report = check(document, drawer.game)
        if report.ok and report.standing == "settled":
            return _tally(report, drawer.lang, place)
        problems = report.problems
    drawer.problems.append(_left_out(problems, place))
    return None


def _renamed(document: Document, names: Sequence[str]) -> Document:
    players = document.data.get("players") if isinstance(document.data, dict) else None
    for player, name in zip(players if isinstance(players, list) else (), names, strict=False):
        if isinstance(player, dict):
            player["name"] = name
    return document


def _left_out(problems: Sequence[Problem], place: Place) -> Problem:
    errors = [problem for problem in problems if problem.severity == "error"]
    why = tr("It has an effect that the checker can't apply.", ja="適用できない効果があります。")
    if errors:
        why = Text(errors[0].describe("en"), errors[0].describe("ja"))
    message = tr(
        "The rulebook leaves out this worked example. {why}",
        ja="この計算例はルールブックから省きます。{why}",
        why=why,
    )
    return Problem("example-left-out", message, place=place, severity="warning")


def _tally(report: Report, lang: Lang, place: Place) -> list[Block]:
    rows = []
    for player in report.players:
        name, role = escape(player.name), escape(player.role.of(lang))
        role = tr(" ({role})", ja="（{role}）", role=role).of(lang) if role else ""
        amount = escape(report.result.amount(player.score).of(lang))
        title = tr(
            "**{name}**{role}: **{amount}**",
            ja="**{name}**{role}：**{amount}**",
            name=name,
            role=role,
            amount=amount,
        )
        rows.append([title.of(lang) + _WINS.of(lang) * any(player is p for p in report.winners)])
        rows += [
            [escape(label.of(lang)), written(points) if points else "", escape(reason.of(lang))]
            for label, points, reason in player.lines
        ]
    table = TableBlock(_TALLY.of(lang).split("|"), rows, ["left", "right", "left"], place)
    tie = report.result.tie_break
    return [table, Paragraph(escape(tie.of(lang)), place)] if tie else [table]


def _year_end(settled: Settled, lang: Lang, place: Place) -> TableBlock:
    """Build the table of a year end, with only the colours and players that have cards."""
    box, rows = settled.box, []
    for color, color_settlement in settled.settlement.items():
        own = [
            [
                escape(player.name),
                "\n".join(line.of(lang) for line in working(box, verdict)),
                str(verdict.figures.total),
                str(verdict.figures.cutoff),
                *map(numbers, (verdict.turn, verdict.keep, verdict.discard)),
            ]
            for player, verdict in zip(
                settled.tableau.players, color_settlement.verdicts, strict=True
            )
            if verdict.figures.upright or verdict.figures.sideways
        ]
        if own:
            name = box.names.name("color", color).of(lang)
            rows += [[f"**{name}** · {escape(settled.merit(color).of(lang))}"], *own]
    return TableBlock(_YEAR.of(lang).split("|"), rows, ["left"] * 2 + ["center"] * 5, place)
