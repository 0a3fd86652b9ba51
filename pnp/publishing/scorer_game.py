"""Reduce a game to what its scoring reads and its players see. Nothing else of it is published."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from components.files.yaml_reader import strings_in
from components.messages import tr
from components.model.game import Card, Deck
from components.model.manifest import Sets
from components.model.source import Source
from components.problems import InputError, PnpError, Problem
from components.tables.vocabulary import means
from playtest.records.fingerprint import fingerprint
from rules.formulas.columns import Columns
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError
from rules.game import Game
from rules.loading import load_game
from rules.packed import Packed, packed, unpacked
from rules.rulesets import holds_of, ruleset_of

_SHOWN = ("title", "text")
"""The scorer names a card by its title, and may quote its text."""
_NAMING = ("color", "type", "value")
"""A card that has no title goes by these."""
_FACTS_OF_BUNDLED_RULES = ("name", "icon", "ink")


def published(game: Game) -> Packed:
    """Return a game that scores as this one does."""
    reduced = replace(_with_fields_in_use(game), fingerprint=fingerprint(game))
    manifest = game.manifest.model_copy(update={"sets": _sets(game)})
    reduced = replace(reduced, manifest=manifest)

    if not _scores_alike(reduced, game):
        reduced = _with_rival_headings(reduced, game)

    # A card with no copies has been cut, or is yet to come. It stays only if the scoring needs it.
    cut = [card.id for card in game.cards() if not card.count]
    reduced = _without_as_many_as_possible(cut, reduced, game)
    if not _scores_alike(reduced, game):
        message = tr(
            "A site's scorer would not score this game as pnp check does, so nothing was written."
        )
        raise InputError(
            Problem("not-published", message, tr("This is a fault of pnp. Please report it."))
        )
    return packed(reduced)


def _with_fields_in_use(game: Game) -> Game:
    columns, used = Columns(game), {name_key(name) for name in _fields_read(game)}
    decks = []
    for deck in game.decks:
        hidden = {
            name_key(field) for name, field in deck.unprinted.items() if name_key(name) in used
        }
        read = used | hidden
        cards = tuple(_card(card, read | _fields_shown(card, columns)) for card in deck.cards)
        decks.append(_with_headings_in_use(replace(deck, cards=cards), used))
    return replace(game, decks=tuple(decks))


def _fields_read(game: Game) -> set[str]:
    ruleset = ruleset_of(game)
    fields = set(ruleset.fields_read())
    return fields | _names_in_bundled_game(game.rules) if ruleset.bundled else fields


@cache
def _names_in_bundled_game(rules: str) -> frozenset[str]:
    """Rules that are written in Python can read no field or set that their own game lacks."""
    own, names = load_game(rules), set[str]()
    for game in (own, *(load_game(Source(rules, variant=name)) for name in own.manifest.variants)):
        names.update(game.sets, *(card.fields for card in game.cards()))
    return frozenset(names)


def _fields_shown(card: Card, columns: Columns) -> set[str]:
    goes_by_others = not any(card.text("title")) and columns.name_of(card).of("en") != card.id
    return {*_SHOWN, *_NAMING} if goes_by_others else set(_SHOWN)


def _card(card: Card, kept: Collection[str]) -> Card:
    return card._replace(
        fields={
            name: cell
            for name, cell in card.fields.items()
            if name_key(name) in kept or name in card.effects
        },
        values={name: value for name, value in card.values.items() if name_key(name) in kept},
    )


def _with_headings_in_use(deck: Deck, used: Collection[str]) -> Deck:
    def is_used(*names: str) -> bool:
        return any(name_key(name) in used for name in names)

    columns = {head: fields for head, fields in deck.columns.items() if is_used(head, *fields)}
    unprinted = {head: field for head, field in deck.unprinted.items() if is_used(head, field)}
    return replace(deck, columns=columns, unprinted=unprinted)


def _with_rival_headings(reduced: Game, game: Game) -> Game:
    """A game with a goal and no steps adds up a column of points only if it has just the one."""
    rivals = {name: name for name in Columns(game).headings if means(name, "points")}
    decks = (replace(deck, unprinted=rivals | dict(deck.unprinted)) for deck in reduced.decks)
    return replace(reduced, decks=tuple(decks))


def _sets(game: Game) -> Sets:
    """Return the sets that the scoring or a card's field names, with the facts that are read."""
    wanted = {name_key(word) for word in strings_in(game.manifest.scoring)}
    wanted.update(map(name_key, _fields_read(game)))
    facts = _FACTS_OF_BUNDLED_RULES if ruleset_of(game).bundled else ("name",)

    sets: Sets = {}
    for name, entries in game.sets.items():
        if name_key(name) in wanted:
            sets[name] = {}
            for key, known in entries.items():
                sets[name][key] = {fact: known[fact] for fact in facts if fact in known}
    return sets


def _without_as_many_as_possible(ids: list[str], reduced: Game, game: Game) -> Game:
    if not ids:
        return reduced
    left_out, decks = set(ids), []
    for deck in reduced.decks:
        decks.append(replace(deck, cards=tuple(c for c in deck.cards if c.id not in left_out)))
    without = replace(reduced, decks=tuple(decks))
    if _scores_alike(without, game):
        return without
    if len(ids) > 1:
        for half in (ids[: len(ids) // 2], ids[len(ids) // 2 :]):
            reduced = _without_as_many_as_possible(half, reduced, game)
    return reduced


def _scores_alike(reduced: Game, game: Game) -> bool:
    """Compare the game with its reduced form, as a phone will read that."""
    with suppress(PnpError):
        as_read = unpacked(json.loads(json.dumps(packed(reduced))), Source(""))
        return list(_all_that_scores(as_read)) == list(_all_that_scores(game))
    return False


def _all_that_scores(game: Game) -> Iterator[object]:
    ruleset, columns = ruleset_of(game), Columns(game)
    fields = ruleset.fields_read()
    yield sorted(fields), ruleset.bears_on_play().settings, dict(game.rulings)
    for hold in holds_of(game).every:
        yield hold.key, [(item.key, item.supply) for item in hold.items]
    if not ruleset.bundled:
        yield ruleset.scoring_rules()
    for card in columns.of_decks(()):
        yield card.id, card.count, card.effects
        yield [_cell(columns, card, field) for field in sorted(fields)]


def _cell(columns: Columns, card: Card, field: str) -> object:
    try:
        return columns.cells(card)[field]
    except FormulaError as error:
        return error.code
