"""A design may print a column's name beside its cell. Such a caption follows the heading."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from components.editing.design.columns import caption_of
from components.editing.tables.decks import WrittenDeck
from components.files.yaml_reader import KeyPath
from components.loading.templates import templates_in
from components.problems import PnpError


def rename_captions(written: WrittenDeck, fields: Collection[str], old: str, new: str) -> None:
    """A design that doesn't print the column, or that another deck's column may share, stays."""
    others = (deck for deck in written.game.decks if deck.id != written.deck.id)
    own = written.deck.entry.template
    is_shared = any(old in deck.columns and deck.entry.template == own for deck in others)
    if is_shared or not fields:
        return
    theirs = {deck.entry.template for deck in written.game.decks} - {own}
    cell = re.compile(rf"\{{({'|'.join(map(re.escape, fields))})[.}}]")
    for template, path in templates_in(written.files.folder).items():
        name = f"templates/{path.name}"
        if template not in theirs and cell.search(written.files.text(name)):
            # The game's problems say what is wrong with a file that can't be read.
            with suppress(PnpError), written.files.yaml(name) as design:
                for at in list(_texts_saying(design.data, caption_of(old), ())):
                    design.set(at, caption_of(new))


def _texts_saying(data: object, words: str, path: KeyPath) -> Iterator[KeyPath]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _texts_saying(item, words, (*path, index))
    elif isinstance(data, dict):
        for key, value in data.items():
            if key == "text" and value == words:
                yield (*path, key)
            else:
                yield from _texts_saying(value, words, (*path, key))
