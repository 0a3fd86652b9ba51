"""Values that outlast their round: those under `carry`, and the totals of a round's `let`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from components.messages import tr
from rules.declared.hold_compiler import together
from rules.declared.stages import StageCompiler
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import ITEM_OF, OWN, Expr, combined
from rules.formulas.names import BUILT_IN
from rules.formulas.sides import TEAM
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError, Seat, Value
from rules.section import Rounds
from rules.steps.entry_compiler import Failed
from rules.steps.phrases import tidied


class Carried:
    def __init__(self, rounds: Rounds, stages: StageCompiler, personal: frozenset[str]) -> None:
        """`personal` names the carried values that are known to differ within a team."""
        self._stages, self._names, self._box = stages, stages.names, stages.box
        self._typed = {name_key(key): key for key in rounds.carry}
        self._history: dict[str, list[Expr]] = {}
        """Each carried value at the start, and after each round."""
        self._lets: dict[str, dict[int, Expr]] = {}
        """Each `let`, by its round."""
        self._number = 0
        self._taken: set[str] = set()
        for key, typed in rounds.carry.items():
            with suppress(Failed), stages.entry("rounds").at("carry", key):
                self._history[name_key(key)] = [self._start(key, typed, personal)]
            if name_key(key) not in self._history:
                self._names.broken.add(key)

    def _start(self, key: str, typed: str | list[str], personal: frozenset[str]) -> Expr:
        if isinstance(typed, list):  # YAML has read the formula [] as a list
            typed = f"[{', '.join(typed)}]"
        start = compile_formula(typed, self._names.scope())
        is_own = self._box.team_slot is None or name_key(key) in personal
        reads = start.reads | {OWN if is_own else TEAM}
        return replace(start, op="name", args=(), data=tidied(key), reads=reads)

    @property
    def turned_personal(self) -> frozenset[str]:
        """The values that began as the team's, and that a step has made each player's own."""
        found = set()
        for key, (start, *later) in self._history.items():
            if OWN not in start.reads and any(OWN in value.reads for value in later):
                found.add(key)
        return frozenset(found)

    def begin_a_round(self) -> None:
        """Name what the earlier rounds leave."""
        self._number += 1
        known = self._names.known
        for key, history in self._history.items():
            if key in known:
                with suppress(Failed), self._stages.entry("rounds").at("carry", self._typed[key]):
                    raise _used_twice(key)
            known[key] = history[-1]
        self._taken = set(known)
        for key in self._lets:
            self._name_the_total(key)

    def note_let(self, key: str) -> None:
        """Count a round's `let` towards its total. A name that is given again counts as it ends."""
        if key not in self._typed:
            value = self.as_a_players(self._names.for_teams.get(key) or self._names.known[key])
            self._lets.setdefault(key, {})[self._number] = self._if_played(value, self._number)
            self._name_the_total(key)

    def _name_the_total(self, key: str) -> None:
        total = f"{key}_so_far"
        if self._is_free(total) and total not in self._taken and total not in self._lets:
            self._names.known[total] = so_far(list(self._lets[key].values()))

    def _is_free(self, key: str) -> bool:
        """A column or a built-in name keeps its meaning."""
        return key not in BUILT_IN and not self._box.columns.has(key)

    def at_the_end_of_a_round(self) -> None:
        for key, history in self._history.items():
            with suppress(Failed), self._stages.entry("rounds").at("carry", self._typed[key]):
                history.append(self._changed(key, history[-1]))

    def _changed(self, key: str, before: Expr) -> Expr:
        if key in self._names.for_teams:
            raise FormulaError(
                tr("Each player has their own '{key}', so a team's step can't change it.", key=key),
                tr("Carry the team's value under another name."),
            )
        if self._names.known[key] is before and not self._stages.problems:
            raise FormulaError(
                tr("No step of the round changes '{key}'.", key=key),
                tr("Add one, such as {{let: {key}, is: {key} + 1}}.", key=key),
            )
        return self._names.known[key]

    def after_the_rounds(self) -> dict[str, Expr]:
        """Return each carried value as the last round left it, and the total of each `let`."""
        names = {key: self.latest(history) for key, history in self._history.items()}
        for key, values in self._lets.items():
            total = so_far(list(values.values()))
            both = {key: replace(total, data=tidied(key)), f"{key}_so_far": total}
            names |= {name: value for name, value in both.items() if self._is_free(name)}
        return names

    def as_a_players(self, name: Expr) -> Expr:
        """Once a round's teams have broken up, what was the team's is each player's own."""
        if self._box.team_slot is None and TEAM in name.reads:
            return replace(name, reads=name.reads - {TEAM} | {OWN})
        return name

    def _if_played(self, value: Expr, number: int) -> Expr:
        slot, nothing = self._box.rounds_slot, 0 if value.kind in ("number", "truth") else ()

        def run(seat: Seat) -> Value:
            return value.run(seat) if seat.values[slot] >= number else nothing

        return replace(value, run=run, reads=value.reads | {slot})

    def latest(self, history: Sequence[Expr]) -> Expr:
        """Return the last that was played, of a value at the start and after each round."""
        slot, last = self._box.rounds_slot, history[-1]

        def run(seat: Seat) -> Value:
            return history[min(seat.values[slot], len(history) - 1)].run(seat)

        kind = last.kind if last.kind in (history[0].kind, *ITEM_OF) else ""
        latest = combined("name", run, kind, history, last.data)
        return replace(latest, args=(), words=last.words, reads=latest.reads | {slot}, size=1)


def so_far(of_each_round: list[Expr]) -> Expr:
    """Return the name of something over all the rounds until now."""
    label = tr("{hold} so far", hold=of_each_round[0].data)
    return replace(together(of_each_round), op="name", args=(), data=label)


def _used_twice(key: str) -> FormulaError:
    return FormulaError(tr("The name {key} is used twice.", key=key), code="duplicate-key")
