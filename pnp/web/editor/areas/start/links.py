"""Fetch a linked sheet again, once the user has seen its address."""

import io
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from flask import Blueprint, Response, jsonify, request

from components.editing.linked_tables import Link, download, links_of, replace_table
from components.files.own_names import MANIFEST
from components.language import Text
from components.loading.games import is_single_table, open_folder
from components.messages import tr
from components.model.source import Source
from components.model.validation import Model
from components.problems import InputError, Problem
from pnp.web.editor.desk import checked, workspace
from pnp.web.editor.edits import Edit, Editing

routes = Blueprint("links", __name__)


class Shown(Model):
    """A link, as the page showed it."""

    table: str
    address: str


class Refresh(Shown):
    token: str


def _links(source: Source) -> list[Link]:
    if is_single_table(source):
        return []
    opened = open_folder(source._replace(variant=None))
    return links_of(opened.manifest, opened.folder)


def _as_shown(source: Source, shown: Shown) -> Link:
    link = Link(shown.table, shown.address)
    if link not in _links(source):
        raise InputError(Problem("bad-link", tr("The link has changed. Look at it again.")))
    return link


def _host(address: str) -> str:
    """Spell it in ASCII, so that a look-alike letter shows."""
    try:
        return (urlsplit(address).hostname or "").encode("idna").decode()
    except ValueError:
        return ""


@routes.get("/games/<key>/links")
def links(key: str) -> Response:
    listed = _links(workspace().source)
    return jsonify([link._asdict() | {"host": _host(link.address)} for link in listed])


@routes.post("/games/<key>/links/fetch")
def fetch(key: str) -> Response:
    """It is no edit itself, so the game isn't locked meanwhile, and a resent edit fetches nothing."""
    link = _as_shown(workspace().source, checked(Shown, request.get_json()))
    data = io.BytesIO(download(link))
    token, _ = workspace().uploads.add(PurePosixPath(link.table).name, data)
    return jsonify(token=token)


def refresh(editing: Editing, asked: Refresh) -> Text:
    link, files = _as_shown(editing.source, asked), editing.files
    manifest = open_folder(editing.source._replace(variant=None)).manifest
    replace_table(files, manifest, link, editing.upload(asked.token).data)
    return tr("Refresh {name}", name=link.table)


def unlink(editing: Editing, asked: Shown) -> Text:
    with editing.files.yaml(MANIFEST) as manifest:
        others = set(manifest.get(("links",)) or {}) - {asked.table}
        manifest.remove(("links", asked.table) if others else ("links",))
    return tr("Unlink {name}", name=asked.table)


EDITS = {"start.refresh": Edit(Refresh, refresh), "start.unlink": Edit(Shown, unlink)}
