"""Read the decks of a single table, which has no manifest to declare them."""

from collections.abc import Iterator
from pathlib import Path

from components.files.access import as_text
from components.language import Text, same
from components.loading.translating import with_translations
from components.model.manifest import DeckEntry
from components.model.source import Source
from components.problems import InputError, Place, Problem, Severity, excerpt
from components.tables.headings import SYNONYMS
from components.tables.reader import read_sheets, read_table
from components.tables.table import Row, Table

_FACE = {"title", "text", "image"}
_CARD_FIELDS = [field for field in SYNONYMS if field != "id"]
_HEADER_FIX = Text(
    "Put a header row above the cards, with a column called title, text or image.",
    "カードの上に見出しの行を置き、名前（title）、効果（text）、画像（image）のどれかの列を作ってください。",
)


def single_table_decks(
    path: Path, source: Source, problems: list[Problem]
) -> list[tuple[DeckEntry, Table]]:
    """Return a deck for each sheet of cards, and report every other sheet that is not empty."""
    decks = []
    sheets = read_sheets(path, source.encoding, source.delimiter, problems)
    for sheet in sheets:
        if sheet.grid.hidden:
            problems.append(_hidden(sheet.grid.sheet, Place(str(path))))
            continue
        found: list[Problem] = []
        table = read_table(sheet, None, found)
        if not any(_FACE.intersection(fields) for fields in table.columns.values()):
            problems.append(_not_cards(table, "warning" if sheets[1:] else "error"))
            continue
        problems += found
        table = table._replace(rows=list(_cards(table, problems)))
        name = sheet.grid.sheet or as_text(path.stem)
        # Skip validation: a sheet or a file may have a name that is not a valid id.
        decks.append((DeckEntry.model_construct(id=name, name=same(name)), table))
    if not decks:
        if not any(problem.code == "no-card-columns" for problem in problems) or sheets[1:]:
            message = Text("This file holds no cards.", "このファイルにはカードがありません。")
            problems.append(Problem("no-cards", message, _HEADER_FIX, Place(str(path))))
        raise InputError(*problems)
    return decks


def _cards(table: Table, problems: list[Problem]) -> Iterator[Row]:
    """Yield the rows that are cards. One with only an id or a remark is skipped with a warning."""
    names = [fields[0] for fields in table.columns.values()]
    paired = {name for name in names if names.count(name) > 1}
    only_translations = _FACE.isdisjoint(names)
    for row in table.rows:
        cells = row.cells
        for name in paired:
            if not any(cells[name].values()):
                cells[name] = ""
        if any(map(cells.get, _CARD_FIELDS)) or _has_translation(row):
            # With no other title or text, generated ids have to come from the translations.
            yield (
                Row(with_translations(cells, row.translated), row.place)
                if only_translations
                else row
            )
            continue
        message = Text(
            "This row has nothing to print, so it is left out.",
            "この行には印刷する内容がないので除きます。",
        )
        fix = Text(
            "For a blank card, give it a count.", "白紙のカードにするには枚数を書いてください。"
        )
        problems.append(Problem("empty-row", message, fix, row.place, "warning"))


def _has_translation(row: Row) -> bool:
    printed = (field for field in row.translated if field.name in _CARD_FIELDS)
    return any(row.cells[name] for field in printed for name in field.columns.values())


def _hidden(sheet: str, place: Place) -> Problem:
    message = Text(
        f"The sheet '{sheet}' is hidden, so it is not printed.",
        f"シート「{sheet}」は非表示なので印刷しません。",
    )
    fix = Text("Unhide it if it is a deck.", "デッキなら再表示してください。")
    return Problem("hidden-sheet", message, fix, place, "warning", sheet)


def _not_cards(table: Table, severity: Severity) -> Problem:
    shown = excerpt(", ".join(table.columns), 80)
    message = Text(
        f"No heading here means title, text or image, so this is not read as cards. Found: {shown}.",
        f"名前、効果、画像にあたる見出しがないので、カードとして読みません（見出し: {shown}）。",
    )
    return Problem("no-card-columns", message, _HEADER_FIX, table.place, severity, shown)
