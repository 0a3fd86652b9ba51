"""One deal in, played in every edition; its measurements out, into a tally."""

from collections.abc import Iterator, Sequence

from components.model.rulings import other_readings
from playtest.simulation.engine import Played
from playtest.simulation.plan import Series, SimulatedGame
from playtest.simulation.tally import Accumulator, Key, Measures

LESSON, ONCE, RULE = "lesson-", "games-", "rule-"
"""How keys of `Played.counts` start: a kind of lesson; 0 or 1 a game; a break rule in force."""

_BASELINES = {
    "holder": ("holders", ""),
    "rule-score": ("score", ""),
    "rule-start": ("seat", "0"),
}
_COMPARED = {"seat", "role", "score", "turns", "tie-break", "challenger", "count"}

_Measure = tuple[str, str, int, int]
"""Its kind, its name, an amount, and the chances that the amount is out of."""


def measure_deal(
    editions: Sequence[SimulatedGame], series: Series, seed: int, number: int, tally: Accumulator
) -> None:
    measures: Measures = {}
    for index, edition in enumerate(editions):
        played = edition.play(series.lineup, seed, number)
        if series.tableaux and not index:
            edition.save(played, series.tableaux, seed, number)
        found = [*_seats(played), *_ending(edition, played), *_cards(played)]
        found += _counts(edition, played)
        if series.lineup.challenger:
            won = played.winner == series.lineup.challenger_seat(number)
            found.append(("challenger", "", won, 1))
        values = _values(played)
        found += [(name, "", sum(seen), len(seen)) for name, seen in values.items() if seen]
        for kind, name, amount, chances in found:
            before, out_of = measures.get((index, kind, name), (0, 0))
            measures[index, kind, name] = (before + amount, out_of + chances)
        tally.note({(index, name, ""): seen for name, seen in values.items()})
    tally.add(measures, _pairs(measures))


def baseline(key: Key) -> Key:
    """What a card's or a break rule's figure is set against."""
    return (key[0], *_BASELINES[key[1]])


def _pairs(measures: Measures) -> Iterator[tuple[Key, Key]]:
    for key in measures:
        edition, kind, name = key
        if kind in _BASELINES:
            yield baseline(key), key
        if edition and kind in _COMPARED:
            yield (0, kind, name), key


def _values(played: Played) -> dict[str, Sequence[int]]:
    scores, winner = played.scores, played.winner
    best = [] if winner is None else [scores[winner]]
    rest = [score for seat, score in enumerate(scores) if seat != winner]
    return {
        "score": scores,
        "winning-score": best,
        "lead": [score - max(rest) for score in best if rest],
        "turns": [played.turns],
    }


def _seats(played: Played) -> Iterator[_Measure]:
    for seat, (role, score) in enumerate(zip(played.roles, played.scores, strict=True)):
        yield "seat", str(seat), seat == played.winner, 1
        yield "role", role, seat == played.winner, 1
        yield "role-seat", f"{seat} {role}", 0, 1
        yield "seat-score", str(seat), score, 1
        yield "role-score", role, score, 1


def _ending(edition: SimulatedGame, played: Played) -> Iterator[_Measure]:
    yield "tie-break", "", played.tie_break, 1
    yield "no-winner", "", played.winner is None, 1
    in_force, swayed = edition.game.rulings, False
    for ruling, reading in other_readings(edition.game.open_points, in_force):
        readings = {**in_force, ruling.id: reading}
        winner = edition.referee.winner_under(edition.box, played.tableau, readings)
        changed = winner not in (None, played.winner)
        swayed |= changed
        yield "reading", f"{ruling.id}={reading}", changed, 1
    yield "any-reading", "", swayed, 1


def _cards(played: Played) -> Iterator[_Measure]:
    for seat, cards in enumerate(played.held):
        for card in set(cards):
            yield "holder", card, seat == played.winner, 1
            yield "holders", "", seat == played.winner, 1
    for card in set().union(*played.held):
        yield "held", card, 1, 1


def _counts(edition: SimulatedGame, played: Played) -> Iterator[_Measure]:
    lessons = sum(count for key, count in played.counts.items() if key.startswith(LESSON))
    for key in edition.engine.counts:
        if not key.startswith(RULE):
            yield "count", key, played.counts.get(key, 0), 1
        if key.startswith(LESSON) and lessons:
            yield "share", key, played.counts.get(key, 0), lessons
    for key, count in played.counts.items():
        if key.startswith(RULE) and count:
            yield "rule-score", key, sum(played.scores), len(played.scores)
            yield "rule-start", key, played.winner == 0, 1
