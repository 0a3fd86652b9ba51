"""Print a checker's `Report` as tables."""

from itertools import chain

from checker.report import PlayerScore, Report
from components.language import Lang, Text, same
from components.messages import AND, fill, join, tr
from components.numbers import written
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
        _say_lines(report, lang)
        say()
        rows = [_summary(player, report, lang) for player in report.players]
        headings = [heading.of(lang) for heading in _HEADINGS]
        say_table([headings, *rows], right=(1, 2))
        say()
        _say_winner(report, lang)
        _say_doubts(report, lang)
        if report.problems:
            say(err=True)
    say_problems(report.problems, lang)


def _say_lines(report: Report, lang: Lang) -> None:
    """Print each player's score lines, laid out as one table so that their columns align."""
    blocks = [_rows(player, lang) for player in report.players]
    lines = iter(table(chain.from_iterable(blocks), right=(1,)))
    for player, block in zip(report.players, blocks, strict=True):
        say()
        say(_one_line(player.heading, lang), bold=True)
        *steps, total = (next(lines) for _ in block)
        for step in steps:
            say(f"  {step}")
        say(f"  {total}", bold=True)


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
    if report.result.tie_break:
        say(_one_line(report.result.tie_break, lang))
    if report.winners:
        say(_one_line(_winners(report), lang), bold=True, color="green")
    else:
        say(_no_winner(report).of(lang), bold=True, color="yellow")


def _winners(report: Report) -> Text:
    if len(report.players) == 1:
        sentence = tr("Alone: {names}, with {score}.")
    elif len(report.winners) == 1:
        sentence = tr("Winner: {names}, with {score}.")
    else:
        sentence = tr("Winners: {names}, with {score}.")
    names = join((same(player.name) for player in report.winners), AND)
    return fill(sentence, names=names, score=report.result.amount(report.winners[0].score))


def _no_winner(report: Report) -> Text:
    if report.standing == "unverified":
        return tr("No winner is known: the tie-break needs the cards.")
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
