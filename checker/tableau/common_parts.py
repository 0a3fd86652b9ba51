"""The parts of a tableau that every game has: its version, rulings, seats and adjustments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.report import Line
from checker.tableau.nodes import Node
from components.language import Text, same
from components.model.game import Game
from components.model.rulings import Rulings, choose

VERSION = 1


def read_table(root: Node, *extra: str) -> dict[str, Node]:
    """The top-level keys: those of every game, and a game's `extra` ones."""
    table = root.fields("version", "game", "variant", "rulings", "players", *extra)
    if (version := table["version"].number()) not in (None, VERSION):
        message = Text(
            f"This pnp reads version {VERSION} of the format, not {version}.",
            f"この pnp が読めるのは形式のバージョン{VERSION}です（{version} は読めません）。",
        )
        table["version"].complain(
            "version", message, Text("Update pnp.", "pnp を更新してください。")
        )
    return table


def read_rulings(game: Game, node: Node) -> dict[str, str]:
    """The game's readings, with the tableau's own over them."""
    if not isinstance(node.data, dict):
        if not node.empty:
            node.refuse(
                Text(
                    "rulings with readings, such as {merit: void}",
                    "{merit: void} のような裁定と解釈",
                )
            )
        return dict(game.rulings)
    typed = {
        key: text for key, value in node.data.items() if (text := node.child(key, value).text())
    }
    chosen = choose(
        game.known_points, typed, lambda key: node.child(key, None).place, node.problems
    )
    return {**game.rulings, **chosen}


def arising(game: Game, rulings: Rulings) -> dict[str, str]:
    """The readings of the rulings that come up in this variant."""
    return {point.id: rulings[point.id] for point in game.open_points}


class Adjustment(NamedTuple):
    """Points that the table adds by hand, for a free-text effect or a house rule."""

    points: int
    note: str

    @property
    def line(self) -> Line:
        return Line(Text("Adjustment", "手動の調整"), self.points, same(self.note))


def adjustment_fields(node: Node, *keys: str) -> Iterator[dict[str, Node]]:
    """Each entry of `adjustments`; one alone needs no list round it."""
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


def read_seats(players: Node, keys: Sequence[str]) -> Iterator[tuple[str, dict[str, Node]]]:
    """Each player's name and `keys`, in turn order. No entry is skipped, so none changes seat."""
    if not isinstance(players.data, list):
        if not players.required().empty:
            players.refuse(
                Text(
                    "a list of players, each starting with '- '", "「- 」で始まるプレイヤーのリスト"
                )
            )
        return
    for seat, data in enumerate(players.data):
        node = players.child(seat, data)
        if isinstance(data, dict) or node.empty:
            name = node.peek("name").required().text()
            yield name or f"#{seat + 1}", replace(node, player=name).fields("name", *keys)
        else:
            node.refuse(
                Text("a player, such as {name: Aki, …}", "{name: Aki, …} のようなプレイヤー")
            )
            unheard = replace(node, data=None, problems=[])
            yield f"#{seat + 1}", unheard.fields("name", *keys)


def filled(data: dict[str, object]) -> dict[str, object]:
    """Plain data without the keys that a tableau may leave out."""
    return {key: value for key, value in data.items() if value not in (None, [], {})}
