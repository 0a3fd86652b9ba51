"""A game's cards as a formula sees them: columns by name, and cells as numbers or words."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from components.language import Text, same
from components.messages import join, tr
from components.model.game import Card, PlainGame
from components.problems import NOWHERE, Problem
from components.tables.dashes import blank_dashes, says_something
from components.tables.typed_numbers import TypedColumn, UnclearNumberError
from rules.formulas.spelling import loose, name_key, unknown_name, without_markup
from rules.formulas.values import (
    NAME,
    CardCopy,
    Cell,
    FormulaError,
    Spot,
    Value,
    Word,
    Words,
    Work,
    as_name,
)

_PROSE = (NAME, "id", "deck", "title", "text", "flavor")
_THREE_DIGIT_IDS = re.compile(r"\d{3}(?:,\d{3})+")
_HINTED_COLUMNS = 30
_MOST_COPIES = 200_000


def _differ(card: Card, fields: list[str]) -> bool:
    return len({card.fields[field] for field in fields if field in card.fields}) > 1


class _Cells(dict[str, Value]):
    """One card's cells, each read when it is first asked for."""

    def __init__(self, columns: "Columns", card: Card) -> None:
        self.columns, self.card = columns, card

    def __missing__(self, field: str) -> Value:
        self[field] = value = self.columns.read(self.card, field)
        return value


class Borrowed(dict[str, Value]):
    """A card's own cells, with those that it takes as a wild card, or that say what it carries."""

    def __init__(self, taken: Mapping[str, Value], rest: Mapping[str, Value]) -> None:
        super().__init__(taken)
        self.rest = rest

    def __missing__(self, field: str) -> Value:
        self[field] = value = self.rest[field]
        return value


class CarriedField(NamedTuple):
    """Something that is read as a column is, but that a tableau gives: `card.eggs`."""

    kind: str
    """`number`, `truth`, `word`, `card` or `cards`."""
    label: Text
    nothing: Value
    """What a card has that carries none."""
    values: tuple[Value, ...] = ()
    """All that it can be, unless it is cards."""
    words: dict[str, Value] | None = None
    decks: frozenset[str] = frozenset()
    is_carrier: bool = False
    """Whether it leads from a carried card to the one that carries it."""

    def with_those_of(self, other: "CarriedField") -> "CarriedField":
        values = tuple(dict.fromkeys(self.values + other.values))
        words = self.words and other.words and self.words | other.words
        return self._replace(values=values, words=words, decks=self.decks | other.decks)


class Columns:
    def __init__(self, game: PlainGame) -> None:
        self.game = game
        self.cards = {card.id: card for card in game.cards()}
        self.blanks: dict[tuple[str, str], Value] = {}
        """What a blank cell of each deck and field stands for, where the game says."""
        self.used: set[str] = set()
        """The fields that some formula reads."""
        self.formulas: set[str] = set()
        """The fields whose cells are formulas."""
        self.wild: dict[object, set[tuple[str, str]]] = {}
        """For each wild step's result, the ids of the cards that are wild in it.

        Each comes with a field that it changes, or with a blank if it changes all.
        """
        self.carried: dict[str, CarriedField] = {}
        self.carriers: dict[str, dict[str, CarriedField]] = {}
        """For each carried field, the holds that have it, and what it can be in each."""
        self.boards: dict[object, Callable[[], tuple[CardCopy, ...]]] = {}
        """For each hold that is a fixed board, by its key and round, a blank for every place."""
        self.lying_apart: set[object] = set()
        """The holds, by key and round, that each player lays out by themselves."""
        self.of_tiles: dict[object, set[str]] = {}
        """For each map, by its key and round, the fields that give its tiles' edges or cells."""
        self.edge_words: dict[str, Value] = {}
        """Each kind of edge that the tiles of its maps have, by each way to write it."""
        self.may_be_face_down = False
        self.no_card = Card("", "", 0, False, {}, {}, NOWHERE)
        """What a card that nobody has named is a copy of."""
        self.goes_by_order = False
        """Whether some formula may give another result for the same cards in another order."""
        self.work = Work()
        """The work that trying conditions on the cards may take while compiling."""
        self._cells: dict[str, _Cells] = {}
        self._typed: dict[str, set[str]] = {}
        self._worded: dict[str, bool] = {}
        self._conventions: dict[tuple[str, str], TypedColumn] = {}
        self._decks = {deck.id: deck for deck in game.decks}
        self._copies: dict[object, CardCopy] = {}
        self._spellings: dict[str, dict[str, Value]] = {}
        self._fields: dict[str, list[str]] = {"id": ["id"], "deck": ["deck"]}
        for field in dict.fromkeys(name for card in self.cards.values() for name in card.fields):
            self._fields.setdefault(name_key(field), []).append(field)
        self._headed: dict[tuple[str, str], str] = {}
        """For a deck and a heading, the field that the column fills, such as `value` for VP."""
        for deck in game.decks:
            shown = {heading: fields[0] for heading, fields in deck.columns.items()}
            for heading, field in (*deck.unprinted.items(), *shown.items()):
                if field not in ("id", "count"):
                    self._headed[deck.id, name_key(heading)] = field
                    self._fields.setdefault(name_key(heading), [heading])

    @property
    def headings(self) -> list[str]:
        return [fields[0] for fields in self._fields.values() if fields[0] not in self.carried]

    @property
    def names(self) -> Collection[str]:
        return self._fields

    def has(self, name: str) -> bool:
        return name_key(name) in self._fields

    def field(self, name: str) -> str:
        """Return the field that a typed name means, and note that it is used."""
        if name == NAME:
            self.used.add(NAME)
            return NAME
        if not (fields := self._fields.get(name_key(name))):
            raise unknown_name("unknown-field", tr("column"), name, self._fields)
        fields = [field for field in fields if field == name] or fields
        if len(fields) > 1 and any(_differ(card, fields) for card in self.cards.values()):
            listed = ", ".join(f"`{field}`" for field in fields)
            message = tr("'{name}' could be several columns.", name=name)
            raise FormulaError(message, tr("Choose from: {listed}.", listed=listed))
        self.used.update(
            fields, (f for (_, key), f in self._headed.items() if key == name_key(name))
        )
        return fields[0]

    def add_carried(self, name: str, carried: CarriedField, hold: str) -> None:
        """Several holds may carry things of one name, if those are of one kind."""
        if not self.has(name):
            self._fields[name_key(name)], self.carried[name] = [name], carried
            self.carriers[name] = {hold: carried}
            return
        if not self.is_carried(name):
            message = tr("'{name}' is a column of the cards already.", name=name)
            fix = tr("Give the column or what the cards carry another name.")
            raise FormulaError(message, fix, code="duplicate-key")
        field = self.carried_field(name)
        if self.carried[field].kind != carried.kind:
            message = tr("Another hold's cards carry '{name}' of another kind.", name=name)
            raise FormulaError(message, tr("Choose another name."), code="duplicate-key")
        self.carried[field] = self.carried[field].with_those_of(carried)
        self.carriers[field][hold] = carried

    def holds_that_carry(self, name: str) -> list[str]:
        return list(self.carriers[self.carried_field(name)]) if self.is_carried(name) else []

    def is_carried(self, name: str) -> bool:
        return bool(self.carried) and self.has(name) and self.carried_field(name) in self.carried

    def carried_field(self, name: str) -> str:
        return self._fields[name_key(name)][0]

    def count_blanks_as(self, field: str, value: Value) -> None:
        """It holds under each name of the column, unless that has a value already."""
        spellings = self._same_cells(field)
        for deck in self.game.decks:
            names = set(spellings)
            shown = [(heading, *fields) for heading, fields in deck.columns.items()]
            for column in (*shown, *deck.unprinted.items()):
                if not spellings.isdisjoint(column):
                    names.update(*map(self._same_cells, column))
            for name in names:
                self.blanks.setdefault((deck.id, name), value)

    def _same_cells(self, field: str) -> set[str]:
        """Return a field with its other spellings, such as `Foe` and `foe`."""
        alike, cards = self._fields.get(name_key(field), ()), self.cards.values()
        return {field, *(f for f in alike if not any(_differ(c, [field, f]) for c in cards))}

    def name_of(self, card: Card) -> Text:
        title = without_markup(self.text(card, "title"))
        return title if any(title) else self._untitled.get(card.id) or same(card.id)

    @cached_property
    def _untitled(self) -> dict[str, Text]:
        """A name such as "red 7" for each card with no title, if no other card would have it."""
        cards = (card for card in self.cards.values() if not any(card.text("title")))
        names = {
            c.id: join(filter(says_something, map(c.text, ("color", "type", "value"))), " ")
            for c in cards
        }
        uses = Counter(names.values())
        return {key: name for key, name in names.items() if any(name) and uses[name] == 1}

    def text(self, card: Card, field: str) -> Text:
        """Return a cell as it is written. Decks may differ in how they spell a heading."""
        if field in (NAME, "id", "deck"):
            return same(card.deck if field == "deck" else card.id)
        return card.text(self._field_of(card, field))

    def _field_of(self, card: Card, field: str) -> str:
        key = name_key(field)
        names = (field, *self._fields.get(key, ()), self._headed.get((card.deck, key), ""))
        return next((name for name in names if name in card.fields), "")

    def is_blank(self, card: Card, field: str) -> bool:
        """A workbook's 0 is no blank, even if its format shows nothing."""
        return not any(self.text(card, field)) and self._field_of(card, field) not in card.values

    def read(self, card: Card, field: str) -> Value:
        if field in self.carried:
            return self.carried[field].nothing
        text = self.text(card, field)
        typed = text.of("en").strip()
        typed = "" if typed in blank_dashes(self._column(field)) else typed
        cell = Cell(card, self.name_of(card), field, typed)
        known = card.values.get(self._field_of(card, field))
        if isinstance(known, Problem):
            raise FormulaError(known.message, known.fix, cell, known.code)
        if known is not None and field not in _PROSE and not self._is_plus_card(typed, field):
            return known
        if not typed and (card.deck, field) in self.blanks:
            return self.blanks[card.deck, field]
        if field in _PROSE:
            return Word(typed, without_markup(text), cell)
        try:
            return self._typed_value(text, cell)
        except UnclearNumberError as error:
            raise FormulaError(error.message, error.fix, cell, "unclear-number") from None

    def _typed_value(self, text: Text, cell: Cell) -> Value:
        typed, column = cell.typed, self._convention(cell.card.deck, cell.heading)
        if _THREE_DIGIT_IDS.fullmatch(typed) and self.cards.keys() >= set(typed.split(",")):
            parts = typed.split(",")
        else:
            parts = column.items(typed)
        if len(parts) < 2:
            return self._value(typed, text, cell, column)
        words = Words(self._value(part, same(part), cell, column) for part in parts)
        words.shown, words.cell = text, cell
        return words

    def _convention(self, deck: str, field: str) -> TypedColumn:
        """Each deck has its own, since its table may have been saved in another region."""
        if (deck, field) not in self._conventions:
            cells = []
            for card in self._decks[deck].cards:
                own = self._field_of(card, field)
                # A workbook's own numbers say nothing of how its author types one.
                if own not in card.values:
                    cells.append(card.text(own).of("en").strip())
            self._conventions[deck, field] = TypedColumn(cells, self._decks[deck].syntax)
        return self._conventions[deck, field]

    def _column(self, field: str) -> set[str]:
        if field not in self._typed:
            cards = self.cards.values()
            self._typed[field] = {self.text(card, field).of("en").strip() for card in cards}
        return self._typed[field]

    def _is_plus_card(self, typed: str, field: str) -> bool:
        """In a column of 2, +2 and Skip, "+2" is a name like "Skip"."""
        if not typed.startswith("+") or typed[1:] not in (column := self._column(field)):
            return False
        if field not in self._worded:
            self._worded[field] = any(cell[:2].isalpha() and cell[1:] for cell in column)
        return self._worded[field]

    def _value(self, typed: str, text: Text, cell: Cell, column: TypedColumn) -> Value:
        # 1/3 in a cell is more often two figures than a third.
        is_name = "/" in typed or self._is_plus_card(typed, cell.heading)
        if not is_name and (number := column.number(typed)) is not None:
            return number
        name = self.game.sets.get(cell.heading, {}).get(typed, {}).get("name")
        return Word(typed, name or without_markup(text), cell)

    def cells(self, card: Card) -> Mapping[str, Value]:
        if card.id not in self._cells:
            self._cells[card.id] = _Cells(self, card)
        return self._cells[card.id]

    def of_decks(self, decks: Collection[str]) -> Iterator[Card]:
        """Yield the cards in the box from these decks, or from all if none is given."""
        return (card for card in self.game.cards(*decks) if card.count)

    def spellings(self, field: str) -> dict[str, Value]:
        """Return each way to write a word of the column, in any language, with the word."""
        if field not in self._spellings:
            words = self._words(field)
            own = {str(word): word for word in reversed(words)}
            translated = {str(Word(name)): w for w in words for name in w.shown if name}
            self._spellings[field] = self._labelled_numbers(field) | translated | own
        return self._spellings[field]

    def _words(self, field: str) -> list[Word]:
        """Return the words in a column's cells and their lists, then those of its set."""
        found: list[Value] = []
        for card in self.cards.values():
            cell = self.cells(card)[field]
            found += cell if type(cell) is Words else [cell]
        for key, facts in self.game.sets.get(field, {}).items():
            found.append(Word(key, facts.get("name")))
        return [word for word in found if isinstance(word, Word) and word]

    def _labelled_numbers(self, field: str) -> dict[str, Value]:
        """Return the numbers that a workbook's format shows with a word, such as "Lv2"."""
        labelled: dict[str, Value] = {}
        for card in self.cards.values():
            if self._field_of(card, field) in card.values:
                text = self.text(card, field).of("en")
                if any(map(str.isalpha, text)):
                    labelled[Word(text)] = self.cells(card)[field]
        return labelled

    @cached_property
    def _titles(self) -> dict[str, frozenset[str]]:
        ids: dict[str, set[str]] = {}
        for card in self.cards.values():
            for name in filter(None, (card.id, *self.name_of(card))):
                ids.setdefault(loose(name), set()).add(Word(card.id, self.name_of(card)))
        exact = {
            str(Word(key)): frozenset([Word(key, self.name_of(card))])
            for key, card in self.cards.items()
        }
        return exact | {name: frozenset(found) for name, found in ids.items()}

    def find(self, name: Word) -> frozenset[str]:
        """Return the ids, as words, of the cards with this id or title."""
        if found := self._titles.get(name) or self._titles.get(loose(name)):
            return found
        titles = {self.name_of(card).of("en") for card in self.cards.values()}
        error = unknown_name("unknown-card", tr("card"), name.shown.of("en"), sorted(titles))
        error.cell = name.cell
        if field := self.field_with(name):
            asked = f'{name_key(field)} = "{name.shown.en}"'
            error.fix = tr("For a {field}, write {asked}.", field=field, asked=asked)
        raise error

    def names_a_card(self, name: str) -> bool:
        return loose(name) in self._titles

    def is_title(self, name: str) -> bool:
        cards = self._titles.get(loose(name), ())
        return any(loose(name) in map(loose, key.shown) for key in cards if isinstance(key, Word))

    def field_with(self, word: Word) -> str:
        """Return a column that has this word, if one has."""
        fields = (f for f in self.headings[:_HINTED_COLUMNS] if f == "title" or f not in _PROSE)
        for field in fields:
            with suppress(FormulaError):  # a column that no formula reads may hold anything
                if word in self.spellings(field):
                    return field
        return ""

    def title(self, name: Word) -> Text:
        """Return the title of the card with this id or title."""
        key = min(self.find(name))
        assert isinstance(key, Word)
        return key.shown

    def copy_of(self, card: Card, copy: int = 0, spot: Spot | None = None) -> CardCopy:
        """Return a copy of a card: always the same object, so that answers about it can be kept."""
        key = (card.id, copy, spot)
        return self._copies.get(key) or self.kept(
            key, lambda: CardCopy(card, self.name_of(card), self.cells(card), spot, self.find)
        )

    @cached_property
    def first_copies(self) -> dict[str, CardCopy]:
        return {key: self.copy_of(card) for key, card in self.cards.items()}

    def disguised(self, wild: CardCopy, option: Value, fields: tuple[str, ...]) -> CardCopy:
        """Return a wild card with `fields` (or all) of another card, or with a value in one field."""
        key = (wild, option, fields)
        if known := self._copies.get(key):
            return known
        cells: Mapping[str, Value]
        if type(option) is not CardCopy:
            named = {NAME: min(self.find(as_name(option)))} if "title" in fields else {}
            cells = Borrowed(dict.fromkeys(fields, option) | named, wild.cells)
        elif fields:
            taken = (*fields, NAME) if "title" in fields else fields
            cells = Borrowed({field: option.cells[field] for field in taken}, wild.cells)
        else:
            own = {field: wild.cells[field] for field in ("id", *self.carried)}
            cells = Borrowed(own, option.cells)
        copy = self.kept(key, lambda: wild.altered(cells, wild.spot))
        copy.itself = wild.itself
        return copy

    def kept(self, key: object, make: Callable[[], CardCopy]) -> CardCopy:
        """Return the one copy that there is for a key."""
        if key not in self._copies:
            if len(self._copies) > _MOST_COPIES:
                self._copies.clear()
            self._copies[key] = make()
        return self._copies[key]
