"""Write a draft out as a game of its own, in a new folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.drafts.draft import GAME, Draft, is_kept_elsewhere
from components.drafts.history import History, history_of, history_within, place_of
from components.drafts.revisions import Revisions
from components.drafts.unpacking import source_in, write_out
from components.files.encodings import decode
from components.files.new_folder import new_folder
from components.files.own_names import DRAFTS_FOLDER, MANIFEST, RESTORED_MARK
from components.files.yaml_reader import parse_document
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, Place, PnpError, Problem

_ABOUT = (
    b"This folder is a restored draft. A game in a folder above it takes no pictures from it.\n"
)


class Restored(NamedTuple):
    draft: Draft
    source: Source
    """It reads the copy with the options that the draft was built with."""


def restore(source: Source, number: int, folder: Path) -> Restored:
    """Copy a draft's files into `folder`, which must not exist. Each is checked by its digest."""
    history = history_of(source)
    draft = history.draft(number)
    if DRAFTS_FOLDER in Path(os.path.abspath(folder)).parts:
        raise FileError(_among_drafts(folder))
    inner = _inner_folder(history, draft, source)

    def copy(digest: str, target: Path) -> None:
        target.write_bytes(history.files.read(digest))

    with new_folder(folder) as partial:
        write_out(draft, partial / inner, partial, copy)
        (partial / RESTORED_MARK).write_bytes(_ABOUT)
        _start_history(history, draft, history_within(partial / inner, str(draft.options.name)))
    restored = source_in(draft, folder / inner, folder)
    return Restored(draft, restored._replace(variant=draft.variant or None))


def _inner_folder(history: History, draft: Draft, source: Source) -> str:
    """Return the name of the game's own folder within the copy, or nothing if it needs none.

    Art, fonts or a theme from elsewhere must lie beside the game, or it would find them twice.
    """
    if not draft.options.name and not _has_an_id(history, draft):
        # It is called after its folder, and its scan marks depend on that name.
        return place_of(source).path.resolve().name
    reads_elsewhere = draft.options.art or any(map(is_kept_elsewhere, draft.files))
    return GAME if reads_elsewhere else ""


def _has_an_id(history: History, draft: Draft) -> bool:
    with suppress(PnpError, LookupError, AttributeError):  # copying reports a damaged manifest
        data = history.files.read(draft.files[f"{GAME}/{MANIFEST}"])
        return bool(parse_document(decode(data, MANIFEST).text, MANIFEST).data.get("id"))
    return True


def _start_history(history: History, draft: Draft, copy: History) -> None:
    """Give the copy this one draft, so that its cards keep their ids and their marks."""
    for digest in draft.digests:
        copy.files.add(history.files.read(digest))
    Revisions(history).up_to(draft.number, copy).save()
    # Cards of the later drafts may be in the box, so the copy must not print their marks again.
    copy.number_after(history.next_number() - 1)
    copy.write(draft)


def _among_drafts(folder: Path) -> Problem:
    message = tr("The folder {name} is only for pnp's own files.", name=DRAFTS_FOLDER)
    return Problem("reserved-name", message, tr("Write to another name."), Place(str(folder)))
