"""Compile a game's declared scoring against its cards, and report all that is wrong with it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from components.files.yaml_reader import Document, KeyPath
from components.language import Text
from components.messages import COLON, join, tr
from components.numbers import parse_number
from components.problems import Problem, stop_on_error
from rules.declared.compiled import Box, Check, Step, round_name
from rules.declared.declaration import points_column, tidied
from rules.declared.entries import Held, HoldMaker, as_word
from rules.declared.entry_compiler import EntryCompiler, Failed
from rules.declared.play import play_problems
from rules.declared.sentences import label_of
from rules.declared.step_compiler import StepCompiler
from rules.formulas.columns import Columns, name_key
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.operators import list_of, logic, negation
from rules.formulas.expressions import (
    LIST_OF,
    OWN,
    Expr,
    Kind,
    Scope,
    boolean,
    combined,
    constant,
)
from rules.formulas.held_in import ME, NOBODY, hold_of
from rules.formulas.values import BLANK, FormulaError, Seat, Value, Word, items
from rules.formulas.wording import fill
from rules.game import Game
from rules.holds import Hold
from rules.model.holds import HoldEntry
from rules.model.section import Scoring, Stage
from rules.model.steps import CheckEntry, StepEntry

_KINDS: Mapping[str, Kind] = {
    "list": "cards",
    "grid": "cards",
    "number": "number",
    "yes-no": "truth",
}
_CARDS = tr("Cards", ja="カード")


def read_box(game: Game) -> Box:
    scoring, document = game.scoring or (Scoring(), Document(str(game.folder), None))
    compiler = _Compiler(Box(game, scoring, Columns(game)), document)
    compiler.compile()
    stop_on_error(dict.fromkeys(compiler.problems))
    return compiler.box


class _Compiler:
    def __init__(self, box: Box, document: Document) -> None:
        self.box, self.document = box, document
        self.problems: list[Problem] = []
        self.maker = HoldMaker(box.columns)
        self.names: dict[str, Expr] = {}
        self.broken: set[str] = set()
        """The names whose own entries are wrong. A use of one is not reported again."""

    def _locate(self, *start: str | int) -> EntryCompiler:
        return EntryCompiler(
            lambda path: self.document.place("scoring", *start, *path), self.problems
        )

    def compile(self) -> None:
        box, scoring = self.box, self.box.scoring
        self._constants()
        has_holds = any(
            stage and (stage.holds or stage.table) for stage in (scoring, scoring.rounds)
        )
        if not has_holds and box.game.decks:
            every = HoldEntry.model_construct(
                decks=[deck.id for deck in box.game.decks], label=_CARDS
            )
            scoring = scoring.model_copy(update={"holds": {"cards": every}})
        if not (scoring.steps or scoring.rounds):
            box.points = points_column(box.columns)
            step = StepEntry.model_validate({"sum": f"`{box.points}`"})
            scoring = scoring.model_copy(update={"steps": [step]})
            box.columns.blanks.setdefault(box.points, 0)
        self._holds(scoring, (), 0)
        own = self._rounds() if scoring.rounds else []
        box.held.sort(key=lambda held: not held.round)
        self._stage(scoring, (), 0, own)
        with suppress(Failed), self._noting_columns():
            box.ties = self._locate().tie_breaks("ties", scoring.ties, self._scope(0))
        self._finish_holds()
        if not self.problems:
            self.problems += _without_effect(box)
            self.problems += play_problems(box, partial(self.document.place, "scoring", "play"))
        known = [
            p
            for p in self.problems
            if p.code not in ("unknown-field", "missing-key")
            or not any(f"'{name}'" in p.message.en for name in self.broken)
        ]
        self.problems[:] = known or self.problems

    def _scope(self, first_step: int | None = None) -> Scope:
        """`first_step` is that of the round. Without it, there are no points yet."""
        earlier = None if first_step is None else range(first_step, len(self.box.steps))
        return Scope(self.box.columns, dict(self.names), earlier=earlier, step=len(self.box.steps))

    @contextmanager
    def _noting_columns(self) -> Iterator[None]:
        """Note the columns that the next step reads, or after the last step the tie-breaks."""
        columns, earlier = self.box.columns, self.box.columns.used
        columns.used = self.box.columns_read[len(self.box.steps)] = set()
        try:
            yield
        finally:
            columns.used = earlier | columns.used

    def _name(self, typed: str, label: Text, like: Expr, own: bool = True) -> int:
        """Give a name a new slot. An earlier use of the name keeps the old one."""
        slot, self.box.slots = self.box.slots, self.box.slots + 1
        reads = frozenset[int | str]([slot, OWN] if own else [slot])

        def run(seat: Seat) -> Value:
            return seat.values[slot]

        self.names[name_key(typed)] = Expr(
            "name",
            run,
            like.kind,
            (),
            label,
            reads,
            decks=like.decks,
            words=like.words,
            origin=like.origin,
            held_in=like.held_in,
        )
        return slot

    def _constants(self) -> None:
        scoring, columns = self.box.scoring, self.box.columns
        for key, typed in scoring.numbers.items():
            with suppress(Failed), self._locate().at("numbers", key):
                numbers = [
                    _typed_number(word) for word in ([typed] if isinstance(typed, str) else typed)
                ]
                self.names[name_key(key)] = (
                    numbers[0] if isinstance(typed, str) else list_of(numbers)
                )
        for key, typed in scoring.blanks.items():
            with suppress(Failed), self._locate().at("blanks", key):
                number = parse_number(typed)
                columns.blanks[columns.field(key)] = Word(typed) if number is None else number
        for point in self.box.game.known_points:
            words = {key: Word(key) for key in point.readings}
            like = replace(constant(Word("")), words=words)
            self.box.rulings[point.id] = self._name(
                point.id, tr("the ruling {id}", ja="裁定 {id}", id=point.id), like, False
            )

    def _rounds(self) -> list[str]:
        """Compile each round, then name all the rounds' holds together. Return those of cards."""
        rounds, before = self.box.scoring.rounds, dict(self.names)
        assert rounds
        entered: dict[str, list[Expr]] = {}
        for number in range(1, rounds.count + 1):
            self.names = before | {"round": constant(number)}
            for key, name in self._holds(rounds, ("rounds",), number):
                entered.setdefault(key, []).append(name)
                label = fill(tr("{0} so far", ja="ここまでの{0}"), name.data)
                self.names[f"{name_key(key)}_so_far"] = replace(
                    _together(entered[key]), op="name", args=(), data=label
                )
            self._stage(rounds, ("rounds",), number, [])
        self.names = before
        for key, parts in entered.items():
            step = Step(
                StepEntry.model_construct(),
                len(self.box.steps),
                0,
                self.document.place("scoring", "rounds"),
                rule="let",
            )
            step.parts["is"] = together = _together(parts)
            step.reads = together.reads
            label = (rounds.holds | rounds.table)[key].label or tidied(key)
            step.slot = self._name(key, label, together, key in rounds.holds)
            self.box.steps.append(step)
        return [key for key in rounds.holds if key in entered and rounds.holds[key].decks]

    def _stage(self, stage: Stage, path: KeyPath, number: int, lists: list[str]) -> None:
        """Compile the checks and steps of one round or of the end."""
        own = [key for key, entry in stage.holds.items() if entry.decks] or lists
        first = len(self.box.steps) if number else 0
        for index, check in enumerate(stage.checks):
            with suppress(Failed):
                self._check(check, self._locate(*path, "checks", index), number)
        for index, entry in enumerate(stage.steps):
            self._step(
                entry, (*path, "steps", index), number, first, own[0] if len(own) == 1 else ""
            )

    def _holds(self, stage: Stage, path: KeyPath, number: int) -> list[tuple[str, Expr]]:
        named = []
        for group, entries in (("table", stage.table), ("holds", stage.holds)):
            for key, entry in entries.items():
                before = self.broken.copy()
                self.broken |= {key, "of"} if entry.decks else {key}
                with suppress(Failed), self._locate(*path).at(group, key):
                    if name_key(key) in self.names:
                        raise FormulaError(
                            tr(
                                "The name {key} is used twice.",
                                ja="名前 {key} が重複しています。",
                                key=key,
                            ),
                            code="duplicate-key",
                        )
                    hold, decks = self.maker.make(key, entry, group == "table")
                    words = _words(hold, entry) if hold.shape == "one" and not decks else None
                    kind = _KINDS.get(hold.shape, "card" if decks else "")
                    held_in = hold_of((key, number), NOBODY if hold.shared else ME)
                    like = Expr("name", id, kind, decks=decks, words=words, held_in=held_in)
                    slot = self._name(key, hold.label, like, not hold.shared)
                    self.names[name_key(key)] = replace(self.names[name_key(key)], is_hold=True)
                    taken = any(held.hold.role for held in self.box.held)
                    role = (
                        hold.shape == "one"
                        and not (hold.shared or number or taken)
                        and entry.role is not False
                    )
                    role = role and (bool(entry.role) or not any(e.role for e in entries.values()))
                    hold = replace(
                        hold,
                        role=role,
                        required=hold.required or (hold.shape == "one" and not entry.optional),
                    )
                    self.box.held.append(Held(hold, slot, decks, number))
                    self.broken = before
                    named.append((key, self.names[name_key(key)]))
        return named

    def _finish_holds(self) -> None:
        """Give each round's holds their own keys, and require no `one_of` that nothing reads."""
        reads, rounds = self.box.reads, self.box.scoring.rounds
        reshuffled = rounds and rounds.reshuffled
        for index, held in enumerate(self.box.held):
            hold, number = held.hold, held.round
            if hold.shape == "one" and held.slot not in reads:
                hold = replace(hold, required=False)
            if number:
                label = join((round_name(number), hold.label), COLON)
                aliases = [f"{alias} {number}" for alias in hold.aliases]
                pool = f"{hold.pool or hold.key} {number}" if reshuffled else hold.pool or hold.key
                key = f"{hold.key}-{number}"
                hold = replace(hold, key=key, label=label, aliases=aliases, pool=pool, round=number)
            self.box.held[index] = held._replace(hold=hold)

    def _check(self, entry: CheckEntry, compiler: EntryCompiler, number: int) -> None:
        scope, parts = self._scope(), []
        for key, formula in (("if", entry.if_), ("unless", entry.unless)):
            with compiler.at(key):
                if formula is not None:
                    boolean(expr := compile_formula(formula, scope))
                    parts.append(expr if key == "if" else negation(expr))
        say = compiler.sentence("say", entry.say, scope)
        self.box.checks.append(
            Check(logic("and", parts), say, entry.warning, compiler.locate(()), number)
        )

    def _step(
        self, entry: StepEntry, path: KeyPath, number: int, first: int, only_cards: str
    ) -> None:
        locate = self._locate(*path).locate
        step = Step(entry, len(self.box.steps), number, locate(()), rule=entry.rule)
        step.sign = 1 if self.box.scoring.wins == "highest" else -1
        compiler = StepCompiler(step, self._scope(first), only_cards, locate, self.problems)
        name = entry.let or entry.choose or entry.as_
        try:
            with self._noting_columns():
                compiler.compile()
            if compiler.result and not name:
                name = entry.of or only_cards
                if name_key(name) not in self.names:
                    with compiler.at():
                        raise FormulaError(
                            tr(
                                "Give 'as' a name for the result.",
                                ja="「as」に結果の名前を書いてください。",
                            ),
                            code="missing-key",
                        )
        except Failed:
            self.broken.update(filter(None, [name]))
            return
        step.label = entry.label or label_of(step)
        if compiler.result and name:
            earlier = self.names.get(name_key(name))
            label = entry.label if entry.let or entry.choose else None
            step.slot = self._name(
                name,
                label or (earlier.data if earlier and earlier.op == "name" else tidied(name)),
                compiler.result,
            )
        self.box.steps.append(step)


def _words(hold: Hold, entry: HoldEntry) -> dict[str, Value]:
    """Return each way to write a choice, with the word. One that is optional can be blank."""
    words = {str(Word(n)): as_word(item) for item in hold.items for n in (*item.name, item.key)}
    return words | {"": BLANK} if entry.optional else words


def _without_effect(box: Box) -> Iterator[Problem]:
    """Refuse a wild card or a cancellation that comes after the steps that it was meant for."""
    reads = box.reads
    for step in box.steps:
        if step.rule in ("wild", "cancel", "choose") and step.slot not in reads:
            message = tr(
                "No later step uses what this one gives.",
                ja="この手順の結果を使う手順が、後にありません。",
            )
            fix = tr(
                "Move it above the steps that it should change.",
                ja="影響させたい手順より前に移してください。",
            )
            yield Problem("formula", message, fix, step.place)


def _typed_number(typed: str) -> Expr:
    if (number := parse_number(typed)) is None:
        raise FormulaError(
            tr("'{typed}' is not a number.", ja="「{typed}」は数ではありません。", typed=typed),
            code="bad-value",
        )
    return constant(number)


def _together(parts: list[Expr]) -> Expr:
    """Return a hold over all the rounds: its numbers added up, or else its items in one list."""
    runs, kind = [part.run for part in parts], parts[0].kind
    if kind in ("number", "truth"):
        return combined("sum", lambda seat: sum(run(seat) for run in runs), "number", parts)
    kind = kind if kind == "cards" else LIST_OF.get(kind, "list")
    expr = combined(
        "with", lambda seat: tuple(v for run in runs for v in items(run(seat))), kind, parts
    )
    return replace(expr, words=parts[0].words)
