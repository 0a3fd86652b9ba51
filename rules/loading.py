"""Load a `Game` with its rules from its name, folder or table, reporting every problem at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from components.art.art_folders import require_art_folders
from components.files.yaml_reader import Document
from components.loading.games import (
    BUNDLED,
    Opened,
    find_source,
    is_single_table,
    open_folder,
    read_aid_decks,
    read_folder,
    read_single_table,
    refuse_no_cards,
)
from components.model.game import Deck, PlainGame
from components.model.source import Source
from components.problems import Place, Problem, has_error, stop_on_error
from rules.credit import credited
from rules.game import Game
from rules.manifest_rules import read_referee, with_rules
from rules.rulesets import box_problems, unprinted_columns

_WORDS = ("text", "tag", "type", "note", "items")
"""The parts that a column of formulas may be taken for. One that is mostly numbers still prints."""


def load_game(name: str | Path | Source) -> Game:
    game, problems = read_game(name)
    stop_on_error(problems)
    return game


def read_game(
    name: str | Path | Source, edit: Callable[[Document], Document] | None = None
) -> tuple[Game, list[Problem]]:
    """Read as much of a game as possible and return it with its problems, so checks can go on.

    `edit` changes the manifest first.
    """
    source = name if isinstance(name, Source) else Source(name)
    if source.is_packed:
        from rules.packed import read_packed  # noqa: PLC0415 (only a site's scorer needs it)

        return read_packed(source), []
    if source.draft and not source.history:
        from components.drafts.unpacking import unpacked  # noqa: PLC0415 (few runs need it)

        source = unpacked(source)
    require_art_folders(source.art)
    problems: list[Problem] = []
    if is_single_table(source):
        game = Game(**vars(_identified(read_single_table(source, problems), problems)))
        place = Place(str(find_source(source)))
    else:
        opened = open_folder(source, edit)
        game = _with_its_rules(opened, problems)
        place = opened.document.place("decks")
    refuse_no_cards(game, place, problems)
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    errors = tuple(problem for problem in problems if problem.severity == "error")
    return replace(game, warnings=warnings, errors=errors), problems


def _identified(game: PlainGame, problems: list[Problem]) -> PlainGame:
    # Cards whose rows are at fault are missing, and others would be taken for them.
    if has_error(problems) or not any(card.made_id for card in game.cards()):
        return game
    from components.drafts.identity import with_kept_ids  # noqa: PLC0415 (typed ids need none)

    return replace(game, decks=with_kept_ids(game, problems))


def _with_its_rules(opened: Opened, problems: list[Problem]) -> Game:
    manifest, document = opened.manifest, opened.document

    # A bundled game's rules come first, since they word the effects on its cards.
    referee = read_referee(manifest, document, problems)
    cards = read_folder(opened, referee.ruleset.effects if referee else {}, problems)
    cards = _identified(cards, problems)
    game = with_rules(cards, referee, document, problems)
    game = replace(game, decks=credited(game.decks, game, BUNDLED, load_game))
    if game.rules and not has_error(problems):
        problems += box_problems(game)
        game = _without_printed_formulas(game)
    return game


def _without_printed_formulas(game: Game) -> Game:
    """Keep off the automatic cards a column that only the scoring shows to be one of formulas."""
    if not any(deck.parts for deck in game.decks):
        return game
    formulas = unprinted_columns(game) or ()
    decks = []
    for deck in game.decks:
        unprinted = [p for p in deck.parts if p.field in formulas and p.role in _WORDS]
        parts = (p._replace(role="formulas") if p in unprinted else p for p in deck.parts)
        decks.append(replace(deck, parts=tuple(parts)) if unprinted else deck)
    is_same = all(new is old for new, old in zip(decks, game.decks, strict=True))
    return game if is_same else replace(game, decks=tuple(decks))


def read_aids(game: Game, problems: list[Problem]) -> tuple[Deck, ...]:
    """Read the decks of player aids, which only printing needs."""
    aids = read_aid_decks(game, problems)
    return credited(aids, game, BUNDLED, load_game, partial(read_aids, problems=[]))
