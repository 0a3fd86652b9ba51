"""Compile the holds of a scoring, and give each a name that formulas can use."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from components.messages import COLON, join, tr
from rules.declared.compiled import Box
from rules.declared.entries import Held, HoldMaker, as_word
from rules.declared.names import Names
from rules.formulas.columns import name_key
from rules.formulas.expressions import LIST_OF, Expr, Kind, combined
from rules.formulas.held_in import ME, NOBODY, hold_of
from rules.formulas.values import BLANK, FormulaError, Value, Word, items
from rules.holds import Hold
from rules.model.holds import HoldEntry
from rules.section import Stage
from rules.steps.entry_compiler import EntryCompiler, Failed
from rules.steps.phrases import round_name

_KINDS: Mapping[str, Kind] = {
    "list": "cards",
    "grid": "cards",
    "number": "number",
    "yes-no": "truth",
}


class HoldCompiler:
    def __init__(self, box: Box, names: Names) -> None:
        self._box, self._names, self._maker = box, names, HoldMaker(box.columns)

    def compile(self, stage: Stage, compiler: EntryCompiler, number: int) -> dict[str, Expr]:
        """Add the holds of one round, or of the end, to the box. Return their names."""
        named = {}
        for group, entries in (("table", stage.table), ("holds", stage.holds)):
            for key, entry in entries.items():
                with suppress(Failed), compiler.at(group, key):
                    is_role = group == "holds" and not number and _may_be_the_role(entry, entries)
                    named[key] = self._add(key, entry, group == "table", number, is_role)
                if key not in named:
                    # A step with no `of` would have meant these cards.
                    self._names.broken |= {key, "of"} if entry.decks else {key}
        return named

    def _add(self, key: str, entry: HoldEntry, shared: bool, number: int, is_role: bool) -> Expr:
        if name_key(key) in self._names.known:
            message = tr(
                "The name {key} is used twice.", ja="名前 {key} が重複しています。", key=key
            )
            raise FormulaError(message, code="duplicate-key")
        hold, decks = self._maker.make(key, entry, shared)
        words = _words(hold, entry) if hold.shape == "one" and not decks else None
        kind = _KINDS.get(hold.shape, "card" if decks else "")
        held_in = hold_of((key, number), NOBODY if shared else ME)
        like = Expr("name", id, kind, decks=decks, words=words, held_in=held_in)
        slot = self._names.add(key, hold.label, like, own=not shared, is_hold=True)
        if hold.shape == "one":
            has_role = any(held.hold.role for held in self._box.held)
            required = hold.required or not entry.optional
            hold = replace(hold, role=is_role and not has_role, required=required)
        self._box.held.append(Held(hold, slot, decks, number))
        return self._names.known[name_key(key)]

    def finish(self) -> None:
        """Give each round's holds their own keys, and require no `one_of` that nothing reads."""
        reads, rounds = self._box.reads, self._box.scoring.rounds
        reshuffled = rounds and rounds.reshuffled
        for index, held in enumerate(self._box.held):
            hold, number = held.hold, held.round
            if hold.shape == "one" and held.slot not in reads:
                hold = replace(hold, required=False)
            if number:
                label = join((round_name(number), hold.label), COLON)
                aliases = [f"{alias} {number}" for alias in hold.aliases]
                pool = f"{hold.pool or hold.key} {number}" if reshuffled else hold.pool or hold.key
                key = f"{hold.key}-{number}"
                hold = replace(hold, key=key, label=label, aliases=aliases, pool=pool, round=number)
            self._box.held[index] = held._replace(hold=hold)


def _may_be_the_role(entry: HoldEntry, entries: Mapping[str, HoldEntry]) -> bool:
    """The first `one_of` is the role, unless an entry says which is."""
    if entry.role is None:
        return not any(other.role for other in entries.values())
    return entry.role


def _words(hold: Hold, entry: HoldEntry) -> dict[str, Value]:
    """Return each way to write a choice, with the word. One that is optional can be blank."""
    words = {str(Word(n)): as_word(item) for item in hold.items for n in (*item.name, item.key)}
    return words | {"": BLANK} if entry.optional else words


def together(parts: list[Expr]) -> Expr:
    """Return a hold over all the rounds: its numbers added up, or else its items in one list."""
    runs, kind = [part.run for part in parts], parts[0].kind
    if kind in ("number", "truth"):
        return combined("sum", lambda seat: sum(run(seat) for run in runs), "number", parts)
    kind = kind if kind == "cards" else LIST_OF.get(kind, "list")
    expr = combined(
        "with", lambda seat: tuple(v for run in runs for v in items(run(seat))), kind, parts
    )
    return replace(expr, words=parts[0].words)
