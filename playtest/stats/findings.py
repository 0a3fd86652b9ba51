"""Turn balances and comparisons into report sections, with notes on what they can't show."""

from collections.abc import Iterator, Sequence

from components.language import Text, same
from components.messages import SPACE, join, tr, tr_in, tr_n
from playtest.intervals import Spread, trials_needed
from playtest.report import charts
from playtest.report.charts import SEAT, IntervalRow, SpreadRow, Unit
from playtest.report.figures import Chart, Section, Words, share_axis
from playtest.report.wording import player_count, title_of
from playtest.stats.balance import FEW_GAMES, Balance, Rate, Verdict
from playtest.stats.comparison import Change, Comparison

NO_GAMES = tr("No saved games match. Save one with 'pnp check FILE --save'.")

PERCENT = Unit("{:.0%}", "{:.0%}")
_POINTS = Unit("{:+z.0f}", "{:+.0f}", scale=100, finest_tick=1)
_SCORE_CHANGE = Unit("{:+.1f}", "{:+.1f}")

TEAM = tr("team")
SUCCESS = tr("Rate of success")

STANDING_OUT = ("above", "below")
_TOO_FEW = tr("too few games")
_SHARES = {
    "too-few": _TOO_FEW,
    "unclear": tr("could be fair"),
    "above": tr("above a fair share"),
    "below": tr("below a fair share"),
}
CHANGES = {
    "too-few": _TOO_FEW,
    "unclear": tr("could be chance"),
    "above": charts.ROSE,
    "below": charts.FELL,
}
_GUIDE = (
    tr(
        "Win rates: the dot is what happened; the line through it is the 95% interval, the rates that fit those games. The upright line marks a fair share, or no change."
    ),
    tr(
        "Scores: the dot is the median, the thick part holds the middle half, and the line runs from lowest to highest."
    ),
    tr(
        "About one row in twenty stands out by chance alone, and a strong player who keeps one seat or role makes it look strong."
    ),
)
GUIDE = Section(charts.HOW_TO_READ, _GUIDE)


def balance_section(balance: Balance, plainly: bool = False) -> Section:
    """With `plainly`, name no option or id, for a page that players read."""
    notes = [_games(balance, plainly), *_cautions(balance, plainly)]
    figures: list[Chart] = []
    if balance.game_kind.has_rivals:
        notes.append(_sample(balance))
        figures += _rival_rates(balance)
    else:
        notes += _against_the_game(balance)
        figures += _success_rates(balance)
    spreads: list[tuple[Text, Spread | None]] = [(tr("Everyone"), balance.scores)]
    if balance.game_kind.teams != 1:
        spreads = [
            *zip((rate.name for rate in balance.seats), balance.seat_scores, strict=True),
            *spreads,
            (tr("Winner"), balance.winning_scores),
            (tr("Winner's lead"), balance.margins),
        ]
    figures.append(_scores(spreads))
    return Section(heading(balance), tuple(notes), tuple(figures))


def _rival_rates(balance: Balance) -> Iterator[Chart]:
    kinds = ((TEAM, balance.teams), (SEAT, balance.seats), (balance.role_kind, balance.roles))
    for kind, rates in kinds:
        if rates:
            yield _rates(charts.win_rate_title(kind), kind, rates, balance.game_kind.fair_share)


def _success_rates(balance: Balance) -> Iterator[Chart]:
    """The designer chooses how often a game should be won, so no rate is called fair."""
    if balance.success:
        yield _rates(SUCCESS, same(""), (balance.success, *balance.roles), None)


def _against_the_game(balance: Balance) -> Iterator[Text]:
    if success := balance.success:
        yield tr("Won: {wins} of {games}.", wins=success.wins, games=success.games)
    if balance.grades:
        counts = (join((grade, same(f"×{n}")), SPACE) for grade, n in balance.grades.items())
        yield tr("Grades: {grades}.", grades=join(counts))


def comparison_section(comparison: Comparison) -> Section:
    sides = {"A": comparison.before, "B": comparison.after}
    notes = []
    for letter, side in sides.items():
        notes += [join((same(letter), note), ": ") for note in (_games(side), *_cautions(side))]
    if score := comparison.mean_score:
        notes.append(
            tr(
                "From A to B the mean score changed by {change} (95% interval {interval}).",
                change=_SCORE_CHANGE.show(score.value),
                interval=_SCORE_CHANGE.span(score),
            )
        )
    kinds = (
        (tr("goal"), comparison.success),
        (TEAM, comparison.teams),
        (SEAT, comparison.seats if comparison.after.game_kind.teams != 1 else ()),
        (comparison.after.role_kind, comparison.roles),
    )
    figures = [_changes(kind, changes) for kind, changes in kinds if changes]
    figures.append(_scores([(letter, side.scores) for letter, side in sides.items()]))
    title = tr(
        "{game}: {first} (A), {second} (B)",
        game=heading(comparison.after),
        first=comparison.names[0],
        second=comparison.names[1],
    )
    return Section(title, tuple(notes), tuple(figures))


def heading(balance: Balance) -> Text:
    _, variant, players, teams = balance.game_kind
    parts = [balance.title, same(variant), player_count(players)]
    if teams > 1:
        parts.append(tr_n("{count} team", "{count} teams", teams))
    return title_of(part for part in parts if any(part))


def _games(balance: Balance, plainly: bool = False) -> Text:
    drafts = [
        tr("{games} of {draft}", games=games, draft=draft.name if plainly else draft.description)
        for draft, games in balance.drafts.items()
    ]
    return tr_n(
        "{count} game: {drafts}.", "{count} games: {drafts}.", balance.games, drafts=join(drafts)
    )


def _cautions(balance: Balance, plainly: bool = False) -> Iterator[Text]:
    if len(balance.drafts) > 1:
        mixed_drafts = tr("These figures mix drafts.")
        how = tr("--compare sets two side by side, by number, label or fingerprint.")
        yield mixed_drafts if plainly else join((mixed_drafts, how), SPACE)
    if balance.mixed_rulings and plainly:
        yield tr("These games differ in their rulings.")
    elif balance.mixed_rulings:
        yield tr(
            "These games differ in their rulings: {rulings}.",
            rulings=", ".join(balance.mixed_rulings),
        )
    if count := balance.unverified:
        yield tr_n(
            "These figures include {count} game of unverified totals, with no cards to check them by.",
            "These figures include {count} games of unverified totals, with no cards to check them by.",
            count,
        )
    if count := balance.shared:
        yield tr_n(
            "The win was shared in {count} game. Each winner counts an equal part of it.",
            "The win was shared in {count} games. Each winner counts an equal part of it.",
            count,
        )
    if (count := balance.undecided) and (balance.game_kind.teams != 1 or balance.success):
        yield tr_n(
            "The win rates leave out {count} game with no known winner.",
            "The win rates leave out {count} games with no known winner.",
            count,
        )


def _sample(balance: Balance) -> Text:
    fair = balance.game_kind.fair_share
    assert fair
    decided = balance.games - balance.undecided
    needed = trials_needed(fair, 0.1)
    parts = [tr("A fair share is {fair:.0%}.", fair=fair)]
    if decided < FEW_GAMES:
        parts.append(
            tr(
                "With fewer than {few_games} games, luck explains almost anything.",
                few_games=FEW_GAMES,
            )
        )
    if decided < needed:
        parts.append(
            tr(
                "It takes about {needed} games to know a win rate to within 10 points.",
                needed=needed,
            )
        )
    return join(parts, SPACE)


def _rates(title: Text, kind: Text, rates: Sequence[Rate], fair: float | None) -> Chart:
    rows = [rate_row((rate.name,), rate, rate.verdict(fair)) for rate in rates]
    headings = (charts.as_heading(kind), tr("Wins"), tr_in("of wins", "Rate"))
    return charts.interval_chart(title, headings, rows, PERCENT, axis=share_axis(fair))


def rate_row(cells: Sequence[Words], rate: Rate, verdict: Verdict | None) -> IntervalRow:
    """Return the row of a win rate, which `cells` lead up to, with its verdict against a fair share."""
    remark = _SHARES[verdict] if verdict else ""
    stands_out = verdict in STANDING_OUT
    return IntervalRow((*cells, wins(rate)), rate.value, rate.known_interval, remark, stands_out)


def _changes(kind: Text, changes: Sequence[Change]) -> Chart:
    rows = []
    for change in changes:
        rates = [f"{wins(rate)} ({PERCENT.show(rate.interval.value)})" for rate in change]
        interval, verdict = change.interval, change.verdict
        cells: list[Words] = [change.after.name, *rates]
        remark = CHANGES[verdict]
        rows.append(IntervalRow(cells, interval.value, interval, remark, verdict in STANDING_OUT))
    headings = (charts.as_heading(kind), *charts.CHANGE_HEADINGS)
    title = charts.win_change_title(kind)
    return charts.interval_chart(title, headings, rows, _POINTS, reference=0)


def _scores(spreads: Sequence[tuple[Words, Spread | None]]) -> Chart:
    rows = [SpreadRow(name, spread, [f"{spread.mean:.1f}"]) for name, spread in spreads if spread]
    return charts.spread_chart(charts.SCORES, rows, tr("Whose"))


def wins(rate: Rate) -> str:
    return f"{round(rate.wins, 2)}/{rate.games}"
