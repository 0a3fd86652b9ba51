"""Read a deck's rows from the manifest or a file, and expand each `each:`."""

import itertools
import math
import re
from collections.abc import Iterator
from pathlib import Path

from components import limits
from components.files.access import inside
from components.files.yaml_reader import Document, KeyPath, read_document
from components.messages import tr
from components.model.manifest import DeckEntry, Sets
from components.model.source import Source
from components.model.validation import Invalid
from components.problems import InputError, Place, Problem
from components.tables.table import LIST_SUFFIXES, Row, Table

_CARDS = tr("cards in a game")


def deck_rows(
    entry: DeckEntry,
    at: KeyPath,
    manifest: Document,
    folder: Path,
    source: Source,
    problems: list[Problem],
) -> tuple[DeckEntry, Table]:
    """Return the entry with what was guessed of its table, and its rows. `at` is its place."""
    rows = [
        Row(cells, manifest.place(*at, "cards", number)._replace(key=""), True)
        for number, cells in enumerate(entry.cards)
    ]
    if entry.table is None:
        return entry, Table(rows, syntax="yaml")
    place = manifest.place(*at, "table")
    path = inside(folder, entry.table, place)
    if path.suffix.lower() in LIST_SUFFIXES and not entry.sheet:
        document = read_document(path)
        problems += document.warnings
        return entry, Table(_listed_rows(document) + rows, syntax="yaml")
    # The readers of tables are two dozen modules, and a game that is all YAML needs none.
    from components.loading.table_decks import folder_deck  # noqa: PLC0415

    entry, table = folder_deck(path, entry, manifest, source, folder, place, problems)
    return entry, table._replace(rows=table.rows + rows)


def _listed_rows(document: Document) -> list[Row]:
    data = document.data
    if not isinstance(data, list) or not all(isinstance(cells, dict) for cells in data):
        wanted = Invalid(tr("Give a list of cards, each starting with '- '."))
        raise InputError(wanted.at(document.place()))
    return [Row(cells, document.place(n)._replace(key=""), True) for n, cells in enumerate(data)]


def expand_each(row: Row, sets: Sets) -> Iterator[Row]:
    """Yield one row for each combination of the values under `each`."""
    if not row.patterns or "each" not in row.cells:
        yield row
        return
    cells = dict(row.cells)
    each = cells.pop("each")
    axes = {}
    if isinstance(each, dict):
        axes = {name: _values(name, given, sets) for name, given in each.items()}
    if not axes or not all(axes.values()):
        wanted = Invalid(
            tr(
                "Under 'each', give every field a list, a range such as 1-5, or 'all' for a whole set."
            )
        )
        raise InputError(wanted.at(row.place))
    if math.prod(map(len, axes.values())) > limits.CARDS:
        raise too_many_cards(row.place)
    for values in itertools.product(*axes.values()):
        yield row._replace(cells=dict(zip(axes, map(str, values), strict=True)) | cells)


def _values(name: str, given: object, sets: Sets) -> list[str] | range:
    if isinstance(given, list):
        return given if all(isinstance(item, str) for item in given) else []
    if given == "all":
        return list(sets.get(name, {}))
    span = re.fullmatch(r"(\d{1,9})\s*(?:-|–|\.\.)\s*(\d{1,9})", str(given))
    return range(int(span[1]), int(span[2]) + 1) if span else []


def too_many_cards(place: Place) -> Exception:
    return limits.refuse(_CARDS, limits.CARDS, place)
