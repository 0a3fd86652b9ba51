"""Print a year's settlement as one table for each colour."""

from checker.year_end import Suit, YearEnd, YearReport, numbers
from components.language import Lang
from components.messages import tr, tr_in
from pnp.cli.reports.score import say_rulings
from pnp.cli.terminal import say, say_problems, table

_HEADINGS = (
    tr("Player"),
    tr("Total"),
    tr("Cutoff"),
    tr_in("year end", "Score"),
    tr_in("year end", "Turn"),
    tr("Keep"),
    tr("Discard"),
    tr("Working"),
)
_CHOICE = tr(
    "Score is how many cards may be turned sideways. Which ones is the player's choice: Turn suggests the most hearts, and Keep the highest numbers."
)
_DOUBTS = {
    "impossible": tr("Don't turn any cards yet: this tableau can't be right."),
    "incomplete": tr("These figures leave out a free-text effect."),
}


def say_settlement(report: YearReport, lang: Lang) -> None:
    if settled := report.settled:
        heading = tr("{title}: end of year {year}", title=settled.game.title, year=settled.year)
        say(heading.of(lang), bold=True)
        _say_suits(settled, lang)
        say()
        say(_CHOICE.of(lang))
        say_rulings(settled.rulings, lang)
        notes = [other.said for other in settled.sensitive]
        notes += settled.notes
        if report.standing in _DOUBTS:
            notes.append(_DOUBTS[report.standing])
        for note in notes:
            say(note.of(lang), color="yellow")
    say_problems(report.problems, lang)


def _say_suits(settled: YearEnd, lang: Lang) -> None:
    # Lay them out as one table, so that all have the same column widths.
    blocks = [_rows(suit, lang) for suit in settled.suits]
    rows = [[heading.of(lang) for heading in _HEADINGS]]
    for block in blocks:
        rows += block
    heading, *lines = table(rows, right=(1, 2, 3))

    for suit, block in zip(settled.suits, blocks, strict=True):
        say()
        say(suit.name.of(lang), bold=True)
        for line in [heading, *lines[: len(block)], suit.merit_reason.of(lang)]:
            say(f"  {line}")
        del lines[: len(block)]


def _rows(suit: Suit, lang: Lang) -> list[list[str]]:
    rows = []
    for verdict in suit.verdicts:
        counts = map(str, (verdict.total, verdict.cutoff, verdict.may_score))
        cards = map(numbers, (verdict.turn, verdict.keep, verdict.discard))
        cells = [verdict.player, *counts, *cards]
        for line in verdict.working:
            rows.append([*cells, line.of(lang)])
            cells = [""] * len(cells)  # further lines of working stand alone
    return rows
