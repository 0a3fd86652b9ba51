"""The places that say how a table's columns are read: deck entries, and the file beside the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from components.editing.tables.decks import WrittenDeck
from components.editing.tables.list_text import rename_key
from components.editing.yaml_edits import YamlText
from components.files.own_names import MANIFEST, READING_SUFFIX
from components.files.yaml_reader import KeyPath
from components.tables.assigned import find_column
from components.tables.headings import Column

Reading = tuple[YamlText, KeyPath]
"""A mapping that may have `columns`, `parts`, `labels` and `hide`."""


@contextmanager
def own_reading(written: WrittenDeck) -> Iterator[Reading]:
    """Open the one in which to say something new."""
    if written.in_folder:
        with written.files.yaml(MANIFEST) as manifest:
            yield manifest, written.entry_for(manifest, "table")
    else:
        with written.files.yaml(written.file + READING_SUFFIX) as memory:
            yield memory, ("sheets", written.deck.id)


def keep_thin_rows(written: WrittenDeck) -> None:
    """A card that is half typed in is a card. A lone table would otherwise stop, and ask that."""
    if not written.in_folder and written.deck.entry.skip == "blank":
        with own_reading(written) as (memory, at):
            if memory.get((*at, "stubs")) is None:
                memory.set((*at, "stubs"), "keep")


def all_readings(written: WrittenDeck, sheet: str) -> Iterator[Reading]:
    """Yield each one of the deck's sheet. Other decks and variants may read it too."""
    with written.files.yaml(written.file + READING_SUFFIX) as memory:
        yield memory, ("sheets", sheet or Path(written.file).stem)
    if written.in_folder:
        with written.files.yaml(MANIFEST) as manifest:
            for path in entries_reading(manifest, written):
                yield manifest, path


def entries_reading(manifest: YamlText, written: WrittenDeck) -> Iterator[KeyPath]:
    variants = [("variants", name) for name in manifest.get(("variants",)) or ()]
    base = {entry.get("id"): entry for entry in manifest.get(("decks",)) or ()}
    own = written.deck.entry
    for path in ((*at, key) for at in ((), *variants) for key in ("decks", "aids")):
        for index, given in enumerate(manifest.get(path) or ()):
            entry = base.get(given.get("id"), {}) | given
            if (entry.get("table"), entry.get("sheet")) == (own.table, own.sheet):
                yield (*path, index)


def repoint(reading: Reading, columns: list[Column], heading: str, new: str | None) -> None:
    """Make all that names a column by `heading` name it by `new`, or with None, go."""
    yaml, at = reading

    def is_it(name: object) -> bool:
        found = find_column(columns, name) if isinstance(name, str) else None
        return found is not None and found.heading == heading

    for key in ("parts", "labels"):
        for name in filter(is_it, list(yaml.get((*at, key)) or ())):
            if new:
                rename_key(yaml, (*at, key, name), new)
            else:
                yaml.remove((*at, key, name))
    fields = (yaml.get((*at, "columns")) or {}).items()
    paths: list[KeyPath] = [(*at, "columns", field) for field, name in fields if is_it(name)]
    hidden = enumerate(yaml.get((*at, "hide")) or ())
    paths += [(*at, "hide", index) for index, name in hidden if is_it(name)]
    for path in reversed(paths):
        if new:
            yaml.set(path, new)
        else:
            yaml.remove(path)
