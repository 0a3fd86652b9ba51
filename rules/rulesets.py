"""The rulesets that pnp can check: each one's settings, effects and reader of the cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from components.files.yaml_reader import Document
from components.messages import tr
from components.model.effects import Effect, EffectReader
from components.model.game import Card
from components.model.manifest import Manifest
from components.model.validation import Invalid, Model, has_languages, validate_part
from components.problems import InputError, Place, Problem, excerpt, unknown
from rules.game import Game
from rules.holds import Holds
from rules.pads import Pad, Reminder
from rules.rulings import Ruling

if TYPE_CHECKING:
    from rules.section import Declaration

PACKAGES = {"sotsugyo": "sotsugyo", "rumble-seed": "rumble_seed"}
"""Each id's subpackage, here and in `checker` and `playtest`. Only the one in use is imported."""
DECLARED = "declared"
"""The subpackage, and the `rules`, of every game whose scoring is in its own folder."""


@dataclass(frozen=True)
class Ruleset:
    id: str
    settings: type[Model]
    effects: Mapping[str, Mapping[str, EffectReader]]
    """For each deck, the fields that hold effects."""
    rulings: tuple[Ruling, ...]
    unused: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For decks that share their rows, the fields that belong to the other deck's card."""


def package_of(game: Game) -> str:
    return PACKAGES.get(game.rules, DECLARED)


def _module(game: Game, name: str) -> Any:
    return import_module(f"rules.{package_of(game)}.{name}")


def box_of(game: Game) -> Any:
    """Return what the game's rules need of its cards. Raise `InputError` if it can't be scored."""
    if "box" not in game.memo:
        game.memo["box"] = _module(game, "box").read_box(game)
    return game.memo["box"]


def holds_of(game: Game, players: int = 0, year_end: bool = False) -> Holds:
    holds: Holds = _module(game, "holds").holds(box_of(game), players, year_end)
    if year_end and not holds.years:
        message = tr("'{id}' has no year ends.", ja="「{id}」に決算はありません。", id=game.id)
        fix = tr("Score it with pnp check.", ja="pnp check で採点してください。")
        raise InputError(Problem("no-settlement", message, fix, value=game.id))
    return holds


def played_by(game: Game) -> tuple[Collection[str], object]:
    """Return the fields, other than numbers and effects, that the rules read, and their settings."""
    played: tuple[Collection[str], object] = _module(game, "holds").played(box_of(game))
    return played


def unused_fields(game: Game, deck: str) -> Collection[str]:
    ruleset: Ruleset = _module(game, "box").RULESET
    return ruleset.unused.get(deck, ())


def pads_of(game: Game) -> list[Pad]:
    if not game.rules or (game.settings is None and game.scoring is None):
        return []
    pads: list[Pad] = _module(game, "pad").pads(box_of(game))
    return pads


def scoring_rules(game: Game) -> list[Reminder]:
    """Return a declared scoring as a list of rules. Raise `InputError` if there is none."""
    if game.rules in PACKAGES:
        raise needs("'scoring'", Place(str(game.folder / "game.yaml")))
    rules: list[Reminder] = _module(game, "pad").rules(box_of(game))
    return rules


def box_problems(game: Game) -> tuple[Problem, ...]:
    """Return the problems that stop the game's rules from being played with its cards."""
    try:
        box_of(game)
    except InputError as error:
        return error.problems
    return ()


def changed_settings(settings: Model) -> object:
    """Defaults are left out, so that a setting added to pnp doesn't make old drafts new."""
    return settings.model_dump(mode="json", exclude_defaults=True)


def read_referee(
    manifest: Manifest, document: Document, problems: list[Problem]
) -> tuple[Ruleset | None, Model | None]:
    if not manifest.referee:
        return None, None
    numbers = dict(manifest.referee)
    name = str(numbers.pop("rules", ""))
    if name not in PACKAGES:
        place = document.place("referee", "rules")
        raise InputError(unknown("unknown-rules", tr("rules", ja="ルール"), name, PACKAGES, place))
    ruleset: Ruleset = import_module(f"rules.{PACKAGES[name]}.box").RULESET
    try:
        return ruleset, validate_part(
            ruleset.settings, numbers, lambda path: document.place("referee", *path)
        )
    except InputError as error:
        problems += error.problems
        return ruleset, None


def read_scoring(
    manifest: Manifest, document: Document, problems: list[Problem]
) -> tuple["Declaration | None", tuple[Ruling, ...]]:
    """Return the manifest's `scoring` and its rulings, if it has one that can be read."""
    if manifest.scoring is None:
        return None, ()
    if manifest.referee:
        both = Invalid(
            tr(
                "A game has 'referee' or 'scoring', and not both. Remove one.",
                ja="referee と scoring は同時に使えません。どちらかを削除してください。",
            )
        )
        raise InputError(both.at(document.place("scoring")))
    module = import_module(f"rules.{DECLARED}.declaration")
    try:
        declaration: Declaration = module.read_declaration(document)
    except InputError as error:
        problems += error.problems
        return None, ()
    return declaration, module.rulings_of(declaration.model)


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
        tr(
            "The rules need {what} here. Add it, or remove 'referee' to print only.",
            ja="ルールには {what} が必要です。追加するか、印刷だけなら referee を削除してください。",
            what=what,
        ),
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
            tr(
                "'{text}' won't do here. Give a whole number below 1000.",
                ja="「{text}」はここでは使えません。1000 未満の整数を書いてください。",
                text=excerpt(text),
            )
        )
        raise InputError(wanted.at(card.place._replace(key=field)))
    return int(text)


def effect_of(card: Card, field: str) -> Effect:
    if field not in card.effects:
        raise needs(f"'{field}'", card.place)
    return card.effects[field]
