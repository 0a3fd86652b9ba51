"""The report's sections on other drafts, variants and values."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from components.language import Lang, Text, same
from components.messages import tr
from components.numbers import parse_number
from playtest.report.figures import Chart, Section
from playtest.simulation.report.cards import VERDICTS
from playtest.simulation.report.figures import (
    BOT,
    CHANGE,
    NUMBER,
    PERCENT,
    POINTS,
    SEAT,
    Baseline,
    EstimateRow,
    Unit,
    fair,
    figure,
    rates,
    section,
)
from playtest.simulation.results import (
    Comparison,
    Difference,
    Simulation,
    Summary,
)

_NO_CHANGE = Baseline(0, tr("rose", ja="上がった"), tr("fell", ja="下がった"))
_MOST_CARDS = 10


def comparison_sections(run: Simulation, lang: Lang) -> Iterator[Section]:
    for key, group in groupby(
        run.comparisons, lambda c: c.summary.setting and c.summary.setting.key
    ):
        if key:
            yield _values(run, [comparison.summary for comparison in group], lang)
        else:
            yield from (_comparison(run, comparison, lang) for comparison in group)


def _values(run: Simulation, others: Sequence[Summary], lang: Lang) -> Section:
    """Chart the values of one `--set` beside the present one."""
    setting = others[0].setting
    assert setting
    now = Text(f"{setting.before} (now)".strip(), f"{setting.before}（現在）")
    tried = [(same(other.setting.value), other) for other in others if other.setting]
    tried = [(now, run.summary), *(row for row in tried if row[0].en != setting.before)]
    numbers = [parse_number(name.en.removesuffix(" (now)")) for name, _ in tried]
    if None not in numbers:
        tried = [
            row for _, row in sorted(zip(numbers, tried, strict=True), key=lambda r: r[0] or 0)
        ]
    cards = [(name, c) for name, summary in tried for c in summary.cards if c.id == setting.card]

    def chart(
        title: Text, heading: Text, rows: list[EstimateRow], unit: Unit, line: Baseline | None
    ) -> Chart:
        columns = tr("Value|{heading}", ja="値|{heading}", heading=heading)
        return figure(
            title, columns, [row for row in rows if row.estimate.out_of], unit, lang, line
        )

    win_rate, seats = tr("Win rate", ja="勝率"), len(run.summary.seats)
    figures = [
        chart(
            tr("What the card adds", ja="そのカードの加点"),
            tr("Adds", ja="加点"),
            [EstimateRow(name, c.adds, (), VERDICTS.get(c.verdict or "")) for name, c in cards],
            CHANGE,
            Baseline(0),
        ),
        chart(
            tr("How often it is taken if offered", ja="そのカードが選ばれた割合"),
            tr("Taken", ja="割合"),
            [EstimateRow(name, card.taken) for name, card in cards],
            PERCENT,
            None,
        ),
        chart(
            tr("Its holder's win rate", ja="その持ち主の勝率"),
            win_rate,
            [EstimateRow(name, card.wins) for name, card in cards],
            PERCENT,
            fair(run),
        ),
        *(
            chart(
                tr("The win rate of seat {seat}", ja="{seat}番手の勝率", seat=seat + 1),
                win_rate,
                [EstimateRow(name, summary.seats[seat].wins) for name, summary in tried],
                PERCENT,
                fair(run),
            )
            for seat in ((0, seats - 1) if seats > 1 else ())
        ),
        chart(
            tr("Mean score", ja="平均点"),
            tr("Mean", ja="平均"),
            [EstimateRow(name, summary.scores[0].mean) for name, summary in tried],
            NUMBER,
            None,
        ),
    ]
    note = tr("Every value was played on the same deals.", ja="どの値も、同じ配りで対戦しました。")
    return section(
        tr("Values of {key}", ja="{key} の値ごとの結果", key=setting.key), [note], figures, lang
    )


def _comparison(run: Simulation, comparison: Comparison, lang: Lang) -> Section:
    other = comparison.summary
    first, second = run.summary.label, other.label
    title = tr(
        "{first} (A) and {second} (B)",
        ja="{first}（A）と {second}（B）の比較",
        first=first,
        second=second,
    )
    note = tr(
        "Both were played from the same seeds, and each interval is for the change from A to B, deal by deal.",
        ja="どちらも同じシードで配りました。区間は、配りごとに対にして求めた A から B への変化のものです。",
    )

    def changes(heading: Text, differences: Sequence[Difference], of_rates: bool = True) -> Chart:
        level = PERCENT if of_rates else NUMBER
        lines = [
            EstimateRow(d.name, d.change, (level.show(d.before.value), level.show(d.after.value)))
            for d in differences
            if d.is_rate == of_rates
        ]
        columns = tr("|A|B|Change", ja="|A|B|変化")
        return figure(heading, columns, lines, POINTS if of_rates else CHANGE, lang, _NO_CHANGE)

    def by(kind: Text) -> Text:
        return tr(
            "Change in win rate by {kind}, in percentage points",
            ja="{kind}別の勝率の変化（ポイント）",
            kind=kind,
        )

    cards = comparison.card_points
    moved = [d for d in cards if (bounds := d.change.among(len(cards))) and bounds.side_of(0)]
    moved.sort(key=lambda difference: -abs(difference.change.value or 0))
    seats = rates(run, SEAT, other.seats, lang)
    often = tr("Change in how often, in percentage points", ja="起きた割合の変化（ポイント）")
    figures = (
        seats._replace(title=f"B: {seats.title}"),
        changes(by(SEAT), comparison.seats),
        changes(by(other.role_kind), comparison.roles),
        changes(by(BOT), comparison.bots),
        changes(tr("Change in means", ja="平均の変化"), comparison.overall, of_rates=False),
        changes(often, comparison.overall),
        changes(
            tr("The cards whose added points moved most", ja="加点の変化が大きいカード"),
            moved[:_MOST_CARDS],
            of_rates=False,
        ),
    )
    return section(title, [note], figures, lang)
