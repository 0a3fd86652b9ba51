"""Load a game with one number of its manifest, or one field of a card, given another value."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from components.files.yaml_reader import Document, parse_document
from components.language import fold
from components.messages import join, tr
from components.model.counts import parse_count
from components.model.game import Card, Deck
from components.model.source import Source
from components.model.validation import validate_part
from components.problems import FileError, Place, PnpError, Problem, stop_on_error, unknown
from rules.formulas.columns import Columns
from rules.formulas.spelling import loose, name_key
from rules.game import Game
from rules.loading import load_game, read_game

_OPTION = Place(key="--set")
_SECTIONS = ("scoring", "referee", "sets", "rulings")
_OF_SCORING = (
    *("numbers", "play", "steps", "holds", "table", "rounds", "blanks"),
    *("teams", "wins", "goal", "grades", "wins_if", "out_if", "ties"),
)
_Changed = tuple[Card, object]
"""A card with a new value, and the value that it had."""


class Edit(NamedTuple):
    key: str
    value: str

    def __str__(self) -> str:
        return f"{self.key}={self.value}"


class Edited(NamedTuple):
    game: Game
    card: str
    """The id of the card that was changed, if it was a card."""
    before: str
    """The value that it had, or blank."""


def parse_edits(typed: str) -> list[Edit]:
    """Read `KEY=VALUE,VALUE`. A comma inside brackets or quotes belongs to its value."""
    key, _, listed = typed.replace("＝", "=").partition("=")
    values = _split_at_commas(listed)
    if not (key.strip() and all(value.strip() for value in values)):
        message = tr("Can't read '{typed}'.", typed=typed)
        fix = tr("Write KEY=VALUE or KEY=VALUE,VALUE, such as dragon.points=3,4.")
        raise FileError(Problem("bad-value", message, fix, _OPTION))
    return [Edit(key.strip(), value) for value in dict.fromkeys(map(str.strip, values))]


def _split_at_commas(listed: str) -> list[str]:
    values = [""]
    depth = 0
    for part in re.findall(r'"[^"]*"|.', listed, re.DOTALL):  # a quotation, or one character
        if part in ("[", "(", "{"):
            depth += 1
        elif part in ("]", ")", "}"):
            depth -= 1
        if part in (",", "、", "，") and not depth:
            values.append("")
        else:
            values[-1] += part
    return values


def load_edited(source: Source, edit: Edit) -> Edited:
    """Load the game with the edit made. Report any fault of the edit as one of `--set`."""
    game = load_game(source)
    try:
        if path := _manifest_path(game, edit.key):
            return _with_key(source, game, path, edit.value)
        return _with_field(game, edit)
    except PnpError as error:
        raise blamed(error, edit) from None


def blamed(error: PnpError, edit: Edit) -> FileError:
    place = _OPTION._replace(key=f"--set {edit}")
    return FileError(*(replace(p, place=place) for p in error.problems if p.severity == "error"))


def _manifest_path(game: Game, key: str) -> list[str]:
    """Return the path of a key that may leave out `scoring`, `numbers` or `referee`."""
    parts = re.sub(r"\[(\d+)\]", r".\1", key).split(".")
    for name in game.numbers:
        section, number = name.split(".", 1)
        rest = parts[1:] if parts[0] == section else parts
        if rest and name_key(rest[0]) == name_key(number):
            start = ["scoring", "numbers"] if section == "scoring" else [section]
            return [*start, number, *rest[1:]]
    if game.scoring and parts[0] in _OF_SCORING:
        return ["scoring", *parts]
    return parts if parts[0] in _SECTIONS and parts[1:] else []


def _with_key(source: Source, game: Game, path: list[str], value: str) -> Edited:
    before: list[object] = [game.numbers.get(".".join(path))]

    def changed(document: Document) -> Document:
        data = _replaced(document.data, path, _read(value), before)
        return replace(document, data=data)

    edited, problems = read_game(source, changed)
    stop_on_error(problems)
    return Edited(edited, "", _written(before[-1]))


def _replaced(data: Any, path: list[str], value: object, before: list[object]) -> Any:
    """Return a copy with a new value at `path`, and add the old one to `before`.

    An item of a list is named by its place, from 1. A step can also be named by its label.
    """
    if not path:
        if data is not None:
            before.append(data)
        return value
    key, *rest = path
    if isinstance(data, list):
        at = _index_of(key, data)
        return [*data[:at], _replaced(data[at], rest, value, before), *data[at + 1 :]]
    if isinstance(data, str):  # the short form of an entry of `play`
        data = {"by": data}
    data = data or {}
    # A missing key may be added if it is the last one, or near the end under `play` or a blank.
    may_be_new = len(rest) <= 2 and (not rest or not data or "play" in path)
    if key not in data and not may_be_new:
        raise FileError(unknown("unknown-key", tr("key"), key, data, _OPTION))
    return {**data, key: _replaced(data.get(key), rest, value, before)}


def _index_of(key: str, items: list[object]) -> int:
    names = {str(index + 1): index for index in range(len(items))}
    for index, item in enumerate(items):
        names |= {loose(label): index for label in _labels(item)}
    if loose(key) not in names:
        raise FileError(unknown("unknown-key", tr("item"), key, names, _OPTION))
    return names[loose(key)]


def _labels(item: object) -> list[str]:
    """Return a step's label in each of its languages."""
    label = item.get("label") if isinstance(item, dict) else None
    sides = label.values() if isinstance(label, dict) else [label]
    return [side for side in sides if side]


def _with_field(game: Game, edit: Edit) -> Edited:
    card, (field, *path) = _named_card(game, edit.key)
    if field == "count":
        new, before = _with_count(card, edit.value)
    elif field in card.effects:
        new, before = _with_effect(card, field, path, edit.value)
    else:
        deck = next(deck for deck in game.decks if deck.id == card.deck)
        new, before = _with_column(card, deck, field, path, edit.value)
    decks = []
    for deck in game.decks:
        cards = tuple(new if other is card else other for other in deck.cards)
        decks.append(replace(deck, cards=cards))
    return Edited(replace(game, decks=tuple(decks)), card.id, _written(before))


def _with_count(card: Card, value: str) -> _Changed:
    count = parse_count(value)
    if count is None or count > 1000:
        message = tr("Give a count from 0 to 1000.")
        raise FileError(Problem("bad-count", message))
    return card._replace(count=count), card.count


def _with_effect(card: Card, field: str, path: list[str], value: str) -> _Changed:
    effect = card.effects[field]
    before: list[object] = [None]
    data = _replaced(effect.model_dump(mode="json"), path, _read(value), before)
    changed = validate_part(type(effect), data, lambda _: _OPTION)
    return card._replace(effects={**card.effects, field: changed}), before[-1]


def _with_column(card: Card, deck: Deck, column: str, path: list[str], value: str) -> _Changed:
    columns = _fields_by_column(deck)
    fields = columns.get(name_key(column))
    if path or fields is None or fields == ("id",):
        typed = ".".join((column, *path))
        kind = tr("column")
        raise FileError(unknown("unknown-field", kind, typed, [*columns, "count"], _OPTION))
    if fields == ("count",):
        return _with_count(card, value)
    names = {*fields, *(name for name in card.fields if name_key(name) == name_key(column))}
    # Drop what was read from the old cells, so that the new text is what counts.
    values = {name: known for name, known in card.values.items() if name not in names}
    new = card._replace(fields={**card.fields, **dict.fromkeys(names, value)}, values=values)
    return new, card.text(fields[0]).of("en")


def _fields_by_column(deck: Deck) -> dict[str, tuple[str, ...]]:
    """Return the fields that each name stands for. A heading wins over a field of the same name."""
    found: dict[str, tuple[str, ...]] = {}
    for name, field in deck.unprinted.items():
        found[name_key(name)] = (field,)
    for card in deck.cards:
        for name in card.fields:
            found[name_key(name)] = (name,)
    for fields in deck.columns.values():
        for name in fields:
            found[name_key(name)] = fields
    for heading, fields in deck.columns.items():
        found[name_key(heading)] = fields
    return found


def _named_card(game: Game, key: str) -> tuple[Card, list[str]]:
    """Split `CARD.FIELD`, where the card's id or title may have dots of its own."""
    parts = key.split(".")
    columns = Columns(game)
    for length in range(len(parts) - 1, 0, -1):
        if card := _card_called(".".join(parts[:length]), game, columns):
            return card, parts[length:]
    raise FileError(_unknown_key(parts, game, columns))


def _card_called(typed: str, game: Game, columns: Columns) -> Card | None:
    """Find a card by its id, or else by its title."""
    cards = [card for card in game.cards() if fold(card.id) == fold(typed)]
    if not cards:
        cards = [card for card in game.cards() if loose(typed) in map(loose, columns.name_of(card))]
    if len(cards) > 1:
        message = tr("Several cards are called '{typed}'.", typed=typed)
        fix = tr("Choose from: {ids}.", ids=", ".join(card.id for card in cards))
        raise FileError(Problem("unknown-card", message, fix))
    return cards[0] if cards else None


def _unknown_key(parts: list[str], game: Game, columns: Columns) -> Problem:
    known = [name.split(".", 1)[1] for name in game.numbers]
    if len(parts) > 1:
        names: list[str] = []
        for card in game.cards():
            names += [card.id, columns.name_of(card).of("en")]
        known += dict.fromkeys(names)
    kind = tr("number or card")
    problem = unknown("unknown-key", kind, parts[0], known, _OPTION)
    fix = tr("For a card, write CARD.COLUMN.")
    return replace(problem, fix=join((problem.fix, fix), " ") if known else fix)


def _read(value: str) -> object:
    return parse_document(value, "--set").data if value[0] in "[{" else value


def _written(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return "" if value is None else str(value)
