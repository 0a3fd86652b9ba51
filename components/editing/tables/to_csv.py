"""Make a CSV of a deck whose file pnp never rewrites, such as a workbook. That file is left as it is."""

import codecs
import csv
import io
from pathlib import Path

from components.editing.tables.decks import WrittenDeck
from components.editing.tables.readings import entries_reading
from components.editing.tables.sheet_table import SheetTable
from components.editing.uploads import safe_name
from components.files.own_names import MANIFEST
from components.tables.continued_rows import joined

_PROSE = ("text", "flavor", "note")
"""The parts whose bold and italics are kept, as markup. In a title that would change its id."""


def turn_into_csv(written: WrittenDeck) -> str:
    """Return the new file's name."""
    files, entry, sheet = written.files, written.deck.entry, written.sheet()
    stem = sheet.sheet.grid.sheet if len(written.game.decks) > 1 else ""
    name = files.free_name(safe_name(f"{stem or Path(written.file).stem}.csv"))
    # The mark tells Excel that it is UTF-8.
    files.write(name, codecs.BOM_UTF8 + _csv_text(written, sheet).encode())
    for picture, data in sheet.body.pictures.items():
        files.write(f"art/{picture}", data)
    with files.yaml(MANIFEST) as manifest:
        own = written.entry_for(manifest, "table")
        for path in list(entries_reading(manifest, written)):
            if manifest.get((*path, "id")) == entry.id and manifest.get((*path, "table")):
                manifest.set((*path, "table"), name)
                for key in ("sheet", "encoding", "delimiter"):
                    manifest.remove((*path, key))
        # What was guessed or remembered of the old file must hold for the new one.
        parts = {h: part for h, part in entry.parts.items() if part != "empty"}
        for key, said in (("parts", parts), ("columns", entry.columns)):
            for column, value in said.items():
                if column not in entry.hide and manifest.get((*own, key, column)) != value:
                    manifest.set((*own, key, column), value)
        if entry.hide:
            manifest.set((*own, "hide"), list(dict.fromkeys(entry.hide)))
        if not entry.header:
            manifest.set((*own, "header"), False)
    return name


def _csv_text(written: WrittenDeck, sheet: SheetTable) -> str:
    body, entry = sheet.body, written.deck.entry
    if entry.skip == "joined":  # merged cells can't be told from repeated ones in a CSV
        cards = {card.place.line for card in written.deck.cards}
        body = joined(body, {number for number, _ in body.lines} - cards)
    prose = {c.position for c in body.columns if entry.parts.get(c.heading) in _PROSE}
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\r\n")
    if entry.header:
        headings = {c.position: c.heading for c in body.columns if body.header[c.position]}
        writer.writerow(headings.get(at, "") for at in range(len(body.header)))
    for number, cells in body.lines:
        marked = {at: body.grid.rich.get((number, at), cells[at]) for at in prose}
        writer.writerow(marked.get(at, cell) for at, cell in enumerate(cells))
    return out.getvalue()
