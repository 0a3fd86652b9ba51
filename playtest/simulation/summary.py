"""Turn a run's accumulators into named results."""

from collections.abc import Iterator, Mapping, Sequence

from components.language import Text, same
from components.messages import PLUS, join, tr, tr_n
from components.problems import Problem
from playtest.engine import AGAINST_CHECKS
from playtest.intervals import Interval, wilson
from playtest.report.wording import seat_name
from playtest.simulation.accumulator import Accumulator, Estimate, Key
from playtest.simulation.measurements import HOLDERS, LESSON, ONCE, RULE, team_named
from playtest.simulation.plan import Plan, SimulatedGame
from playtest.simulation.results import (
    BreakRule,
    Comparison,
    Contender,
    Count,
    Difference,
    Holding,
    Pair,
    Quantity,
    RulingEffect,
    Setting,
    Simulation,
    Summary,
)
from playtest.simulation.summary_of_sides import ROUNDS, SUCCESS, sides_of, unfinished_matches
from playtest.simulation.verdicts import Judge, strongest
from rules.rulesets import holds_of
from rules.rulings import other_readings

TIE_BREAK = tr("Won on a tie-break")
_SCORES = (
    ("everyone", "score", tr("Everyone's score")),
    ("winner", "winning-score", tr("Winner's score")),
    ("lead", "lead", tr("Winner's lead")),
)
_TURNS = tr("Turns in all")


def summarise(
    plan: Plan, simulated_games: Sequence[SimulatedGame], accumulators: Sequence[Accumulator]
) -> Simulation:
    """Summarise a run. The plan's first series is the run itself, and the others are its trials."""
    first, *others = (
        _summary(plan, each, index, accumulators) for index, each in enumerate(simulated_games)
    )
    comparisons = [
        _comparison(first, other, index, accumulators) for index, other in enumerate(others, 1)
    ]
    problems: dict[Problem, None] = {}  # each only once, in order
    for simulated in simulated_games:
        problems |= dict.fromkeys(simulated.warnings)
    lineup, games, _ = plan.series[0]
    return Simulation(games, plan.seed, lineup, first, tuple(comparisons), tuple(problems))


def _summary(
    plan: Plan, simulated: SimulatedGame, index: int, accumulators: Sequence[Accumulator]
) -> Summary:
    game, accumulator = simulated.game, accumulators[0]
    lineup, games, _ = plan.series[0]
    players = len(lineup.bots)

    def rate(kind: str, name: str = "") -> Estimate:
        return accumulator.rate((index, kind, name))

    def contender(kind: str, name: str, shown: Text) -> Contender:
        score = accumulator.mean((index, f"{kind}-score", name))
        return Contender(name, shown, rate(kind, name), score)

    def quantity(name: str, kind: str, shown: Text) -> Quantity:
        key = (index, kind, "")
        return Quantity(name, shown, accumulator.mean(key), accumulator.spread(key))

    def challenger(name: str, its_accumulator: Accumulator) -> Contender:
        shown = simulated.engine.trials.get(name, same(name))
        return Contender(name, shown, its_accumulator.rate((index, "challenger", "")))

    # Seats are measured from 0, and reported from 1.
    seats = [
        contender("seat", str(seat), seat_name(seat + 1))._replace(id=str(seat + 1))
        for seat in range(players)
    ]
    sides = sides_of(simulated, index, accumulator)
    games = max(games - sides.unfinished, 1)
    if not rate("seat", "0").out_of and (rate("any-reading").out_of or sides.unfinished):
        seats = []  # all played together, or no match came to an end
    role_kind, role_names = _roles(simulated, accumulator.names(index, "role"))
    roles = [contender("role", key, name) for key, name in role_names.items()]
    deviation = accumulator.deviation((index, "score", ""))
    cards = {card.id: card for card in _cards(simulated, index, accumulator, games)}
    sign = 1
    if valuation := simulated.engine.valuation:
        sign = 1 if valuation.highest_wins else -1
        judge = Judge(cards, sign, deviation, bots_plan=set(lineup.bots) == {"look-ahead"})
        cards = judge.judged(valuation.peers())
    return Summary(
        game=game.id,
        title=simulated.title,
        source=str(simulated.source.today or simulated.source.name),
        draft=game.draft,
        variant=game.variant,
        rulings={point.id: game.rulings[point.id] for point in game.open_points},
        role_kind=role_kind,
        seats=tuple(seats),
        roles=tuple(roles),
        roles_seat_aside=tuple(_seat_aside(role, seats, index, accumulator) for role in roles),
        challenger=challenger(lineup.challenger, accumulator)
        if lineup.challenger and seats
        else None,
        scores=tuple(quantity(*score) for score in _SCORES),
        turns=quantity("turns", "turns", _TURNS),
        tie_break=rate("tie-break"),
        no_winner=rate("no-winner"),
        ruling_effects=tuple(
            RulingEffect(ruling.id, reading, rate("reading", f"{ruling.id}={reading}"))
            for ruling, reading in other_readings(game.open_points, game.rulings)
        ),
        any_ruling_effect=rate("any-reading"),
        cards=tuple(cards.values()),
        holders=rate(*HOLDERS),
        counts=tuple(_counts(simulated, index, accumulator)),
        break_rules=tuple(_break_rules(simulated, index, accumulator, games)),
        trials=tuple(
            challenger(series.lineup.challenger or "", its_accumulator)
            for series, its_accumulator in zip(plan.series[1:], accumulators[1:], strict=True)
        ),
        pairs=tuple(strongest(list(_pairs(cards, index, accumulator)), sign, deviation)),
        deviation=deviation,
        highest_wins=sign > 0,
        assumed=tuple(simulated.engine.assumptions(players)),
        left_out=tuple(_left_out(simulated, index, accumulator)),
        setting=_setting(simulated),
        sides=sides,
    )


def _roles(simulated: SimulatedGame, played: Sequence[str]) -> tuple[Text, dict[str, Text]]:
    """Return what the game calls a role, and the names of those that were played."""
    role = holds_of(simulated.game).role
    if role is None:
        return same(""), {}
    return role.noun, {item.key: item.name for item in role.items if item.key in played}


def _seat_aside(
    role: Contender, seats: Sequence[Contender], index: int, accumulator: Accumulator
) -> Contender:
    """Return a role's results, with the advantage of its seats taken out of its win rate.

    A subject decides who starts, so its plain win rate includes that advantage.
    """
    if not seats:
        return role
    games_by_seat = [
        accumulator.rate((index, "role-seat", f"{seat} {role.id}")).out_of
        for seat in range(len(seats))
    ]
    expected_wins = sum(
        games * (seat.wins.value or 0) for games, seat in zip(games_by_seat, seats, strict=True)
    )
    has_sides = accumulator.mean((index, "fair", "")).out_of
    all_wins = sum(seat.wins.value or 0 for seat in seats) if has_sides else 1
    advantage = expected_wins / sum(games_by_seat) - all_wins / len(seats)
    assert role.wins.interval
    interval = Interval(*(min(max(bound - advantage, 0), 1) for bound in role.wins.interval))
    return role._replace(wins=role.wins._replace(value=interval.value, interval=interval))


def _setting(simulated: SimulatedGame) -> Setting | None:
    edit, edited = simulated.edit, simulated.edited
    return Setting(*edit, edited.before, edited.card) if edit and edited else None


def _left_out(simulated: SimulatedGame, index: int, accumulator: Accumulator) -> list[Text]:
    left_out = list(unfinished_matches(index, accumulator))
    left_out += [omission.what for omission in simulated.engine.unsimulated()]
    if unscored := accumulator.rate((index, "unscored", "")).out_of:
        left_out.append(
            tr_n(
                "{count} game beyond the limits of scoring",
                "{count} games beyond the limits of scoring",
                unscored,
            )
        )
    if illegal := round(accumulator.rate((index, "count", AGAINST_CHECKS)).total):
        left_out.append(
            tr_n(
                "keeping to the game's checks, in {count} game",
                "keeping to the game's checks, in {count} games",
                illegal,
            )
        )
    return left_out


def _of_games(count: int, games: int) -> Estimate:
    return Estimate(count / games, wilson(count, games), count, games, games)


def _cards(
    simulated: SimulatedGame, index: int, accumulator: Accumulator, games: int
) -> Iterator[Holding]:
    for card, name in simulated.engine.holdable().items():
        key = (index, "holder", card)
        yield Holding(
            card,
            name,
            _of_games(accumulator.rate((index, "held", card)).out_of, games),
            accumulator.rate(key),
            accumulator.rate_change((index, *HOLDERS), key),
            accumulator.rate((index, "taken", card)),
            accumulator.mean((index, "adds", card)),
            accumulator.mean((index, "adds-anywhere", card)),
        )


def _pairs(cards: Mapping[str, Holding], index: int, accumulator: Accumulator) -> Iterator[Pair]:
    for key in accumulator.names(index, "pair"):
        ids = tuple(key.split("\n"))
        name = join((cards[card].name for card in ids), PLUS)
        yield Pair(ids, name, accumulator.mean((index, "pair", key)))


def _counts(simulated: SimulatedGame, index: int, accumulator: Accumulator) -> Iterator[Count]:
    for key, name in simulated.engine.counts.items():
        if not key.startswith(RULE):
            once = key.startswith(ONCE)
            estimate = accumulator.rate if once else accumulator.mean
            amount = estimate((index, "count", key))
            share = accumulator.rate((index, "share", key)) if key.startswith(LESSON) else None
            yield Count(key, name, amount, once, share)


def _break_rules(
    simulated: SimulatedGame, index: int, accumulator: Accumulator, games: int
) -> Iterator[BreakRule]:
    rules = simulated.engine.break_rules()

    def against_alike(key: Key) -> Estimate:
        _, kind, name = key
        strata = []
        for in_force in range(1, len(rules) + 1):
            strata.append(((index, kind, f"{name} {in_force}"), (index, kind, f" {in_force}")))
        return accumulator.against_alike(strata)

    for name, title in rules.items():
        score = (index, "rule-score", RULE + name)
        start = (index, "rule-start", RULE + name)
        yield BreakRule(
            name,
            join([same(name), title], " "),
            _of_games(accumulator.rate(start).out_of, games),
            accumulator.mean(score),
            against_alike(score),
            accumulator.rate(start),
            against_alike(start),
        )


def _comparison(
    first: Summary, other: Summary, index: int, accumulators: Sequence[Accumulator]
) -> Comparison:
    def difference(
        name: str, shown: Text, kind: str, which: str = "", is_rate: bool = True, series: int = 0
    ) -> Difference:
        accumulator = accumulators[series]
        old, new = (0, kind, which), (index, kind, which)
        if is_rate:
            before, after = accumulator.rate(old), accumulator.rate(new)
            change = accumulator.rate_change(old, new)
        else:
            before, after = accumulator.mean(old), accumulator.mean(new)
            change = accumulator.mean_change(old, new)
        return Difference(name, shown, before, after, change, is_rate)

    seats = [difference(s.id, s.name, "seat", str(n)) for n, s in enumerate(other.rival_seats)]
    roles = [difference(role.id, role.name, "role", role.id) for role in other.roles]
    bots = [
        difference(bot.id, bot.name, "challenger", series=series)
        for series, bot in enumerate((other.challenger, *other.trials))
        if bot
    ]
    overall = [
        difference("score", other.scores[0].name, "score", is_rate=False),
        difference("turns", _TURNS, "turns", is_rate=False),
        difference("tie_break", TIE_BREAK, "tie-break"),
        *(difference(c.id, c.name, "count", c.id, c.is_rate) for c in other.counts),
    ]
    if other.sides.rounds.spread:
        overall.append(difference("rounds", ROUNDS, "rounds", is_rate=False))
    held = {card.id for card in first.cards if card.held.total}
    cards = [card for card in other.cards if card.id in held and card.held.total]
    wins = [difference(c.id, c.name, "holder", c.id) for c in cards if c.wins.out_of]
    points = [difference(c.id, c.name, "adds", c.id, False) for c in cards if c.adds.out_of]
    teams = []
    for key in accumulators[0].names(index, "team"):
        name, _ = team_named(key)
        teams.append(difference(name.of("en"), name, "team", key))
    outcomes = [difference("success", SUCCESS, "success")] if other.sides.success.out_of else []
    if [grade[:2] for grade in first.sides.grades] == [grade[:2] for grade in other.sides.grades]:
        outcomes += [
            difference(each.id, each.name, "grade", each.id) for each in other.sides.grades
        ]
    changes = (seats, roles, bots, overall, wins, points, teams, outcomes)
    return Comparison(other, *map(tuple, changes))
