"""Print a checker's `Report` as tables."""

from itertools import chain

from checker.report import Report
from checker.result import PlayerScore, Result
from components.language import Lang, Text
from components.messages import COLON, join, tr
from components.numbers import written
from pnp.cli.reports.maps import say_maps
from pnp.cli.terminal import say, say_problems, say_table, table
from rules.rulings import Rulings

_TOTAL = tr("Total")
_HEADINGS = (tr("Player"), tr("Score"), tr("Claimed"), tr("Verdict"))
_DOUBTS = {
    "impossible": tr("No winner yet: this tableau can't be right. Correct it and check again."),
    "incomplete": tr("No winner yet: the scores are incomplete, and a warning says why."),
}


def say_report(report: Report, lang: Lang) -> None:
    """Print the scores on standard output, then the problems on standard error."""
    if report.players:
        say(report.title.of(lang), bold=True)
        say_maps(report, lang)
        if _has_points(report):
            _say_lines(report, lang)
            _say_running_totals(report.result, lang)
            _say_summary(report, lang)
        say()
        _say_winner(report, lang)
        _say_doubts(report, lang)
        if report.problems:
            say(err=True)
    say_problems(report.problems, lang)


def _has_points(report: Report) -> bool:
    """A game may be decided by a goal or a condition alone."""
    is_scored = any(player.lines or player.claimed is not None for player in report.players)
    return is_scored or not report.result.reasons


def _sides(result: Result) -> list[tuple[Text, int]]:
    """Return the heading and the first seat of each team, or else of each player."""
    if result.teams and len(result.players) > 1:
        return [(result.heading_of(team), team.seats[0]) for team in result.teams]
    return [(player.heading, seat) for seat, player in enumerate(result.players)]


def _say_lines(report: Report, lang: Lang) -> None:
    """Print each side's score lines, laid out as one table so that their columns align."""
    sides = _sides(report.result)
    blocks = [_rows(report.players[seat], lang) for _, seat in sides]
    lines = iter(table(chain.from_iterable(blocks), right=(1,)))
    for (heading, _), block in zip(sides, blocks, strict=True):
        say()
        say(_one_line(heading, lang), bold=True)
        *steps, total = (next(lines) for _ in block)
        for step in steps:
            say(f"  {step}")
        say(f"  {total}", bold=True)


def _say_running_totals(result: Result, lang: Lang) -> None:
    if result.match is None or len(result.match.totals) < 2:
        return
    sides = {team.seats[0]: _one_line(team.name, lang) for team in result.teams}
    sides = sides or {seat: player.name for seat, player in enumerate(result.players)}
    rows = [[tr("After round").of(lang), *sides.values()]]
    for number, totals in enumerate(result.match.totals, 1):
        rows.append([str(number), *(written(totals[seat]) for seat in sides)])
    say()
    say_table(rows, right=tuple(range(len(sides) + 1)))


def _say_summary(report: Report, lang: Lang) -> None:
    rows = [_summary(player, report, lang) for player in report.players]
    say()
    say_table([[heading.of(lang) for heading in _HEADINGS], *rows], right=(1, 2))


def _rows(player: PlayerScore, lang: Lang) -> list[tuple[str, str, str]]:
    rows = []
    for label, points, reason in player.lines:
        rows.append((label.of(lang), written(points) if points else "-", reason.of(lang)))
    rows.append((_TOTAL.of(lang), written(player.score), ""))
    return rows


def _summary(player: PlayerScore, report: Report, lang: Lang) -> tuple[object, ...]:
    if player.claimed is None:
        return player.name, written(player.score), "-", tr("no claim").of(lang)
    gap = player.claimed - player.score
    verdict = tr("right")
    if report.standing == "unverified":
        verdict = tr("unverified")
    elif not report.result.complete:
        verdict = tr("can't tell yet")
    elif gap > 0:
        verdict = tr("wrong: {gap} too many", gap=written(gap))
    elif gap < 0:
        verdict = tr("wrong: {gap} too few", gap=written(-gap))
    return player.name, written(player.score), written(player.claimed), verdict.of(lang)


def _say_winner(report: Report, lang: Lang) -> None:
    if report.standing in _DOUBTS:
        say(_DOUBTS[report.standing].of(lang), bold=True, color="yellow")
        return
    result = report.result
    standing = result.match.said if result.match else None
    for sentence in filter(None, (standing, *result.reasons, result.tie_break)):
        say(_one_line(sentence, lang))
    say(_one_line(_verdict(report), lang), bold=True, color="green" if report.winners else "yellow")
    if not result.grade:
        for heading, seat in _sides(result):
            if grade := result.players[seat].grade:
                say(_one_line(join((heading, grade), COLON), lang))


def _verdict(report: Report) -> Text:
    result = report.result
    if report.winners or result.is_unfinished:
        return result.verdict
    if report.standing == "unverified":
        if result.reasons:
            return tr("No winner is known.")
        return tr("No winner is known: the tie-break needs the cards.")
    if result.together or result.reasons:
        return result.verdict
    return tr("No winner: the tie-break can't part them.")


def _say_doubts(report: Report, lang: Lang) -> None:
    for other in report.sensitive:
        say(_one_line(other.said, lang), color="yellow")
    if report.rulings or report.result.notes:
        say()
    if report.rulings:
        say_rulings(report.rulings, lang)
    for note in report.result.notes:
        say(_one_line(note, lang))


def say_rulings(rulings: Rulings, lang: Lang) -> None:
    listed = ", ".join(f"{ruling}: {reading}" for ruling, reading in rulings.items())
    say(tr("Rulings in force: {rulings}.", rulings=listed).of(lang))


def _one_line(text: Text, lang: Lang) -> str:
    return text.of(lang).replace("\n", " ")
