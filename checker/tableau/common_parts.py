"""Read the parts that every tableau has: version, rulings, seats and adjustments."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from checker.result import ScoreLine
from components.language import same
from components.messages import tr
from components.numbers import Number, written
from rules.game import Game
from rules.holds import Hold
from rules.rulings import Rulings, choose
from rules.tableau.nodes import Node

VERSION = 1


def read_top_level(root: Node, *extra: str | Hold) -> dict[str, Node]:
    """Return the top-level nodes, with a game's `extra` keys, and check the format's version."""
    fields = root.fields("version", "game", "variant", "rulings", "players", *extra)
    if (version := fields["version"].number()) not in (None, VERSION):
        message = tr(
            "This pnp reads version {known} of the format, not {version}.",
            known=VERSION,
            version=version,
        )
        fields["version"].complain("version", message, tr("Update pnp."))
    return fields


def read_rulings(game: Game, node: Node) -> dict[str, str]:
    """Return the game's readings of its rulings, overridden by the tableau's own."""
    if not isinstance(node.data, dict):
        if not node.empty:
            node.refuse(tr("rulings with readings, such as {merit: void}"))
        return dict(game.rulings)
    typed = {}
    for key, value in node.data.items():
        if reading := node.child(key, value).text():
            typed[key] = reading
    chosen = choose(
        game.known_points, typed, lambda key: node.child(key, None).place, node.problems
    )
    return {**game.rulings, **chosen}


def arising(game: Game, rulings: Rulings) -> dict[str, str]:
    """Return the readings of only those rulings that come up in this variant."""
    return {point.id: rulings[point.id] for point in game.open_points}


class Adjustment(NamedTuple):
    """Points that the players add by hand, for a free-text effect or a house rule."""

    points: int
    note: str

    @property
    def line(self) -> ScoreLine:
        return ScoreLine(tr("Adjustment"), self.points, same(self.note))


def adjustment_fields(node: Node, *keys: str) -> Iterator[dict[str, Node]]:
    """Yield the fields of each entry of `adjustments`. A single entry need not be in a list."""
    for item in [node] if isinstance(node.data, dict) and node.data else node.items():
        fields = item.fields(*keys, "note")
        if isinstance(item.data, dict):
            fields["note"].required()
            yield fields


def read_adjustments(node: Node) -> tuple[Adjustment, ...]:
    return tuple(
        Adjustment(fields["points"].required().number() or 0, fields["note"].text())
        for fields in adjustment_fields(node, "points")
    )


def read_seats(players: Node, keys: Sequence[str | Hold]) -> Iterator[tuple[str, dict[str, Node]]]:
    """Yield each player's name and `keys`, in turn order.

    A bad entry is yielded too, so that no player changes seat.
    """
    if not isinstance(players.data, list):
        if not players.required().empty:
            players.refuse(tr("a list of players, each starting with '- '"))
        return
    for seat, data in enumerate(players.data):
        node = players.child(seat, data)
        if isinstance(data, dict) or node.empty:
            name = node.peek("name").required().text()
            yield name or f"#{seat + 1}", replace(node, player=name).fields("name", *keys)
        else:
            node.refuse(tr("a player, such as {name: Aki, …}"))
            placeholder = replace(node, data=None, problems=[])
            yield f"#{seat + 1}", placeholder.fields("name", *keys)


def read_holds(holds: Iterable[Hold], nodes: Mapping[str, Node]) -> dict[str, Any]:
    """Return each hold's value as plain data. Too few cards are no obstacle to reading."""
    values = {}
    for hold in holds:
        if hold.required and not hold.is_collection:
            nodes[hold.key].required()
        values[hold.key] = hold.read(nodes[hold.key])
    return values


def storable(number: Number | None) -> int | str | None:
    """Return a number as plain data that reads back exactly."""
    return number if number is None or isinstance(number, int) else written(number)


def filled(data: dict[str, object]) -> dict[str, object]:
    """Drop the keys with empty values, which a tableau may leave out."""
    return {key: value for key, value in data.items() if value not in (None, [], {})}
