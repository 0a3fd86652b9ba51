"""Check the grotto variant's workers and fees, and warn of masters' free-text effects."""

from collections.abc import Iterator

from checker.games.rumble_seed.grotto_scoring import majorities, seeds_held
from checker.games.rumble_seed.tableau import Tableau
from checker.legality import Seats, free_text
from components.language import Text
from components.messages import tr, tr_n
from components.model.effects import FreeText
from components.problems import Problem, excerpt
from rules.rumble_seed.box import Box, Master

_RECOUNT = tr("Count the workers at each master again.")


def problems(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    if box.settings.workers:
        for rule in (_counts, _fees, _free_text):
            yield from rule(box, tableau, seats)


def _counts(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that each player has placed all their workers, and no more."""
    each = box.settings.workers
    for seat, player in enumerate(tableau.players):
        placed = sum(count for _, count in player.workers)
        if placed == each:
            continue
        name = excerpt(player.name)
        message = tr_n(
            "{name} has {count} worker at the masters, but each player places {each}.",
            "{name} has {count} workers at the masters, but each player places {each}.",
            placed,
            name=name,
            each=each,
        )
        yield Problem(
            "too-many-workers" if placed > each else "too-few-workers",
            message,
            _RECOUNT,
            seats.place(seat, "workers"),
            "error" if placed > each else "warning",
            str(placed),
            players=(player.name,),
        )


def _fees(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if the masters' fees come to more than the seeds that nobody holds."""
    owed = 0
    payers: list[str] = []
    paid_masters: list[str] = []
    for player in tableau.players:
        for key, count in player.workers:
            master = box.masters[key]
            if isinstance(master.effect, FreeText):
                return  # it may have waived a fee, or brought a seed back
            if master.fee and count:
                owed += master.fee * count
                payers.append(player.name)
                paid_masters.append(key)

    spare = _seeds_not_held(box, tableau)
    if owed > spare:
        yield Problem(
            "fees-unpaid",
            _fees_unpaid(owed, spare, ones_are_seeds=tableau.rulings["ones"] == "both"),
            tr("Leave out the cards that were paid."),
            seats.place(),
            "warning",
            cards=tuple(dict.fromkeys(paid_masters)),
            players=tuple(dict.fromkeys(payers)),
        )


def _seeds_not_held(box: Box, tableau: Tableau) -> int:
    ones_are_seeds = tableau.rulings["ones"] == "both"
    seeds = 0
    for card, count in box.supply.items():
        if card.element and (ones_are_seeds or not card.value):
            seeds += count
    for player in tableau.players:
        seeds -= sum(seeds_held(player, tableau.rulings).values())
    return max(seeds, 0)


def _fees_unpaid(owed: int, spare: int, ones_are_seeds: bool) -> Text:
    if ones_are_seeds:
        return tr_n(
            "The masters' fees come to {count} seed, but the table is short of only {spare}, 1s included.",
            "The masters' fees come to {count} seeds, but the table is short of only {spare}, 1s included.",
            owed,
            spare=spare,
        )
    return tr_n(
        "The masters' fees come to {count} seed, but the table is short of only {spare}.",
        "The masters' fees come to {count} seeds, but the table is short of only {spare}.",
        owed,
        spare=spare,
    )


def unapplied(box: Box, tableau: Tableau) -> Iterator[tuple[int, Master, Text]]:
    """Yield each free-text effect used and bonus won, with its seat and master.

    Players with an adjustment are skipped, since it allows for them.
    """
    for seat, won in enumerate(majorities(box, tableau)):
        player = tableau.players[seat]
        if player.adjustments:
            continue
        for key, count in player.workers:
            master = box.masters[key]
            if count and isinstance(master.effect, FreeText):
                yield seat, master, master.effect.text
            if key in won and isinstance(master.bonus, FreeText):
                yield seat, master, master.bonus.text


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn of each free-text effect or bonus that the score leaves out."""
    for seat, master, words in unapplied(box, tableau):
        yield free_text(master.id, master.name, words, seats.at(seat, "workers"))
