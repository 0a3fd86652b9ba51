"""Say in at most ten lines what a run shows. Every claim allows for the number of rows behind it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.language import Text, same
from components.messages import COLON, SEMICOLON, join, tr, tr_n
from playtest.simulation.accumulator import Estimate
from playtest.simulation.findings.changes import change_lines
from playtest.simulation.findings.sides import sides_lines
from playtest.simulation.findings.wording import CLOSE, games_for, listed, percent, reach_of, signed
from playtest.simulation.results import Contender, Holding, Simulation, Summary, Unjudged

MOST_LINES = 10
_OFTEN = 0.1


def findings(run: Simulation) -> list[Text]:
    limits = list(_limits(run.summary))
    if run.summary.sides.unfinished == run.games:
        limits.append(tr("No match came to an end. Watch one with --transcript."))
    own = [*sides_lines(run), *_seats(run), *_cards(run.summary)]
    own += [*_roles(run), *_bots(run), *_endings(run.summary)]
    # Comparisons leave room for two lines about the game itself.
    changes = change_lines(run, MOST_LINES - len(limits) - min(len(own), 2))
    return [*limits, *changes, *own][:MOST_LINES]


def _limits(summary: Summary) -> Iterator[Text]:
    if summary.left_out:
        rules = listed(summary.left_out, 5, SEMICOLON)
        yield tr("Not simulated: {rules}.", rules=rules)
    if summary.assumed:
        rules = listed(summary.assumed, 5, SEMICOLON)
        yield tr("Assumed, for want of 'play': {rules}.", rules=rules)


def _with_win_rate(each: Contender | Holding) -> Text:
    return join((each.name, percent(each.wins.value)), " ")


def _uneven(run: Simulation, contenders: Sequence[Contender]) -> list[Text]:
    """Name those who surely win more or less than a fair share, the furthest from it first."""

    def gap(contender: Contender) -> float:
        return abs((contender.wins.value or 0) - run.seat_share)

    uneven = [
        each
        for each in contenders
        if each.wins.sure_side_of(run.seat_share, len(contenders)) and gap(each) > CLOSE
    ]
    return [_with_win_rate(each) for each in sorted(uneven, key=gap, reverse=True)]


def _seats(run: Simulation) -> Iterator[Text]:
    seats = run.summary.rival_seats
    if len(seats) < 2 or len(set(run.lineup.bots)) > 1:
        return
    reach = max(reach_of(seat.wins, run.seat_share) for seat in seats)
    if uneven := _uneven(run, seats):
        yield tr(
            "The seats are unfair. Wins, where {fair_share} is fair: {win_rates}.",
            win_rates=listed(uneven, 4),
            fair_share=percent(run.seat_share),
        )
    elif reach <= 2 * CLOSE:
        yield tr(
            "The seats are fair: each wins within {points:.1f} points of {fair_share}.",
            points=100 * reach,
            fair_share=percent(run.seat_share),
        )
    else:
        yield tr(
            "No seat is shown to be unfair, but it takes about {games:,} games to be sure.",
            games=games_for(run.games, reach, 2 * CLOSE),
        )


def _roles(run: Simulation) -> Iterator[Text]:
    if uneven := _uneven(run, run.summary.roles_seat_aside):
        yield tr(
            "Wins by {role_kind} are uneven: {win_rates}.",
            role_kind=run.summary.role_kind,
            win_rates=listed(uneven, 4),
        )


def _bots(run: Simulation) -> Iterator[Text]:
    summary = run.summary
    bots = [summary.challenger] if summary.challenger else []
    bots += summary.trials
    if len(set(run.lineup.bots)) > 1 and summary.seats:
        for seat, bot in zip(summary.seats, run.lineup.bots, strict=True):
            bots.append(seat._replace(name=join((seat.name, same(bot)), " ")))
    if bots:
        rates = [join((bot.name, percent(bot.wins.value)), COLON) for bot in bots]
        yield tr(
            "Wins, where {fair_share} is a fair share: {win_rates}.",
            win_rates=listed(rates, 5, SEMICOLON),
            fair_share=percent(run.seat_share),
        )


def _cards(summary: Summary) -> Iterator[Text]:
    if not summary.has_values:
        yield from _holders(summary.cards)
        return
    cards = summary.cards
    strong = [(card.name, card.adds) for card in cards if card.verdict == "too-strong"]
    weak = [
        (card.name, card.adds_anywhere) for card in cards if card.verdict == "never-worth-taking"
    ]
    reasons = Counter(card.unjudged for card in cards if card.unjudged)
    if strong:
        yield tr(
            "Too strong, in points against a random card: {cards}.", cards=_with_points(strong)
        )
    if weak:
        yield tr("Never worth taking: {cards}.", cards=_with_points(weak))
    if reasons:
        counted = [_unjudged(reason, count) for reason, count in reasons.most_common()]
        yield tr("No verdict on some cards: {reasons}.", reasons=join(counted, SEMICOLON))
    if not (strong or weak or reasons):
        yield tr("No card stands out as too strong, or as never worth taking.")
    if summary.pairs:
        yield tr(
            "Strongest pairs, in points beyond the two apart: {pairs}.",
            pairs=_with_points([(pair.name, pair.extra) for pair in summary.pairs], 3),
        )


def _unjudged(reason: Unjudged, cards: int) -> Text:
    reasons = {
        "text": tr("{count} with text that bots don't play", count=cards),
        "number": tr_n(
            "{count} that needs a number under 'play'",
            "{count} that need a number under 'play'",
            cards,
        ),
        "goal": tr_n(
            "{count} that bears on a goal or a condition",
            "{count} that bear on a goal or a condition",
            cards,
        ),
        "cost": tr("{count} whose cost or other numbers bots ignore", count=cards),
        "few-cards": tr("{count} with too few others to compare", count=cards),
        "sets": tr_n(
            "{count} that scores in combination, which needs --bot look-ahead",
            "{count} that score in combination, which need --bot look-ahead",
            cards,
        ),
        "few-games": tr("{count} seen too seldom to judge, so play more games", count=cards),
    }
    return reasons[reason]


def _with_points(named: list[tuple[Text, Estimate]], most: int = 4) -> Text:
    """List names with their points, the furthest from 0 first."""
    items = [
        tr("{name} ({points})", name=name, points=signed(points.value))
        for name, points in sorted(named, key=lambda row: -abs(row[1].value or 0))
    ]
    return listed(items, most)


def _holders(cards: Sequence[Holding]) -> Iterator[Text]:
    def standing_out(side: int) -> list[Text]:
        found = [
            card
            for card in cards
            if card.edge.sure_side_of(0, len(cards)) == side and abs(card.edge.value or 0) > CLOSE
        ]
        found.sort(key=lambda card: -abs(card.edge.value or 0))
        return [_with_win_rate(card) for card in found]

    if better := standing_out(1):
        yield tr("Holders of these win more than other holders: {cards}.", cards=listed(better, 4))
    if worse := standing_out(-1):
        yield tr("Holders of these win less: {cards}.", cards=listed(worse, 4))


def _endings(summary: Summary) -> Iterator[Text]:
    if _is_often(summary.no_winner):
        yield tr(
            "{share} of the games have no sole winner.", share=percent(summary.no_winner.value)
        )
    if _is_often(summary.tie_break):
        yield tr(
            "A tie-break decides {share} of the games.", share=percent(summary.tie_break.value)
        )
    if _is_often(summary.any_ruling_effect):
        yield tr(
            "A ruling decides the winner in {share} of the games.",
            share=percent(summary.any_ruling_effect.value),
        )


def _is_often(share: Estimate) -> bool:
    return share.interval is not None and share.interval.low > _OFTEN
