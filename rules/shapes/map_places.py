"""Read and write what one place of a map has: `Mill (turned 90)`, `Mill (road n e)` or `D7:2`."""

import re
from dataclasses import dataclass, replace
from typing import Any

from components.language import Text, fold
from components.messages import tr
from components.problems import excerpt
from rules.formulas.values import Word, show
from rules.holds import GAP
from rules.maps.facing import Facing, facing_in, turns_for
from rules.maps.placing import Written
from rules.maps.plan import Plan
from rules.shapes.carrier import Carrier
from rules.shapes.carrying.laid import TURNED, Laid
from rules.shapes.items import vocabulary
from rules.tableau.brackets import as_text, groups, split_outside
from rules.tableau.multiples import COMMAS
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_GAPS = frozenset({*NOTHING, "", ".", "·", "_", "~", "null", "empty", "空"})
_CELL = re.compile(r"(?P<name>.+?) ?[:：] ?(?P<cell>[^:：(（]+?) ?(?P<extras>[(（].*)?")
_LONGEST = 2000


@dataclass(frozen=True, eq=False)
class MapPlaces:
    hold: Carrier[Any]
    plan: Plan

    # As plain data.

    def text(self, entry: str, cell: int = 0) -> str:
        laid = self.hold.laid(entry)
        if self.plan.tiles[laid.card].has_unlike_cells:
            return f"{laid.card}:{cell + 1}{entry.removeprefix(laid.card)}"
        unturned = 0 if self.plan.needs_a_turn(laid.card) else None
        return self.hold.entry_of(laid._replace(turned=laid.turned or unturned))

    def written(self, text: str) -> Written | None:
        """The reverse of `text`. Return None for a tile that only another draft has."""
        entry, cell = text, 0
        if entry not in self.hold.by_key and (found := _CELL.fullmatch(entry)):
            entry = _without_cell(found)
            cell = int(found["cell"]) - 1 if found["cell"].isdecimal() else -1
        if entry not in self.hold.by_key:
            return None
        laid = self.hold.laid(entry)
        if not 0 <= cell < len(self.plan.tiles[laid.card].offsets):
            return None
        return Written(laid.card, entry, self._turns(laid), cell)

    def _turns(self, laid: Laid) -> int:
        return (laid.turned or 0) // self.plan.lattice.turn_step

    def turned(self, entry: str, turns: int) -> str:
        degrees = turns * self.plan.lattice.turn_step
        return self.hold.entry_of(self.hold.laid(entry)._replace(turned=degrees or None))

    # As it is typed.

    def is_place(self, text: str, node: Node) -> bool:
        if self._is_gap(text, node) or self.hold.is_card(text, node):
            return True
        name, cell = self._name_and_cell(text, node)
        if not (cell and self.hold.is_card(name, node)):
            return False
        entry = self.hold.read_card(replace(node, data=name, problems=[]))
        return not entry or " " not in cell or bool(self._cells_called(entry, cell))

    def _is_gap(self, typed: Any, node: Node) -> bool:
        # YAML reads `- - a` and `[-, a]` in its own ways.
        return typed in (None, [None]) or vocabulary(self.hold, node.renames).is_blank(typed, _GAPS)

    def read(self, node: Node) -> str:
        """Return its plain data. That is a gap after noting a problem."""
        if self._is_gap(node.data, node):
            return GAP
        if isinstance(node.data, dict) and self.plan.has_large_tiles:  # `[D7: 2]`
            node = replace(node, data=as_text(node.data))
        cell, facings = "", list[Facing]()
        if isinstance(node.data, str):
            name, cell = self._name_and_cell(node.data.strip(), node)
            name, facings = self._without_facings(name)
            node = replace(node, data=name)
        entry = self.hold.read_card(node)
        if entry and len(self.plan.tiles[self.hold.laid(entry).card].offsets) > 1:
            return self._one_cell(entry, cell, node)
        entry = entry and self._with_its_turn(entry, facings, node)
        return self.text(entry) if entry else GAP

    def _name_and_cell(self, text: str, node: Node) -> tuple[str, str]:
        may_have_one = self.plan.has_large_tiles and not self.hold.is_card(text, node)
        found = _CELL.fullmatch(text[:_LONGEST]) if may_have_one else None
        return (_without_cell(found), found["cell"]) if found else (text, "")

    def _cells_called(self, entry: str, typed: str) -> list[int]:
        """Return the unlike cells that a number or a value could mean."""
        cells = self.plan.tiles[self.hold.laid(entry).card].cells
        meant = []
        for at, cell in enumerate(cells):
            words = [value for _, value in cell if isinstance(value, Word) and value]
            names = {Word(name) for word in words for name in (word, *word.shown)}
            if fold(typed) == str(at + 1):
                return [at]
            if (not typed or Word(typed) in names) and cells.index(cell) == at:
                meant.append(at)
        return meant

    def _one_cell(self, entry: str, typed: str, node: Node) -> str:
        meant = self._cells_called(entry, typed)
        if len(meant) == 1:  # where its cells lie says how it is turned
            return self.text(self.turned(entry, 0), meant[0])
        key = self.hold.laid(entry).card
        name, cells = self.hold.by_key[key].name, self.plan.tiles[key].cells
        message = tr("Which cell of {name} lies here?", name=name)
        fix = tr(
            "Write {name}:1 to {name}:{count}, which have: {values}.",
            name=name,
            count=len(cells),
            values=show(tuple(tuple(value for _, value in cell) for cell in cells)),
        )
        node.complain("which-cell", message, fix)
        return GAP

    def _without_facings(self, text: str) -> tuple[str, list[Facing]]:
        """Take such clauses as `road n e` out of the last brackets."""
        brackets = list(groups(text)) if self.plan.edge_words else []
        if not brackets:
            return text, []
        start, end = brackets[-1]
        facings, others = [], []
        for clause in split_outside(text[start + 1 : end - 1], COMMAS):
            if facing := facing_in(clause, self.plan.edge_words):
                facings.append(facing)
            else:
                others.append(clause)
        if not facings:
            return text, []
        kept = f"({','.join(others)})" if others else ""
        return f"{text[:start]}{kept}{text[end:]}".strip(), facings

    def _with_its_turn(self, entry: str, facings: list[Facing], node: Node) -> str | None:
        laid, plan = self.hold.laid(entry), self.plan
        if not facings:
            is_needed = plan.needs_a_turn(laid.card) or TURNED in laid.unknown
            if laid.turned is not None or not (is_needed and plan.edge_words):
                return entry
            message = tr("How is {name} turned?", name=self.hold.by_key[laid.card].name)
            node.complain("which-turn", message, self._how_to_turn(laid.card))
            return None
        is_settled = not plan.can_turn or laid.turned is not None
        among = [self._turns(laid)] if is_settled else None
        turns = turns_for(plan.tiles[laid.card], plan.lattice, facings, among)
        if len(turns) == 1:
            known = self.hold.entry_of(laid._replace(unknown=laid.unknown - {TURNED}))
            return self.turned(known, turns[0])
        name = self.hold.by_key[laid.card].name
        message = tr("{name} can't lie with its edges that way.", name=name)
        if turns:
            message = tr("{name} can lie like that in several ways.", name=name)
        node.complain("which-turn", message, self._how_to_turn(laid.card))
        return None

    def _how_to_turn(self, key: str) -> Text:
        sides = zip(self.plan.lattice.sides, self.plan.tiles[key].edges, strict=False)
        shown = [(side, edge.kind) for side, edge in sides if edge.kind != ""]
        kind = shown[0][1] if shown else next(iter(self.plan.edge_words.values()))
        return tr(
            "Say which sides have an edge, as in {name} ({edge} {sides}), or how far it is turned clockwise, as in {name} (turned 0). The sides are {all}.",
            name=excerpt(self.hold.by_key[key].name.of("en")),
            edge=show(kind),
            sides=" ".join(side for side, own in shown if own == kind),
            all=", ".join(self.plan.lattice.sides),
        )


def _without_cell(found: re.Match[str]) -> str:
    return f"{found['name']} {found['extras'] or ''}".strip()
