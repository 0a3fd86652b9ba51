"""A game as plain data, which a site publishes in place of its files. It can be scored, not printed.

Phones keep it for as long as they have games that were played by it, so later versions must read it.
"""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from components.drafts.draft import Draft
from components.drafts.history import History
from components.drafts.printings import note_printing
from components.drafts.stored import VERSION, read_stored, write_stored
from components.files.yaml_reader import Document
from components.language import Text, Translations, from_sides
from components.loading.variants import variant_id
from components.model.effects import EffectReader
from components.model.game import Card, Deck, PlainGame
from components.model.manifest import DeckEntry, Manifest
from components.model.source import Source
from components.model.validation import Model, validate
from components.numbers import Number
from components.problems import NOWHERE, Problem, stop_on_error
from rules.game import Game
from rules.manifest_rules import read_referee, with_rules

Packed = dict[str, Any]

_NOT_FOR_PLAYERS = ("play", "examples")
"""Keys of `scoring` that only bots and pnp lint read."""


def packed(game: Game) -> Packed:
    """Return it with all the cards and fields that it has, and nothing of any other variant."""
    return {
        "variant": game.variant,
        "fingerprint": game.fingerprint,
        "manifest": _manifest(game),
        "decks": [_deck(deck) for deck in game.decks],
    }


def _manifest(game: Game) -> Packed:
    manifest, scoring = game.manifest, None
    if manifest.scoring is not None:
        scoring = {k: value for k, value in manifest.scoring.items() if k not in _NOT_FOR_PLAYERS}
    variants = {}
    if game.variant:
        variants[game.variant] = {"name": _plain(manifest.variants[game.variant].name)}
    return {
        "id": game.id,
        "title": _plain(game.title),
        "draft": _plain(manifest.draft),
        "languages": manifest.languages,
        "players": manifest.players,
        "sets": _plain(manifest.sets),
        "decks": [_entry(deck.entry) for deck in game.decks],
        "rulings": manifest.rulings,
        "scoring": scoring,
        "referee": manifest.referee,
        "variants": variants,
        "feedback": _plain(manifest.feedback),
    }


def _entry(entry: DeckEntry) -> Packed:
    name = _plain(entry.name)
    return {"id": entry.id, "name": name, "kind": entry.kind, "min_players": entry.min_players}


def _plain(value: object) -> Any:
    """Return a value as a manifest would give it."""
    if isinstance(value, Text):
        return value.sides()
    if isinstance(value, Model):
        return {key: _plain(each) for key, each in value if key in value.model_fields_set}
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value


def _deck(deck: Deck) -> Packed:
    return {
        "columns": dict(deck.columns),
        "unprinted": dict(deck.unprinted),
        "syntax": deck.syntax,
        "cards": [_card(card) for card in deck.cards],
    }


def _card(card: Card) -> Packed:
    return {
        "id": card.id,
        "count": card.count,
        "supplied": card.supplied,
        "has_made_id": bool(card.made_id),
        "fields": {name: _field(cell) for name, cell in card.fields.items()},
        "effects": {name: _plain(effect.as_cell()) for name, effect in card.effects.items()},
        "values": {name: _value(value) for name, value in card.values.items()},
    }


def _field(cell: str | Text) -> object:
    if isinstance(cell, str):
        return cell
    return [cell.sides(), isinstance(cell, Translations) and cell.supplementary]


def _value(value: Number | Problem) -> object:
    if isinstance(value, Problem):
        return [value.code, value.message.sides(), value.fix.sides()]
    return str(value)


def unpacked(data: Packed, source: Source) -> Game:
    """Raise `InputError` if this pnp can't read its rules."""
    document = Document("", data["manifest"] | {"id": None})  # a table's name may be no valid id
    manifest, problems = validate(Manifest, document), list[Problem]()
    referee = read_referee(manifest, document, problems)
    readers = referee.ruleset.effects if referee else {}
    decks = tuple(
        _read_deck(entry, deck, readers.get(entry.id, {}))
        for entry, deck in zip(manifest.decks, data["decks"], strict=True)
    )
    folder = Path(source.name)
    cards = PlainGame(data["manifest"]["id"], folder, manifest, decks, data["variant"], source)
    game = with_rules(cards, referee, document, problems)
    stop_on_error(problems)
    return replace(game, fingerprint=data["fingerprint"])


def _read_deck(entry: DeckEntry, data: Packed, readers: Mapping[str, EffectReader]) -> Deck:
    return Deck(
        entry,
        Manifest.model_fields["card_size"].default,
        tuple(_read_card(card, entry.id, readers) for card in data["cards"]),
        NOWHERE,
        columns={heading: tuple(fields) for heading, fields in data["columns"].items()},
        unprinted=data["unprinted"],
        syntax=data["syntax"],
    )


def _read_card(data: Packed, deck: str, readers: Mapping[str, EffectReader]) -> Card:
    return Card(
        id=data["id"],
        deck=deck,
        count=data["count"],
        supplied=data["supplied"],
        fields={name: _read_field(cell) for name, cell in data["fields"].items()},
        effects={name: readers[name](cell, NOWHERE) for name, cell in data["effects"].items()},
        place=NOWHERE,
        values={name: _read_value(value) for name, value in data["values"].items()},
        made_id=data["id"] if data["has_made_id"] else "",
    )


def _read_field(cell: Any) -> str | Text:
    if isinstance(cell, str):
        return cell
    sides, is_supplementary = cell
    return Translations(sides, supplementary=True) if is_supplementary else from_sides(sides)


def _read_value(value: Any) -> Number | Problem:
    if isinstance(value, list):
        code, message, fix = value
        return Problem(code, from_sides(message), from_sides(fix))
    return Fraction(value) if "/" in value else int(value)


# A folder of packed drafts is a game's history too, so all that knows of drafts works on it.


def packed_draft(game: Packed, number: int, date: datetime.date | None) -> Packed:
    """A game that is not kept as a draft has the number 0, and no date."""
    return {"version": VERSION, "number": number, "date": date and date.isoformat(), "game": game}


def packed_source(folder: Path) -> Source:
    return Source(folder, history=folder, is_packed=True)


def keep_packed(folder: Path, data: Packed) -> None:
    """Add a draft to a folder. The one that is added last stands for today's files."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in {data["number"], 0}:
        write_stored(_path(folder, number), data)
    if data["number"]:
        history = History(folder)
        date = datetime.date.fromisoformat(data["date"])
        label = from_sides(data["game"]["manifest"]["draft"])
        history.write(Draft(data["number"], date, label, "", Source(""), {}, {}))
        note_printing(history, data["number"], None)


def read_packed(source: Source) -> Game:
    """A site has one variant, which stands for the base game too."""
    assert source.history
    if source.draft:
        History(source.history).require([source.draft])
    data = read_stored(_path(source.history, source.draft or 0), lambda draft: draft["game"])
    game = unpacked(data, source)
    variant_id(game.manifest, source.variant, NOWHERE)  # which refuses any other
    return game


def _path(folder: Path, number: int) -> Path:
    return folder / f"packed-{number}.json"
