"""Compile the holds of a scoring, and give each a name that formulas can use."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache

from components.messages import COLON, join, tr
from components.numbers import exact
from rules.declared.compiled import Box
from rules.declared.entries import Held, make_hold
from rules.declared.names import Names, Whose
from rules.formulas.expressions import ITEM_OF, LIST_OF, Expr, combined
from rules.formulas.held_in import EVERYONE, ME, NOBODY, hold_of
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError, Seat, Value, items
from rules.hold_keys import HoldEntry, shape_of
from rules.holds import Hold
from rules.section import Part
from rules.shapes.grid import Grid
from rules.shapes.items import ItemMaker
from rules.shapes.mapped import Mapped
from rules.shapes.pieces import Pieces
from rules.shapes.tile_map import TileKeys
from rules.steps.entry_compiler import EntryCompiler, Failed
from rules.steps.phrases import round_name


class HoldCompiler:
    def __init__(self, box: Box, names: Names) -> None:
        self._box, self._names = box, names
        self._items = ItemMaker(box.columns)

    def compile(self, part: Part, compiler: EntryCompiler, number: int) -> dict[str, Expr]:
        """Add the holds of one round, or of the end, to the box. Return their names."""
        named = {}
        groups: list[tuple[str, Whose, Mapping[str, HoldEntry]]] = [
            ("table", "table", part.stage.table),
            ("holds", "team" if part.of_teams else "player", part.stage.holds),
        ]
        for group, whose, entries in groups:
            for key, entry in entries.items():
                with suppress(Failed), compiler.at(group, key):
                    is_role = whose == "player" and not number and _may_be_the_role(entry, entries)
                    named[key] = self._add(key, entry, whose, number, is_role)
                if key not in named:
                    self._names.broken.add(key)
                    if shape_of(entry).is_collection:
                        # A step with no `of` would have meant these cards.
                        self._names.broken.add("of")
        return named

    def _add(self, key: str, entry: HoldEntry, whose: Whose, number: int, is_role: bool) -> Expr:
        if name_key(key) in self._names.known:
            message = tr("The name {key} is used twice.", key=key)
            raise FormulaError(message, code="duplicate-key")
        hold = replace(make_hold(key, entry, whose == "table", self._items), team=whose == "team")
        owners = {"player": [ME], "team": EVERYONE, "table": [NOBODY]}
        held_in = hold_of((key, number), *owners[whose])
        like = Expr("name", id, hold.kind, decks=hold.decks, words=hold.words(), held_in=held_in)
        slot = self._names.add(key, hold.label, like, whose, is_hold=True)
        if hold.is_single and is_role and not any(held.hold.role for held in self._box.held):
            hold = replace(hold, role=True)
        team_slot = self._names.team_slot if hold.team else None
        self._box.held.append(Held(hold, slot, hold.decks, number, team_slot))
        self._note_how_it_lies(hold, entry, number)
        return self._names.known[name_key(key)]

    def _note_how_it_lies(self, hold: Hold, entry: HoldEntry, number: int) -> None:
        columns, name = self._box.columns, (hold.key, number)
        if isinstance(hold, Mapped) and hold.plan.area.board:
            on_the_table = replace(hold, key=_in_round(hold.key, number))
            columns.boards[name] = cache(on_the_table.blanks)
        if not (hold.shared or hold.team) and self._lies_apart(hold, entry):
            columns.lying_apart.add(name)
        if isinstance(entry, TileKeys) and (entry.edges or entry.cells):
            of_cells = [column for sources in entry.cells.values() for column in sources]
            typed = [*(entry.edges or ()), *entry.cells, *of_cells]
            columns.of_tiles[name] = set(map(columns.field, typed))

    def _lies_apart(self, hold: Hold, entry: HoldEntry) -> bool:
        if isinstance(hold, Pieces):
            return entry.supply == "unlimited"
        if not isinstance(
            hold, Mapped
        ):  # without teams, rows and grids may be laid over each other
            has_teams = self._names.team_slot is not None or bool(self._box.scoring.teams)
            return has_teams and (isinstance(hold, Grid) or hold.ordered)
        of_the_table = [held.hold for held in self._box.held if held.hold.shared]
        boards = {one.plan.area.outline for one in of_the_table if isinstance(one, Mapped)}
        return not (hold.plan.area.board and hold.plan.area.outline in boards)

    def finish(self) -> None:
        """Give each round's holds their own keys, and require no `one_of` that nothing reads."""
        reads, rounds = self._box.reads, self._box.scoring.rounds
        reshuffled = rounds and rounds.reshuffled
        for index, held in enumerate(self._box.held):
            hold, number = held.hold, held.round
            if hold.is_single and held.slot not in reads:
                hold = replace(hold, required=False)
            if number:
                label = join((round_name(number), hold.label), COLON)
                aliases = [f"{alias} {number}" for alias in hold.aliases]
                pool = f"{hold.supply_name} {number}" if reshuffled else hold.supply_name
                key = _in_round(hold.key, number)
                hold = replace(hold, key=key, label=label, aliases=aliases, pool=pool, round=number)
            self._box.held[index] = held._replace(hold=hold)


def _in_round(key: str, number: int) -> str:
    return f"{key}-{number}" if number else key


def _may_be_the_role(entry: HoldEntry, entries: Mapping[str, HoldEntry]) -> bool:
    """The first `one_of` is the role, unless an entry says which is."""
    if entry.role is None:
        return not any(other.role for other in entries.values())
    return entry.role


def together(parts: list[Expr]) -> Expr:
    """Return a hold over all the rounds: its numbers added up, or else its items in one list."""
    runs, kind = [part.run for part in parts], parts[0].kind
    if kind in ("number", "truth"):
        return combined("sum", lambda seat: exact(sum(run(seat) for run in runs)), "number", parts)

    def every_item(seat: Seat) -> Value:
        found: list[Value] = []
        for run in runs:
            found += items(run(seat))
        return tuple(found)

    if kind not in ITEM_OF:
        kind = LIST_OF.get(kind, "list")
    return replace(combined("with", every_item, kind, parts), words=parts[0].words)
