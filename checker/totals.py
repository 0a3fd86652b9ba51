"""Recognise players who gave a total and no cards, and report a game that has only such totals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.legality import Seats, beyond_supply, distinct_names, player_count
from checker.referees import referee_of
from checker.report import Report
from checker.result import BLANK, PlayerScore, Result, ScoreLine, TeamScore
from checker.tableau.common_parts import (
    VERSION,
    arising,
    filled,
    read_rulings,
    read_seats,
    read_top_level,
    storable,
)
from components.files.yaml_reader import Document
from components.messages import tr
from components.problems import Place, Problem, excerpt, has_error
from rules.game import Game
from rules.holds import Hold, Holds
from rules.rulesets import holds_for
from rules.rulings import Rulings
from rules.tableau.nodes import Node

NOTHING_ENTERED = "nothing-entered"

_REPORTED = tr("Reported total")
_NOT_CHECKED = tr("no cards were entered")
_UNVERIFIED = tr("Only totals were entered, so pnp has not checked them.")


def totals_report(document: Document, game: Game, rulings: Rulings) -> Report | None:
    """Return the report of a tableau that has each player's or team's claim and nothing else."""
    root = Node(document, [], document.data)
    entries = root.peek("players").items()
    named = holds_for(game, document.data)
    if not _has_only_totals([_nodes(entry, named) for entry in entries], named):
        return None

    # A form sends every key, filled in or not. Any other key with a value is no mere total.
    root = replace(root, data=filled(root.data))
    holds = holds_for(game, document.data, len(entries))
    top_level = read_top_level(root, *holds.table)
    in_force = arising(game, {**read_rulings(game, top_level["rulings"]), **rulings})
    table = {hold.key: hold.read(top_level[hold.key]) for hold in holds.table}
    keys: tuple[str | Hold, ...] = (*holds.player, "choices", "adjustments", "claimed")
    seated = read_seats(top_level["players"], keys)
    players = tuple(_player(name, nodes, holds.role) for name, nodes in seated)
    if has_error(root.problems):
        return None

    rows = [_player_data(player, holds.role) for player in players]
    reported = Result(players, unit=tr("points"), notes=(_UNVERIFIED,))
    result = referee_of(game).by_totals(game, reported, rows)
    if result is None or _is_scored_by_the_table(result, document, holds):
        return None
    rows = [_player_data(player, holds.role) for player in result.players]
    seats = Seats([player.name for player in players], document)
    illegal = [
        *player_count(game, seats),
        *distinct_names(seats),
        *result.problems,
        *beyond_supply(holds.every, seats, rows, table),
    ]
    head = {"version": VERSION, "game": game.id, "variant": game.variant, "rulings": in_force}
    entered = {key: value for key, value in table.items() if not top_level[key].empty}
    return Report(
        (*game.warnings, *document.warnings, *illegal),
        game.id,
        game.full_title,
        result,
        "impossible" if has_error(illegal) else "unverified",
        game,
        filled({**head, **entered, "players": rows}),
        game.variant,
        in_force,
    )


def cards_left_out(document: Document, game: Game, result: Result) -> Iterator[Problem]:
    """Point out each player with no cards entered, whose claim or whose win that would decide."""
    entries = Node(document, [], document.data).peek("players").items()
    holds = holds_for(game, document.data)
    of_players = [_nodes(entry, holds) for entry in entries]
    spoken_for = {seat for seat, nodes in enumerate(of_players) if _has_entries(nodes, holds)}
    for team in result.teams:  # one player may hold all that a team has
        if _wins_by_having_less(team, result, holds):
            continue
        if not spoken_for.isdisjoint(team.seats) or _is_scored_by_the_table(
            result, document, holds
        ):
            spoken_for.update(team.seats)
    for seat, (entry, player) in enumerate(zip(entries, result.players, strict=True)):
        nodes = of_players[seat]
        if seat in spoken_for:
            continue
        claims_otherwise = player.claimed not in (None, player.score)

        # Where the lowest score wins, a player who was forgotten would win.
        is_blank = not any(node.entered for node in nodes.values())
        wins_by_default = is_blank and seat in result.winners and bool(_of_cards(holds))
        if claims_otherwise or (wins_by_default and result.complete):
            yield _nothing_entered(player.name, entry.place)


def _wins_by_having_less(team: TeamScore, result: Result, holds: Holds) -> bool:
    """A partner who was forgotten may then be the very reason for the win."""
    score = result.players[team.seats[0]].score
    is_lower = any(player.score > score for player in result.players)
    has_own_cards = any(not hold.team for hold in _of_cards(holds))
    return team in result.winning_teams and is_lower and has_own_cards


def _nothing_entered(player: str, place: Place) -> Problem:
    name = excerpt(player)
    message = tr("No cards are entered for {name}.", name=name)
    fix = tr("Enter what they have, or [] if they have none.")
    place = place._replace(player=name)
    return Problem(NOTHING_ENTERED, message, fix, place, "warning", players=(player,))


def _is_scored_by_the_table(result: Result, document: Document, holds: Holds) -> bool:
    """In a co-operative game, the table may have all that there is to enter."""
    if not result.together:
        return False
    root = Node(document, [], document.data)
    nodes = root.fields(*holds.table)
    return any(not nodes[hold.key].empty for hold in holds.table)


def _has_entries(nodes: dict[str, Node], holds: Holds) -> bool:
    return any(nodes[hold.key].entered for hold in _of_cards(holds)) or _has_anything(nodes, holds)


def _has_only_totals(players: Sequence[dict[str, Node]], holds: Holds) -> bool:
    has_a_total = any(not nodes["claimed"].empty for nodes in players)
    return has_a_total and not any(_has_anything(nodes, holds) for nodes in players)


def _nodes(entry: Node, holds: Holds) -> dict[str, Node]:
    """Return a player's keys. What is wrong with them is reported elsewhere."""
    keys: tuple[str | Hold, ...] = (*holds.player, "choices", "adjustments", "claimed")
    return replace(entry, problems=[]).fields(*keys)


def _of_cards(holds: Holds) -> list[Hold]:
    return [hold for hold in holds.player if hold.is_collection]


def _has_anything(nodes: dict[str, Node], holds: Holds) -> bool:
    """In a game of cards, an empty list or a 0 is what a form has before it is filled in."""
    for hold in holds.player:
        node = nodes[hold.key]
        if hold.role or not node.entered:
            continue
        if hold.round or not _of_cards(holds):
            return True
        unreadable: list[Problem] = []
        if hold.read(replace(node, problems=unreadable)) or unreadable:
            return True
    return not nodes["adjustments"].empty


def _player(name: str, nodes: dict[str, Node], role: Hold | None) -> PlayerScore:
    total = nodes["claimed"].fraction()
    item = role.by_key.get(role.read(nodes[role.key])) if role else None
    lines = (ScoreLine(_REPORTED, total or 0, _NOT_CHECKED),)
    return PlayerScore(name, item.key if item else "", item.name if item else BLANK, lines, total)


def _player_data(player: PlayerScore, role: Hold | None) -> dict[str, object]:
    data: dict[str, object] = {"name": player.name}
    if role and player.role_id:
        data[role.key] = player.role_id
    return data | {"claimed": storable(player.claimed)}
