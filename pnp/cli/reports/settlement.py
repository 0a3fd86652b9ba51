"""Print a year's settlement as one table for each colour."""

from checker.games.sotsugyo.settlement_explanation import describe_alternative, numbers, working
from checker.games.sotsugyo.settlement_report import Settled, YearReport
from components.language import Lang
from components.messages import tr
from pnp.cli.reports.score import say_rulings
from pnp.cli.terminal import say, say_problems, table

_HEADING = tr(
    "Player Total Cutoff Score Turn Keep Discard Working",
    ja="プレイヤー 合計 足切り 枚数 得点化 残す 捨てる 内訳",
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
        title, year = settled.box.game.title, settled.tableau.year
        say(
            tr(
                "{title}: end of year {year}", ja="{title} {year}年目の決算", title=title, year=year
            ).of(lang),
            bold=True,
        )
        _say_colors(settled, lang)
        say()
        say(_CHOICE.of(lang))
        say_rulings(settled.tableau.rulings, lang)
        others = (
            describe_alternative(settled.box, settled.tableau, o) for o in settled.alternatives
        )
        doubts = [_DOUBTS[report.standing]] if report.standing in _DOUBTS else []
        for note in (*others, *settled.notes(), *doubts):
            say(note.of(lang), color="yellow")
    say_problems(report.problems, lang)


def _say_colors(settled: Settled, lang: Lang) -> None:
    """Print one table for each colour, all with the same column widths."""
    blocks = {color: _rows(settled, color, lang) for color in settled.settlement}
    rows = [_HEADING.of(lang).split(), *(row for block in blocks.values() for row in block)]
    heading, *lines = table(rows, right=(1, 2, 3))
    for color, block in blocks.items():
        say()
        say(settled.box.names.name("color", color).of(lang), bold=True)
        for line in [heading, *lines[: len(block)], settled.merit(color).of(lang)]:
            say(f"  {line}")
        del lines[: len(block)]


def _rows(settled: Settled, color: str, lang: Lang) -> list[list[str]]:
    rows = []
    for player, verdict in zip(
        settled.tableau.players, settled.settlement[color].verdicts, strict=True
    ):
        first, *more = (line.of(lang) for line in working(settled.box, verdict))
        counts = (verdict.figures.total, verdict.figures.cutoff, verdict.may_score)
        cards = map(numbers, (verdict.turn, verdict.keep, verdict.discard))
        rows.append([player.name, *map(str, counts), *cards, first])
        rows += [[""] * 7 + [line] for line in more]
    return rows
