"""Collect the game's values that a rulebook's `{placeholders}` and conditions can name."""

from collections.abc import Iterator
from dataclasses import replace

from components.language import Text, same
from components.messages import join
from components.model.game import Deck
from components.problems import NOWHERE, InputError, Place, Problem
from layout.cards.faces import FaceDrawer
from layout.elements.fields import Scope, names_in
from rules.game import Game

_FIXED = ("game", "referee", "scoring", "players", "total", "rulings")
_LISTED = 9


def book_scope(drawer: FaceDrawer) -> Scope:
    game, lang = drawer.game, drawer.lang
    fields: dict[str, str | Text] = {}
    for card in game.cards():
        fields |= {f"{card.id}.{name}": value for name, value in card.fields.items()}
        fields[f"{card.id}.count"] = str(card.count)
    for name, members in game.sets.items():
        for key, attributes in members.items():
            fields |= {f"{name}-{key}.{word}": text for word, text in attributes.items()}
    for deck in game.decks:
        fields.update(_deck_facts(deck, game))
    fields.update(_game_facts(game))
    fields["lang"] = lang
    fields["icons.credit"] = "; ".join(found.credit for found in drawer.assets.icon_sets.sets)
    return Scope(fields, game.sets, lang, None, drawer.problems, NOWHERE)


def _deck_facts(deck: Deck, game: Game) -> Iterator[tuple[str, str | Text]]:
    """Yield a deck's fields. A card field lists the distinct values of its cards, in order."""
    cards = [card for card in deck.cards if card.count]
    for name in dict.fromkeys(name for card in deck.cards for name in card.fields):
        distinct = dict.fromkeys(card.text(name) for card in cards)
        values = [value for value in distinct if any(value)]
        members = game.sets.get(name, {})
        named = (members.get(value.en, {}).get("name", value) for value in values)
        yield f"{deck.id}.{name}", join(named)
    yield f"{deck.id}.name", deck.name
    yield f"{deck.id}.count", str(deck.count)
    yield f"{deck.id}.min_players", str(deck.entry.min_players)


def _game_facts(game: Game) -> Iterator[tuple[str, str | Text]]:
    players = game.manifest.players
    yield "variant", game.variant or ""
    yield "game.title", game.title
    yield "game.full_title", game.full_title
    yield "game.draft", game.manifest.draft
    yield "players.min", str(min(players, default=""))
    yield "players.max", str(max(players, default=""))
    yield "total.cards", str(game.total("card"))
    yield "total.tokens", str(game.total("token"))
    yield from ((f"rulings.{name}", reading) for name, reading in game.rulings.items())
    for name, value in game.numbers.items():
        if isinstance(value, list):
            yield name, join(same(str(item)) for item in value)
            yield from _numbered(name, value)
        elif isinstance(value, dict):
            yield from _lists_by_number(name, value)
        else:
            yield name, str(value)


def _lists_by_number(name: str, lists: dict[object, object]) -> Iterator[tuple[str, str]]:
    """Yield the fields for a setting that maps numbers to lists.

    `{name}` is the keys, and `{name-4-2}` is the second item under 4, or blank if there is none.
    """
    yield name, ", ".join(map(str, lists))
    for key in {*range(1, _LISTED + 1), *lists}:
        items = lists.get(key)
        yield from _numbered(f"{name}-{key}", items if isinstance(items, list) else [])


def _numbered(name: str, items: list[object]) -> Iterator[tuple[str, str]]:
    """Yield `name-1`, `name-2` and so on. Those past the last item are blank."""
    for index in range(_LISTED):
        yield f"{name}-{index + 1}", str(items[index]) if index < len(items) else ""


def fill(text: str, scope: Scope, place: Place, problems: list[Problem]) -> str:
    """Fill the placeholders in `text`, leaving an unknown name as typed.

    An unknown name is an error, or only a warning if an edit to the cards could be the cause.
    """
    unknown = {}
    for name in names_in(text):
        try:
            scope.value(name, place)
        except InputError as error:
            owner, dot, _ = name.partition(".")
            mild = dot and owner not in _FIXED
            problems += [replace(p, severity="warning") if mild else p for p in error.problems]
            unknown[name] = f"{{{name}}}"
    if unknown:
        scope = scope._replace(fields={**scope.fields, **unknown})
    return scope.fill(text, place)
