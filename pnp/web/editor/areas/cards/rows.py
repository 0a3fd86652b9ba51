"""The edits of a deck's cells, rows and columns."""

from functools import partial
from typing import Literal

from pydantic import Field

from components import limits
from components.drafts.retyped import note_retyped
from components.editing.tables import columns
from components.editing.tables.decks import WrittenDeck
from components.editing.tables.readings import keep_thin_rows
from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError, Problem
from pnp.web.editor.areas.cards.art import stored_picture
from pnp.web.editor.desk import live_game
from pnp.web.editor.edits import Edit, Editing
from rules.game import Game

_LABELS = {
    "type": tr("Change a cell"),
    "paste": tr("Paste cells"),
    "clear": tr("Clear cells"),
    "add": tr("Add a card"),
    "duplicate": tr("Duplicate cards"),
    "delete": tr("Delete cards"),
    "order": tr("Reorder the cards"),
}
_LINKED = tr("Edit this sheet where it lives, and then refresh. To edit it here, unlink it.")
_NOT_SHOWN = tr("It is saved. To print it, put its column on the card on the Design page.")


class OfDeck(Model):
    deck: str


def written_deck(editing: Editing, asked: OfDeck) -> WrittenDeck:
    """Refuse a linked sheet, whose next refresh would take the change away."""
    # An edit may leave the table with a question to answer. What is typed next must still be saved.
    drawer = live_game().drawer
    written = WrittenDeck(
        editing.files, editing.game or (drawer.game if drawer else None), asked.deck
    )
    if written.is_linked:
        raise InputError(Problem("cannot-edit", _LINKED))
    return written


class Arrangement(Model):
    start: int
    stop: int
    sources: list[int | None] = Field(max_length=limits.TABLE_ROWS)


class Change(OfDeck):
    """Its steps are made in this order, and each has the rows' numbers as they then are."""

    action: Literal["type", "paste", "clear", "add", "duplicate", "delete", "order"]
    rows: Arrangement | None = None
    columns: list[str] = Field([])
    cells: list[tuple[int, str, str]] = Field([])


def change(editing: Editing, asked: Change) -> Text:
    written = written_deck(editing, asked)
    table = written.table()
    if asked.rows:
        table.arrange(asked.rows.start, asked.rows.stop, asked.rows.sources)
    for heading in asked.columns:
        table.add_column(columns.free_heading(table, heading))
    table.set({(row, key): text.replace("\0", "") for row, key, text in asked.cells})
    table.save()
    if editing.files.changed:
        keep_thin_rows(written)
    if asked.action in ("type", "clear") and not asked.rows:
        editing.afterwards.append(partial(_keep_identities, written))
    return _LABELS[asked.action]


def _keep_identities(written: WrittenDeck, after: Game) -> None:
    for deck in after.decks:
        if deck.id == written.deck.id:
            note_retyped(written.game, written.deck, deck)


class Choice(Model):
    row: int
    name: str = ""
    upload: str | None = None


class SetArt(OfDeck):
    part: Literal["image", "icon"]
    choices: list[Choice]


def set_art(editing: Editing, asked: SetArt) -> Text:
    written = written_deck(editing, asked)
    table = written.table()
    is_chosen = any(choice.name or choice.upload for choice in asked.choices)
    if is_chosen and not columns.shows_art(written, table, asked.part):
        editing.files.notices.append(_NOT_SHOWN)
    key, cells = columns.art_column(written, table, asked.part), {}
    for choice in asked.choices:
        name = choice.name
        if choice.upload:
            name = stored_picture(editing.files, editing.upload(choice.upload))
        cells[choice.row, key] = name
    table.set(cells)
    table.save()
    return tr("Change the picture") if asked.part == "image" else tr("Change the icon")


class AddColumn(OfDeck):
    heading: str = Field(max_length=200)


def add_column(editing: Editing, asked: AddColumn) -> Text:
    columns.add_column(written_deck(editing, asked), asked.heading)
    return tr("Add the column '{name}'", name=asked.heading)


class OfColumn(OfDeck):
    column: str


class RenameColumn(OfColumn):
    heading: str = Field(max_length=200)


def rename_column(editing: Editing, asked: RenameColumn) -> Text:
    from rules.forms.renaming import follow_column  # noqa: PLC0415

    written = written_deck(editing, asked)

    def follow_in_scoring(old: str, new: str) -> None:
        if written.in_folder and editing.game:
            with editing.files.yaml(MANIFEST) as manifest:
                follow_column(manifest, editing.game, written.deck, old, new)

    columns.rename_column(written, asked.column, asked.heading, follow_in_scoring)
    return tr("Rename a column to '{name}'", name=asked.heading)


def delete_column(editing: Editing, asked: OfColumn) -> Text:
    heading = columns.delete_column(written_deck(editing, asked), asked.column)
    return tr("Delete the column '{name}'", name=heading)


EDITS = {
    "cards.change": Edit(Change, change),
    "cards.setArt": Edit(SetArt, set_art),
    "cards.addColumn": Edit(AddColumn, add_column),
    "cards.renameColumn": Edit(RenameColumn, rename_column),
    "cards.deleteColumn": Edit(OfColumn, delete_column),
}
