"""The report's section on cards."""

from components.language import Text
from components.messages import tr
from playtest.report.figures import Chart, Section
from playtest.simulation.report.estimates import (
    AVERAGE,
    CHANGE,
    DIFFERENCE,
    PERCENT,
    POINTS,
    WIN_RATE,
    ZERO,
    EstimateRow,
    estimate_chart,
    fair,
    percent_with_interval,
    section,
)
from playtest.simulation.results import Holding, Simulation, Summary

_VERDICTS = {
    "too-strong": tr("too strong", ja="強すぎる"),
    "never-worth-taking": tr("never worth taking", ja="取る価値がない"),
}
ADDS = tr("Adds", ja="加点")
_CARD = tr("Card", ja="カード")
_NO_VERDICT = tr("no verdict", ja="判定なし")


def cards_section(run: Simulation) -> Section:
    return _values(run.summary) if run.summary.has_values else _holders(run)


def _values(summary: Summary) -> Section:
    notes = (
        tr(
            "'Adds' is the holder's score, less that with a random card in its place. 'In any hand' is the same in a hand that wasn't built for it.",
            ja="「加点」は、持ち主の得点から、そのカードをランダムな1枚に替えたときの得点を引いたものです。「どの手札でも」は、そのカードを狙っていない手札での加点です。",
        ),
        tr(
            "A holder's win rate is association, not cause.",
            ja="持ち主の勝率は相関であり、因果ではありません。",
        ),
    )
    pairs = estimate_chart(
        tr(
            "The strongest pairs: points beyond what the two add apart",
            ja="相性のよい2枚：別々に持つときとの得点差",
        ),
        (tr("Pair", ja="組み合わせ"), tr("Extra", ja="得点差")),
        [EstimateRow(pair.name, pair.extra) for pair in summary.pairs],
        CHANGE,
        ZERO,
    )
    return section(tr("Card values", ja="カードの価値"), notes, (_what_each_adds(summary), pairs))


def _what_each_adds(summary: Summary) -> Chart:
    cards = [card for card in summary.cards if card.wins.out_of or card.adds_anywhere.out_of]
    cards.sort(key=_worth, reverse=summary.highest_wins)
    bots_chose = any(card.taken.out_of for card in cards)
    rows = []
    for card in cards:
        cells = [percent_with_interval(card.wins), CHANGE.show(card.adds_anywhere.value)]
        if bots_chose:
            cells.insert(0, percent_with_interval(card.taken))
        verdict = _NO_VERDICT if card.unjudged else verdict_on(card)
        rows.append(EstimateRow(card.name, card.adds, cells, verdict))
    between = [tr("Holder wins", ja="持ち主の勝率"), tr("In any hand", ja="どの手札でも")]
    if bots_chose:
        between.insert(0, tr("Taken if offered", ja="選ばれた割合"))
    title = tr("What each card adds", ja="カードごとの加点")
    return estimate_chart(title, (_CARD, *between, ADDS), rows, CHANGE, ZERO)


def _worth(card: Holding) -> float:
    """A card that no bot ever held is known only by what it adds to any hand."""
    points = card.adds if card.adds.out_of else card.adds_anywhere
    return points.value or 0


def verdict_on(card: Holding) -> Text | None:
    return _VERDICTS[card.verdict] if card.verdict else None


def _holders(run: Simulation) -> Section:
    summary = run.summary
    notes = (
        tr(
            "This is association, not cause: a player in a good position is the one who can afford a card. The second table is the fairer test of one card against the rest.",
            ja="これは相関であり、因果ではありません。優勢な人ほどカードを手に入れやすいからです。カードどうしを比べるには、2つ目の表が適しています。",
        ),
        tr(
            "Holders of any of these cards, counted once for each card, won {win_rate}.",
            ja="いずれかのカードの持ち主（1枚ごとに数える）の勝率は {win_rate} です。",
            win_rate=percent_with_interval(summary.holders),
        ),
    )
    wins = [
        EstimateRow(card.name, card.wins, [percent_with_interval(card.held)])
        for card in summary.cards
    ]
    figures = (
        estimate_chart(
            tr("Win rate of each card's holder", ja="カードの持ち主の勝率"),
            (_CARD, tr("Games held", ja="獲得されたゲーム"), WIN_RATE),
            wins,
            PERCENT,
            fair(run),
        ),
        estimate_chart(
            tr(
                "Against holders of any such card, in percentage points",
                ja="持ち主全体の勝率との差（ポイント）",
            ),
            (_CARD, DIFFERENCE),
            [EstimateRow(card.name, card.edge) for card in summary.cards],
            POINTS,
            AVERAGE,
        ),
    )
    return section(tr("Cards held at the end", ja="終了時に持っていたカード"), notes, figures)
