"""Load a game with one number of its manifest, or one field of a card, given another value."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from components.files.yaml_reader import Document, parse_document
from components.language import Text, fold, same
from components.messages import tr
from components.model.counts import parse_count
from components.model.game import Card
from components.model.source import Source
from components.model.validation import validate_part
from components.problems import FileError, Place, PnpError, Problem, stop_on_error, unknown
from rules.formulas.columns import Columns, loose, name_key
from rules.game import Game
from rules.loading import load_game, read_game

_OPTION = Place(key="--set")
_SECTIONS = ("scoring", "referee", "sets", "rulings")
_OF_SCORING = ("numbers", "play", "steps", "holds", "table", "rounds", "blanks", "wins", "ties")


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
    values, depth = [""], 0
    for part in re.findall(r"\"[^\"]*\"|.", listed, re.DOTALL):
        depth += (part in ("[", "(", "{")) - (part in ("]", ")", "}"))
        if part in (",", "、", "，") and not depth:
            values.append("")
        else:
            values[-1] += part
    if not (key.strip() and all(value.strip() for value in values)):
        message = tr("Can't read '{typed}'.", ja="「{typed}」を読めません。", typed=typed)
        fix = tr(
            "Write KEY=VALUE or KEY=VALUE,VALUE, such as dragon.points=3,4.",
            ja="dragon.points=3,4 のように「キー=値,値」と書いてください。",
        )
        raise FileError(Problem("bad-value", message, fix, _OPTION))
    return [Edit(key.strip(), value) for value in dict.fromkeys(map(str.strip, values))]


def load_edited(source: Source, edit: Edit) -> Edited:
    """Any fault of the edit is one of the command line."""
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
            return [section, *["numbers"] * (section == "scoring"), number, *rest[1:]]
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
        before += [] if data is None else [data]
        return value
    key, *rest = path
    if isinstance(data, list):
        names = {str(n): n - 1 for n in range(1, len(data) + 1)}
        names |= {loose(label): n for n, item in enumerate(data) for label in _labels(item)}
        if (at := names.get(loose(key))) is None:
            raise FileError(unknown("unknown-key", tr("item", ja="項目"), key, names, _OPTION))
        return [*data[:at], _replaced(data[at], rest, value, before), *data[at + 1 :]]
    if isinstance(data, str):  # the short form of an entry of `play`
        data = {"by": data}
    data = data or {}
    if key not in data and (len(rest) > 2 or (data and path[1:] and "play" not in path)):
        raise FileError(unknown("unknown-key", tr("key", ja="キー"), key, data, _OPTION))
    return {**data, key: _replaced(data.get(key), rest, value, before)}


def _labels(item: object) -> list[str]:
    label = item.get("label") if isinstance(item, dict) else None
    return [text for text in (label.values() if isinstance(label, dict) else [label]) if text]


def _with_field(game: Game, edit: Edit) -> Edited:
    card, (field, *path) = _named_card(game, edit.key)
    value, old = edit.value, list[object]()
    if field == "count":
        if (count := parse_count(value)) is None or count > 1000:
            message = tr("Give a count from 0 to 1000.", ja="0 から 1000 の枚数にしてください。")
            raise FileError(Problem("bad-count", message))
        new, old = card._replace(count=count), [card.count]
    elif field in card.effects:
        effect = card.effects[field]
        data = _replaced(effect.model_dump(mode="json"), path, _read(value), old)
        changed = validate_part(type(effect), data, lambda _: _OPTION)
        new = card._replace(effects={**card.effects, field: changed})
    else:
        deck = next(deck for deck in game.decks if deck.id == card.deck)
        filled: dict[str, tuple[str, ...]] = {
            name_key(name): (name,) for other in deck.cards for name in other.fields
        }
        filled |= {name_key(name): fields for fields in deck.columns.values() for name in fields}
        filled |= {name_key(heading): fields for heading, fields in deck.columns.items()}
        filled = {name_key(name): (own,) for name, own in deck.unprinted.items()} | filled
        if path or name_key(field) not in filled or filled[name_key(field)] == ("id",):
            typed, known = ".".join((field, *path)), [*filled, "count"]
            raise FileError(unknown("unknown-field", tr("column", ja="列"), typed, known, _OPTION))
        if filled[name_key(field)] == ("count",):
            return _with_field(game, Edit(f"{card.id}.count", value))
        names = {
            *filled[name_key(field)],
            *(n for n in card.fields if name_key(n) == name_key(field)),
        }
        old = [card.text(filled[name_key(field)][0]).of("en")]
        values = {name: known for name, known in card.values.items() if name not in names}
        new = card._replace(fields={**card.fields, **dict.fromkeys(names, value)}, values=values)
    decks = (
        replace(deck, cards=tuple(new if each is card else each for each in deck.cards))
        for deck in game.decks
    )
    return Edited(replace(game, decks=tuple(decks)), card.id, _written(old[-1] if old else None))


def _named_card(game: Game, key: str) -> tuple[Card, list[str]]:
    """Split `CARD.FIELD`, where the card's id or title may have dots of its own."""
    parts, columns = key.split("."), Columns(game)
    for length in range(len(parts) - 1, 0, -1):
        typed = ".".join(parts[:length])
        cards = [card for card in game.cards() if fold(card.id) == fold(typed)] or [
            card for card in game.cards() if loose(typed) in map(loose, columns.name_of(card))
        ]
        if cards[1:]:
            ids = ", ".join(card.id for card in cards)
            message = tr(
                "Several cards are called '{typed}'.", ja="「{typed}」は複数あります。", typed=typed
            )
            raise FileError(Problem("unknown-card", message, Text(f"Choose from: {ids}.", ids)))
        if cards:
            return cards[0], parts[length:]
    numbers = [name.split(".", 1)[1] for name in game.numbers]
    cards_named = (n for card in game.cards() for n in (card.id, columns.name_of(card).of("en")))
    known = [*numbers, *(dict.fromkeys(cards_named) if parts[1:] else ())]
    problem = unknown(
        "unknown-key", tr("number or card", ja="数値またはカード"), parts[0], known, _OPTION
    )
    forms = tr(" For a card, write CARD.COLUMN.", ja="カードは「カード.列」と書きます。")
    fix = problem.fix if known else same("")
    raise FileError(replace(problem, fix=Text((fix.en + forms.en).strip(), f"{fix.ja} {forms.ja}")))


def _read(value: str) -> object:
    return parse_document(value, "--set").data if value[0] in "[{" else value


def _written(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return "" if value is None else str(value)
