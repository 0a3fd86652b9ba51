"""The rulesets that pnp can check: each one's settings, effects and reader of the cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from components.files.yaml_reader import Document
from components.language import Text
from components.model.effects import Effect, EffectReader
from components.model.game import Card, Game
from components.model.manifest import Manifest
from components.model.rulings import Ruling
from components.model.validation import Invalid, Model, has_languages, validate_part
from components.problems import InputError, Place, Problem, excerpt, unknown

PACKAGES = {"sotsugyo": "sotsugyo", "rumble-seed": "rumble_seed"}
"""Each id's subpackage, here and in `checker` and `playtest`. Only the one in use is imported."""


@dataclass(frozen=True)
class Ruleset:
    id: str
    settings: type[Model]
    effects: Mapping[str, Mapping[str, EffectReader]]
    """For each deck, the fields that hold effects."""
    box: Callable[[Game], object]
    rulings: tuple[Ruling, ...]

    def check(self, game: Game) -> tuple[Problem, ...]:
        """Return the problems that stop these rules from being played with the game's cards."""
        try:
            self.box(game)
        except InputError as error:
            return error.problems
        return ()


def read_referee(
    manifest: Manifest, document: Document, problems: list[Problem]
) -> tuple[Ruleset | None, Model | None]:
    if not manifest.referee:
        return None, None
    numbers = dict(manifest.referee)
    name = str(numbers.pop("rules", ""))
    if name not in PACKAGES:
        place = document.place("referee", "rules")
        raise InputError(unknown("unknown-rules", Text("rules", "ルール"), name, PACKAGES, place))
    ruleset: Ruleset = import_module(f"{__name__}.{PACKAGES[name]}.box").RULESET
    try:
        return ruleset, validate_part(
            ruleset.settings, numbers, lambda path: document.place("referee", *path)
        )
    except InputError as error:
        problems += error.problems
        return ruleset, None


def effect_reader(kind: Any) -> EffectReader:
    """Return a reader for the union `kind`. Plain or translated text is a free-text effect."""

    def read(cell: Any, place: Place) -> Effect:
        if isinstance(cell, str) or (
            isinstance(cell, dict) and cell and "kind" not in cell and has_languages(cell)
        ):
            cell = {"kind": "text", "text": cell}
        effect: Effect = validate_part(kind, cell, lambda _: place)
        return effect

    return read


def needs(what: str, place: Place) -> InputError:
    """Return the error for a game that lacks something that its rules require."""
    wanted = Invalid(
        f"The rules need {what} here. Add it, or remove 'referee' to print only.",
        f"ルールには {what} が必要です。追加するか、印刷だけなら referee を削除してください。",
        "missing-key",
    )
    return InputError(wanted.at(place))


def cards_of(game: Game, deck: str) -> list[Card]:
    """Return the cards of a required deck that have copies, or raise an error if none has."""
    if cards := [card for card in game.cards(deck) if card.count]:
        return cards
    raise needs(f"deck '{deck}'", Place(str(game.folder / "game.yaml"), key="decks"))


def word(card: Card, field: str) -> str:
    if text := card.text(field).of("en"):
        return text
    raise needs(f"'{field}'", card.place)


def number(card: Card, field: str) -> int:
    text = word(card, field)
    if not (text.isdecimal() and len(text) < 4):
        wanted = Invalid(
            f"'{excerpt(text)}' won't do here. Give a whole number below 1000.",
            f"「{excerpt(text)}」はここでは使えません。1000 未満の整数を書いてください。",
        )
        raise InputError(wanted.at(card.place._replace(key=field)))
    return int(text)


def effect_of(card: Card, field: str) -> Effect:
    if field not in card.effects:
        raise needs(f"'{field}'", card.place)
    return card.effects[field]
