"""The columns, values and names of one game, which its menus and completions are made of."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from components.language import Text, same
from components.messages import COLON, join, tr
from components.model.validation import Invalid, to_text
from components.tables.vocabulary import means
from rules.forms.written import Data, as_list, every_hold, headings_of, mapping, stages
from rules.formulas.columns import Columns
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError, Value, Word, items
from rules.game import Game
from rules.shapes.carrying.keys import CarriedEntry, Carries
from rules.shapes.carrying.laid import FACE_DOWN, TURNED
from rules.steps.phrases import tidied
from rules.tableau.typed_lists import YES

_NOT_FOR_SCORING = ("id", "text", "flavor", "art", "image", "back", "supplied")
_MOST_KINDS = 24
"""A column with more values than this is no way to sort cards into kinds."""
_LONGEST_VALUE = 40
_KEYWORDS = ("and", "or", "not", "in", "if", "else", "for", "is", "true", "false", "yes", "no")


class Column(NamedTuple):
    name: str
    """As a formula writes it."""
    heading: str
    values: dict[str, Text]
    """Each as a formula writes it, with its name."""
    is_number: bool
    has_blanks: bool
    is_kind: bool
    """Whether it sorts the cards into a few kinds, as a colour does."""


class Name(NamedTuple):
    name: str
    label: Text
    entry: Data
    """A hold's entry. It is empty for any other name."""


def as_written(name: str) -> str:
    key = name_key(name)
    return f"`{key}`" if key in _KEYWORDS or not key[:1].isalpha() else key


class GameWords:
    def __init__(self, game: Game, scoring: Data) -> None:
        self.game, self.scoring = game, scoring
        self._columns = Columns(game)

    @cached_property
    def columns(self) -> list[Column]:
        """A column of points comes first."""
        headings = headings_of(self.game)
        fields = {name: None for card in self.game.cards() for name in card.fields}
        if len(self.game.decks) > 1:
            fields["deck"] = None
        found: dict[str, Column] = {}
        left_out = {*_NOT_FOR_SCORING, *self._second_names()}
        for field in fields:
            if field not in left_out and (column := self._column(field, headings)):
                found.setdefault(column.name, column)
        scored = [column for column in found.values() if not means(column.heading, "copies")]
        return sorted([*scored, *self._carried_columns()], key=_least_like_points)

    def carried(self) -> Iterator[tuple[Name, str, CarriedEntry]]:
        """Yield each hold with each thing that its cards carry."""
        for hold in self.holds_with("carries"):
            with suppress(ValidationError):  # the entry is shown as wrong
                carries = TypeAdapter(Carries).validate_python(hold.entry["carries"])
                yield from ((hold, key, entry) for key, entry in carries.items())

    def _carried_columns(self) -> Iterable[Column]:
        """Counters and tokens are read as columns are."""
        found = {}
        for _, key, entry in self.carried():
            name, heading = as_written(key), (entry.label or tidied(key)).of("en")
            if isinstance(entry.one_of, list):
                words = dict(filter(None, (_written_value(Word(word)) for word in entry.one_of)))
                found[name] = Column(name, heading, words, False, False, True)
            elif not (entry.one_of or entry.decks or entry.yes_no):
                found[name] = Column(name, heading, {}, True, False, False)
        return found.values()

    @cached_property
    def card_lists(self) -> list[Name]:
        """The holds of cards, then the cards that those carry."""
        lists = [hold for hold in self.holds if "decks" in hold.entry or "terrain" in hold.entry]
        for hold, key, entry in self.carried():
            if entry.decks or entry.one_of in [deck.id for deck in self.game.decks]:
                label = join((hold.label, entry.label or tidied(key)), COLON)
                lists.append(Name(f"{hold.name}.{as_written(key)}", label, {}))
        return lists

    @cached_property
    def card_marks(self) -> dict[str, Text]:
        """What a card has or hasn't, such as a marker on it, each with its label."""
        carried = self.carried()
        marks = {as_written(k): e.label or tidied(k) for _, k, e in carried if e.yes_no}
        for key, label in ((TURNED, tr("turned")), (FACE_DOWN, tr("face down"))):
            if any(str(hold.entry[key]).lower() in YES for hold in self.holds_with(key)):
                marks[key] = label
        return marks

    def _second_names(self) -> set[str]:
        """A column may answer to several names, such as one that it used to have."""
        every = [fields for deck in self.game.decks for fields in deck.columns.values()]
        offered = [fields for fields in every if fields[0] not in _NOT_FOR_SCORING]
        seconds = {name for fields in offered for name in fields[1:]}
        return seconds - {fields[0] for fields in every}

    def _column(self, field: str, headings: dict[str, str]) -> Column | None:
        heading = next((h for h, f in self._hidden.items() if f == field), headings.get(field))
        name = heading if heading and self._columns.has(heading) else field
        # Reading a cell is slow, so one card stands for all that say the same.
        unlike = {(card.deck, self._columns.text(card, field)): card for card in self.game.cards()}
        try:
            cells = [self._columns.read(card, field) for card in unlike.values()]
        except FormulaError:  # a rule that uses it is told which cell is unclear
            cells = []
        values: list[Value] = []
        for cell in cells:
            values += [value for value in items(cell) if value != ""]
        if cells and not values:
            return None
        numbers = [value for value in values if not isinstance(value, Word)]
        written = dict(filter(None, map(_written_value, dict.fromkeys(values))))
        is_kind = 1 < len(set(values)) == len(written) <= _MOST_KINDS and field != "title"
        is_number = len(numbers) * 2 >= len(values)
        shown = heading or tidied(field).en
        return Column(as_written(name), shown, written, is_number, "" in cells, is_kind)

    @cached_property
    def _hidden(self) -> dict[str, str]:
        hidden: dict[str, str] = {}
        for deck in self.game.decks:
            hidden |= deck.unprinted
        return hidden

    def has_blanks(self, name: str) -> bool:
        return any(column.name == name and column.has_blanks for column in self.columns)

    @cached_property
    def holds(self) -> list[Name]:
        holds = every_hold(self.scoring).items()
        return [Name(as_written(key), label_of(key, entry), entry) for key, entry in holds]

    def holds_with(self, key: str) -> list[Name]:
        return [hold for hold in self.holds if key in hold.entry]

    @cached_property
    def named(self) -> list[Name]:
        """What the steps have named, and the scoring's own numbers and rulings."""
        names = [*mapping(self.scoring.get("numbers")), *mapping(self.scoring.get("rulings"))]
        for _, stage in stages(self.scoring):
            names += mapping(stage.get("carry"))
            for step in map(mapping, as_list(stage.get("steps"))):
                names += [str(step[key]) for key in ("let", "choose", "as") if step.get(key)]
        return [Name(as_written(name), tidied(name), {}) for name in dict.fromkeys(names)]


def _least_like_points(column: Column) -> tuple[bool, ...]:
    heading = column.heading
    return not means(heading, "points"), not means(heading, "value"), means(heading, "cost")


def label_of(key: str, entry: Data) -> Text:
    try:
        return to_text(entry.get("label"))
    except Invalid:
        return tidied(key)


def _written_value(value: Value) -> tuple[str, Text] | None:
    if not isinstance(value, Word):
        return str(value), same(str(value))
    if len(value) > _LONGEST_VALUE or any(quote in value for quote in '"“”„'):
        return None
    spelling = value.shown.of("en")
    return f'"{spelling if Word(spelling) == value else value}"', value.shown
