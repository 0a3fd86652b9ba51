"""The report's section on cards."""

from components.language import Lang, same
from components.messages import tr
from playtest.report.figures import Section
from playtest.simulation.report.figures import (
    AVERAGE,
    CHANGE,
    PERCENT,
    POINTS,
    Baseline,
    EstimateRow,
    fair,
    figure,
    section,
    with_interval,
)
from playtest.simulation.results import Holding, Simulation, Summary

VERDICTS = {
    "too-strong": tr("too strong", ja="強すぎる"),
    "never-worth-taking": tr("never worth taking", ja="取る価値がない"),
}
_NO_VERDICT = tr("no verdict", ja="判定なし")


def cards_section(run: Simulation, lang: Lang) -> Section:
    return _values(run.summary, lang) if run.summary.has_values else _holders(run, lang)


def _values(summary: Summary, lang: Lang) -> Section:
    cards = [card for card in summary.cards if card.wins.out_of or card.adds_anywhere.out_of]
    sign = -1 if summary.highest_wins else 1
    cards.sort(key=lambda c: sign * ((c.adds if c.adds.out_of else c.adds_anywhere).value or 0))
    chosen = any(card.taken.out_of for card in cards)

    def row(card: Holding) -> EstimateRow:
        cells = [with_interval(rate, PERCENT, lang) for rate in (card.taken, card.wins)][
            not chosen :
        ]
        cells.append(CHANGE.show(card.adds_anywhere.value))
        remark = _NO_VERDICT if card.unjudged else VERDICTS.get(card.verdict or "")
        return EstimateRow(card.name, card.adds, tuple(cells), remark)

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
    taken = tr("Taken if offered|", ja="選ばれた割合|") if chosen else same("")
    columns = tr(
        "Card|{taken}Holder wins|In any hand|Adds",
        ja="カード|{taken}持ち主の勝率|どの手札でも|加点",
        taken=taken,
    )
    together = tr(
        "The strongest pairs: points beyond what the two add apart",
        ja="相性のよい2枚：別々に持つときとの得点差",
    )
    pairs = [EstimateRow(pair.name, pair.extra) for pair in summary.pairs]
    figures = (
        figure(
            tr("What each card adds", ja="カードごとの加点"),
            columns,
            list(map(row, cards)),
            CHANGE,
            lang,
            Baseline(0),
        ),
        figure(
            together, tr("Pair|Extra", ja="組み合わせ|得点差"), pairs, CHANGE, lang, Baseline(0)
        ),
    )
    return section(tr("Card values", ja="カードの価値"), notes, figures, lang)


def _holders(run: Simulation, lang: Lang) -> Section:
    summary = run.summary
    holders = with_interval(summary.holders, PERCENT, lang)
    notes = (
        tr(
            "This is association, not cause: a player in a good position is the one who can afford a card. The second table is the fairer test of one card against the rest.",
            ja="これは相関であり、因果ではありません。優勢な人ほどカードを手に入れやすいからです。カードどうしを比べるには、2つ目の表が適しています。",
        ),
        tr(
            "Holders of any of these cards, counted once for each card, won {holders}.",
            ja="いずれかのカードの持ち主（1枚ごとに数える）の勝率は {holders} です。",
            holders=holders,
        ),
    )
    wins = [
        EstimateRow(c.name, c.wins, (with_interval(c.held, PERCENT, lang),)) for c in summary.cards
    ]
    figures = (
        figure(
            tr("Win rate of each card's holder", ja="カードの持ち主の勝率"),
            tr("Card|Games held|Win rate", ja="カード|獲得されたゲーム|勝率"),
            wins,
            PERCENT,
            lang,
            fair(run),
        ),
        figure(
            tr(
                "Against holders of any such card, in percentage points",
                ja="持ち主全体の勝率との差（ポイント）",
            ),
            tr("Card|Difference", ja="カード|差"),
            [EstimateRow(card.name, card.edge) for card in summary.cards],
            POINTS,
            lang,
            AVERAGE,
        ),
    )
    return section(tr("Cards held at the end", ja="終了時に持っていたカード"), notes, figures, lang)
