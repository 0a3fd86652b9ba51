"""List the files of a game folder that reads and prints as a single table did."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import Any

from components.files.own_names import MANIFEST
from components.files.yaml_writing import OnLines, entry, on_one_line
from components.language import Lang, Text, fold
from components.loading.games import find_source
from components.loading.templates import DEFAULT, DEFAULT_BACK
from components.messages import tr
from components.model.game import Deck
from components.model.source import Source
from components.problems import InputError, Problem
from components.slots.content.backs import backs_differ
from components.tables.table import LIST_SUFFIXES
from components.tables.vocabulary import meaning_of
from output.new_game.copied_art import art_of_table
from output.new_game.folder_copy import Files, files_under, text_of
from output.new_game.theme_copy import WrittenTemplates
from rules.game import Game

STARTER = Path(__file__).parent / "starter"
_WITH_SHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", *LIST_SUFFIXES)


def starter_folder(lang: Lang) -> Path:
    """A language that has no starter of its own gets the English one."""
    return STARTER / lang if (STARTER / lang).is_dir() else STARTER / "en"


def files_for_table(
    game: Game,
    source: Source,
    game_id: str,
    title: str,
    lang: Lang,
    warnings: list[Problem],
    more: Sequence[tuple[Game, Source]] = (),
) -> Files:
    files: Files = {"templates/coin.yaml": STARTER / "coin.yaml"}
    templates = WrittenTemplates(game, lang)
    files |= templates.theme_files(warnings)
    own = _own_templates(game, warnings)

    entries = []
    deck_ids: set[str] = set()
    card_ids: set[str] = set()
    for each, its_source in ((game, source), *more):
        table = find_source(its_source)
        _add_files(files, {table.name: its_source.data or table} | art_of_table(each, warnings))
        for deck in each.decks:
            keys = {"id": _free_deck_id(deck, deck_ids), "name": deck.entry.name}
            reading = _reading_keys(_with_free_ids(deck, card_ids), table, its_source, each)
            looks = _look_keys(deck, templates, own) | {"long_text": source.long_text}
            lines = [_line(key, value) for key, value in (keys | reading | looks).items() if value]
            entries.append("  - " + "\n    ".join(lines))
    files |= templates.files

    manifest = Template(text_of(starter_folder(lang) / MANIFEST, warnings))
    files[MANIFEST] = manifest.substitute(
        id=on_one_line(game_id),
        title=on_one_line(title),
        languages=f"[{', '.join(game.manifest.languages)}]",
        theme=on_one_line(templates.theme_key),
        decks="\n\n".join(entries),
    )
    return files | own


def _line(key: str, value: Any) -> str:
    """Write a deck's key. Each column of a mapping has a line, to be read and changed."""
    if isinstance(value, Text):
        return entry(key, value.sides() if value.languages else value.en, 4)
    return entry(key, OnLines(value) if isinstance(value, dict) else value, 4)


def _add_files(files: Files, more: Files) -> None:
    """One table must never get another's picture of the same name."""
    known = {name.casefold(): file for name, file in files.items()}
    for name, file in more.items():
        if known.get(name.casefold(), file) != file:
            message = tr("Two of these files are called {name}. Drop only one of them.", name=name)
            raise InputError(Problem("bad-upload", message))
    files |= more


def _with_free_ids(deck: Deck, taken: set[str]) -> Deck:
    """Tables are often each numbered from 1. A later one's numbers then print, but give no ids."""
    typed = {card.id for card in deck.cards if not card.made_id}
    if typed.isdisjoint(taken):
        taken |= typed
        return deck
    parts = {name: "note" if role == "id" else role for name, role in deck.entry.parts.items()}
    columns = {field: name for field, name in deck.entry.columns.items() if field != "id"}
    return replace(deck, entry=deck.entry.model_copy(update={"parts": parts, "columns": columns}))


def _look_keys(deck: Deck, templates: WrittenTemplates, own: Files) -> dict[str, object]:
    keys: dict[str, object] = {}
    if f"templates/{DEFAULT}.yaml" not in own:
        keys["template"] = templates.front(deck)
    if deck.has_second_face and f"templates/{DEFAULT_BACK}.yaml" not in own:
        keys["back"] = templates.second_face(deck)
    elif deck.has_second_face:
        keys["back"] = DEFAULT_BACK
    if deck.has_second_face or backs_differ(deck):
        keys["two_sided"] = "true"
    keys["look"] = deck.entry.look
    return keys


def _reading_keys(deck: Deck, table: Path, source: Source, game: Game) -> dict[str, object]:
    """Return the keys that make a game folder read the table as it was read alone."""
    names_sheet = table.suffix.lower() in _WITH_SHEETS or deck.id != table.stem
    skipped = [w for w in game.warnings if w.code in ("empty-row", "stub-row")]
    skips_rows = any(warning.place.file == deck.header.file for warning in skipped)
    skips_rows = skips_rows or deck.entry.skip == "joined"
    return {
        "table": table.name,
        "sheet": deck.id if names_sheet else None,
        "encoding": source.encoding,
        "delimiter": source.delimiter,
        "header": None if deck.entry.header else "false",
        "columns": _weighed_columns(deck) | deck.entry.columns,
        "parts": _parts(deck),
        "labels": deck.entry.labels,
        "print_name": "true" if deck.entry.print_name else None,
        "hide": deck.entry.hide,
        "skip": deck.entry.skip if skips_rows else None,
    }


def _parts(deck: Deck) -> dict[str, str]:
    """Write down what was guessed, so that a later row can't change a column's part."""
    left_open = {*deck.entry.hide, *(part.heading for part in deck.parts if part.role == "empty")}
    parts = deck.entry.parts.items()
    return {name: role for name, role in parts if name not in left_open or role == "include"}


def _weighed_columns(deck: Deck) -> dict[str, str]:
    """Name the columns whose headings alone would not keep their fields.

    A cost that fills `value` would lose it to a later column of points. "Amount" may be no count.
    """
    columns = {}
    for part in deck.parts:
        is_cost = (part.role, part.field) == ("cost", "value")
        if is_cost or (part.role == "count" and meaning_of(part.heading) != "count"):
            columns[part.field] = part.heading
    return columns


def _free_deck_id(deck: Deck, taken: set[str]) -> str:
    """Make a valid, unique id, since a sheet or a file may have any name."""
    name = re.sub(r"[^\w-]+", "-", deck.id).strip("-")[:80] or "cards"
    while fold(name) in taken:
        name += f"-{len(taken) + 1}"
    taken.add(fold(name))
    return name


def _own_templates(game: Game, warnings: list[Problem]) -> Files:
    """List the templates and icons beside a table, which it uses if they include a default."""
    folder = game.folder / "templates"
    if not any(os.path.isfile(folder / f"{name}.yaml") for name in (DEFAULT, DEFAULT_BACK)):
        return {}
    files = files_under(game.folder, "templates", warnings)
    if os.path.isdir(game.folder / "icons"):
        files |= files_under(game.folder, "icons", warnings)
    return files
