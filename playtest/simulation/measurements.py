"""Play one deal in every `SimulatedGame`, and add its measurements to an accumulator."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from components.language import Text
from components.numbers import Number
from components.problems import InputError
from playtest.engine import Ending, Measure, Played, TeamPlayed
from playtest.simulation.accumulator import Accumulator, Key, Measures
from playtest.simulation.plan import Lineup, Series, SimulatedGame
from rules.rulings import other_readings

LESSON, ONCE, RULE = "lesson-", "games-", "rule-"
"""The prefixes in `Played.counts`: a kind of lesson; 0 or 1 a game; a break rule in force."""

HOLDERS = ("holders", "")
_COMPARED = {"seat", "role", "score", "turns", "tie-break", "challenger", "count", "holder", "adds"}
_COMPARED |= {"team", "success", "grade", "rounds"}
_ABOUT_WINS = {"seat", "role", "role-seat", "holder", HOLDERS[0], "challenger", "fair"}
_ABOUT_RIVALS = {"seat", "challenger", "tie-break", "no-winner", "team", "team-score", "fair"}


def measure_deal(
    simulated_games: Sequence[SimulatedGame],
    series: Series,
    seed: int,
    number: int,
    accumulator: Accumulator,
) -> None:
    measures: Measures = {}
    for index, simulated in enumerate(simulated_games):
        try:
            played = simulated.play(series.lineup, seed, number)
        except InputError as error:
            if any(problem.code != "over-limit" for problem in error.problems):
                raise
            measures[index, "unscored", ""] = (1, 1)
            continue
        if series.tableaux and not index:
            simulated.save(played, series.tableaux, seed, number)
        if played.ending and played.ending.is_unfinished:
            measures[index, "unfinished", str(played.ending.rounds)] = (1, 1)
            continue
        found = _measures(simulated, played, series.lineup, seed, number)
        values = _values(played)
        found += [(name, "", sum(seen), len(seen)) for name, seen in values.items() if seen]
        for kind, name, amount, chances in found:
            before, out_of = measures.get((index, kind, name), (0, 0))
            measures[index, kind, name] = (before + amount, out_of + chances)
        accumulator.note({(index, name, ""): seen for name, seen in values.items()})
    accumulator.add(measures, _pairs(measures))


def _measures(
    simulated: SimulatedGame, played: Played, lineup: Lineup, seed: int, number: int
) -> list[Measure]:
    found = [*_seats(played), *_ending(simulated, played), *_cards(played)]
    found += _counts(simulated, played)
    if valuation := simulated.engine.valuation:
        found += valuation.measure(played, Random(f"values {seed}-{number}"))
    if lineup.challenger:
        won = played.share(lineup.challenger_seat(number))
        found.append(("challenger", "", won, 1))
    if not played.ending:
        return found
    found += _sides(played, played.ending)
    meaningless = _meaningless(played.ending)
    return [measure for measure in found if measure[0] not in meaningless]


def _meaningless(ending: Ending) -> set[str]:
    """Return the kinds of measurement that say nothing about such a game."""
    kinds = set() if ending.has_points else {"seat-score", "role-score", "team-score"}
    if ending.together:
        kinds |= _ABOUT_RIVALS
    if ending.together and ending.won is None:  # it is only graded
        kinds |= _ABOUT_WINS
    return kinds


def _sides(played: Played, ending: Ending) -> Iterator[Measure]:
    yield "fair", "", Fraction(bool(played.winners), len(played.sides)), 1
    for team in ending.teams:
        key = team_key(team)
        yield "team", key, played.share(team.seats[0]), 1
        yield "team-score", key, played.scores[team.seats[0]], 1
    if ending.won is not None:
        yield "success", "", ending.won, 1


def team_key(team: TeamPlayed) -> str:
    """Return a name to sum a team under. Teams of fixed seats sort in turn order."""
    first = f"{team.seats[0]:03}" if team.is_fixed else ""
    return json.dumps([first, team.name.en, team.name.ja])


def team_named(key: str) -> tuple[Text, bool]:
    """Return the name in a `team_key`, and whether that team's seats are fixed."""
    first, english, japanese = json.loads(key)
    return Text(english, japanese), bool(first)


def _pairs(measures: Measures) -> Iterator[tuple[Key, Key]]:
    for key in measures:
        index, kind, name = key
        if kind == "holder":
            yield (index, *HOLDERS), key
        if index and kind in _COMPARED:
            yield (0, kind, name), key


def _values(played: Played) -> dict[str, Sequence[Number]]:
    """Return the figures whose spread is reported, as well as their mean."""
    ending = played.ending or Ending()
    scores = {seat: played.scores[seat] for seat in played.sides if ending.has_points}
    winning_scores, leads = [], []
    if played.winners and scores and not ending.together:
        winner = played.winning_sides[0]
        others = [score for seat, score in scores.items() if seat != winner]
        best = scores[winner]
        winning_scores.append(best)
        if others and ending.by_points:
            leads.append(min(max(best - other, other - best) for other in others))
    return {
        "score": list(scores.values()),
        "winning-score": winning_scores,
        "lead": leads,
        "turns": [played.turns],
        "rounds": [ending.rounds] if ending.rounds else [],
    }


def _seats(played: Played) -> Iterator[Measure]:
    for seat, (role, score) in enumerate(zip(played.roles, played.scores, strict=True)):
        yield "seat", str(seat), played.share(seat), 1
        yield "seat-score", str(seat), score, 1
        if role:
            yield "role", role, played.share(seat), 1
            yield "role-seat", f"{seat} {role}", 0, 1
            yield "role-score", role, score, 1


def _ending(simulated: SimulatedGame, played: Played) -> Iterator[Measure]:
    yield "tie-break", "", played.tie_break, 1
    yield "no-winner", "", len(played.winning_sides) != 1, 1
    in_force, any_changed = simulated.game.rulings, False
    for ruling, reading in other_readings(simulated.game.open_points, in_force):
        readings = {**in_force, ruling.id: reading}
        winners = played.referee.winners_under(readings)
        changed = winners not in ((), (played.winner,), played.shared)
        if played.ending:  # to lose in place of winning is another result too
            changed = winners != played.winners
        any_changed |= changed
        yield "reading", f"{ruling.id}={reading}", changed, 1
    yield "any-reading", "", any_changed, 1
    for grade in played.ending.grades if played.ending else ():
        for each in range(-1, len(simulated.engine.grades())):
            yield "grade", str(each), grade == each, 1


def _cards(played: Played) -> Iterator[Measure]:
    for seat, cards in enumerate(played.held):
        won, designs = played.share(seat), set(cards)
        yield from [("holder", card, won, 1) for card in designs]
        if designs:
            yield *HOLDERS, won * len(designs), len(designs)
    for card, (taken, offered) in played.offers.items():
        yield "taken", card, taken, offered
    for card in set().union(*played.held):
        yield "held", card, 1, 1


def _counts(simulated: SimulatedGame, played: Played) -> Iterator[Measure]:
    lessons = sum(count for key, count in played.counts.items() if key.startswith(LESSON))
    for key in simulated.engine.counts:
        if not key.startswith(RULE):
            yield "count", key, played.counts.get(key, 0), 1
        if key.startswith(LESSON) and lessons:
            yield "share", key, played.counts.get(key, 0), lessons
    rules = [key for key, count in played.counts.items() if key.startswith(RULE) and count]
    if not rules:
        return
    # A rule is compared with the games that had as many rules, since breaks themselves raise scores.
    with_as_many = [f"{key} {len(rules)}" for key in ("", *rules)]
    for name in (*rules, *with_as_many):
        yield "rule-score", name, sum(played.scores), len(played.scores)
        yield "rule-start", name, played.winner == 0, 1
