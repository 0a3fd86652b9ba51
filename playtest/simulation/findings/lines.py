"""Say in at most ten lines what a run shows. Every claim allows for the number of rows behind it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.language import Text, same
from components.messages import COLON, SEMICOLON, join, tr
from playtest.simulation.findings.changes import change_lines
from playtest.simulation.findings.wording import CLOSE, games_for, listed, percent, signed
from playtest.simulation.results import Contender, Holding, Simulation
from rules.formulas.wording import fill

MOST_LINES = 10
_OFTEN = 0.1
_UNJUDGED = {
    "text": tr("{0} with text that bots don't play", ja="テキストを扱えないもの{0}種類"),
    "number": tr("{0} that need a number under 'play'", ja="play に数の指定が必要なもの{0}種類"),
    "cost": tr(
        "{0} whose cost or other numbers bots ignore", ja="コストなどの数値を扱えないもの{0}種類"
    ),
    "few-cards": tr("{0} with too few others to compare", ja="比べる相手が少ないもの{0}種類"),
    "sets": tr(
        "{0} that score in sets, which need --bot look-ahead",
        ja="組み合わせで得点するもの{0}種類（--bot look-ahead が必要です）",
    ),
    "few-games": tr(
        "{0} seen too seldom to judge, so play more games",
        ja="出番が少ないもの{0}種類（ゲーム数を増やしてください）",
    ),
}


def findings(run: Simulation) -> list[Text]:
    summary = run.summary
    limits = [
        fill(pattern, listed(items, 5, SEMICOLON))
        for pattern, items in (
            (tr("Not simulated: {0}.", ja="含まれないもの：{0}。"), summary.left_out),
            (
                tr("Assumed, for want of 'play': {0}.", ja="play にないため仮定：{0}。"),
                summary.assumed,
            ),
        )
        if items
    ]
    own = [*_seats(run), *_cards(run), *_roles(run), *_bots(run), *_endings(run)]
    room = MOST_LINES - len(limits)
    changes = change_lines(run, room - min(len(own), 2))
    return [*limits, *changes, *own][:MOST_LINES]


def _uneven(run: Simulation, contenders: Sequence[Contender]) -> list[Text]:
    """Name those who surely win more or less than a fair share, the furthest from it first."""
    fair = run.fair_share
    sure = [(each, each.wins.among(len(contenders))) for each in contenders]
    off = [(abs(b.value - fair), each) for each, b in sure if b and b.side_of(fair)]
    off.sort(key=lambda row: -row[0])
    return [join((c.name, percent(c.wins.value)), " ") for gap, c in off if gap > CLOSE]


def _seats(run: Simulation) -> Iterator[Text]:
    seats, fair = run.summary.seats, percent(run.fair_share)
    if len(seats) < 2 or len(set(run.lineup.bots)) > 1:
        return
    bounds = [seat.wins.interval for seat in seats]
    reach = max(max(b.high - run.fair_share, run.fair_share - b.low) if b else 1 for b in bounds)
    if uneven := _uneven(run, seats):
        pattern = tr(
            "The seats are unfair. Wins, where {1} is fair: {0}.",
            ja="手番順が不公平です。勝率は{0}（公平なら{1}）。",
        )
        yield fill(pattern, listed(uneven, 4), fair)
    elif reach <= 2 * CLOSE:
        pattern = tr(
            "The seats are fair: each wins within {0} points of {1}.",
            ja="手番順は公平です。どの勝率も{1}から{0}ポイント以内です。",
        )
        yield fill(pattern, f"{100 * reach:.1f}", fair)
    else:
        pattern = tr(
            "No seat is shown to be unfair, but it takes about {0} games to be sure.",
            ja="手番順の偏りは見えませんが、確かめるには約{0}ゲーム必要です。",
        )
        yield fill(pattern, games_for(run.games, reach, 2 * CLOSE))


def _roles(run: Simulation) -> Iterator[Text]:
    if uneven := _uneven(run, run.summary.roles_seat_aside):
        pattern = tr("Wins by {0} are uneven: {1}.", ja="{0}によって勝率が偏ります：{1}。")
        yield fill(pattern, run.summary.role_kind, listed(uneven, 4))


def _bots(run: Simulation) -> Iterator[Text]:
    summary = run.summary
    bots = [*filter(None, [summary.challenger]), *summary.trials]
    if len(set(run.lineup.bots)) > 1:
        pairs = zip(summary.seats, run.lineup.bots, strict=True)
        bots += [seat._replace(name=join((seat.name, same(bot)), " ")) for seat, bot in pairs]
    if bots:
        rates = [join((bot.name, percent(bot.wins.value)), COLON) for bot in bots]
        pattern = tr("Wins, where {1} is a fair share: {0}.", ja="勝率（公平なら{1}）：{0}。")
        yield fill(pattern, listed(rates, 5, SEMICOLON), percent(run.fair_share))


def _cards(run: Simulation) -> Iterator[Text]:
    summary = run.summary
    if not summary.has_values:
        yield from _holders(summary.cards)
        return
    strong = [(c.name, c.adds.value) for c in summary.cards if c.verdict == "too-strong"]
    weak = [
        (c.name, c.adds_anywhere.value) for c in summary.cards if c.verdict == "never-worth-taking"
    ]
    if strong:
        pattern = tr(
            "Too strong, in points against a random card: {0}.",
            ja="強すぎるカード（ランダムな1枚との得点差）：{0}。",
        )
        yield fill(pattern, _with_points(strong))
    if weak:
        yield fill(
            tr("Never worth taking: {0}.", ja="取る価値のないカード：{0}。"), _with_points(weak)
        )
    reasons = Counter(card.unjudged for card in summary.cards if card.unjudged)
    if reasons:
        whys = [fill(_UNJUDGED[reason], str(count)) for reason, count in reasons.most_common()]
        pattern = tr("No verdict on some cards: {0}.", ja="判定できないカード：{0}。")
        yield fill(pattern, join(whys, SEMICOLON))
    elif not (strong or weak):
        yield tr(
            "No card stands out as too strong, or as never worth taking.",
            ja="強すぎるカードも、取る価値のないカードも見当たりません。",
        )
    if summary.pairs:
        pattern = tr(
            "Strongest pairs, in points beyond the two apart: {0}.",
            ja="相性のよい2枚（別々に持つときとの得点差）：{0}。",
        )
        yield fill(pattern, _with_points([(p.name, p.extra.value) for p in summary.pairs], 3))


def _with_points(named: list[tuple[Text, float | None]], most: int = 4) -> Text:
    named.sort(key=lambda row: -abs(row[1] or 0))
    return listed([fill(tr("{0} ({1})", ja="{0}（{1}）"), n, signed(x)) for n, x in named], most)


def _holders(cards: Sequence[Holding]) -> Iterator[Text]:
    sure = [(card, card.edge.among(len(cards))) for card in cards]
    for side, pattern in (
        (
            1,
            tr(
                "Holders of these win more than other holders: {0}.",
                ja="持ち主の勝率が高いカード：{0}。",
            ),
        ),
        (-1, tr("Holders of these win less: {0}.", ja="持ち主の勝率が低いカード：{0}。")),
    ):
        found = [c for c, b in sure if b and b.side_of(0) == side and abs(b.value) > CLOSE]
        found.sort(key=lambda card: -side * (card.edge.value or 0))
        if found:
            yield fill(
                pattern, listed([join((c.name, percent(c.wins.value)), " ") for c in found], 4)
            )


def _endings(run: Simulation) -> Iterator[Text]:
    summary = run.summary
    for estimate, pattern in (
        (
            summary.no_winner,
            tr("{0} of the games have no sole winner.", ja="{0}のゲームで単独の勝者がいません。"),
        ),
        (
            summary.tie_break,
            tr("A tie-break decides {0} of the games.", ja="{0}のゲームが同点決着です。"),
        ),
        (
            summary.any_ruling_effect,
            tr(
                "A ruling decides the winner in {0} of the games.",
                ja="{0}のゲームで、裁定によって勝者が変わります。",
            ),
        ),
    ):
        if estimate.interval and estimate.interval.low > _OFTEN:
            yield fill(pattern, percent(estimate.value))
