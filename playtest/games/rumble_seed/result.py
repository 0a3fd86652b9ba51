"""Turn a finished game into a tableau, and have the checker score it."""

from collections import Counter
from collections.abc import Sequence

from checker.games.rumble_seed.grotto_scoring import majorities
from checker.games.rumble_seed.referee import RumbleSeedReferee
from checker.games.rumble_seed.scoring import score
from checker.games.rumble_seed.tableau import Player, Tableau
from components.messages import tr
from playtest.engine import Played
from playtest.games.rumble_seed.indexed_box import IndexedBox
from playtest.games.rumble_seed.view import Seat

COUNTS = {
    "cards-left": tr("Cards left in the piles"),
    "games-with-cards-left": tr("Games with cards left"),
    "passes": tr("Turns with nothing to take"),
}


def name_of(seat: int) -> str:
    return f"P{seat + 1}"


def tableau_of(indexed: IndexedBox, seats: Sequence[Seat]) -> Tableau:
    return Tableau(tuple(_player(indexed, *seat) for seat in enumerate(seats)), indexed.rulings)


def _player(indexed: IndexedBox, at: int, seat: Seat) -> Player:
    ki = []
    mana = []
    for kind, count in zip(indexed.kinds, seat.hand, strict=True):
        if kind.value:
            ki += [kind] * count
        elif count:
            mana.append((kind.element, count))
    workers = tuple(sorted(Counter(seat.workers).items()))
    return Player(
        name_of(at), seat.disciple, tuple(ki), tuple(mana), seat.treasures, workers=workers
    )


def result_of(
    indexed: IndexedBox, seats: Sequence[Seat], turns: int, left: int, passes: int
) -> Played:
    tableau = tableau_of(indexed, seats)
    outcome = score(indexed.box, tableau)
    scores = tuple(tally.score for tally in outcome.tallies)
    players = (p._replace(claimed=n) for p, n in zip(tableau.players, scores, strict=True))
    held = tuple(seat.treasures for seat in seats)
    if indexed.box.masters:
        held = tuple(tuple(masters) for masters in majorities(indexed.box, tableau))
    return Played(
        RumbleSeedReferee(indexed.box, tableau._replace(players=tuple(players))),
        tuple(seat.disciple for seat in seats),
        scores,
        outcome.winner,
        len(outcome.leaders) > 1,
        turns,
        held,
        {"cards-left": left, "games-with-cards-left": int(left > 0), "passes": passes},
    )
