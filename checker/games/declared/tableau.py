"""Read a tableau by a game's holds, write it back as plain data, and seat it for the formulas."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from checker.tableau.common_parts import (
    VERSION,
    Adjustment,
    filled,
    read_adjustments,
    read_holds,
    read_rulings,
    read_seats,
    read_top_level,
    storable,
)
from checker.tableau.held_values import copies
from checker.tableau.nodes import Node
from components.formulas.columns import loose
from components.formulas.values import BLANK, Piece, Seat, Spot, Value, Word, Work
from components.language import Text
from components.model.rulings import Rulings
from components.numbers import Number
from components.problems import has_error
from components.rulesets.declared.compiled import Box
from components.rulesets.declared.entries import Held, as_word
from components.rulesets.declared.holds import holds
from components.rulesets.holds import GAP

_NONE = "none"
"""How a choice of no cards is stored."""


class Player(NamedTuple):
    name: str
    values: Mapping[str, Any]
    """Each hold's value, as plain data."""
    claimed: Number | None = None
    adjustments: tuple[Adjustment, ...] = ()
    choices: Mapping[str, list[str]] = {}
    """For a wild card or a choice, by its name as typed, what the player says that it is."""


class Tableau(NamedTuple):
    players: tuple[Player, ...]
    table: Mapping[str, Any]
    rulings: Rulings
    whole: bool = True
    """Whether all of it was understood."""
    spare: Work | None = None
    """The work that trying other readings may take, all together."""


def read_tableau(box: Box, root: Node) -> Tableau:
    held = holds(box)
    top_level = read_top_level(root, *held.table)
    players = tuple(
        Player(
            name,
            read_holds(held.player, nodes),
            nodes["claimed"].fraction(),
            read_adjustments(nodes["adjustments"]),
            _choices(nodes["choices"]),
        )
        for name, nodes in read_seats(
            top_level["players"], (*held.player, "choices", "adjustments", "claimed")
        )
    )
    table, rulings = read_holds(held.table, top_level), read_rulings(box.game, top_level["rulings"])
    return Tableau(players, table, rulings, not has_error(root.problems), Work())


def _choices(node: Node) -> dict[str, list[str]]:
    if not isinstance(node.data, dict):
        if not node.empty:
            node.refuse(
                Text(
                    "wild cards with what they are, such as {Fox: red}",
                    "{Fox: red} のようなカードと指定",
                )
            )
        return {}
    found: dict[str, list[str]] = {}
    for key, value in node.data.items():
        said = [item.text() for item in node.child(key, value).items()]
        first = next((other for other in found if loose(other) == loose(key)), key)
        found.setdefault(first, []).extend(said or [_NONE] * (value is not None and value != ""))
    return found


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    def given(values: Mapping[str, Any]) -> dict[str, object]:
        return filled({key: value for key, value in values.items() if value is not False})

    players = [
        {"name": player.name}
        | given(player.values)
        | filled(
            {
                "choices": dict(player.choices),
                "adjustments": [a._asdict() for a in player.adjustments],
                "claimed": storable(player.claimed),
            }
        )
        for player in tableau.players
    ]
    head = filled({"variant": box.game.variant, "rulings": dict(tableau.rulings)})
    return {
        "version": VERSION,
        "game": box.game.id,
        **head,
        **given(tableau.table),
        "players": players,
    }


def rounds_played(box: Box, tableau: Tableau) -> set[int]:
    """Return the rounds up to the last in which anything was entered, and 0 for the game's end."""
    rounds = box.scoring.rounds
    last = rounds.count if rounds and rounds.always else 0
    for hold, _, _, number in box.held if rounds else ():
        for values in [tableau.table] if hold.shared else (p.values for p in tableau.players):
            value = values.get(hold.key)
            if value is not None if hold.shape == "number" else any(copies(hold, value)):
                last = max(last, number)
    return set(range(last + 1))


def seated(box: Box, tableau: Tableau, rulings: Rulings, work: Work) -> tuple[Seat, ...]:
    """Return the players with a value in the slot of each hold and ruling."""
    dealt: dict[str, int] = {}
    shared: list[Value] = [BLANK] * box.slots
    for key, slot in box.rulings.items():
        shared[slot] = Word(rulings[key])
    for held in box.held:
        if held.hold.shared:
            shared[held.slot] = _value(box, held, tableau.table.get(held.hold.key), dealt)
    seats = []
    for index, player in enumerate(tableau.players):
        values = shared.copy()
        for held in box.held:
            if not held.hold.shared:
                values[held.slot] = _value(box, held, player.values.get(held.hold.key), dealt)
        work.spend(box.slots + len(box.steps))
        seats.append(Seat(player.name, index, values, len(box.steps), work))
        seats[-1].choices = {loose(key): tuple(said) for key, said in player.choices.items()}
    table = tuple(seats)
    for seat in table:
        seat.table, seat.players = table, len(table)
    return table


def _value(box: Box, held: Held, value: Any, dealt: dict[str, int]) -> Value:
    hold, columns = held.hold, box.columns

    def piece(key: str, spot: Spot | None = None) -> Piece:
        dealt[key] = copy = dealt.get(key, -1) + 1
        return columns.piece(columns.cards[key], copy, spot)

    match hold.shape:
        case "list" if not hold.ordered:
            keys = value or ()
            if dealt.keys().isdisjoint(keys) and len(firsts := dict.fromkeys(keys, 0)) == len(keys):
                dealt |= firsts
                return tuple(map(columns.first_copies.__getitem__, keys))
            return tuple([piece(key) for key in keys])
        case "list" | "grid":
            rows = enumerate(value or () if hold.shape == "grid" else [value or ()], 1)
            cells = ((key, r, c) for r, row in rows for c, key in enumerate(row, 1) if key != GAP)
            return tuple([piece(key, Spot(hold.key, r, c)) for key, r, c in cells])
        case "one" if value:
            return piece(value) if held.decks else as_word(hold.by_key[value])
        case "one":
            return BLANK
    return bool(value) if hold.shape == "yes-no" else value or 0
