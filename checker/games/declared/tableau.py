"""A tableau of a game that declares its scoring, and its players as the formulas see them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from checker.tableau.common_parts import Adjustment
from components.numbers import Number
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.formulas.columns import loose
from rules.formulas.values import BLANK, Seat, Value, Word, Work
from rules.rulings import Rulings
from rules.shapes.dealer import Dealer


class Player(NamedTuple):
    name: str
    values: dict[str, Any]
    """Each hold's value as plain data, or None if it was not entered."""
    claimed: Number | None = None
    adjustments: tuple[Adjustment, ...] = ()
    choices: Mapping[str, list[str]] = {}
    """For a wild card or a choice, by its name as typed, what the player says that it is."""
    order: Mapping[str, list[str]] = {}
    """For a list of cards, those that the player's `choices` put before any that are equal."""


class Tableau(NamedTuple):
    players: tuple[Player, ...]
    table: dict[str, Any]
    rulings: Rulings
    whole: bool = True
    """Whether all of it was understood."""
    spare: Work | None = None
    """The work that trying other readings may take, all together."""
    named_first: Mapping[tuple[int | None, str], int] = {}
    """For a seat (None for the table) and a hold, how many of its cards the players put first."""
    by_id: bool = True
    """Whether a name that is both an id and a title is surely the id, as when pnp wrote it."""


def rounds_played(box: Box, tableau: Tableau) -> set[int]:
    """Return the rounds up to the last that was entered, if only as empty, and 0 for the end."""
    rounds = box.scoring.rounds
    if rounds is None:
        return {0}
    last = rounds.count if rounds.always else 0
    for held in reversed(box.held):
        if held.round <= last:
            continue
        if any(values.get(held.hold.key) is not None for _, values in owners(held, tableau)):
            last = held.round
    return set(range(last + 1))


def owners(held: Held, tableau: Tableau) -> list[tuple[int | None, dict[str, Any]]]:
    """Return the seat and the values of each who has a hold. The table has no seat."""
    if held.hold.shared:
        return [(None, tableau.table)]
    return [(seat, player.values) for seat, player in enumerate(tableau.players)]


def blank_numbers(box: Box, tableau: Tableau) -> Iterator[tuple[int | None, Held]]:
    played = rounds_played(box, tableau)
    for held in box.held:
        if held.hold.blank_is_missing and held.round in played:
            for seat, values in owners(held, tableau):
                if values.get(held.hold.key) is None:
                    yield seat, held


def seated(box: Box, tableau: Tableau, rulings: Rulings, work: Work) -> tuple[Seat, ...]:
    """Return the players with a value in the slot of each hold and ruling."""
    dealer = Dealer(box.columns)
    shared: list[Value] = [BLANK] * box.slots
    for key, slot in box.rulings.items():
        shared[slot] = Word(rulings[key])
    for held in box.held:
        if held.hold.shared:
            shared[held.slot] = held.hold.seen(tableau.table.get(held.hold.key), dealer)
    seats = []
    for index, player in enumerate(tableau.players):
        values = shared.copy()
        for held in box.held:
            if not held.hold.shared:
                values[held.slot] = held.hold.seen(player.values.get(held.hold.key), dealer)
        work.spend(box.slots + len(box.steps))
        seats.append(Seat(player.name, index, values, len(box.steps), work))
        seats[-1].choices = {loose(key): tuple(said) for key, said in player.choices.items()}
    table = tuple(seats)
    for seat in table:
        seat.table, seat.players = table, len(table)
    return table
