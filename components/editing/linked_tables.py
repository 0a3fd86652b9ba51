"""Replace the saved copy of a linked table. The address is a file's, so show it before fetching it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from components.editing.column_parts import forget_columns
from components.editing.game_files import GameFiles, path_of
from components.editing.kept_copies import keep_copy
from components.files.links.addresses import is_address, without_secrets, without_user
from components.files.own_names import MANIFEST
from components.language import fold
from components.loading.table_decks import sheet_of
from components.messages import tr
from components.model.manifest import DeckEntry, Manifest
from components.problems import InputError, Place, Problem, excerpt
from components.tables.assigned import find_columns
from components.tables.body import read_body
from components.tables.sheets import read_sheets


class Link(NamedTuple):
    table: str
    address: str


def links_of(manifest: Manifest, folder: Path) -> list[Link]:
    """Refuse a link that would replace anything but a table, or that hides where it leads."""
    decks = [*manifest.decks, *manifest.aids]
    for variant in manifest.variants.values():
        decks += [*variant.decks, *variant.aids]
    place = Place(str(folder / MANIFEST), key="links")
    for table, address in manifest.links.items():
        if fold(table) == MANIFEST or all(deck.table != table for deck in decks):
            message = tr("'{name}' has a link, but it is no deck's table.", name=excerpt(table))
            raise InputError(Problem("bad-link", message, place=place))
        path_of(folder, table)
        is_plain = address.isprintable() and "\\" not in address and " " not in address
        if not (is_address(address) and is_plain and without_user(address) == address):
            message = tr(
                "The link of '{name}' must be an http or https address, with no password or space in it.",
                name=excerpt(table),
            )
            raise InputError(Problem("bad-link", message, place=place))
    return [Link(*pair) for pair in manifest.links.items()]


def download(link: Link) -> bytes:
    # The network libraries are slow to load.
    from components.files.links.download import download_table  # noqa: PLC0415

    return download_table(link.address).data


def replace_table(files: GameFiles, manifest: Manifest, link: Link, data: bytes) -> None:
    """Keep a copy of the old table, which may have been edited. Refuse one that lacks the decks."""
    old = files.read(link.table)
    if old == data:
        files.notices.append(tr("{name} is up to date.", name=link.table))
        return
    with files.yaml(MANIFEST) as written:
        for index, entry in enumerate(manifest.decks):
            if entry.table == link.table:
                forget_columns(written, ("decks", index), list(_columns_gone(entry, link, data)))
    files.write(link.table, data)
    notice = tr("Refreshed {name}.", name=link.table)
    if old is not None:
        copy = keep_copy(files, link.table, old)
        notice = tr(
            "Refreshed {name}. The earlier one is kept as {copy}.", name=link.table, copy=copy
        )
    files.notices.append(notice)


def _columns_gone(entry: DeckEntry, link: Link, data: bytes) -> Iterator[str]:
    """A column that was renamed in the sheet is guessed afresh, as a lone table's is."""
    place = Place(without_secrets(link.address))
    sheets = read_sheets(Path(link.table), entry.encoding, entry.delimiter, [], data, entry.header)
    body = None
    if sheets:
        sheet = sheet_of(entry, sheets, place)
        body = read_body(sheet.grid, sheet.name, entry.header, entry.fields, [])
    named = {*entry.parts, *entry.labels, *entry.columns.values(), *entry.hide}
    gone = {name for name in named if not (body and find_columns(body.columns, name))}
    if not (body and body.lines) or (named and gone == named):
        message = tr(
            "The linked sheet no longer has the cards of '{deck}', so the saved copy stays as it was.",
            deck=entry.id,
        )
        raise InputError(Problem("bad-link", message, place=place))
    yield from gone
