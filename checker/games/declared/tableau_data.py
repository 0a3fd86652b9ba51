"""Read a tableau by a game's holds, and write it back as plain data."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from checker.games.declared.tableau import Player, Tableau, blank_numbers, owners, seated
from checker.tableau.common_parts import (
    VERSION,
    filled,
    read_adjustments,
    read_holds,
    read_rulings,
    read_seats,
    read_top_level,
    storable,
)
from components.messages import tr
from components.problems import InputError, Problem, excerpt, has_error
from rules.declared.compiled import Box
from rules.declared.holds import holds
from rules.formulas.spelling import loose
from rules.formulas.values import Work
from rules.holds import GAP, Hold, Holds
from rules.round_keys import key_paths, rounds_named
from rules.shapes.items import vocabulary
from rules.steps.choosing import ChoiceStep
from rules.steps.named_options import NO_CARDS
from rules.tableau.keys import ALIASES
from rules.tableau.names import spelling
from rules.tableau.nodes import Node

_CHOICES = tr("wild cards with what they are, such as {Fox: red}")
_OWN_KEYS = ("choices", *ALIASES, *chain(*ALIASES.values()))
"""A round's hold may have one of these as its label."""
_TOP_KEYS = {"version", "game", "variant", "rulings", "players"}


def read_tableau(box: Box, root: Node) -> Tableau:
    held = holds(box)
    _refuse_wrong_rounds(held, root)
    _refuse_misplaced_keys(held, root)
    top_level = read_top_level(root, *held.table)
    seats = read_seats(top_level["players"], (*held.player, "choices", "adjustments", "claimed"))
    players = tuple(_player(box, name, nodes) for name, nodes in seats)
    table = _entered(held.table, top_level)
    rulings = read_rulings(box.game, top_level["rulings"])
    _refuse_two_orders(held.table, players, top_level["players"])
    tableau = Tableau(players, table, rulings, not has_error(root.problems), Work())
    _fill_in_defaults(box, tableau)
    tableau = _with_teams_choices_together(box, tableau)
    named_first = _put_named_cards_first(box, tableau)
    return tableau._replace(named_first=named_first, by_id=top_level["version"].entered)


def _refuse_wrong_rounds(held: Holds, root: Node) -> None:
    """Say it once, where an error for each key would only suggest another round's."""
    if not held.most_rounds:
        return
    known = set(_OWN_KEYS)
    for hold in (hold for hold in held.every if not hold.round):
        known.update(map(spelling, (hold.key, *hold.aliases)))
    for path, number in rounds_named(held, root.data):
        key = excerpt(path[-1])
        if 0 < number <= held.most_rounds or spelling(str(path[-1])) in known:
            continue
        if number:
            message = tr(
                "'{key}' is of round {number}, but there are at most {most} rounds.",
                key=key,
                number=number,
                most=held.most_rounds,
            )
            fix = tr("Correct the round's number.")
        else:
            message = tr("'{key}' doesn't say which round it is of.", key=key)
            fix = tr("End it with the round's number: -1, -2 and so on.")
        place = root.document.place(*root.path, *path)
        raise InputError(Problem("unknown-key", message, fix, place, value=key))


def _refuse_misplaced_keys(held: Holds, root: Node) -> None:
    """The table's keys stand beside `players`, and a player's under their name."""
    of_players = {"claimed", "adjustments", *(spelling(hold.key) for hold in held.player)}
    of_the_table = {spelling(hold.key) for hold in held.table}
    for path in key_paths(root.data):
        key, is_a_players = str(path[-1]), len(path) > 1
        if is_a_players and spelling(key) in of_the_table - of_players:
            message = tr("'{key}' belongs to the table, and to no one player.", key=key)
            fix = tr("Move it to a line of its own, above 'players'.")
        elif not is_a_players and spelling(key) in of_players - of_the_table - _TOP_KEYS:
            message = tr("'{key}' belongs to a player.", key=key)
            fix = tr("Move it under a player's name. If a team shares it, any one of them will do.")
        else:
            continue
        place = root.document.place(*root.path, *path)
        raise InputError(Problem("unknown-key", message, fix, place, value=key))


def _player(box: Box, name: str, nodes: Mapping[str, Node]) -> Player:
    values = _entered(holds(box).player, nodes)
    choices, order = _choices(box, nodes["choices"])
    claimed, adjustments = nodes["claimed"].fraction(), read_adjustments(nodes["adjustments"])
    return Player(name, values, claimed, adjustments, choices, order)


def _entered(some: Sequence[Hold], nodes: Mapping[str, Node]) -> dict[str, Any]:
    """Read the holds, and keep one that was left blank apart from one that was entered as empty."""
    values = read_holds(some, nodes)
    for hold in some:
        if not nodes[hold.key].entered:
            values[hold.key] = None
        elif hold.is_single and values[hold.key] is None and hold.round:
            values[hold.key] = ""
    return values


def _choices(box: Box, node: Node) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Return what a player says of their wild cards and choices, and of the order of their cards."""
    if not isinstance(node.data, dict):
        if not node.empty:
            node.refuse(_CHOICES)
        return {}, {}
    choices: dict[str, list[str]] = {}
    order: dict[str, list[str]] = {}
    piles = _piles(box)
    for key, value in node.data.items():
        entry = node.child(key, value)
        if pile := piles.get(loose(key)):
            order.setdefault(pile.key, []).extend(pile.read(entry))
            continue
        said = [item.text() for item in entry.items()]
        if entry.entered and not said:
            said = [NO_CARDS]
        name = _followed(box, key, entry)
        as_typed = next((other for other in choices if loose(other) == loose(name)), name)
        choices.setdefault(as_typed, []).extend(said)
    return choices, order


def _followed(box: Box, key: str, entry: Node) -> str:
    """Return a key of `choices`, or the card's id if it is a wild card's title in another draft."""
    steps = [step for step in box.steps if isinstance(step, ChoiceStep)]
    if any(loose(key) in map(loose, step.own_keys) for step in steps):
        return key
    for hold in holds(box).every:
        names = vocabulary(hold, entry.renames)
        if title := names.taken_for(key):
            entry.note_renamed(key, title)
            return names.find(key) or key
    return key


def _piles(box: Box) -> dict[str, Hold]:
    """Return the holds whose cards lie in no order, unless a choice has taken the name."""
    piles = {loose(h.key): h for h in holds(box).every if h.is_pile}
    for step in box.steps:
        if isinstance(step, ChoiceStep):
            for key in step.own_keys:
                piles.pop(loose(key), None)
    return piles


def _refuse_two_orders(shared: Sequence[Hold], players: Sequence[Player], node: Node) -> None:
    """The table's cards have one order for everybody."""
    for hold in shared:
        if sum(hold.key in player.order for player in players) > 1:
            message = tr(
                "Several players name '{key}' under 'choices', but all share it.", key=hold.key
            )
            fix = tr("Name it for one player only.")
            node.problems.append(Problem("duplicate-key", message, fix, node.place))


def _fill_in_defaults(box: Box, tableau: Tableau) -> None:
    for seat, held in list(blank_numbers(box, tableau)):
        values = tableau.table if seat is None else tableau.players[seat].values
        values[held.hold.key] = held.hold.default


def _with_teams_choices_together(box: Box, tableau: Tableau) -> Tableau:
    """Where only teams have choices, any player may name them. The first one's are followed."""
    choosers = {step.team_slot for step in box.steps if isinstance(step, ChoiceStep)}
    if box.team_slot is None or choosers != {box.team_slot} or not tableau.players:
        return tableau
    players = list(tableau.players)
    for team in seated(box, tableau, tableau.rulings, Work())[0].values[box.team_slot].teams:
        together: dict[str, list[str]] = {}
        for member in team.members:
            for name, said in players[member.index].choices.items():
                key = next((other for other in together if loose(other) == loose(name)), name)
                together.setdefault(key, []).extend(said)
            players[member.index] = players[member.index]._replace(choices={})
        players[team.index] = players[team.index]._replace(choices=together)
    return tableau._replace(players=tuple(players))


def _put_named_cards_first(box: Box, tableau: Tableau) -> dict[tuple[int | None, str], int]:
    """Reorder each list as the players' `choices` say, and return how many cards that fixes."""
    fixed = {}
    for held in box.held:
        key = held.hold.key
        for seat, values in owners(held, tableau):
            players = tableau.players if seat is None else [tableau.players[seat]]
            named = [card for player in players for card in player.order.get(key, ())]
            if named and values[key]:
                first, rest = _parted(values[key], named)
                values[key], fixed[seat, key] = first + rest, len(first)
    return fixed


def _parted(cards: Iterable[str], named: Iterable[str]) -> tuple[list[str], list[str]]:
    first, rest = [], list(cards)
    for card in named:
        if card in rest:
            rest.remove(card)
            first.append(card)
    return first, rest


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    head = filled({"variant": box.game.variant, "rulings": dict(tableau.rulings)})
    return {
        "version": VERSION,
        "game": box.game.id,
        **head,
        **_held_data(box, tableau.table),
        "players": [_player_data(box, player) for player in tableau.players],
    }


def _player_data(box: Box, player: Player) -> dict[str, object]:
    rest: dict[str, object] = {
        "choices": {**player.choices, **player.order},
        "adjustments": [adjustment._asdict() for adjustment in player.adjustments],
        "claimed": storable(player.claimed),
    }
    return {"name": player.name} | _held_data(box, player.values) | filled(rest)


def _held_data(box: Box, values: Mapping[str, Any]) -> dict[str, object]:
    """Leave out an empty hold, unless it shows that a round was played or that a player has none."""
    by_key = holds(box).by_key
    entered = {key: value for key, value in values.items() if value is not None}
    empty = {key for key, value in entered.items() if value is False or value in ([], "")}
    has_something = any(key not in empty and not by_key[key].role for key in entered)
    data: dict[str, object] = {}
    for key, value in entered.items():
        if key not in empty or by_key[key].round or not has_something:
            data[key] = GAP if value == "" else value
    return data
