"""Score a rulebook's example tableau, and turn the checker's working into table rows."""

from collections.abc import Sequence

from checker.check import check
from checker.report import Report
from checker.result import PlayerScore, Result
from checker.settle import settle_year
from checker.year_end import Verdict, YearEnd, numbers
from components.files.yaml_reader import Document, read_document
from components.language import Lang, Text, same
from components.messages import SPACE, composed, join, tr, tr_in
from components.numbers import written
from components.problems import Place, Problem
from layout.cards.faces import FaceDrawer
from layout.rulebook.blocks import Block, Paragraph, TableBlock
from layout.text.markup.parser import escape
from rules.rulesets import box_problems, holds_of
from rules.steps.phrases import round_name

_TALLY_HEADINGS = (tr_in("worked example", "Step"), tr("Points"), tr_in("worked example", "Why"))
_YEAR_HEADINGS = (
    tr("Player"),
    tr_in("worked example", "Cards"),
    tr("Total"),
    tr("Cutoff"),
    tr_in("year end", "Scores"),
    tr("Keeps"),
    tr("Discards"),
)


def example_blocks(
    drawer: FaceDrawer, file: str, names: Sequence[str], place: Place
) -> list[Block] | None:
    """Return the rulebook blocks for the worked example in `file`.

    If the game as it now stands rules the tableau out, add a warning and return None.
    """
    document = read_document(drawer.assets.file(file, place))
    drawer.problems += document.warnings
    document = _renamed(document, names)
    problems: Sequence[Problem]
    has_years = not box_problems(drawer.game) and holds_of(drawer.game).years
    if has_years and isinstance(document.data, dict) and "year" in document.data:
        year = settle_year(document, drawer.game)
        if year.ok and year.settled and year.standing == "settled":
            return [_year_end(year.settled, drawer.lang, place)]
        problems = year.problems
    else:
        report = check(document, drawer.game)
        if report.ok and report.standing in ("settled", "unfinished"):
            return _tally(report, drawer.lang, place)
        problems = report.problems
    drawer.problems.append(_left_out(problems, place))
    return None


def _renamed(document: Document, names: Sequence[str]) -> Document:
    players = document.data.get("players") if isinstance(document.data, dict) else None
    if not isinstance(players, list):
        return document
    for player, name in zip(players, names, strict=False):
        if isinstance(player, dict):
            player["name"] = name
    return document


def _left_out(problems: Sequence[Problem], place: Place) -> Problem:
    errors = [problem for problem in problems if problem.severity == "error"]
    why = tr("It has an effect that the checker can't apply.")
    if errors:
        why = composed([], errors[0].describe)
    message = tr("The rulebook leaves out this worked example. {why}", why=why)
    return Problem("example-left-out", message, place=place, severity="warning")


def _tally(report: Report, lang: Lang, place: Place) -> list[Block]:
    result, blocks = report.result, list[Block]()
    rows = []
    for name, seat in _sides(result):
        player = result.players[seat]
        title = _title(name, player, result, lang)
        if seat in result.winners and not result.outcome:
            title = tr("{score}, **the winner**", score=title)
        rows.append([title.of(lang)])
        rows += [
            [escape(label.of(lang)), written(points) if points else "", escape(reason.of(lang))]
            for label, points, reason in player.lines
        ]
    has_ending = bool(result.match and result.match.over is not None)
    is_plain = not (
        result.together or result.outcome or result.grade or result.reasons or has_ending
    )
    if is_plain or any(player.lines for player in result.players):
        headings = [heading.of(lang) for heading in _TALLY_HEADINGS]
        blocks.append(TableBlock(headings, rows, ["left", "right", "left"], place))
    if has_ending:
        blocks += _running_totals(result, lang, place)
    sentences = [result.tie_break]
    if not is_plain:
        sentences = [
            result.match and result.match.said,
            *result.reasons,
            *sentences,
            result.verdict,
        ]
    if said := [sentence for sentence in sentences if sentence]:
        blocks.append(Paragraph(escape(join(said, SPACE).of(lang)), place))
    return blocks


def _sides(result: Result) -> list[tuple[Text, int]]:
    """Return the name and the first seat of each team, or else of each player."""
    if result.teams and len(result.players) > 1:
        return [(result.heading_of(team), team.seats[0]) for team in result.teams]
    return [(same(player.name), seat) for seat, player in enumerate(result.players)]


def _running_totals(result: Result, lang: Lang, place: Place) -> list[Block]:
    assert result.match
    sides, totals = _sides(result), result.match.totals
    if len(totals) < 2:
        return []
    headings = [tr("Running total").of(lang), *(escape(name.of(lang)) for name, _ in sides)]
    rows = []
    for number, scores in enumerate(totals, 1):
        rows.append([round_name(number).of(lang), *(written(scores[seat]) for _, seat in sides)])
    return [TableBlock(headings, rows, ["left"] + ["right"] * len(sides), place)]


def _title(side: Text, player: PlayerScore, result: Result, lang: Lang) -> Text:
    name = escape(side.of(lang))
    amount = escape(result.amount(player.score).of(lang))
    if (role := escape(player.role.of(lang))) and not result.teams:
        return tr("**{name}** ({role}): **{amount}**", name=name, role=role, amount=amount)
    return tr("**{name}**: **{amount}**", name=name, amount=amount)


def _year_end(settled: YearEnd, lang: Lang, place: Place) -> TableBlock:
    """Build the table of a year end, with only the suits and players that have cards."""
    rows = []
    for suit in settled.suits:
        shown = [v for v in suit.verdicts if v.has_cards_to_settle or v.already_turned]
        if shown:
            rows.append([f"**{suit.name.of(lang)}** · {escape(suit.merit_reason.of(lang))}"])
            rows += [_verdict_row(verdict, lang) for verdict in shown]
    headings = [heading.of(lang) for heading in _YEAR_HEADINGS]
    return TableBlock(headings, rows, ["left"] * 2 + ["center"] * 5, place)


def _verdict_row(verdict: Verdict, lang: Lang) -> list[str]:
    return [
        escape(verdict.player),
        "\n".join(line.of(lang) for line in verdict.working),
        str(verdict.total),
        str(verdict.cutoff),
        numbers(verdict.turn),
        numbers(verdict.keep),
        numbers(verdict.discard),
    ]
