"""A tableau of a game that declares its scoring, and its players as the formulas see them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from checker.tableau.common_parts import Adjustment
from components.numbers import Number
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.formulas.sides import Team
from rules.formulas.spelling import loose
from rules.formulas.values import BLANK, Seat, Value, Word, Work
from rules.holds import Hold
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
    last = rounds.most if rounds.always else 0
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
    """A team's number is blank if none of its players gives it. It is then the first one's."""
    played = rounds_played(box, tableau)
    numbers = [held for held in box.held if held.hold.blank_is_missing and held.round in played]
    for seat, held, value in entries(box, tableau, numbers):
        if value is None:
            yield seat, held


def entries(
    box: Box, tableau: Tableau, some: Sequence[Held]
) -> Iterator[tuple[int | None, Held, Any]]:
    """Yield what is entered for these holds, once for each player, team or table that has them."""
    has_teams = any(held.team_slot is not None for held in some) and tableau.players
    table = seated(box, tableau, tableau.rulings, Work()) if has_teams else ()
    for held in some:
        if held.team_slot is None or not table:
            for seat, values in owners(held, tableau):
                yield seat, held, values.get(held.hold.key)
            continue
        for team in table[0].values[held.team_slot].teams:
            seat = _keeper(held, team, tableau).index
            yield seat, held, tableau.players[seat].values.get(held.hold.key)


def sits_out(
    box: Box, tableau: Tableau, out: Mapping[int, int], seat: int | None, held: Held
) -> bool:
    """Return whether a hold's owner had left the match. `out` has each leaver's last round."""
    if seat is None or seat not in out:
        return False
    owners = [seat]
    if held.team_slot is not None:
        team = seated(box, tableau, tableau.rulings, Work())[seat].values[held.team_slot]
        owners = [member.index for member in team.members]
    return all(owner in out and out[owner] < held.round for owner in owners)


def is_given(hold: Hold, value: object) -> bool:
    """A form fills in 0, an empty list or the default for a player who has entered nothing."""
    return bool(value) and value != hold.default


def _keeper(held: Held, team: Team, tableau: Tableau) -> Seat:
    """Return the player under whom a team's hold is entered."""

    def says_most(seat: Seat) -> tuple[bool, bool, bool]:
        value = tableau.players[seat.index].values.get(held.hold.key)
        is_entered = value is not None
        return is_given(held.hold, value), is_entered and value != held.hold.default, is_entered

    return max(team.members, key=says_most)


def seated(box: Box, tableau: Tableau, rulings: Rulings, work: Work) -> tuple[Seat, ...]:
    """Return the players with a value in the slot of each hold, ruling and team."""
    dealer = Dealer(box.columns)
    shared: list[Value] = [BLANK] * box.slots
    shared[box.rounds_slot] = max(rounds_played(box, tableau))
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
        if player.adjustments:
            values[box.adjustments_slot] = sum(entry.points for entry in player.adjustments)
        work.spend(box.slots + len(box.steps))
        seats.append(Seat(player.name, index, values, len(box.steps), work))
        seats[-1].choices = {loose(key): tuple(said) for key, said in player.choices.items()}
    table = tuple(seats)
    for seat in table:
        seat.table, seat.players = table, len(table)
    if box.lineups and table:
        _form_teams(box, tableau, table)
    return table


def _form_teams(box: Box, tableau: Tableau, table: Sequence[Seat]) -> None:
    """Put the players into their teams, and let each see the holds of theirs."""
    for lineup in box.lineups:
        if lineup.round <= table[0].values[box.rounds_slot]:
            lineup.form(table)
        else:
            lineup.leave_alone(table)
    for held in box.held:
        for team in () if held.team_slot is None else table[0].values[held.team_slot].teams:
            value = _keeper(held, team, tableau).values[held.slot]
            for member in team.members:
                member.values[held.slot] = value
