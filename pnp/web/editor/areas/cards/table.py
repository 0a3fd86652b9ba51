"""Describe a deck's table to the grid. frontend/src/pages/cards/table.ts has the same shapes."""

from collections import Counter, defaultdict
from functools import partial
from itertools import islice

from flask import Blueprint, Response, jsonify, request

from components.editing.game_files import GameFiles, on_disk
from components.editing.journal import version_of
from components.editing.tables.column_uses import files_naming
from components.editing.tables.columns import fields_of, find_art_column
from components.editing.tables.deck_table import DeckTable, TableColumn
from components.editing.tables.decks import WrittenDeck
from components.editing.tables.sheet_table import SheetTable
from components.files.own_names import MANIFEST
from components.model.game import Deck
from components.model.parts import STANDARD_FIELDS
from components.tables.table import LIST_SUFFIXES
from pnp.web.editor.desk import card_language, live_game, workspace

_MOST_BARS = 24
_TALLIED = ("cost", "value", "stat", "type", "color", "tag")
"""The parts that are worth a chart, the most wanted first."""

Json = dict[str, object]

routes = Blueprint("table", __name__)


def _written() -> WrittenDeck:
    folder, drawer = workspace().folder, live_game().drawer
    files = GameFiles(folder, partial(on_disk, folder))
    return WrittenDeck(files, drawer.game if drawer else None, request.args.get("deck", ""))


@routes.get("/games/<key>/table")
def table(key: str) -> Response:
    workspace().priority.give_way()  # the page has shown its own change already
    with workspace().lock:
        written = _written()
    read = written.table()
    rows = zip(read.rows, _cards_of_rows(read, written.deck), strict=True)
    art = {part: find_art_column(written, read, part) for part in ("image", "icon")}
    return jsonify(
        deck=written.deck.id,
        file=read.file,
        path=str(written.files.folder / read.file),
        version=version_of(written.files.read(read.file)),
        kind="linked" if written.is_linked else _kind(read),
        hasParts=written.is_read_as_sheet,
        keepsOrder=written.deck.entry.skip == "joined",
        first=read.first,
        nextPosition=read.next_position,
        columns=[_column(written, column) for column in read.columns],
        rows=[{"line": row.line, "cells": row.cells, "cards": cards} for row, cards in rows],
        art={part: column.key if column else None for part, column in art.items()},
        tallies=_tallies(written, read),
    )


def _kind(read: DeckTable) -> str:
    if not isinstance(read, SheetTable):
        return "list"
    if read.is_text:
        return "text"
    return "nested" if read.file.lower().endswith(LIST_SUFFIXES) else "workbook"


def _column(written: WrittenDeck, column: TableColumn) -> Json:
    return column._asdict() | {"fields": fields_of(written, column), "part": _part(written, column)}


def _part(written: WrittenDeck, column: TableColumn) -> str | None:
    if written.is_read_as_sheet:
        return written.deck.entry.parts.get(column.heading)
    return column.fields[0] if column.fields[0] in (*STANDARD_FIELDS, "icon") else None


def _cards_of_rows(read: DeckTable, deck: Deck) -> list[list[str]]:
    """YAML rows may share a line. Then the cards are dealt to them in order."""
    by_line = defaultdict(list)
    for card in deck.cards:
        if read.file == MANIFEST or not card.place.file.endswith(MANIFEST):
            by_line[card.place.line].append(card.id)
    left = {line: iter(cards) for line, cards in by_line.items()}
    return [list(islice(left.get(row.line, ()), row.designs)) for row in read.rows]


def _tallies(written: WrittenDeck, read: DeckTable) -> list[Json]:
    """Count the copies that have each value, for each column that has only a few."""
    tallies: dict[str, Json] = {}
    lang = card_language()
    parts = {column: _part(written, column) or "tag" for column in read.columns if column.fields}
    tallied = [column for column, part in parts.items() if part in _TALLIED]
    for column in sorted(tallied, key=lambda column: _TALLIED.index(parts[column])):
        field, copies = fields_of(written, column)[0], Counter[str]()
        for card in written.deck.cards:
            if value := card.text(field).of(lang):
                copies[value] += card.count
        if 0 < len(copies) <= _MOST_BARS and field not in tallies:
            name = column.heading if written.is_read_as_sheet else field
            tallies[field] = {"name": name, "copies": list(copies.items())}
    return list(tallies.values())


@routes.get("/games/<key>/table/uses")
def uses(key: str) -> Response:
    """Say whether the design or the rules name a column, before it is deleted."""
    with workspace().lock:
        written = _written()
    column = written.table().column(request.args.get("column", ""))
    naming = {name for field in fields_of(written, column) for name in files_naming(written, field)}
    rules = {name for name in naming if name == MANIFEST or name.endswith(".md")}
    return jsonify(design=bool(naming - rules), rules=bool(rules))
