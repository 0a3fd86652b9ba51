"""Turn the progress of a game's drafts into a report's section."""

from collections.abc import Callable, Iterator, Sequence

from components.language import Text, same
from components.messages import COLON, join, tr, tr_in, tr_n
from playtest.report import charts
from playtest.report.charts import SEAT, UNKNOWN, IntervalRow, SpreadRow
from playtest.report.figures import Chart, Section, Words, share_axis
from playtest.stats.balance import FEW_GAMES, Balance, Rate
from playtest.stats.comparison import Change
from playtest.stats.findings import CHANGES, PERCENT, STANDING_OUT, SUCCESS, TEAM, heading, wins
from playtest.stats.progress import CardProgress, Progress, Stage

MOST_CARDS = 15
_DRAFT, _WINS, _RATE = tr("Draft"), tr("Wins"), tr_in("of wins", "Rate")
_NOT_FOUND = tr(
    "Some of these drafts were not found, so their changes and cards are left out. Give the game's folder or table with --game."
)
_ASSOCIATION = tr(
    "A holder's win rate is association, not cause. The players change between drafts too, and they learn."
)


def progress_section(progress: Progress, every_card: bool) -> Section:
    stages = progress.stages
    notes: list[Words] = [line for stage in stages for line in _history(stage)]
    if min(stage.balance.games for stage in stages) < FEW_GAMES:
        few = tr(
            "With fewer than {few_games} games of a draft, luck explains almost any move.",
            few_games=FEW_GAMES,
        )
        notes.append(few)
    figures = list(_rates_by_draft(progress))
    rows = [
        SpreadRow(stage.played.name, stage.balance.scores, [f"{stage.balance.scores.mean:.1f}"])
        for stage in stages
    ]
    figures.append(charts.spread_chart(tr("Scores by draft"), rows, _DRAFT))
    cards = cards_section(progress, every_card)
    title = tr("{game}: from draft to draft", game=heading(stages[-1].balance))
    return Section(title, (*notes, *cards.notes), (*figures, *cards.charts))


def _history(stage: Stage) -> Iterator[Words]:
    games = tr_n("{count} game", "{count} games", stage.balance.games)
    yield join((stage.played.name, games), COLON)
    yield from (f"  • {line}" for line in (stage.edits.summary if stage.edits else ()))


def edits_and_cards(progress: Progress, every_card: bool) -> Section:
    """Return what `--compare` adds to its section."""
    cards, edits = cards_section(progress, every_card), progress.stages[-1].edits
    if not edits:
        return cards
    lines = (f"  • {line}" for line in edits.summary)
    return cards._replace(notes=(tr("What was changed from A to B:"), *lines, *cards.notes))


def cards_section(progress: Progress, every_card: bool) -> Section:
    """Put first the cards that were changed, then those whose win rate moved, then the most held."""
    notes: list[Words] = []
    if not all(stage.played.game for stage in progress.stages):
        notes.append(_NOT_FOUND)
    cards = sorted(progress.cards, key=_interest, reverse=True)
    if not cards:
        return Section("", tuple(notes))
    notes.append(_ASSOCIATION)
    if not every_card and len(cards) > MOST_CARDS:
        notes.append(
            tr(
                "{shown} of {count} cards are shown, the changed ones first. --all-cards shows them all.",
                shown=MOST_CARDS,
                count=len(cards),
            )
        )
        del cards[MOST_CARDS:]
    rows = [row for card in cards for row in _card_rows(card, progress.stages)]
    headings = (tr("Card"), _DRAFT, tr("Games held"), tr("Holder's score"), _WINS, _RATE)
    axis = share_axis(progress.game_kind.fair_share)
    chart = charts.interval_chart(tr("Each card's holders"), headings, rows, PERCENT, axis=axis)
    return Section("", tuple(notes), (chart,))


def _interest(card: CardProgress) -> tuple[bool, bool, int]:
    steps = card.steps
    has_moved = any(step.verdict in STANDING_OUT for step in steps)
    return any(step.edit for step in steps), has_moved, sum(step.record.held for step in steps)


def _card_rows(card: CardProgress, stages: Sequence[Stage]) -> Iterator[IntervalRow]:
    for index, (stage, record, edit, moved) in enumerate(card.steps):
        score = UNKNOWN if record.score is None else f"{record.score:.1f}"
        held = f"{record.held}/{record.games}"
        cells = ("" if index else card.name, stages[stage].played.name, held, score)
        remarks = [same(edit)] if edit else []
        if moved and (edit or moved in STANDING_OUT):
            remarks.append(CHANGES[moved])
        yield _rate_row(cells, record.wins, join(remarks, " · "), moved in STANDING_OUT)


def _rates_by_draft(progress: Progress) -> Iterator[Chart]:
    found = [_by_draft(progress, SUCCESS, same(""), lambda b: [b.success] if b.success else [])]
    if progress.game_kind.has_rivals:
        found.append(_by_draft(progress, tr("Win rate by team and draft"), TEAM, lambda b: b.teams))
        found.append(_by_draft(progress, tr("Win rate by seat and draft"), SEAT, lambda b: b.seats))
    return (chart for chart in found if chart.rows)


def _by_draft(
    progress: Progress, title: Text, kind: Text, rates_of: Callable[[Balance], Sequence[Rate]]
) -> Chart:
    followed: dict[int | str, list[tuple[Text, Rate]]] = {}
    for stage in progress.stages:
        for rate in rates_of(stage.balance):
            followed.setdefault(rate.key, []).append((stage.played.name, rate))

    rows = []
    for steps in followed.values():
        for index, (draft, rate) in enumerate(steps):
            moved = Change(steps[index - 1][1], rate).verdict if index else None
            remark = CHANGES[moved] if moved else same("")
            cells = ("" if index else rate.name, draft)
            rows.append(_rate_row(cells, rate, remark, moved in STANDING_OUT))
    headings = (charts.as_heading(kind), _DRAFT, _WINS, _RATE)
    axis = share_axis(progress.game_kind.fair_share)
    return charts.interval_chart(title, headings, rows, PERCENT, axis=axis)


def _rate_row(cells: Sequence[Words], rate: Rate, remark: Text, stands_out: bool) -> IntervalRow:
    return IntervalRow((*cells, wins(rate)), rate.value, rate.known_interval, remark, stands_out)
