"""Print a year's settlement as one table for each colour."""

from checker.year_end import Suit, YearEnd, YearReport, numbers
from components.language import Lang
from components.messages import tr, tr_in
from pnp.cli.reports.score import say_rulings
from pnp.cli.terminal import say, say_problems, table

_HEADINGS = (
    tr("Player", ja="プレイヤー"),
    tr("Total", ja="合計"),
    tr("Cutoff", ja="足切り"),
    tr_in("year end", "Score", ja="枚数"),
    tr_in("year end", "Turn", ja="得点化"),
    tr("Keep", ja="残す"),
    tr("Discard", ja="捨てる"),
    tr("Working", ja="内訳"),
)
_CHOICE = tr(
    "Score is how many cards may be turned sideways. Which ones is the player's choice: Turn suggests the most hearts, and Keep the highest numbers.",
    ja="「枚数」は横倒しにできる枚数です。どのカードにするかは自由で、「得点化」はハートの多い順、「残す」は数字の大きい順のおすすめです。",
)
_DOUBTS = {
    "impossible": tr(
        "Don't turn any cards yet: this tableau can't be right.",
        ja="まだカードを動かさないでください。この記録はありえない内容です。",
    ),
    "incomplete": tr(
        "These figures leave out a free-text effect.",
        ja="この決算には自由記述の効果を含めていません。",
    ),
}


def say_settlement(report: YearReport, lang: Lang) -> None:
    if settled := report.settled:
        heading = tr(
            "{title}: end of year {year}",
            ja="{title} {year}年目の決算",
            title=settled.game.title,
            year=settled.year,
        )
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
