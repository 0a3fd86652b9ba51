"""The edits of whole decks. Each needs a game folder."""

from typing import Annotated

from pydantic import StringConstraints

from components.editing.tables import deck_entries
from components.editing.tables.decks import WrittenDeck
from components.editing.tables.to_csv import turn_into_csv
from components.language import Text
from components.loading.games import is_single_table
from components.messages import tr
from components.model.manifest import CardSize
from components.model.validation import Model
from components.problems import InputError, Problem
from pnp.web.editor.areas.cards.rows import OfDeck
from pnp.web.editor.desk import card_language
from pnp.web.editor.edits import Edit, Editing

DeckName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]

_NEEDS_FOLDER = Problem("cannot-edit", tr("This needs a game folder whose decks can be read."))


def _in_folder(editing: Editing, asked: OfDeck) -> WrittenDeck:
    if is_single_table(editing.source):
        raise InputError(_NEEDS_FOLDER)
    return WrittenDeck(editing.files, editing.game, asked.deck)


class AddDeck(Model):
    name: DeckName
    kind: deck_entries.Kind
    shape: deck_entries.Shape = "rect"
    size: CardSize


def add(editing: Editing, asked: AddDeck) -> Text:
    if is_single_table(editing.source) or not editing.game:
        raise InputError(_NEEDS_FOLDER)
    outline = asked.kind, asked.shape if asked.kind == "token" else "rect", asked.size
    deck_entries.add_deck(editing.files, editing.game, asked.name, outline, card_language())
    return tr("Add the deck '{name}'", name=asked.name)


class ChangeDeck(OfDeck):
    name: DeckName | None = None
    size: CardSize | None = None


def change(editing: Editing, asked: ChangeDeck) -> Text:
    written = _in_folder(editing, asked)
    deck_entries.change_deck(written, asked.name, asked.size, card_language())
    return tr("Change the deck '{name}'", name=written.deck.name)


def delete(editing: Editing, asked: OfDeck) -> Text:
    deck_entries.delete_deck(written := _in_folder(editing, asked))
    return tr("Delete the deck '{name}'", name=written.deck.name)


def accept_totals(editing: Editing, asked: OfDeck) -> Text:
    deck_entries.accept_totals(_in_folder(editing, asked))
    return tr("Accept the new total")


def to_csv(editing: Editing, asked: OfDeck) -> Text:
    return tr("Make {name}", name=turn_into_csv(_in_folder(editing, asked)))


EDITS = {
    "cards.addDeck": Edit(AddDeck, add),
    "cards.changeDeck": Edit(ChangeDeck, change),
    "cards.deleteDeck": Edit(OfDeck, delete),
    "cards.acceptTotals": Edit(OfDeck, accept_totals),
    "cards.toCsv": Edit(OfDeck, to_csv),
}
