"""Summarise how a table was read: its decks, what each column became, and what was left out."""

import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from components.language import Lang, Text, same
from components.loading.games import is_single_table
from components.messages import tr, tr_in, tr_n
from components.model.game import Deck
from components.model.parts import Role
from components.problems import Problem, excerpt
from components.slots.deck_summary import DeckSummary
from components.slots.looks import look_of
from pnp.cli.terminal import say, say_problems, table
from rules.game import Game

_ROLES: dict[Role, Text] = {
    "title": tr("title"),
    "count": tr("copies"),
    "include": tr("rows to print"),
    "id": same("id"),
    "cost": tr("cost"),
    "value": tr_in("of a card", "value"),
    "type": tr("type line"),
    "color": tr("colour"),
    "image": tr("picture"),
    "icon": tr("icons"),
    "stat": tr("stats"),
    "tag": tr("tags"),
    "flag": tr("flags"),
    "text": tr_in("of a card", "text"),
    "flavor": tr("flavour"),
    "note": tr("small print"),
    "items": tr("resources"),
    "face": tr("finished faces"),
    "back": tr("back"),
    "translation": tr("other languages"),
}
_LEFT_OFF: dict[Role, Text] = {
    "paths": tr("names of files"),
    "settings": tr("settings for another program"),
    "data": tr("another program's data"),
    "formulas": tr("scoring formulas"),
    "numbering": tr("numbers the rows"),
    "links": tr("addresses, which pnp never fetches"),
    "no-pictures": tr("no such pictures below the table"),
    "beside": tr("another table"),
    "hidden": tr_in("of a column", "hidden"),
    "empty": tr("empty"),
}
_SHEETS = {
    "hidden-sheet": tr("hidden"),
    "side-sheet": tr("no deck, or an older version"),
    "no-card-columns": tr("not cards"),
}
_NO_COUNT = tr("no such column, so one of each")
_OPTIONS = tr(
    "To change this: --column FIELD=HEADING, --hide HEADING, --no-header, --sheet NAME, --look art|text|number."
)
_KEYS = tr("To change this, give the deck parts, hide or a template in game.yaml.")


def say_reading(game: Game, lang: Lang) -> None:
    """Print the summary as a notice. A game folder has one only for what pnp guessed."""
    decks = [deck for deck in game.decks if deck.parts]
    if not decks:
        return
    for deck in decks:
        say(_heading(deck, _has_own_template(game)).of(lang), err=True, bold=True)
        for line in table(_rows(deck, lang)):
            say(f"  {line}", err=True)
    for code, why in _SHEETS.items():
        if sheets := ", ".join(_sheet(p) for p in game.warnings if p.code == code):
            left = tr("Sheets left out ({why}): {sheets}", why=why, sheets=sheets)
            say(left.of(lang), err=True, color="yellow")
    is_table = game.source and is_single_table(game.source)
    say((_OPTIONS if is_table else _KEYS).of(lang), err=True)


def say_other_warnings(warnings: Iterable[Problem], lang: Lang) -> None:
    """Print the warnings that the summary has not told of."""
    say_problems((warning for warning in warnings if warning.code not in _SHEETS), lang)


def reading_json(game: Game) -> dict[str, object]:
    """Return the summary under `read`, or nothing for a game folder."""
    own_template = _has_own_template(game)
    decks = [_deck_json(deck, own_template) for deck in game.decks if deck.parts]
    return {"read": decks} if decks else {}


def _deck_json(deck: Deck, own_template: bool) -> dict[str, object]:
    return {
        "id": deck.id,
        "cards": deck.count,
        "look": None if own_template else look_of(DeckSummary(deck)),
        "encoding": deck.encoding or None,
        "columns": [
            {"heading": part.heading, "field": part.field, "role": part.role} for part in deck.parts
        ],
    }


def _has_own_template(game: Game) -> bool:
    return bool(game.source and is_single_table(game.source)) and any(
        Path(game.folder, f"templates/default.{e}").is_file() for e in ("yaml", "yml")
    )


def _sheet(problem: Problem) -> str:
    in_place = problem.place.file.partition("[")[2].removesuffix("]")
    return in_place if problem.code == "no-card-columns" else problem.value


def _heading(deck: Deck, own_template: bool) -> Text:
    rows = sum(1 for card in deck.cards if card.count)
    return tr_n(
        "{deck}: {count} card from {rows}; {design}",
        "{deck}: {count} cards from {rows}; {design}",
        deck.count,
        deck=deck.id,
        rows=tr_n("{count} row", "{count} rows", rows),
        design=same("templates/default.yaml") if own_template else _design(deck),
    )


def _design(deck: Deck) -> Text:
    look = look_of(DeckSummary(deck))
    colored_by = next((excerpt(part.heading, 30) for part in deck.parts if part.colors), "")
    if colored_by:
        design = tr("{look} look, coloured by {column}", look=look, column=colored_by)
    else:
        design = tr("{look} look", look=look)
    if deck.entry.look and deck.entry.look != look:
        return tr("{design} (no column has a number for the middle)", design=design)
    return design


def _rows(deck: Deck, lang: Lang) -> Iterator[tuple[str, str]]:
    def headings(role: Role) -> str:
        return ", ".join(excerpt(part.heading, 40) for part in deck.parts if part.role == role)

    for role, name in _ROLES.items():
        if listed := headings(role):
            how = " (--lang)" if role == "translation" else ""
            yield name.of(lang), listed + how
        elif role == "count":
            yield name.of(lang), _NO_COUNT.of(lang)
    if faces := headings("face"):
        covered = tr(
            "The finished faces print alone. To print the other columns too: {option}",
            option=shlex.join(["--column", f"image={faces}"]),
        )
        yield "", covered.of(lang)
    for role, why in _LEFT_OFF.items():
        if listed := headings(role):
            yield tr("left off").of(lang), f"{listed} ({why.of(lang)})"
