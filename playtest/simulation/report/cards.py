"""The report's section on cards."""

from components.language import Text
from components.messages import tr, tr_in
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

_VERDICTS = {"too-strong": tr("too strong"), "never-worth-taking": tr("never worth taking")}
ADDS = tr("Adds")
_CARD = tr("Card")
_NO_VERDICT = tr("no verdict")


def cards_section(run: Simulation) -> Section:
    return _values(run.summary) if run.summary.has_values else _holders(run)


def _values(summary: Summary) -> Section:
    notes = (
        tr(
            "'Adds' is the holder's score, less that with a random card in its place. 'In any hand' is the same in a hand that wasn't built for it."
        ),
        tr("A holder's win rate is association, not cause."),
    )
    pairs = estimate_chart(
        tr("The strongest pairs: points beyond what the two add apart"),
        (tr_in("of cards that do well together", "Pair"), tr("Extra")),
        [EstimateRow(pair.name, pair.extra) for pair in summary.pairs],
        CHANGE,
        ZERO,
    )
    return section(tr("Card values"), notes, (_what_each_adds(summary), pairs))


def _what_each_adds(summary: Summary) -> Chart:
    cards = [card for card in summary.cards if card.held.total or card.adds_anywhere.out_of]
    cards.sort(key=_worth, reverse=summary.highest_wins)
    bots_chose = any(card.taken.out_of for card in cards)
    rows = []
    for card in cards:
        cells = [percent_with_interval(card.wins), CHANGE.show(card.adds_anywhere.value)]
        if bots_chose:
            cells.insert(0, percent_with_interval(card.taken))
        verdict = _NO_VERDICT if card.unjudged else verdict_on(card)
        rows.append(EstimateRow(card.name, card.adds, cells, verdict))
    between = [tr("Holder wins"), tr("In any hand")]
    if bots_chose:
        between.insert(0, tr("Taken if offered"))
    title = tr("What each card adds")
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
            "This is association, not cause: a player in a good position is the one who can afford a card. The second table is the fairer test of one card against the rest."
        ),
        tr(
            "Holders of any of these cards, counted once for each card, won {win_rate}.",
            win_rate=percent_with_interval(summary.holders),
        ),
    )
    wins = [
        EstimateRow(card.name, card.wins, [percent_with_interval(card.held)])
        for card in summary.cards
    ]
    figures = (
        estimate_chart(
            tr("Win rate of each card's holder"),
            (_CARD, tr("Games held"), WIN_RATE),
            wins,
            PERCENT,
            fair(run),
        ),
        estimate_chart(
            tr("Against holders of any such card, in percentage points"),
            (_CARD, DIFFERENCE),
            [EstimateRow(card.name, card.edge) for card in summary.cards],
            POINTS,
            AVERAGE,
        ),
    )
    return section(tr("Cards held at the end"), notes, figures)
