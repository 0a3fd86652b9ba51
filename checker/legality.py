"""Legality checks that every game shares: player count, names and the supply of cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from checker.carried import (
    RECOUNT,
    beyond_room,
    loads_in,
    things_on,
    too_many_unnamed,
    with_supplies,
)
from components.files.yaml_reader import Document, KeyPath
from components.language import Text, fold, same
from components.messages import composed, join, tr, tr_in, tr_n
from components.problems import Place, Problem, excerpt
from rules.game import Game
from rules.holds import GAP, Hold, Item

FREE_TEXT = "free-text-effect"


class Seats(NamedTuple):
    """The players' names in turn order, and the document (if any) that lists them."""

    names: Sequence[str]
    document: Document | None = None
    path: KeyPath = ()
    """The path to the tableau within the document."""

    def beside(self, *path: str | int) -> Place:
        return (self.document or Document("", None)).place(*self.path, *path)

    def place(self, *path: str | int) -> Place:
        return self.beside("players", *path)

    def at(self, seat: int, *path: str | int) -> Place:
        return self.place(seat, *path)._replace(player=excerpt(self.names[seat]))


class _Holding(NamedTuple):
    """Copies of an item in one place. The table's have no seat."""

    hold: Hold
    item: Item
    seat: int | None
    path: KeyPath
    copies: int
    pool: str


def player_count(game: Game, seats: Seats) -> Iterator[Problem]:
    """Check that the game allows this number of players."""
    allowed, count = game.manifest.players, len(seats.names)
    if count in allowed or (count and not allowed):
        return
    wanted = join(
        (same(str(n)) for n in allowed), tr_in("numbers of players", "{first} or {second}")
    )
    if not allowed:
        wanted = tr("1 or more")
    message = tr("The game is for {wanted} players, not {count}.", wanted=wanted, count=count)
    fix = tr("List everyone who played, once each.")
    yield Problem("player-count", message, fix, seats.place(), value=str(count))


def distinct_names(seats: Seats) -> Iterator[Problem]:
    """Check that no two players share a name, which would make the winner ambiguous."""
    seen = set()
    for seat, name in enumerate(seats.names):
        if fold(name) in seen:
            shown = excerpt(name)
            message = tr("Two players are called '{name}'.", name=shown)
            fix = tr("Give each a name of their own.")
            place = seats.place(seat, "name")
            yield Problem("duplicate-name", message, fix, place, value=shown, players=(name,))
        seen.add(fold(name))


def beyond_supply(
    holds: Iterable[Hold],
    seats: Seats,
    players: Sequence[Mapping[str, Any]],
    table: Mapping[str, Any] | None = None,
) -> Iterator[Problem]:
    """Check that the table has no more copies of a card than the box, and that no card carries
    more than it may. Values are plain data.
    """
    holds, values = tuple(holds), []
    by_item: dict[tuple[str, str], list[_Holding]] = {}
    for hold in holds:
        owners = [(None, table or {})] if hold.shared else enumerate(players)
        for seat, own in owners:
            value = own.get(hold.key)
            values.append((hold, value))
            for holding in _holdings(hold, value, seat, holds):
                if holding.copies and holding.item.supply is not None:
                    supply = (holding.pool, holding.item.key)
                    by_item.setdefault(supply, []).append(holding)
            if things_on(hold):
                place = seats.beside(hold.key) if seat is None else seats.at(seat, hold.key)
                yield from beyond_room(hold, value, place)
    named = {supply: sum(holding.copies for holding in held) for supply, held in by_item.items()}
    for supply, held in by_item.items():
        if named[supply] > (held[0].item.supply or 0):
            yield _excess(sorted(held, key=lambda h: -1 if h.seat is None else h.seat), seats)
    yield from too_many_unnamed(values, named, seats.place())


def _holdings(
    hold: Hold, value: Any, seat: int | None, holds: tuple[Hold, ...]
) -> Iterator[_Holding]:
    """Yield what a value takes from the box, with all that its cards carry."""
    for key, count, path in hold.copies(value):
        yield _Holding(hold, hold.by_key[key], seat, (hold.key, *path), count, hold.supply_name)
    for thing, load in loads_in(hold, value):
        items = with_supplies(hold, holds)[thing.key].by_key
        for key, count, _ in thing.copies(load):
            yield _Holding(hold, items[key], seat, (hold.key,), count, thing.supply_name)


def _excess(held: list[_Holding], seats: Seats) -> Problem:
    hold, item, last, path, *_ = held[-1]
    owners: Counter[int | Text] = Counter()
    for holding in held:
        owners[holding.hold.label if holding.seat is None else holding.seat] += holding.copies
    shares = []
    for owner, copies in owners.items():
        owners_name = same(excerpt(seats.names[owner])) if isinstance(owner, int) else owner
        shares.append(join((owners_name, same(f"×{copies}")), " "))
    name, total, count = item.card_name or item.name, owners.total(), len(seats.names)
    message = tr(
        "{name}: {total} on the table ({who}), but a {count}-player game has {supply}.",
        name=name,
        total=total,
        who=join(shares),
        count=count,
        supply=item.supply,
    )
    place = seats.beside(*path) if last is None else seats.place(last, *path)
    players = tuple(seats.names[seat] for seat in owners if isinstance(seat, int))
    cards = tuple(filter(None, [item.card]))
    value = item.card or item.key
    return Problem(hold.excess, message, RECOUNT, place, "error", value, cards, players)


def wrong_size(hold: Hold, value: Any, place: Place) -> Problem | None:
    """Check that a list has as many cards as the game says. One that isn't required may be empty."""
    if not (hold.is_collection and hold.span):
        return None
    count = sum(key != GAP for key in hold.keys_of(value))
    wanted = hold.wanted_instead(count)
    if not wanted:
        return None
    message = tr_n(
        "{label} has {count} card, and must have {wanted}.",
        "{label} has {count} cards, and must have {wanted}.",
        count,
        label=hold.label,
        wanted=wanted,
    )
    return Problem("wrong-size", message, RECOUNT, place, value=str(count))


def free_text(card_id: str, name: Text, words: Text, place: Place) -> Problem:
    """Return the warning that a free-text effect can't be applied."""
    message = tr(
        "The checker can't apply the free-text effect of {card}: '{effect}'",
        card=name,
        effect=composed([words], lambda lang: excerpt(words.of(lang))),
    )
    fix = tr(
        "Enter what it does under the player's 'adjustments', with a note; 0 if it does nothing."
    )
    return Problem(FREE_TEXT, message, fix, place, "warning", cards=(card_id,))
