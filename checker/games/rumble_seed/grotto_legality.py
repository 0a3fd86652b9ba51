"""Check the grotto variant's workers and fees, and warn of masters' free-text effects."""

from collections.abc import Iterator

from checker.games.rumble_seed.grotto_scoring import majorities, seeds_held
from checker.games.rumble_seed.tableau import Tableau
from checker.legality import Seats, free_text
from components.language import Text, plural
from components.messages import tr, tr_n
from components.model.effects import FreeText
from components.problems import Problem, excerpt
from rules.rumble_seed.box import Box, Master

_RECOUNT = tr(
    "Count the workers at each master again.", ja="老師ごとのワーカーを数え直してください。"
)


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
            ja="{name}のワーカーが{count}個ですが、置くのは1人{each}個です。",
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
    visits = [(p, box.masters[key], count) for p in tableau.players for key, count in p.workers]
    if any(isinstance(master.effect, FreeText) for _, master, _ in visits):
        return  # a free-text effect may have waived a fee, or brought a seed back
    ones = tableau.rulings["ones"] == "both"
    seeds = sum(n for card, n in box.supply.items() if card.element and (ones or not card.value))
    held = sum(sum(seeds_held(player, tableau.rulings).values()) for player in tableau.players)
    owed, spare = sum(master.fee * count for _, master, count in visits), max(seeds - held, 0)
    if owed <= spare:
        return
    message = Text(
        f"The masters' fees come to {plural(owed, 'seed')}, but the table is short of only {spare}"
        f"{', 1s included' * ones}.",
        f"老師への謝礼はシード{owed}枚ですが、場にないのは{'「1」を含めて' * ones}{spare}枚です。",
    )
    fix = tr("Leave out the cards that were paid.", ja="支払ったカードは記録に含めないでください。")
    paid = [(player.name, master.id) for player, master, count in visits if master.fee and count]
    names, cards = (tuple(dict.fromkeys(column)) for column in zip(*paid, strict=True))
    yield Problem("fees-unpaid", message, fix, seats.place(), "warning", "", cards, names)


def unapplied(box: Box, tableau: Tableau) -> Iterator[tuple[int, Master, Text]]:
    """Yield each free-text effect used and bonus won, with its seat and master.

    Players with an adjustment are skipped, since it allows for them.
    """
    for seat, won in enumerate(majorities(box, tableau)):
        player = tableau.players[seat]
        for key, count in () if player.adjustments else player.workers:
            master = box.masters[key]
            if count and isinstance(master.effect, FreeText):
                yield seat, master, master.effect.text
            if key in won and isinstance(master.bonus, FreeText):
                yield seat, master, master.bonus.text


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn of each free-text effect or bonus that the score leaves out."""
    for seat, master, words in unapplied(box, tableau):
        yield free_text(master.id, master.name, words, seats.at(seat, "workers"))
